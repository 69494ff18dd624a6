/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Devices. */
#ifndef DYNET_C_DEVICES_H_
#define DYNET_C_DEVICES_H_

#include <dynet_c/define.h>

/* A CPU or GPU, which stores tensors and runs kernels. It lasts as long as the process. */
typedef struct dynetDevice dynetDevice_t;

/* Returns the device with this name, such as "CPU". An empty name selects the default device. May be null: `name`.
 * The result is borrowed: do not delete it. */
DYNET_C_API DYNET_C_STATUS dynetGetGlobalDevice(const char *name, dynetDevice_t **newobj);

/* Returns the number of devices, which is 0 before initialization. */
DYNET_C_API DYNET_C_STATUS dynetGetNumDevices(uint32_t *retval);

/* Returns the device at index `i`, which must be below the result of `dynetGetNumDevices`. The result is borrowed:
 * do not delete it. */
DYNET_C_API DYNET_C_STATUS dynetGetDevice(uint32_t i, dynetDevice_t **newobj);

/* Returns the device's name, such as "CPU". If `retval` is null, the call only stores the required length in
 * `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetDeviceName(const dynetDevice_t *device, char *retval, size_t *size);

/* Returns the index of the device among those of its type. */
DYNET_C_API DYNET_C_STATUS dynetGetDeviceId(const dynetDevice_t *device, int32_t *retval);

/* Returns whether this library can use an NVIDIA GPU. */
DYNET_C_API DYNET_C_STATUS dynetHasCuda(DYNET_C_BOOL *retval);

#endif /* DYNET_C_DEVICES_H_ */
