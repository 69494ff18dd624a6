package dynet

import (
	"runtime"
	"sync"
	"sync/atomic"

	"dynet/capi"
)

// ComputationGraph records operations, and runs them in batches when a value is needed.
type ComputationGraph struct {
	// It guards the rest, but for the time that a call has the graph in use. The queue is then nil.
	mutex  sync.Mutex
	inUse  bool
	queue  *queue
	handle capi.ComputationGraph
	// The graph owns its expressions' handles, and deletes them in one C call.
	expressions []capi.Expression
	// Room for a call's list of operands.
	operands    []capi.Expression
	models      models
	shard       uint32
	isImmediate bool
}

var graphsMade atomic.Uint32

func ownComputationGraph(handle capi.ComputationGraph) *ComputationGraph {
	graph := &ComputationGraph{handle: handle, shard: graphsMade.Add(1) % shards}
	runtime.SetFinalizer(graph, (*ComputationGraph).Close)
	return graph
}

// Close deletes the graph and its expressions. A second call does nothing.
func (g *ComputationGraph) Close() error {
	if g == nil {
		return nil
	}
	if !g.claim() {
		return errCloseInUse
	}
	defer g.release()
	handle := g.handle
	if handle == 0 {
		return nil
	}
	g.forgetAll()
	g.handle = 0
	return capi.DeleteComputationGraph(handle)
}

// claim is false if another call has the graph. It brings the graph up to date.
func (g *ComputationGraph) claim() bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.inUse {
		return false
	}
	g.flushLocked()
	g.inUse = true
	return true
}

func (g *ComputationGraph) release() {
	g.mutex.Lock()
	g.inUse = false
	g.mutex.Unlock()
}

func (g *ComputationGraph) keep(handle capi.Expression) Expression {
	g.expressions = append(g.expressions, handle)
	return Expression{graph: g, number: uintptr(handle)}
}

func (g *ComputationGraph) keepAll(handles []capi.Expression) []Expression {
	all := make([]Expression, len(handles))
	for i, handle := range handles {
		all[i] = g.keep(handle)
	}
	return all
}

func (g *ComputationGraph) forgetAll() {
	g.expressions, g.models = capi.DeleteExpressions(g.expressions, false), nil
}

func (g *ComputationGraph) forgetStale() {
	g.expressions = capi.DeleteExpressions(g.expressions, true)
}

// Expression names a node of a graph, or carries the error that kept the node from being made. It needs no Close.
type Expression struct {
	graph *ComputationGraph
	// Nil if the operation was not queued.
	batch *batch
	// Its place in the batch, or else its handle.
	number uintptr
}

func failed(err error) Expression {
	return Expression{batch: &batch{handles: []capi.Expression{0}, errors: map[int]error{0: err}}}
}

// handle gives 0 for a failure. The batch must have been flushed.
func (x Expression) handle() capi.Expression {
	if x.batch == nil {
		return capi.Expression(x.number)
	}
	return x.batch.handles[x.number]
}

func (x Expression) failure() error {
	if x.batch == nil {
		return nil
	}
	return x.batch.errors[int(x.number)]
}

// Err gives the first error among the operations that led to the expression.
func (x Expression) Err() error {
	if x.batch != nil {
		x.graph.flush()
	}
	return x.failure()
}

// IsStale is true if the expression names no node: it failed, or its graph was cleared, reverted or closed.
func (x Expression) IsStale() bool {
	call := call{function: "dynetIsExpressionStale"}
	defer call.end()
	handle := call.takeExpression(x, "x")
	if !call.begin(readAccess) {
		return true
	}
	stale, err := capi.IsExpressionStale(handle)
	return stale || err != nil
}

// Scalar gives the value's one element.
func (x Expression) Scalar() (float32, error) {
	value, err := x.Value()
	if err != nil {
		return 0, err
	}
	return value.Scalar()
}

// Floats gives the value's elements, with the first axis fastest and the batch outermost.
func (x Expression) Floats() ([]float32, error) {
	value, err := x.Value()
	if err != nil {
		return nil, err
	}
	return value.Floats()
}

// Tensor is a live view of a value or a gradient. It needs no Close.
type Tensor struct {
	handle capi.Tensor
	// One of these has lent it.
	graph     *ComputationGraph
	parameter *object
}
