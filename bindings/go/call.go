package dynet

// What the generated methods are made of. A call claims its arguments, locks what they reach, and undoes both at the end.

import "dynet/capi"

// use says how a call takes an object.
type use uint8

const (
	shared      use = 0
	exclusively use = 1 << iota
	optional
	inGraph
	exclusivelyUntilFrozen
)

type call struct {
	function string
	err      error
	graph    *ComputationGraph
	models   models
	// Most calls have few objects, and need no allocation.
	claims     [2]*object
	moreClaims []*object
	dims       []capi.Dim
	shard      uint32
	access     access
	locked     bool
}

func (c *call) fail(kind uint32, name, problem string) {
	c.keep(&Error{Kind: kind, Message: c.function + ": " + name + " " + problem})
}

func (c *call) keep(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *call) take(o *object, name string, how use) uintptr {
	if o == nil {
		if how&optional == 0 {
			c.fail(InvalidArgument, name, "is nil")
		}
		return 0
	}
	if !o.claim(how&exclusively != 0 || how&exclusivelyUntilFrozen != 0 && !o.isFrozen.Load()) {
		c.fail(RuntimeError, name, "is in use by another call")
		return 0
	}
	c.remember(o)
	if !o.isOpen.Load() {
		c.fail(InvalidArgument, name, "is closed")
	} else if how&inGraph != 0 && o.graph.Load() == nil {
		c.fail(RuntimeError, name, "is in no graph; call NewGraph first")
	} else if how&inGraph != 0 {
		c.takeComputationGraph(o.graph.Load(), name)
	}
	c.models = c.models.with(o.models)
	return o.handle
}

func (c *call) remember(taken *object) {
	for i := range c.claims {
		if c.claims[i] == nil {
			c.claims[i] = taken
			return
		}
	}
	c.moreClaims = append(c.moreClaims, taken)
}

func (c *call) takeTrainers(trainers []*Trainer, name string) []capi.Trainer {
	handles := make([]capi.Trainer, len(trainers))
	for i, trainer := range trainers {
		handles[i] = capi.Trainer(c.take((*object)(trainer), name, exclusively))
	}
	return handles
}

func (c *call) takeRNNBuilders(builders []*RNNBuilder, name string) []capi.RNNBuilder {
	handles := make([]capi.RNNBuilder, len(builders))
	for i, builder := range builders {
		handles[i] = capi.RNNBuilder(c.take((*object)(builder), name, shared))
	}
	return handles
}

// takeComputationGraph is also for the graph that the argument called name is in.
func (c *call) takeComputationGraph(g *ComputationGraph, name string) capi.ComputationGraph {
	switch {
	case g == nil:
		c.fail(InvalidArgument, name, "is nil or empty")
	case g == c.graph:
		return g.handle
	case c.graph != nil:
		c.fail(InvalidArgument, name, "belongs to another graph")
	case !g.claim():
		c.fail(RuntimeError, name, "needs a graph that is in use by another call")
	default:
		if c.graph = g; g.handle == 0 {
			c.fail(InvalidArgument, name, "needs a graph that is closed")
		}
		return g.handle
	}
	return 0
}

func (c *call) takeExpression(x Expression, name string) capi.Expression {
	if x.graph != c.graph || x.graph == nil {
		if c.keep(x.Err()); c.err != nil {
			return 0
		}
		c.takeComputationGraph(x.graph, name)
	}
	c.keep(x.failure())
	return x.handle()
}

func (c *call) takeExpressions(xs []Expression, name string) []capi.Expression {
	for _, x := range xs {
		c.takeExpression(x, name)
	}
	if c.err != nil || c.graph == nil {
		return nil
	}
	handles := c.graph.operands[:0]
	for _, x := range xs {
		handles = append(handles, x.handle())
	}
	c.graph.operands = handles
	return handles
}

func (c *call) takeTensor(t Tensor, name string) capi.Tensor {
	if t.parameter != nil {
		c.take(t.parameter, name, shared)
	} else {
		c.takeComputationGraph(t.graph, name)
	}
	return t.handle
}

// tensor gives a result that the call's graph has lent, or else its first object.
func (c *call) tensor(handle capi.Tensor) Tensor {
	if c.graph != nil {
		return Tensor{handle: handle, graph: c.graph}
	}
	return Tensor{handle: handle, parameter: c.claims[0]}
}

func (c *call) takeDim(d Dim, _ string) capi.Dim {
	handle, err := capi.CreateDimWithDimensionsAndBatch(d.Extents, d.Batch)
	if err != nil {
		c.keep(err)
	} else {
		c.dims = append(c.dims, handle)
	}
	return handle
}

// begin is false if an argument could not be taken.
func (c *call) begin(access access) bool {
	if c.err != nil {
		return false
	}
	if g := c.graph; g != nil {
		if access == recordAccess && !g.isImmediate {
			return true
		}
		if c.models != nil {
			g.models = g.models.with(c.models)
		}
		c.models, c.shard = g.models, g.shard
	}
	c.access, c.locked = access, true
	c.models.lock(access, c.shard)
	return true
}

func (c *call) end() {
	if c.locked {
		c.models.unlock(c.access, c.shard)
	}
	if c.graph != nil {
		c.graph.release()
	}
	if c.claims[0] != nil {
		release(c.claims[:])
		release(c.moreClaims)
	}
	for _, handle := range c.dims {
		_ = capi.DeleteDim(handle) // It cannot fail on a handle that this call made.
	}
}

func release(claims []*object) {
	for _, taken := range claims {
		if taken != nil {
			taken.release()
		}
	}
}
