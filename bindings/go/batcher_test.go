package dynet

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"testing"
)

func TestBatcherIsolatesFailuresAndBoundsItsQueue(t *testing.T) {
	batcher := must(NewBatcher(BatcherOptions{MaxBatchSize: 8, MaxQueueSize: 5, Concurrency: 1}))
	started, released := make(chan bool), make(chan bool)
	results := make([]string, 6)
	var clients sync.WaitGroup
	for index := range results {
		clients.Add(1)
		go func(index int) {
			defer clients.Done()
			defer func() {
				if value := recover(); value != nil {
					results[index] = fmt.Sprint("panic ", value)
				}
			}()
			output, err := batcher.Run(func(graph *ComputationGraph) (Expression, error) {
				switch index {
				case 0:
					close(started)
					<-released
				case 2:
					return Expression{}, errors.New("rejected")
				case 3:
					panic("deliberate")
				}
				return graph.Constant(Shape(2), float32(index)), nil
			})
			results[index] = fmt.Sprint(output.Values, output.Dim.Extents, err)
		}(index)
		for <-started; must(batcher.QueueSize()) < uint(index); {
			runtime.Gosched()
		}
	}
	_, err := batcher.Run(nil)
	expect(t, err.(*Error).Kind, QueueFull)
	expectError(t, batcher.Close(), "in use")
	close(released)
	clients.Wait()
	expect(t, results, []string{
		"[0 0] [2] <nil>", "[1 1] [2] <nil>", "[] [] rejected", "panic deliberate", "[4 4] [2] <nil>", "[5 5] [2] <nil>"})
	expect(t, []uint64{must(batcher.RequestCount()), must(batcher.BatchCount())}, []uint64{4, 2})
	check(batcher.Close())
	_, err = batcher.Run(nil)
	expectError(t, err, "closed")
}
