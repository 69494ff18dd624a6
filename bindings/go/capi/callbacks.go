package capi

// #include <stdint.h>
// #include <stdlib.h>
import "C"

import (
	"fmt"
	"runtime/cgo"
	"unsafe"
)

// CustomOperation is an operation written in Go. Slices hold whole nodes with their batches, and last for the call. An
// error or a panic becomes the error of the call that ran it. Its methods must not call the library.
type CustomOperation interface {
	// Forward fills y, which starts as zeros.
	Forward(xs [][]float32, y []float32) error
	// Backward fills dx, which starts as zeros, with the gradient of operand i.
	Backward(xs [][]float32, y, dy []float32, i int, dx []float32) error
}

type customNode struct {
	operation CustomOperation
	// It must last until the library has copied it.
	message *C.char
}

// register gives C memory that leads to the operation, since C may not keep a Go pointer.
func register(operation CustomOperation) *C.uintptr_t {
	data := (*C.uintptr_t)(C.malloc(C.sizeof_uintptr_t))
	*data = C.uintptr_t(cgo.NewHandle(&customNode{operation: operation}))
	return data
}

// guard keeps a panic from unwinding through the library.
func guard(data unsafe.Pointer, body func(CustomOperation) error) (message *C.char) {
	node := (*cgo.Handle)(data).Value().(*customNode)
	fail := func(cause string) *C.char {
		C.free(unsafe.Pointer(node.message))
		node.message = C.CString(cause)
		return node.message
	}
	returned := false
	defer func() {
		if !returned {
			message = fail(fmt.Sprint("panic: ", recover()))
		}
	}()
	if err := body(node.operation); err != nil {
		message = fail(err.Error())
	}
	returned = true
	return message
}

func floats(values *C.float, size C.size_t) []float32 {
	return unsafe.Slice((*float32)(values), size)
}

func operands(xs **C.float, sizes *C.size_t, n C.size_t) [][]float32 {
	all := make([][]float32, n)
	for k, values := range unsafe.Slice(xs, n) {
		all[k] = floats(values, unsafe.Slice(sizes, n)[k])
	}
	return all
}

//export dynetGoForward
func dynetGoForward(data unsafe.Pointer, xs **C.float, sizes *C.size_t, n C.size_t, y *C.float, size C.size_t) *C.char {
	return guard(data, func(operation CustomOperation) error {
		return operation.Forward(operands(xs, sizes, n), floats(y, size))
	})
}

//export dynetGoBackward
func dynetGoBackward(data unsafe.Pointer, xs **C.float, sizes *C.size_t, n C.size_t, y, dy *C.float, size, i C.size_t,
	dx *C.float) *C.char {
	return guard(data, func(operation CustomOperation) error {
		in := operands(xs, sizes, n)
		return operation.Backward(in, floats(y, size), floats(dy, size), int(i), floats(dx, C.size_t(len(in[i]))))
	})
}

//export dynetGoRelease
func dynetGoRelease(data unsafe.Pointer) {
	handle := *(*cgo.Handle)(data)
	C.free(unsafe.Pointer(handle.Value().(*customNode).message))
	handle.Delete()
	C.free(data)
}
