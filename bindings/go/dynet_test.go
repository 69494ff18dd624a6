// What the binding adds to the C interface: each way in which an argument, a result or an error crosses over.
package dynet

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"testing"

	"dynet/capi"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func TestMain(m *testing.M) {
	check(Initialize(must(NewDynetParams())))
	os.Exit(m.Run())
}

func newGraph(t *testing.T) *ComputationGraph {
	graph := must(NewComputationGraph())
	t.Cleanup(func() { check(graph.Close()) })
	return graph
}

func expect[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, expected %v", got, want)
	}
}

func expectError(t *testing.T, err error, words string) {
	t.Helper()
	var ours *Error
	if !errors.As(err, &ours) || !strings.Contains(ours.Message, words) {
		t.Errorf("got %v, expected an error with %q", err, words)
	}
}

func inParallel(count int, work func(int)) {
	var workers sync.WaitGroup
	for i := 0; i < count; i++ {
		workers.Add(1)
		go func(i int) {
			defer workers.Done()
			work(i)
		}(i)
	}
	workers.Wait()
}

func TestShapesAndArraysCrossOver(t *testing.T) {
	x := newGraph(t).Input(Shape(3).Batched(2), []float32{1, 3, 2, 6, 5, 4}, Device{})
	value := must(x.Value())
	expect(t, must(x.Dim()).String(), "{3X2}")
	expect(t, must(value.Dim()), Dim{[]uint32{3}, 2})
	expect(t, must(value.Argmax(0, 1)), []uint32{1, 0})
	expect(t, must(Sum(x, x, x).SumBatches().Floats()), []float32{21, 24, 18})
	expect(t, must(x.Cast(F16).ElementType()), F16)
	shape := make([]uint32, ShapeLength)
	expect(t, must(value.Doubles(shape))[3], 6)
	expect(t, shape[:3], []uint32{1, 2, 3})
	expect(t, must(must(GlobalDevice("")).Name()), "CPU")
	_, rest, err := ExtractDynetParams([]string{"program", "--dynet-seed", "3", "a"})
	check(err)
	expect(t, rest, []string{"program", "a"})
}

func TestTheFirstErrorReachesTheValue(t *testing.T) {
	graph := newGraph(t)
	x := graph.Ones(Shape(2, 3))
	loss := Sum(x, x.Add(x.Multiply(x).Tanh()))
	expectError(t, graph.Backward(loss), "dynetApplyMultiply")
	expect(t, loss.Err().(*Error).Kind, InvalidArgument)
	expect(t, must(x.SumElems().Scalar()), 6)
}

func TestMisuseIsAnError(t *testing.T) {
	graph, model := newGraph(t), must(NewParameterCollection())
	x, w := graph.Ones(Shape(2)), must(model.AddParameters(Shape(2), nil, "", Device{}))
	expectError(t, x.Add(newGraph(t).Ones(Shape(2))).Err(), "y belongs to another graph")
	expectError(t, Expression{}.Tanh().Err(), "x is nil or empty")
	expectError(t, Sum().Err(), "dynetApplySum")
	expectError(t, graph.Parameter(nil).Err(), "p is nil")
	expectError(t, must(NewGRUBuilder(1, 2, 2, model)).AddInput(x).Err(), "call NewGraph first")
	expectError(t, must(NewDict()).SetUnknownWord("a\x00b"), "word contains a NUL")
	check(w.Close())
	check(w.Close())
	expectError(t, graph.Parameter(w).Err(), "p is closed")
	check(graph.Clear())
	expectError(t, x.Tanh().Err(), "dynetApplyTanh")
	check(graph.Close())
	expectError(t, graph.Ones(Shape(2)).Err(), "closed")
}

func TestHandlesEndWithTheirNodes(t *testing.T) {
	graph := newGraph(t)
	x := graph.Ones(Shape(2))
	kept := x.Add(x)
	check(graph.ReleaseExcept(kept))
	expect(t, []bool{x.IsStale(), kept.IsStale()}, []bool{true, false})
	expectError(t, capi.DeleteExpression(x.handle()), "deleted")
	check(graph.Clear())
	expectError(t, capi.DeleteExpression(kept.handle()), "deleted")
}

func TestCheckpointsKeepWeightsAndMetadata(t *testing.T) {
	path, model := filepath.Join(t.TempDir(), "é.safetensors"), must(NewParameterCollection())
	must(model.AddParameters(Shape(2), must(NewParameterInitFromVector([]float32{1, 2})), "w", Device{}))
	saver, trainer := must(NewCheckpointSaver(path)), must(NewSimpleSGDTrainer(model, 0.25))
	check(saver.SetMetadata("note", "naïve"))
	check(saver.Save(model, trainer))
	loader := must(NewCheckpointLoaderFromMemory(must(os.ReadFile(path))))
	expect(t, must(loader.Metadata("note")), "naïve")
	w := must(model.Parameters())[0]
	check(w.FillWithZeros())
	check(trainer.SetLearningRate(1))
	check(loader.Resume(model, trainer))
	values := must(w.Values())
	runtime.GC()
	expect(t, must(values.Floats()), []float32{1, 2})
	expect(t, must(trainer.LearningRate()), 0.25)
}

func TestBuildersGiveLists(t *testing.T) {
	graph, gru := newGraph(t), must(NewGRUBuilder(2, 3, 4, must(NewParameterCollection())))
	check(gru.NewGraph(graph, true))
	check(gru.StartNewSequence())
	expect(t, must(gru.StatePointer()), -1)
	x := graph.Ones(Shape(3))
	outputs := must(gru.AddInputs(-1, x, x, x))
	expect(t, must(must(gru.FinalHiddenState())[1].Floats()), must(outputs[2].Floats()))
}

// double doubles its operand, after running a function.
type double func() error

func (before double) Forward(xs [][]float32, y []float32) error {
	for i, x := range xs[0] {
		y[i] = 2 * x
	}
	return before()
}

func (before double) Backward(_ [][]float32, _, dy []float32, _ int, dx []float32) error {
	return before.Forward([][]float32{dy}, dx)
}

func TestCustomOperations(t *testing.T) {
	graph := newGraph(t)
	run := func(before double) (Expression, error) {
		check(graph.Clear())
		x := graph.Input(Shape(2), []float32{1, 2}, Device{})
		return x, graph.BackwardFully(Custom("double", before, Shape(2), x).SquaredNorm())
	}
	_, err := run(func() error { panic("on purpose") })
	expectError(t, err, "panic: on purpose")
	_, err = run(graph.Clear)
	expectError(t, err, "in use by another call")
	check(graph.SetImmediateCompute(true))
	_, err = run(func() error { return errors.New("at once") })
	expectError(t, err, "at once")
	expect(t, must(must(must(run(func() error { return nil })).Gradient()).Floats()), []float32{8, 16})
}

func TestMessagesStayWithTheirGoroutines(t *testing.T) {
	inParallel(32, func(i int) {
		dict := must(NewDict())
		for round := 0; round < 200; round++ {
			id := int32(100_000 + 1000*i + round)
			_, err := dict.Word(id)
			expectError(t, err, fmt.Sprint(id))
			runtime.Gosched()
		}
	})
}

func TestGoroutinesShareAFrozenDictionary(t *testing.T) {
	dict := must(NewDict())
	must(dict.ConvertWord("known"))
	// Another call has it meanwhile.
	expect(t, (*object)(dict).claim(false), true)
	_, err := dict.ConvertWord("known")
	expectError(t, err, "in use by another call")
	(*object)(dict).release()
	check(dict.Freeze())
	expect(t, (*object)(dict).claim(false), true)
	expect(t, must(dict.ConvertWord("known")), 0)
}

func TestGoroutinesThatWriteOneModelTakeTurns(t *testing.T) {
	w := must(must(NewParameterCollection()).AddParameters(Shape(50_000), nil, "", Device{}))
	inParallel(4, func(int) {
		graph := newGraph(t)
		for round := 0; round < 100; round++ {
			check(graph.Clear())
			check(graph.Backward(graph.Parameter(w).SumElems()))
		}
	})
	for _, gradient := range must(must(w.Gradients()).Floats()) {
		if gradient != 400 {
			t.Fatalf("a gradient is %v, expected 400", gradient)
		}
	}
}

func TestModelsAreLockedOnceAndInOrder(t *testing.T) {
	a, b, c := newModel(), newModel(), newModel()
	ends := c.with(a)
	expect(t, ends.with(b).with(c), models{a[0], b[0], c[0]})
	expect(t, ends, models{a[0], c[0]})
}

func TestAQuantizedMatrixMultipliesAndIsFrozen(t *testing.T) {
	graph, model := newGraph(t), must(NewParameterCollection())
	w := must(model.AddParameters(Shape(2, 2), must(NewParameterInitFromVector([]float32{1, 2, 3, 4})), "", Device{}))
	check(model.Quantize(F16))
	expect(t, must(w.ElementType()), F16)
	expect(t, must(must(graph.Parameter(w).Multiply(graph.Ones(Shape(2))).Value()).Floats()), []float32{4, 6})
	expectError(t, w.SetUpdated(true), "is quantized to f16")
}

func TestATransformerDecodesBySteps(t *testing.T) {
	graph, model := newGraph(t), must(NewParameterCollection())
	builder := must(NewTransformerBuilderFromPretrained("../../tests/data/transformers/marian", model))
	initial := must(builder.InitialStateWithSource(graph, builder.Encode(graph, []uint32{3, 4, 5}, nil)))
	bySteps := must(must(initial.AddTokens(graph, []uint32{2})).AddTokens(graph, []uint32{6}))
	atOnce := must(initial.AddTokens(graph, []uint32{2, 6}))
	distance := must(must(bySteps.Logits(graph).SquaredDistance(atOnce.Logits(graph)).Value()).Scalar())
	expect(t, distance < 1e-9, true)
	_, err := initial.AddTokens(graph, []uint32{11})
	expectError(t, err, "token_ids[0] is 11")
}
