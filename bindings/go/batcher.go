package dynet

import (
	"math"
	"sync"
	"time"

	"dynet/capi"
)

// BatcherOptions are the limits of a Batcher.
type BatcherOptions struct {
	// MaxBatchSize is the maximum number of requests in a batch.
	MaxBatchSize uint32
	// MaxDelay is the maximum time that a batch waits for more requests.
	MaxDelay time.Duration
	// MaxQueueSize is the maximum number of waiting requests. Each of them blocks an operating system thread.
	MaxQueueSize uint32
	// Concurrency is the maximum number of batches that run at once. 0 means one per core.
	Concurrency uint32
}

// DefaultBatcherOptions returns limits that suit most servers.
func DefaultBatcherOptions() BatcherOptions {
	return BatcherOptions{MaxBatchSize: 32, MaxDelay: 2 * time.Millisecond, MaxQueueSize: 1024}
}

// Output is the value of a request's expression.
type Output struct {
	Dim Dim
	// Values are the elements in column-major order, with the batch axis outermost.
	Values []float32
}

// Batcher evaluates the requests of concurrent goroutines together in one graph.
type Batcher struct {
	object *object
	// It guards idleGraphs.
	mutex      sync.Mutex
	idleGraphs []*ComputationGraph
}

// NewBatcher creates a batcher. It starts no goroutines.
func NewBatcher(options BatcherOptions) (*Batcher, error) {
	delay := options.MaxDelay.Microseconds()
	if delay < 0 || delay > math.MaxUint32 {
		return nil, &Error{Kind: InvalidArgument, Message: "NewBatcher: MaxDelay is out of range: " + options.MaxDelay.String()}
	}
	handle, err := capi.CreateBatcher(options.MaxBatchSize, uint32(delay), options.MaxQueueSize, options.Concurrency)
	if err != nil {
		return nil, err
	}
	return &Batcher{object: own(handle, nil, capi.DeleteBatcher)}, nil
}

// Run returns the value of the expression that build adds to a graph in inference mode.
//
// The function build may run on the goroutine of any request in the batch, and runs again alone if the batch fails. An
// error or a panic is therefore always this request's own. If the queue is full, the error's Kind is QueueFull.
func (b *Batcher) Run(build func(*ComputationGraph) (Expression, error)) (Output, error) {
	task := &request{batcher: b, build: build}
	_, err := callBatcher(b, "dynetRunBatcherTask", func(handle capi.Batcher) (any, error) {
		return nil, capi.RunBatcherTask(handle, task)
	})
	if err != nil {
		return Output{}, err
	}
	if task.hasPanicked {
		panic(task.panicValue)
	}
	return task.output, task.err
}

// QueueSize returns the number of requests that are waiting for a batch to start.
func (b *Batcher) QueueSize() (uint, error) {
	return callBatcher(b, "dynetGetBatcherQueueSize", capi.GetBatcherQueueSize)
}

// RequestCount returns the number of requests that have succeeded.
func (b *Batcher) RequestCount() (uint64, error) {
	return callBatcher(b, "dynetGetBatcherRequestCount", capi.GetBatcherRequestCount)
}

// BatchCount returns the number of batches in which a request has succeeded.
func (b *Batcher) BatchCount() (uint64, error) {
	return callBatcher(b, "dynetGetBatcherBatchCount", capi.GetBatcherBatchCount)
}

// Close deletes the batcher and its graphs. It fails while a request is unfinished.
func (b *Batcher) Close() error {
	if b == nil {
		return nil
	}
	err := b.object.close()
	for err == nil {
		graph := b.popIdleGraph()
		if graph == nil {
			break
		}
		err = graph.Close()
	}
	return err
}

// callBatcher takes no lock, because a batch takes the locks that it needs.
func callBatcher[Result any](b *Batcher, name string, function func(capi.Batcher) (Result, error)) (Result, error) {
	call := call{function: name}
	defer call.end()
	var claimed *object
	if b != nil {
		claimed = b.object
	}
	handle := capi.Batcher(call.take(claimed, "batcher", shared))
	if call.err != nil {
		var zero Result
		return zero, call.err
	}
	return function(handle)
}

func (b *Batcher) popIdleGraph() *ComputationGraph {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	last := len(b.idleGraphs) - 1
	if last < 0 {
		return nil
	}
	graph := b.idleGraphs[last]
	b.idleGraphs = b.idleGraphs[:last]
	return graph
}

func (b *Batcher) takeGraph() (graph *ComputationGraph, err error) {
	if graph = b.popIdleGraph(); graph == nil {
		graph, err = NewComputationGraph()
	}
	if err == nil {
		err = graph.SetInference(true)
	}
	if err == nil {
		err = graph.SetImmediateCompute(false)
	}
	return graph, err
}

func (b *Batcher) returnGraph(graph *ComputationGraph) {
	if graph.Clear() != nil {
		return
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.idleGraphs = append(b.idleGraphs, graph)
}

type request struct {
	batcher *Batcher
	build   func(*ComputationGraph) (Expression, error)
	// The results of the latest attempt.
	expression  Expression
	output      Output
	err         error
	hasPanicked bool
	panicValue  any
}

// addNodes keeps a panic from unwinding through the library.
func (r *request) addNodes(graph *ComputationGraph) {
	r.hasPanicked = true
	defer func() { r.panicValue = recover() }()
	if r.expression, r.err = r.build(graph); r.err == nil {
		r.err = r.expression.Err()
	}
	r.hasPanicked = false
}

func (r *request) readOutput() {
	if r.output.Values, r.err = r.expression.Floats(); r.err == nil {
		r.output.Dim, r.err = r.expression.Dim()
	}
}

// RunBatch implements capi.BatchTask.
func (r *request) RunBatch(tasks []capi.BatchTask) []bool {
	succeeded := make([]bool, len(tasks))
	graph, err := r.batcher.takeGraph()
	if err != nil {
		r.err = err
		return succeeded
	}
	defer r.batcher.returnGraph(graph)
	for _, task := range tasks {
		task.(*request).addNodes(graph)
	}
	// The last output comes first, because its evaluation computes all earlier nodes in one pass.
	for i := len(tasks) - 1; i >= 0; i-- {
		task := tasks[i].(*request)
		if task.hasPanicked || task.err != nil {
			continue
		}
		// The cause of an error may be in any earlier request.
		if task.readOutput(); task.err != nil {
			break
		}
		succeeded[i] = true
	}
	return succeeded
}
