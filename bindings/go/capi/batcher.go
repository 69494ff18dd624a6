package capi

// #include "outcome.h"
//
// outcome dynet_go_run_task(uintptr_t batcher, uintptr_t task);
import "C"

import (
	"runtime/cgo"
	"unsafe"
)

// BatchTask is a request for RunBatcherTask. All tasks of one batcher must be of one type.
type BatchTask interface {
	// RunBatch is called on the first task of a batch. It returns which tasks have succeeded, and must not panic.
	RunBatch(tasks []BatchTask) []bool
}

// RunBatcherTask blocks until the task has run. A task that fails in a batch with others runs again alone.
func RunBatcherTask(batcher Batcher, task BatchTask) error {
	handle := cgo.NewHandle(task)
	defer handle.Delete()
	return errorOf(C.dynet_go_run_task(C.uintptr_t(batcher), C.uintptr_t(handle)).failed)
}

//export dynetGoRunBatch
func dynetGoRunBatch(handles *C.uintptr_t, succeeded *C.DYNET_C_BOOL, count C.size_t) {
	tasks := make([]BatchTask, count)
	for i, handle := range unsafe.Slice(handles, count) {
		tasks[i] = cgo.Handle(handle).Value().(BatchTask)
	}
	for i, ok := range tasks[0].RunBatch(tasks) {
		unsafe.Slice(succeeded, count)[i] = truth(ok)
	}
}
