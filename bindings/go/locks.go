package dynet

import (
	"sync"
	"sync/atomic"
)

// Many handles reach one model's parameters, so each root collection has a lock, which everything made from it
// carries. A call takes the library's lock, then those of its models in order.

type access uint8

const (
	// Recording touches the graph alone, unless it evaluates at once.
	recordAccess access = iota
	readAccess
	writeAccess
	libraryAccess
)

const shards = 16

// A reader takes its graph's shard and a writer takes all, so that serving goroutines do not fight over a cache line.
type lock struct {
	shards [shards]struct {
		sync.RWMutex
		_ [104]byte
	}
	order uint64
}

var (
	library    lock
	modelsMade atomic.Uint64
)

func (l *lock) take(alone bool, shard uint32) {
	if !alone {
		l.shards[shard].RLock()
		return
	}
	for i := range l.shards {
		l.shards[i].Lock()
	}
}

func (l *lock) release(alone bool, shard uint32) {
	if !alone {
		l.shards[shard].RUnlock()
		return
	}
	for i := range l.shards {
		l.shards[i].Unlock()
	}
}

// models are the locks that an object reaches, in order. Objects share these slices, so none is ever changed.
type models []*lock

func newModel() models { return models{{order: modelsMade.Add(1)}} }

func (m models) lock(access access, shard uint32) {
	library.take(access == libraryAccess, shard)
	for _, model := range m {
		model.take(access == writeAccess, shard)
	}
}

func (m models) unlock(access access, shard uint32) {
	for _, model := range m {
		model.release(access == writeAccess, shard)
	}
	library.release(access == libraryAccess, shard)
}

func (m models) with(others models) models {
	if len(m) == 0 {
		return others
	}
	for _, other := range others {
		at := 0
		for at < len(m) && m[at].order < other.order {
			at++
		}
		if at == len(m) || m[at] != other {
			m = append(append(m[:at:at], other), m[at:]...)
		}
	}
	return m
}
