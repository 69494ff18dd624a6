// Package replay records many operations in one call of C, which from Go costs more than an operation does.
package replay

/*
#cgo pkg-config: dynet_c
#include "reader.h"

typedef struct {
  size_t words, commands;
  int64_t culprit;
} progress;

// Stops after a command that fails. A goroutine may change thread, so the message is fetched here.
static progress run(uint64_t *words, uintptr_t *results, size_t count, progress done, uint32_t *kind, char *message,
                    size_t room) {
  reader in = {words + done.words, results, NULL, -1, DYNET_C_OK};
  while (done.commands < count && in.status == DYNET_C_OK) {
    dynetExpression_t *out = NULL;
    in.status = dynet_go_run_command(&in, &out);
    results[done.commands++] = (uintptr_t)out;
    if (in.dim != NULL) dynetDeleteDim(in.dim);
    in.dim = NULL;
  }
  if (in.status != DYNET_C_OK && in.culprit < 0) {
    dynetGetErrorKind(kind);
    dynetGetMessage(message, &room);
  }
  return (progress){(size_t)(in.next - words), done.commands, in.culprit};
}
*/
import "C"

import (
	"sync"
	"unsafe"

	"dynet/capi"
)

type failure struct {
	kind    C.uint32_t
	message [4096]C.char
}

var failures = sync.Pool{New: func() any { return new(failure) }}

// Run runs one or more commands, as reader.h describes them, and overwrites the words. Each command gives a handle,
// or else 0 and an error under its number.
func Run(words []uint64, count int) (handles []capi.Expression, errors map[int]error) {
	handles = make([]capi.Expression, count)
	failed := failures.Get().(*failure)
	defer failures.Put(failed)
	for done := (C.progress{}); int(done.commands) < count; {
		done = C.run((*C.uint64_t)(&words[0]), (*C.uintptr_t)(unsafe.Pointer(&handles[0])), C.size_t(count), done,
			&failed.kind, &failed.message[0], C.size_t(len(failed.message)))
		last := int(done.commands) - 1
		if handles[last] != 0 {
			break
		}
		if errors == nil {
			errors = map[int]error{}
		}
		if done.culprit >= 0 {
			errors[last] = errors[int(done.culprit)]
		} else {
			errors[last] = &capi.Error{Kind: uint32(failed.kind), Message: C.GoString(&failed.message[0])}
		}
	}
	return handles, errors
}
