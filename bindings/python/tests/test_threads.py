"""A graph per thread."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import dynet as dy
import pytest


@pytest.fixture
def pool():
    with ThreadPoolExecutor(3) as threads:
        yield threads


def test_threads_share_a_model_with_one_that_trains(pool):
    model = dy.Model()
    words, encoder = model.add_lookup_parameters((9, 8)), dy.BiRNNBuilder(1, 8, 8, model, dy.LSTMBuilder)
    matrix, output = model.add_parameters((8, 8)), dy.StandardSoftmaxBuilder(8, 9, model)
    # At this rate the weights are written and stay the same.
    trainer = dy.SimpleSGDTrainer(model, 1e-30)

    def loss(n):
        dy.renew_cg()
        return dy.esum([output.neg_log_softmax(matrix * h, n) for h in encoder.transduce([words[n]] * (n + 1))])

    expected = [loss(n).value() for n in range(9)]
    answers = pool.map(lambda n: loss(n % 9).value(), range(270))
    for n in range(90):
        loss(n % 9).backward()
        trainer.update()
    assert list(answers) == pytest.approx(expected * 30)


def test_another_thread_can_read_an_expression_and_cannot_build_on_it(pool):
    x = dy.ones(2) * 3
    pool.submit(dy.renew_cg).result()
    assert pool.submit(x.value).result() == x.value() == [3, 3]
    with pytest.raises(ValueError, match="another thread"):
        pool.submit(dy.tanh, x).result()


def test_a_graph_ends_with_its_thread():
    made = []
    thread = threading.Thread(target=lambda: made.append(dy.ones(1)))
    thread.start()
    thread.join()
    with pytest.raises(RuntimeError, match="stale"):
        made[0].value()


def test_dropout_set_within_a_thread_reaches_its_graph(pool):
    lstm = dy.LSTMBuilder(1, 2, 2, dy.Model())

    def step():
        state = lstm.initial_state()
        lstm.set_dropout(1)
        return state.add_input(dy.ones(2)).output().value()

    assert pool.submit(step).result() == [0, 0]


def has_dropout(lstm, after_first_step=lambda: None):
    """Tells whether a rate of 1 was applied to the second step, which is then 0."""
    dy.renew_cg()
    state = lstm.initial_state()
    state.add_input(dy.ones(2))
    after_first_step()
    return state.add_input(dy.ones(2)).output().value() == [0, 0]


def run_in_thread(function, *arguments):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(function, *arguments).result()


def test_dropout_of_another_thread_does_not_reach_a_thread_that_disabled_it():
    lstm = dy.LSTMBuilder(1, 2, 2, dy.Model())

    def serve():
        lstm.disable_dropout()
        return [has_dropout(lstm, lambda: run_in_thread(lstm.set_dropouts, 1, 1)) for _ in range(2)]

    assert run_in_thread(serve) == serve() == [False, False]


def test_dropout_of_another_thread_does_not_reach_inference_mode():
    lstm = dy.LSTMBuilder(1, 2, 2, dy.Model())
    lstm.set_dropout(1)
    serve = dy.inference_mode()(has_dropout)
    assert not run_in_thread(serve, lstm)
    assert serve(lstm)


def test_workers_without_rates_follow_the_creator_of_the_builder():
    lstm = dy.LSTMBuilder(1, 2, 2, dy.Model())
    with ThreadPoolExecutor(1) as worker:
        lstm.set_dropout(1)
        run_in_thread(lstm.disable_dropout)
        assert worker.submit(has_dropout, lstm).result()
        lstm.disable_dropout()
        assert not worker.submit(has_dropout, lstm).result()


@pytest.mark.parametrize("method", ["forward", "backward"])
def test_the_gil_is_released_while_computing(method):
    matrix = dy.Model().add_parameters((300, 300))
    go, ran = threading.Event(), []
    thread = threading.Thread(target=lambda: ran.append(go.wait()))
    interval = sys.getswitchinterval()
    # No thread is made to give the GIL up now.
    sys.setswitchinterval(1000)
    try:
        thread.start()
        go.set()
        for _ in range(2000):
            dy.renew_cg()
            getattr(dy.sum_elems(matrix * matrix), method)()
            if ran:
                break
        assert ran
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def test_configured_graph_has_its_own_generator():
    def draw_twice(seed):
        dy.configure_cg(device="CPU", thread_limit=1, seed=seed)
        first = dy.random_normal(4).vec_value()
        dy.renew_cg()
        return first, dy.tanh(dy.random_normal(4)).vec_value()

    try:
        assert draw_twice(5) == draw_twice(5) != draw_twice(6)
        assert "tanh" in dy.cg().describe_plan()
    finally:
        dy.configure_cg()
