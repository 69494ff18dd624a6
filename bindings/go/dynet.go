// Package dynet is a neural network engine for graphs that change with every input.
//
// An operation returns an Expression alone. If it fails, the expression carries the error, and so does all that is
// built from it, up to the call that asks for a value:
//
//	loss := graph.Parameter(w).Multiply(x).Tanh().SquaredDistance(y)
//	err := graph.Backward(loss)
//
// Goroutines may share a model. Each call locks the models that it reaches: readers run side by side, and a backward
// pass, an update or a load waits until it is alone. A graph, a builder, a trainer, a saver or a loader is for one
// goroutine at a time, and a call that finds it in use fails.
//
// The collector does not see the memory behind an object, so Close large ones, and graphs above all.
package dynet

import (
	"fmt"
	"strings"

	"dynet/capi"
)

// Error is the type of every error of this package.
type Error = capi.Error

// CustomOperation is an operation written in Go.
type CustomOperation = capi.CustomOperation

// Device is where tensors are held and kernels run. The zero value stands for the default one.
type Device struct{ handle capi.Device }

// Dim is up to seven extents and a batch count.
type Dim struct {
	// The first axis is the fastest in memory.
	Extents []uint32
	Batch   uint32
}

// Shape gives these extents a batch of 1.
func Shape(extents ...uint32) Dim { return Dim{extents, 1} }

// Batched gives the same extents with another batch count.
func (d Dim) Batched(batch uint32) Dim { return Dim{d.Extents, batch} }

// String gives {2,3}, or {2,3X4} with a batch of 4.
func (d Dim) String() string {
	extents := strings.ReplaceAll(strings.Trim(fmt.Sprint(d.Extents), "[]"), " ", ",")
	if d.Batch != 1 {
		extents += fmt.Sprint("X", d.Batch)
	}
	return "{" + extents + "}"
}

func readDim(handle capi.Dim, err error) (Dim, error) {
	var d Dim
	var rank uint32
	if err == nil {
		rank, err = capi.GetDimNDimensions(handle)
	}
	if err == nil {
		d.Batch, err = capi.GetDimBatchElems(handle)
	}
	d.Extents = make([]uint32, rank)
	for axis := uint32(0); err == nil && axis < rank; axis++ {
		d.Extents[axis], err = capi.GetDimDimensionSize(handle, axis)
	}
	return d, err
}

func takeDim(handle capi.Dim, err error) (Dim, error) {
	if err == nil {
		defer capi.DeleteDim(handle)
	}
	return readDim(handle, err)
}

// ownLoadedDict records whether the dictionary is frozen, in which case goroutines may convert words at once.
func ownLoadedDict(handle capi.Dict) *Dict {
	dict := ownDict(handle)
	isFrozen, _ := capi.IsDictFrozen(handle) // It cannot fail on a new handle.
	dict.isFrozen.Store(isFrozen)
	return dict
}

// ExtractDynetParams reads the --dynet-* flags from args, which starts with the program's name, and returns the rest.
func ExtractDynetParams(args []string) (*DynetParams, []string, error) {
	handle, rest, err := capi.ExtractDynetParams(args)
	if err != nil {
		return nil, nil, err
	}
	return ownDynetParams(handle), rest, nil
}

// Custom applies an operation to one or more operands, with a result of shape d. The name stands in messages.
func Custom(name string, operation CustomOperation, d Dim, xs ...Expression) Expression {
	call := call{function: "dynetApplyCustom"}
	defer call.end()
	dHandle, xsHandle := call.takeDim(d, "d"), call.takeExpressions(xs, "xs")
	if !call.begin(recordAccess) {
		return failed(call.err)
	}
	out, err := capi.ApplyCustom(name, operation, dHandle, xsHandle)
	if err != nil {
		return failed(err)
	}
	return call.graph.keep(out)
}
