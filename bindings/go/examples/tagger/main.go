// Tagger trains a BiLSTM tagger, writes a checkpoint, loads it into a new model and serves that from several goroutines.
//
//	go run ./examples/tagger [CHECKPOINT [SENTENCES [GOROUTINES]]]
//
// The language is made up: a word's tag depends on both of its neighbours.
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"dynet"
)

const (
	vocabulary, tagCount = 100, 4
	embedding, hidden    = 64, 64
	batch                = 8
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func sentence(number int) (words, tags []uint32) {
	state := uint32(number) * 2654435761
	draw := func(bound uint32) uint32 {
		state = state*1664525 + 1013904223
		return (state >> 16) % bound
	}
	length := 10 + draw(20)
	words, tags = make([]uint32, length), make([]uint32, length)
	for at := range words {
		words[at] = draw(vocabulary)
		if at > 0 {
			tags[at] = 2 * (words[at-1] % 2)
			tags[at-1] += words[at] % 2
		}
	}
	return words, tags
}

type tagger struct {
	model             *dynet.ParameterCollection
	embeddings        *dynet.LookupParameter
	weights, bias     *dynet.Parameter
	forward, backward *dynet.RNNBuilder
}

func newTagger() tagger {
	model, device := must(dynet.NewParameterCollection()), dynet.Device{}
	return tagger{
		model:      model,
		embeddings: must(model.AddLookupParameters(vocabulary, dynet.Shape(embedding), nil, "words", device)),
		weights:    must(model.AddParameters(dynet.Shape(tagCount, 2*hidden), nil, "weights", device)),
		bias:       must(model.AddParameters(dynet.Shape(tagCount), nil, "bias", device)),
		forward:    must(dynet.NewVanillaLSTMBuilder(1, embedding, hidden, model, false, 1)),
		backward:   must(dynet.NewVanillaLSTMBuilder(1, embedding, hidden, model, false, 1)),
	}
}

// A builder holds the state of a sequence, so each goroutine has its own. They share their parameters.
func (t tagger) clone() tagger {
	t.forward, t.backward = must(t.forward.Clone()), must(t.backward.Clone())
	return t
}

func (t tagger) scores(graph *dynet.ComputationGraph, words []uint32) []dynet.Expression {
	weights, bias := graph.Parameter(t.weights), graph.Parameter(t.bias)
	n := len(words)
	inputs, left, right := make([]dynet.Expression, n), make([]dynet.Expression, n), make([]dynet.Expression, n)
	for at, word := range words {
		inputs[at] = graph.LookupOne(t.embeddings, word)
	}
	for _, lstm := range []*dynet.RNNBuilder{t.forward, t.backward} {
		check(lstm.NewGraph(graph, true))
		check(lstm.StartNewSequence())
	}
	for at := range words {
		left[at] = t.forward.AddInput(inputs[at])
	}
	for at := n - 1; at >= 0; at-- {
		right[at] = t.backward.AddInput(inputs[at])
	}
	for at := range words {
		left[at] = dynet.AffineTransform(bias, weights, dynet.Concatenate([]dynet.Expression{left[at], right[at]}, 0))
	}
	return left
}

func train(checkpoint string, sentences int) {
	t := newTagger()
	trainer := must(dynet.NewAdamTrainer(t.model, 0.01, 0.9, 0.999, 1e-8))
	graph := must(dynet.NewComputationGraph())
	defer graph.Close()
	start, count, total := time.Now(), 0.0, 0.0
	var losses []dynet.Expression
	for first := 0; first < sentences; first += batch {
		check(graph.Clear())
		losses = losses[:0]
		for number := first; number < first+batch; number++ {
			words, tags := sentence(number)
			for at, scores := range t.scores(graph, words) {
				losses = append(losses, scores.PickneglogsoftmaxOne(tags[at]))
			}
		}
		loss := dynet.Sum(losses...)
		total += float64(must(loss.Scalar()))
		count += float64(len(losses))
		check(graph.Backward(loss))
		check(trainer.Update())
	}
	fmt.Printf("trained: loss %.4f, %.0f words/s\n", total/count, count/time.Since(start).Seconds())
	check(must(dynet.NewCheckpointSaver(checkpoint)).Save(t.model, trainer))
}

func serve(t tagger, requests <-chan int) (right, count int64) {
	graph := must(dynet.NewComputationGraph())
	defer graph.Close()
	check(graph.SetInference(true))
	for number := range requests {
		words, tags := sentence(number)
		check(graph.Clear())
		for at, best := range must(must(dynet.ConcatenateCols(t.scores(graph, words)...).Value()).Argmax(0, 1)) {
			if count++; best == tags[at] {
				right++
			}
		}
	}
	return right, count
}

func main() {
	args := []string{"tagger.safetensors", "800", "4"}
	copy(args, os.Args[1:])
	checkpoint, sentences, goroutines := args[0], must(strconv.Atoi(args[1])), must(strconv.Atoi(args[2]))
	settings := must(dynet.NewDynetParams())
	check(settings.SetRandomSeed(1))
	check(dynet.Initialize(settings))
	check(dynet.SetNumThreads(1))
	train(checkpoint, sentences)

	t := newTagger()
	check(must(dynet.NewCheckpointLoader(checkpoint)).PopulateParameterCollection(t.model, ""))
	requests := make(chan int, sentences)
	for number := 0; number < sentences; number++ {
		requests <- 1_000_000 + number
	}
	close(requests)
	start := time.Now()
	var right, count atomic.Int64
	var workers sync.WaitGroup
	for i := 0; i < goroutines; i++ {
		workers.Add(1)
		go func() {
			defer workers.Done()
			ownRight, ownCount := serve(t.clone(), requests)
			right.Add(ownRight)
			count.Add(ownCount)
		}()
	}
	workers.Wait()
	words := float64(count.Load())
	fmt.Printf("served: accuracy %.4f, %.0f words/s\n", float64(right.Load())/words, words/time.Since(start).Seconds())
}
