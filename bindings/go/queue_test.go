// Nobody can tell that operations wait in a queue.
package dynet

import (
	"fmt"
	"reflect"
	"runtime"
	"testing"

	"dynet/capi"
)

// outcome is all that can be seen of an expression.
func outcome(x Expression) string {
	values, err := x.Floats()
	d, _ := x.Dim()
	return fmt.Sprint(d, values, err)
}

// outcomes calls each method that gives an expression, with arguments that differ from one position to the next.
func outcomes(graph *ComputationGraph, w *Parameter, table *LookupParameter, gru *RNNBuilder) map[string]string {
	check(ResetRng(1))
	all := map[string]string{}
	operand := func(at int) Expression {
		return graph.Input(Shape(3), []float32{0.1, 0.3, 0.2 * float32(at+1)}, Device{})
	}
	check(gru.NewGraph(graph, true))
	check(gru.StartNewSequence())
	for _, receiver := range []reflect.Value{reflect.ValueOf(graph), reflect.ValueOf(operand(0)), reflect.ValueOf(gru)} {
		for i := 0; i < receiver.NumMethod(); i++ {
			method := receiver.Method(i)
			if method.Type().NumOut() != 1 || method.Type().Out(0) != reflect.TypeOf(Expression{}) {
				continue
			}
			args := make([]reflect.Value, method.Type().NumIn())
			for at := range args {
				n := uint32(at)
				for _, arg := range []any{operand(at + 1), w, table, Shape(3), Device{}, at%2 == 0, n, int32(at - 1),
					0.25 * float32(at+1), []uint32{n}, []int32{int32(at)}, []float32{1, 2, 3}, []Expression{operand(2)}} {
					if reflect.TypeOf(arg) == method.Type().In(at) {
						args[at] = reflect.ValueOf(arg)
					}
				}
			}
			call := method.Call
			if method.Type().IsVariadic() {
				call = method.CallSlice
			}
			all[receiver.Type().String()+receiver.Type().Method(i).Name] = outcome(call(args)[0].Interface().(Expression))
		}
	}
	all["Concatenate"] = outcome(Concatenate([]Expression{operand(1), operand(2).Tanh(), operand(3)}, 1))
	return all
}

func TestQueuedOperationsEqualDirectOnes(t *testing.T) {
	model := must(NewParameterCollection())
	w := must(model.AddParameters(Shape(3), nil, "", Device{}))
	table, gru := must(model.AddLookupParameters(4, Shape(3), nil, "", Device{})), must(NewGRUBuilder(1, 3, 2, model))
	// Only the binding is told, so that the library does the same for both.
	unqueued := newGraph(t)
	unqueued.isImmediate = true
	queued, direct := outcomes(newGraph(t), w, table, gru), outcomes(unqueued, w, table, gru)
	expect(t, len(direct) > 150, true)
	for name, want := range direct {
		expect(t, name+queued[name], name+want)
	}
}

func TestEachQueuedOperationKeepsItsOwnError(t *testing.T) {
	graph := newGraph(t)
	x := graph.Ones(Shape(2, 3))
	product, tooDeep := x.Multiply(x), graph.Ones(Shape(1, 1, 1, 1, 1, 1, 1, 2))
	both, neither := product.Tanh().Add(tooDeep), x.SumElems()
	expect(t, graph.queue.count, 6)
	expect(t, must(neither.Scalar()), 6)
	late := x.Add(tooDeep)
	unseen := x.PickOne(9, 0)
	check(graph.Close())
	expectError(t, both.Err(), "dynetApplyMultiply")
	expectError(t, late.Err(), "dynetCreateDim")
	expectError(t, unseen.Err(), "dynetApplyPickOne")
	expect(t, neither.Err(), nil)
}

func TestLongQueuesAndLongArrays(t *testing.T) {
	graph := newGraph(t)
	numbers := make([]float32, mostItems+1)
	numbers[mostItems-1], numbers[mostItems] = 1, 2
	x := graph.Input(Shape(mostItems), numbers[:mostItems], Device{}).SumElems()
	y := graph.Input(Shape(mostItems+1), numbers, Device{}).SumElems()
	z := graph.Input(Shape(1), numbers[mostItems:], Device{})
	numbers[mostItems] = 100
	for i := 0; i < mostWords; i++ {
		x = x.Add(y)
	}
	expect(t, graph.queue == nil || len(graph.queue.words) <= mostWords, true)
	expect(t, must(x.Add(z).Scalar()), 1+3*mostWords+2)
}

func TestCallsOnABuilderFollowItsQueuedSteps(t *testing.T) {
	graph, gru := newGraph(t), must(NewGRUBuilder(1, 2, 2, must(NewParameterCollection())))
	step := func() Expression {
		check(gru.NewGraph(graph, true))
		check(gru.StartNewSequence())
		return gru.AddInput(graph.Ones(Shape(2)))
	}
	want := outcome(step())
	for _, change := range []func() error{
		func() error { defer gru.DisableDropout(); return gru.SetDropout(0.9) },
		func() error { return gru.NewGraph(newGraph(t), true) },
		gru.Close,
	} {
		y := step()
		check(change())
		expect(t, outcome(y), want)
	}
	expectError(t, gru.AddInput(graph.Ones(Shape(2))).Err(), "builder is closed")
}

func isDeleted(w capi.Parameter) bool {
	_, err := capi.IsParameterUpdated(w)
	return err != nil
}

func TestAQueueKeepsAClosedParameter(t *testing.T) {
	graph, init := newGraph(t), must(NewParameterInitConst(3))
	w := must(must(NewParameterCollection()).AddParameters(Shape(2), init, "", Device{}))
	before := graph.Parameter(w)
	check(w.Close())
	expect(t, isDeleted(capi.Parameter(w.handle)), false)
	expectError(t, graph.Parameter(w).Err(), "p is closed")
	expect(t, must(before.Floats()), []float32{3, 3})
	expect(t, isDeleted(capi.Parameter(w.handle)), true)
}

func TestAnAbandonedGraphIsCollectedWithItsQueue(t *testing.T) {
	graphHandle, wHandle := func() (capi.ComputationGraph, capi.Parameter) {
		graph, model := must(NewComputationGraph()), must(NewParameterCollection())
		w, gru := must(model.AddParameters(Shape(2), nil, "", Device{})), must(NewGRUBuilder(1, 2, 2, model))
		check(gru.NewGraph(graph, true))
		check(gru.StartNewSequence())
		gru.AddInput(graph.Parameter(w))
		return graph.handle, capi.Parameter(w.handle)
	}()
	// The parameter waits for the graph, and that for the builder.
	for round := 0; round < 10; round++ {
		done := make(chan bool)
		runtime.SetFinalizer(new(*int), func(**int) { close(done) })
		runtime.GC()
		<-done
	}
	_, err := capi.GetComputationGraphId(graphHandle)
	expectError(t, err, "deleted")
	expect(t, isDeleted(wHandle), true)
}

func TestGoroutinesMayShareWhatIsQueued(t *testing.T) {
	graph, model := newGraph(t), must(NewParameterCollection())
	gru, table := must(NewGRUBuilder(1, 2, 2, model)), must(model.AddLookupParameters(3, Shape(2), nil, "", Device{}))
	check(gru.NewGraph(graph, true))
	check(gru.StartNewSequence())
	steps := make([]int32, 4)
	inParallel(len(steps), func(i int) {
		for round := 0; round < 300; round++ {
			if err := gru.AddInput(graph.LookupOne(table, 1)).Err(); err == nil {
				steps[i]++
			} else {
				expectError(t, err, "in use by another call")
			}
			_, _ = gru.NumLayers()
		}
	})
	expect(t, must(gru.StatePointer())+1, steps[0]+steps[1]+steps[2]+steps[3])
}
