/* Types and macros that every other header uses.
 *
 * Every function returns DYNET_C_OK or DYNET_C_ERROR. After an error the outputs are untouched, nothing has changed,
 * and dynetGetMessage says why. A pointer may be null only where its function says so. */
#ifndef DYNET_C_DEFINE_H_
#define DYNET_C_DEFINE_H_

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define DYNET_C_EXTERN extern "C"
#else
#define DYNET_C_EXTERN extern
#endif

#if !defined(_WIN32)
#define DYNET_C_EXPORT __attribute__((visibility("default")))
#elif defined(DYNET_C_DLLEXPORT)
#define DYNET_C_EXPORT __declspec(dllexport)
#else
#define DYNET_C_EXPORT __declspec(dllimport)
#endif

#define DYNET_C_API DYNET_C_EXTERN DYNET_C_EXPORT

/* As an argument, any value but 0 is true. */
typedef uint32_t DYNET_C_BOOL;
#define DYNET_C_FALSE 0
#define DYNET_C_TRUE 1

typedef uint32_t DYNET_C_STATUS;
#define DYNET_C_OK 0
#define DYNET_C_ERROR (-1)

#endif /* DYNET_C_DEFINE_H_ */
