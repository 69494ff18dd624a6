package dynet

import (
	"runtime"
	"sync/atomic"
)

// object is what stands behind each kind of handle that the user owns, but for graphs.
type object struct {
	handle uintptr
	delete func(uintptr) error
	models models
	isOpen atomic.Bool
	// How many calls share it, or -1 if one has it alone.
	users atomic.Int32
	// The user until Close, and each queue that names it. The last of them deletes the handle.
	holders atomic.Int32
	// A dictionary that is frozen is only read when it converts a word.
	isFrozen atomic.Bool
	// The graph that a builder is in.
	graph atomic.Pointer[ComputationGraph]
}

var errCloseInUse = &Error{Kind: RuntimeError, Message: "Close: it is in use by another call"}

func own[Handle ~uintptr](handle Handle, models models, delete func(Handle) error) *object {
	o := &object{handle: uintptr(handle), models: models, delete: func(h uintptr) error { return delete(Handle(h)) }}
	o.isOpen.Store(true)
	o.holders.Store(1)
	runtime.SetFinalizer(o, (*object).close)
	return o
}

func ownAll[Handle, Owner any](handles []Handle, models models, own func(Handle, models) Owner) []Owner {
	all := make([]Owner, len(handles))
	for i, handle := range handles {
		all[i] = own(handle, models)
	}
	return all
}

// countIn adds 1 unless the count is below least.
func countIn(count *atomic.Int32, least int32) bool {
	for seen := count.Load(); seen >= least; seen = count.Load() {
		if count.CompareAndSwap(seen, seen+1) {
			return true
		}
	}
	return false
}

// claim is false if another call is in the way. It brings a builder up to date.
func (o *object) claim(alone bool) bool {
	if alone && !o.users.CompareAndSwap(0, -1) || !alone && !countIn(&o.users, 0) {
		return false
	}
	o.graph.Load().flush()
	return true
}

func (o *object) release() {
	if !o.users.CompareAndSwap(-1, 0) {
		o.users.Add(-1)
	}
}

func (o *object) hold() bool { return countIn(&o.holders, 1) }

func (o *object) letGo() error {
	if o.holders.Add(-1) > 0 {
		return nil
	}
	return o.delete(o.handle)
}

func (o *object) close() error {
	if o == nil {
		return nil
	}
	if !o.claim(true) {
		return errCloseInUse
	}
	defer o.release()
	if !o.isOpen.Swap(false) {
		return nil
	}
	o.graph.Store(nil)
	return o.letGo()
}
