// Package capi mirrors the C interface: dynetFoo is Foo, a handle is a number that must be deleted, and the status is
// an error. Nothing here is locked, so the library's rules for threads apply to goroutines. Most programs want the
// package dynet instead.
package capi

/*
#cgo pkg-config: dynet_c
#include "outcome.h"

static failure no_memory = {DYNET_C_OUT_OF_MEMORY, "out of memory"};

failure *dynet_go_failure(void) {
  failure *failed = malloc(sizeof *failed);
  if (failed == NULL) return &no_memory;
  size_t size = sizeof failed->message;
  dynetGetErrorKind(&failed->kind);
  dynetGetMessage(failed->message, &size);
  return failed;
}

void dynet_go_free_failure(failure *failed) {
  if (failed != &no_memory) free(failed);
}

static size_t delete_expressions(uintptr_t *handles, size_t count, DYNET_C_BOOL only_stale) {
  size_t kept = 0;
  for (size_t i = 0; i < count; ++i) {
    DYNET_C_BOOL stale = DYNET_C_TRUE;
    if (only_stale) dynetIsExpressionStale((void *)handles[i], &stale);
    if (stale) dynetDeleteExpression((void *)handles[i]); else handles[kept++] = handles[i];
  }
  return kept;
}

static outcome extract_params(int32_t argc, char **argv) {
  dynetDynetParams_t *out = NULL;
  failure *failed = failure_of(dynetExtractDynetParams(argc, argv, DYNET_C_FALSE, &out));
  return (outcome){failed, (uintptr_t)out};
}

extern char *dynetGoForward(void *, float **, size_t *, size_t, float *, size_t);
extern char *dynetGoBackward(void *, float **, size_t *, size_t, float *, float *, size_t, size_t, float *);
extern void dynetGoRelease(void *);

static outcome apply_custom(char *name, uintptr_t *node, uintptr_t d, uintptr_t *xs, size_t n) {
  // Go cannot declare a parameter const.
  const dynetCallbacks_t callbacks = {(void *)dynetGoForward, (void *)dynetGoBackward, dynetGoRelease, node};
  dynetExpression_t *out = NULL;
  failure *failed = failure_of(dynetApplyCustom(name, &callbacks, (void *)d, (void *)xs, n, &out));
  return (outcome){failed, (uintptr_t)out};
}

extern void dynetGoRunBatch(uintptr_t *, DYNET_C_BOOL *, size_t);

outcome dynet_go_run_task(uintptr_t batcher, uintptr_t task) {
  const dynetBatchTask_t callbacks = {(void *)dynetGoRunBatch, (void *)task};
  return (outcome){failure_of(dynetRunBatcherTask((void *)batcher, &callbacks))};
}
*/
import "C"

import (
	"strings"
	"unsafe"
)

// Error is a failed call.
type Error struct {
	// Kind is InvalidArgument, RuntimeError, OutOfMemory or QueueFull.
	Kind uint32
	// Message gives the function and the cause.
	Message string
}

func (e *Error) Error() string { return e.Message }

func errorOf(failed *C.failure) error {
	if failed == nil {
		return nil
	}
	defer C.dynet_go_free_failure(failed)
	return &Error{uint32(failed.kind), C.GoString(&failed.message[0])}
}

func hasNul(s string) bool { return strings.IndexByte(s, 0) >= 0 }

func nulError(function, name string) error {
	return &Error{InvalidArgument, function + ": " + name + " contains a NUL"}
}

func text(s string) *C.char { return addressOf[C.char](append([]byte(s), 0)) }

func truth(b bool) C.DYNET_C_BOOL {
	if b {
		return 1
	}
	return 0
}

// addressOf gives the address of a slice's items, as the C type of the same layout. It is nil for a nil slice.
func addressOf[CItem, Item any](items []Item) *CItem {
	if cap(items) == 0 {
		return nil
	}
	return (*CItem)(unsafe.Pointer(&items[:1][0]))
}

func twoCall[Item any](call func([]Item) C.outcome) ([]Item, error) {
	need := call(nil)
	if need.failed != nil {
		return nil, errorOf(need.failed)
	}
	// Even an empty buffer needs an address, or the call would again be a question.
	out := make([]Item, need.integer, need.integer+1)
	if err := errorOf(call(out).failed); err != nil {
		return nil, err
	}
	return out, nil
}

func twoCallText(call func([]byte) C.outcome) (string, error) {
	out, err := twoCall(call)
	if err != nil {
		return "", err
	}
	return C.GoString(addressOf[C.char](out)), nil
}

// DeleteExpressions deletes the handles in one C call: all of them, or only the stale ones. It returns the rest, in
// the same array.
func DeleteExpressions(handles []Expression, onlyStale bool) []Expression {
	return handles[:C.delete_expressions(addressOf[C.uintptr_t](handles), C.size_t(len(handles)), truth(onlyStale))]
}

// ExtractDynetParams reads the --dynet-* flags from args, which starts with the program's name, and returns the rest.
func ExtractDynetParams(args []string) (DynetParams, []string, error) {
	argv := make([]*C.char, len(args)+1)
	for i, arg := range args {
		if hasNul(arg) {
			return 0, nil, nulError("dynetExtractDynetParams", "args")
		}
		argv[i] = C.CString(arg)
		defer C.free(unsafe.Pointer(argv[i]))
	}
	got := C.extract_params(C.int32_t(len(args)), &argv[0])
	var rest []string
	for i := 0; got.failed == nil && argv[i] != nil; i++ {
		rest = append(rest, C.GoString(argv[i]))
	}
	return DynetParams(got.integer), rest, errorOf(got.failed)
}

// ApplyCustom applies a user-defined operation to one or more operands, with a result of shape d.
func ApplyCustom(name string, operation CustomOperation, d Dim, xs []Expression) (Expression, error) {
	if hasNul(name) {
		return 0, nulError("dynetApplyCustom", "name")
	}
	data := register(operation)
	got := C.apply_custom(text(name), data, C.uintptr_t(d), addressOf[C.uintptr_t](xs), C.size_t(len(xs)))
	if got.failed != nil {
		dynetGoRelease(unsafe.Pointer(data))
	}
	return Expression(got.integer), errorOf(got.failed)
}
