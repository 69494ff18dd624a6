"""The request batcher. A request that blocks in its build function makes the next batch deterministic."""

import queue
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import dynet as dy
import numpy as np
import pytest


def run_as_one_batch(batcher, builds, while_queued=lambda: None):
    """Returns the future of each request."""
    started, released = threading.Event(), threading.Event()

    def block():
        started.set()
        released.wait()
        return dy.scalarInput(0)

    with ThreadPoolExecutor(len(builds) + 1) as executor:
        executor.submit(batcher.run, block)
        try:
            started.wait()
            futures = []
            for build in builds:
                futures.append(executor.submit(batcher.run, build))
                while batcher.get_queue_size() < len(futures):
                    time.sleep(0.001)
            while_queued()
        finally:
            released.set()
    return futures


def test_batched_requests_return_their_own_values():
    model, batcher = dy.ParameterCollection(), dy.Batcher(concurrency=1)
    table, encoder = model.add_lookup_parameters((5, 2)), dy.BiRNNBuilder(1, 2, 4, model, dy.LSTMBuilder)
    builds = [lambda length=length: encoder.transduce([table[i] for i in range(length)]) for length in range(1, 6)]
    for future, build in zip(run_as_one_batch(batcher, builds), builds, strict=True):
        np.testing.assert_allclose(future.result(), dy.npvalues(build()), atol=1e-6)
    assert (batcher.get_request_count(), batcher.get_batch_count()) == (6, 2)
    assert batcher.run(dy.inputVector, v=[1, 2]).tolist() == [1, 2]
    assert not dy.is_inference_mode()


def test_a_request_that_exits_fails_alone():
    futures = run_as_one_batch(dy.Batcher(concurrency=1), [lambda: dy.scalarInput(1), lambda: sys.exit(3)])
    assert futures[0].result().tolist() == [1]
    assert isinstance(futures[1].exception(), SystemExit)


def test_failing_requests_fail_alone():
    batcher = dy.Batcher(concurrency=1)

    def renew_graph():
        dy.renew_cg()
        return dy.scalarInput(2)

    builds = [
        lambda: dy.scalarInput(1),
        renew_graph,
        lambda: {}["missing"],
        lambda: dy.inverse(dy.zeros((2, 2))) + dy.gather(dy.zeros(2), dy.cast(dy.scalarInput(7), dy.U32), 0),
        lambda: 5,
        lambda: batcher.run(dy.scalarInput, 1),
        lambda: dy.scalarInput(3),
    ]
    futures = run_as_one_batch(batcher, builds)
    assert [futures[i].result().item() for i in (0, 1, 6)] == [1, 2, 3]
    assert [type(future.exception()) for future in futures[2:6]] == [KeyError, ValueError, TypeError, RuntimeError]


def test_full_queue_raises():
    batcher = dy.Batcher(max_queue_size=1, concurrency=1)

    def submit_to_full_queue():
        with pytest.raises(queue.Full, match="max_queue_size is 1"):
            batcher.run(dy.scalarInput, 1)

    assert run_as_one_batch(batcher, [lambda: dy.scalarInput(2)], submit_to_full_queue)[0].result() == 2


def test_keyboard_interrupt_reaches_the_caller():
    def interrupt():
        raise KeyboardInterrupt

    batcher = dy.Batcher()
    with pytest.raises(KeyboardInterrupt):
        batcher.run(interrupt)
    assert batcher.run(dy.scalarInput, 1) == 1
