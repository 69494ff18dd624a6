package dynet

// A call of C costs more than recording a node does. So an operation only joins its graph's queue, and one call records
// all of them when anything else needs the graph, one of its builders or an expression's error. Nobody can tell,
// because recording reads no weight and draws no random number.
//
// An operation with anything unusual about it is rejected here, and goes the way of every other call, in call.go.

import (
	"math"
	"sync"
	"unsafe"

	"dynet/capi"
	"dynet/internal/replay"
)

const (
	// It keeps the commands in the cache.
	mostWords = 4096
	// Copying a longer array costs more than a call.
	mostItems = 1024
)

// batch is what becomes of the operations that are queued together. It is filled in once.
type batch struct {
	handles []capi.Expression
	errors  map[int]error
}

type queue struct {
	// The commands, as internal/replay/reader.h describes them.
	words []uint64
	count int
	batch *batch
	// The parameters and tables that they name.
	held []*object
	// Where the latest command starts.
	start    int
	rejected bool
}

// Programs make a graph per step, and its queue should not have to grow each time.
var queues = sync.Pool{New: func() any { return new(queue) }}

func graphOf(xs []Expression) *ComputationGraph {
	if len(xs) == 0 {
		return nil
	}
	return xs[0].graph
}

// enqueue starts a command, which commit must end, or gives nil.
func (g *ComputationGraph) enqueue(operation uint64) *queue {
	if g == nil {
		return nil
	}
	g.mutex.Lock()
	if g.inUse || g.handle == 0 || g.isImmediate {
		g.mutex.Unlock()
		return nil
	}
	q := g.queue
	if q == nil {
		q = queues.Get().(*queue)
		q.batch, g.queue = new(batch), q
	}
	q.start, q.rejected = len(q.words), false
	q.word(operation)
	return q
}

// commit is false if an argument was rejected.
func (q *queue) commit(g *ComputationGraph) (Expression, bool) {
	queued, accepted := Expression{g, q.batch, uintptr(q.count)}, !q.rejected
	if accepted {
		q.count++
	} else {
		q.words = q.words[:q.start]
	}
	if len(q.words) > mostWords {
		g.flushLocked()
	}
	g.mutex.Unlock()
	return queued, accepted
}

func (q *queue) word(word uint64) { q.words = append(q.words, word) }

func (q *queue) float(value float32) { q.word(uint64(math.Float32bits(value))) }

func (q *queue) truth(value bool) {
	if value {
		q.word(1)
	} else {
		q.word(0)
	}
}

func enqueueNumbers[Number uint32 | int32 | float32](q *queue, numbers []Number) {
	if len(numbers) > mostItems {
		q.rejected = true
		return
	}
	q.word(uint64(len(numbers)))
	if len(numbers) > 0 {
		start := len(q.words)
		q.words = append(q.words, make([]uint64, (len(numbers)+1)/2)...)
		copy(unsafe.Slice((*Number)(unsafe.Pointer(&q.words[start])), len(numbers)), numbers)
	}
}

func (q *queue) dim(d Dim) {
	enqueueNumbers(q, d.Extents)
	q.word(uint64(d.Batch))
}

func (q *queue) expression(g *ComputationGraph, x Expression) {
	if x.batch == q.batch {
		q.words = append(q.words, 0, uint64(x.number))
	} else if x.graph == g && x.handle() != 0 {
		q.words = append(q.words, uint64(x.handle()), 0)
	} else {
		q.rejected = true
	}
}

func (q *queue) expressions(g *ComputationGraph, xs []Expression) {
	q.word(uint64(len(xs)))
	for _, x := range xs {
		q.expression(g, x)
	}
}

// builder claims nothing: a call that claims the builder from now on flushes this queue before it goes further.
func (q *queue) builder(g *ComputationGraph, o *object) {
	if o == nil || o.users.Load() != 0 || o.graph.Load() != g {
		q.rejected = true
		return
	}
	g.models = g.models.with(o.models)
	q.word(uint64(o.handle))
}

// parameter is also for a table.
func (q *queue) parameter(g *ComputationGraph, o *object) {
	if o == nil || !o.isOpen.Load() || !q.holds(o) && !q.hold(g, o) {
		q.rejected = true
		return
	}
	q.word(uint64(o.handle))
}

// holds looks only at the latest few. Holding an object twice does no harm.
func (q *queue) holds(o *object) bool {
	for i := len(q.held) - 1; i >= 0 && i >= len(q.held)-8; i-- {
		if q.held[i] == o {
			return true
		}
	}
	return false
}

func (q *queue) hold(g *ComputationGraph, o *object) bool {
	if !o.hold() {
		return false
	}
	q.held, g.models = append(q.held, o), g.models.with(o.models)
	return true
}

func (g *ComputationGraph) flush() {
	if g != nil {
		g.mutex.Lock()
		g.flushLocked()
		g.mutex.Unlock()
	}
}

func (g *ComputationGraph) flushLocked() {
	q := g.queue
	if q == nil {
		return
	}
	if q.count > 0 {
		g.models.lock(readAccess, g.shard)
		q.batch.handles, q.batch.errors = replay.Run(q.words, q.count)
		g.models.unlock(readAccess, g.shard)
		for _, handle := range q.batch.handles {
			if handle != 0 {
				g.expressions = append(g.expressions, handle)
			}
		}
	}
	for i, o := range q.held {
		_ = o.letGo() // Deleting a parameter's handle cannot fail.
		q.held[i] = nil
	}
	*q, g.queue = queue{words: q.words[:0], held: q.held[:0]}, nil
	queues.Put(q)
}
