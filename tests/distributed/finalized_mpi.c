/* libdynet_c turns an exception from the MPI module into a status. The module throws if MPI is already finalized. */
#include <dynet_c/api.h>
#include <mpi.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  MPI_Init(nullptr, nullptr);
  MPI_Finalize();
  dynetDynetParams_t* settings;
  if (dynetCreateDynetParams(&settings) || dynetInitialize(settings)) return 1;

  const bool has_joined = dynetJoinGroup() == DYNET_C_OK;
  uint32_t kind;
  char message[256];
  size_t message_size = sizeof message;
  if (dynetGetErrorKind(&kind) || dynetGetMessage(message, &message_size)) return 1;
  printf("error kind %u: %s\n", kind, message);
  return has_joined || kind != DYNET_C_RUNTIME_ERROR || !strstr(message, "already finalised MPI");
}
