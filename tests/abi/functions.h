/* Every function of the C ABI as data, with a way to call it. describe.py writes the tables from the spec. */
#ifndef ABI_FUNCTIONS_H
#define ABI_FUNCTIONS_H

#include <dynet_c/api.h>
#include <stdbool.h>

typedef enum { ABI_BOOL, ABI_SIGNED, ABI_UNSIGNED, ABI_REAL, ABI_TEXT, ABI_ARGV, ABI_HANDLE, ABI_CALLBACKS } AbiForm;

typedef struct {
  const char* name;
  AbiForm form;
  /* Of one item. */
  size_t bytes;
  /* For a handle, its place in `abi_kinds`. */
  size_t kind;
  /* The C++ class that its object must have, or null. */
  const char* subclass;
  bool is_array, is_nullable, is_mutable, is_borrowed, is_consumed;
} AbiParameter;

/* One C argument. An array takes two, and so does a result that follows the two-call protocol. */
typedef union {
  uint64_t integer;
  double real;
  void* pointer;
} AbiWord;

typedef struct {
  const char* name;
  DYNET_C_STATUS (*call)(const AbiWord* words);
  const AbiParameter* parameters;
  size_t arity;
  /* May be null. */
  const AbiParameter* result;
} AbiFunction;

DYNET_C_EXTERN const AbiFunction abi_functions[];
DYNET_C_EXTERN const size_t abi_function_count;
DYNET_C_EXTERN const char* const abi_kinds[];
DYNET_C_EXTERN const size_t abi_kind_count;

#endif
