/* Locates tests/data for the C and C++ tests. */
#ifndef TEST_DATA_H
#define TEST_DATA_H

#include <stdlib.h>

/* The GPU test kit runs on another machine, and names its copy of the directory in the environment. */
static inline const char* get_test_data_directory(void) {
  const char* directory = getenv("DYNET_TEST_DATA");
  return directory ? directory : DYNET_TEST_DATA;
}

#endif
