// Tags each line of standard input with the model of docs/walkthrough.md. Several goroutines share one batcher.
package main

import (
	"bufio"
	"fmt"
	"log"
	"math"
	"os"
	"strings"

	"dynet"
)

const maxPendingLines = 8

type tagger struct {
	words, tags *dynet.Dict
	embeddings  *dynet.LookupParameter
	encoder     *dynet.RNNBuilder
	classifier  *dynet.SoftmaxBuilder
	batcher     *dynet.Batcher
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func loadTagger(path string) tagger {
	loader, model := must(dynet.NewCheckpointLoader(path)), must(dynet.NewParameterCollection())
	defer loader.Close()
	return tagger{
		words:      must(loader.LoadDict("words")),
		tags:       must(loader.LoadDict("tags")),
		embeddings: must(loader.LoadLookupParameter(model, "word_embeddings")),
		encoder:    must(loader.LoadRNNBuilder(model, "encoder")),
		classifier: must(loader.LoadSoftmaxBuilder(model, "classifier")),
		batcher:    must(dynet.NewBatcher(dynet.DefaultBatcherOptions())),
	}
}

// tagLine may be called by any number of goroutines at once.
func (t tagger) tagLine(line string) string {
	isSeparator := func(character rune) bool { return strings.ContainsRune(" \t\r\ufeff", character) }
	words := strings.FieldsFunc(line, isSeparator)
	if len(words) == 0 {
		return ""
	}
	// A builder is bound to one graph at a time. A clone shares its weights.
	encoder, classifier := must(t.encoder.Clone()), must(t.classifier.Clone())
	defer encoder.Close()
	defer classifier.Close()
	logits := must(t.batcher.Run(func(graph *dynet.ComputationGraph) (dynet.Expression, error) {
		inputs := make([]dynet.Expression, len(words))
		for i, word := range words {
			inputs[i] = graph.LookupOne(t.embeddings, uint32(must(t.words.ConvertWord(word))))
		}
		check(encoder.NewGraph(graph, false))
		check(encoder.StartNewSequence())
		check(classifier.NewGraph(graph, false))
		states, err := encoder.AddInputs(-1, inputs...)
		return classifier.FullLogits(dynet.ConcatenateToBatch(states...)), err
	}))
	tags, tagCount := make([]string, len(words)), len(logits.Values)/len(words)
	for i := range tags {
		tags[i] = must(t.tags.Word(findArgmax(logits.Values[i*tagCount : (i+1)*tagCount])))
	}
	return strings.Join(tags, " ")
}

func findArgmax(values []float32) (best int32) {
	for index, value := range values {
		if value > values[best] {
			best = int32(index)
		}
	}
	return best
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("Usage: serve_tagger MODEL < SENTENCES")
	}
	check(dynet.Initialize(must(dynet.NewDynetParams())))
	t := loadTagger(os.Args[1])
	// Each line has its own goroutine and its own channel, which keeps the output in order.
	pending := make(chan chan string, maxPendingLines)
	go func() {
		defer close(pending)
		scanner := bufio.NewScanner(os.Stdin)
		scanner.Buffer(nil, math.MaxInt)
		for scanner.Scan() {
			result := make(chan string, 1)
			pending <- result
			go func(line string) { result <- t.tagLine(line) }(scanner.Text())
		}
		check(scanner.Err())
	}()
	for result := range pending {
		fmt.Println(<-result)
	}
}
