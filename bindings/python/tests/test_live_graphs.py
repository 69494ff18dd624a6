"""Graphs that stay in use while their parameters change."""

import contextlib
import copy
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import dynet as dy
import numpy as np
import pytest
from numpy.testing import assert_allclose
from support import BUILDER_FACTORIES, apply_builder, get_contents, get_resident_megabytes, list_all, randomize


def test_each_step_in_one_graph_reads_the_updated_parameter():
    model = dy.Model()
    weight, trainer = model.add_parameters(1, 1), dy.SimpleSGDTrainer(model, 0.25)
    losses, gradients = [], []
    for _ in range(3):
        losses.append(dy.square(weight))
        losses[-1].backward()
        trainer.update()
        assert weight.value() == weight.expr().value() == weight.as_array()[0]
        gradients.append(weight.gradient()[0])
    assert dy.values(losses) == [1, 0.25, 0.0625]
    assert gradients == [2, 1, 0.5]


def test_a_gradient_sums_over_the_values_that_a_loss_used():
    weight = dy.Model().add_parameters(1, 3)
    before = dy.square(weight)
    before.forward()
    weight.set_value([5])
    (before + dy.square(weight)).backward()
    assert weight.gradient() == weight.grad_as_array() == [16]


def test_a_graph_that_is_run_again_does_not_grow():
    model = dy.Model()
    weight, trainer, x = model.add_parameters(1, 1), dy.SimpleSGDTrainer(model), dy.scalarInput(0)
    loss, sizes = dy.square(weight - x), []
    for _ in range(3):
        x.set(2)
        loss.backward()
        trainer.update()
        sizes.append((weight.value(), dy.cg().to_graphviz().count("parameter"))[1])
    assert sizes[0] == sizes[2]
    assert weight.value() == pytest.approx(2 - 0.8**3)


@pytest.mark.parametrize("kind", BUILDER_FACTORIES)
def test_a_builder_reads_changed_parameters(kind):
    model = dy.Model()
    builder = BUILDER_FACTORIES[kind](model)
    apply_builder(builder).forward()
    randomize(model)
    dy.cg_checkpoint()
    actual = [apply_builder(builder).value()]
    dy.cg_revert()
    actual.append(apply_builder(builder).value())
    dy.renew_cg()
    assert_allclose(actual, [apply_builder(builder).value()] * 2, atol=1e-6)


@pytest.mark.parametrize("kind", [kind for kind in BUILDER_FACTORIES if "birnn" not in kind])
@pytest.mark.parametrize("flags", [(True, False), (False, True)])
def test_each_call_follows_its_own_update_flag(kind, flags):
    model = dy.Model()
    builder = BUILDER_FACTORIES[kind](model)
    outputs = [apply_builder(builder, update=update) for update in flags]
    for output, update in zip(outputs, flags, strict=True):
        model.reset_gradient()
        dy.sum_elems(output).backward()
        assert (model.gradient_l2_norm() > 0) == update


def test_interleaved_states_keep_their_flags_and_share_masks_across_an_update():
    model = dy.Model()
    rnn = dy.SimpleRNNBuilder(1, 40, 2, model)
    rnn.set_dropout(0.5)
    frozen, trained = rnn.initial_state(update=False), rnn.initial_state()
    outputs = [state.add_input(dy.ones(40)).output() for state in (frozen, trained, frozen)]
    assert list(map(dy.needs_gradient, outputs)) == [False, True, False]
    expected = outputs[0].value()
    dy.SimpleSGDTrainer(model).update()
    assert trained.add_input(dy.ones(40)).output().value() == pytest.approx(expected)


def test_a_parameter_is_reloaded_when_its_old_index_is_reused_after_a_release():
    weight = dy.Model().add_parameters(1, 3)
    dy.ones(1)
    node = weight.expr(True)
    dy.release_except([])
    assert repr(node).startswith("expression 0/")
    weight.set_value([5])
    assert (weight.value(), node.value()) == (5, 3)


def test_reverted_recurrent_steps_do_not_accumulate():
    lstm, x = dy.LSTMBuilder(2, 2, 2, dy.Model()), dy.ones(2)
    first, second = lstm.initial_state().add_inputs([x, x])
    expected, initial_size = second.output().value(), get_resident_megabytes()
    for step in range(4000):
        dy.cg_checkpoint()
        last = first.add_inputs([x] * 30)[-1] if step % 2 else first.add_input(x)
        assert len(last.s()) == 4
        dy.cg_revert()
    # The 62,000 states would take 10 MB.
    assert get_resident_megabytes() - initial_size < 4
    assert first.add_input(x).output().value() == pytest.approx(expected)
    assert second.h()[-1].value() == expected


class FailingOperation(dy.CustomOperation):
    def forward(self, xs):
        raise ArithmeticError


@pytest.mark.parametrize("error", [RuntimeError, TypeError, ValueError, ArithmeticError])
def test_a_failed_release_keeps_all_states(error):
    lstm, stale = dy.LSTMBuilder(1, 2, 2, dy.Model()), dy.ones(1)
    dy.renew_cg()
    x = dy.ones(2)
    first, second, last = lstm.initial_state().add_inputs([x] * 3)
    expected = second.output().value()
    causes = {
        RuntimeError: lambda: dy.cg_checkpoint() or x,
        TypeError: lambda: None,
        ValueError: lambda: stale,
        ArithmeticError: lambda: FailingOperation()(x),
    }
    with pytest.raises(error):
        dy.release_except([last, causes[error]()])
    assert first.h()[0].dim() == ((2,), 1)
    if error is not ArithmeticError:
        assert first.add_input(x).output().value() == pytest.approx(expected)


# ---- The property test ----


class Network:
    def __init__(self):
        self.model = dy.Model()
        self.model.set_weight_decay(0.01)
        self.table, self.matrix = self.model.add_lookup_parameters((4, 2)), self.model.add_parameters((2, 2))
        self.builders = [BUILDER_FACTORIES[kind](self.model) for kind in ("layer norm", "nary tree", "softmax", "gru")]

    def build_output(self):
        rows = [self.matrix * self.table[1], dy.sum_dim(self.table, [1]), dy.tanh(self.matrix.expr())[0]]
        return dy.concatenate(rows + [apply_builder(builder) for builder in self.builders])


class LiveGraph:
    """Each public method is an action on one long-lived graph. `run_fresh` gives the expected results."""

    def __init__(self, generator, other_thread):
        self._generator, self._other_thread = generator, other_thread
        self._network = Network()
        self._model, self._gru = self._network.model, self._network.builders[-1]
        self._trainer = dy.MomentumSGDTrainer(self._model, 0.1)
        #: An evaluated expression with its value, and a recurrent state that is extended at each step.
        self._earlier, self._state = None, None
        self._checkpoints = []
        self.save()

    def _run_fresh(self, function):
        return self._other_thread.submit(lambda: (dy.renew_cg(), function())[1]).result()

    def _check(self):
        output = self._network.build_output()
        assert_allclose(output.value(), self._run_fresh(lambda: self._network.build_output().value()), atol=1e-5)
        if self._earlier:
            assert self._earlier[0].value() == self._earlier[1]
        self._earlier = output, output.value()

        def extend(state):
            return state.add_input(self._network.table[2])

        self._state = self._state or self._gru.initial_state([dy.ones(3)])
        hidden = [part.value() for part in self._state.s()]
        self._state = extend(self._state)
        expected = self._run_fresh(lambda: extend(self._gru.initial_state_from_raw_vectors(hidden)).output().value())
        assert_allclose(self._state.output().value(), expected, atol=1e-5)

    def update(self):
        def compute_gradients():
            self._model.reset_gradient()
            dy.squared_norm(self._network.build_output()).backward()
            return np.concatenate([each.grad_as_array().ravel() for each in list_all(self._model)])

        assert_allclose(self._run_fresh(compute_gradients), compute_gradients(), rtol=1e-3, atol=1e-4)
        self._trainer.update()

    def update_from_another_thread(self):
        self._run_fresh(lambda: (dy.sum_elems(self._network.build_output()).backward(), self._trainer.update()))

    def set_value(self):
        parameter = self._generator.choice(self._model.parameters_list())
        parameter.set_value(np.random.default_rng(self._generator.getrandbits(32)).normal(size=parameter.shape()))

    def edit_in_place(self):
        table, matrix = self._network.table, self._network.matrix
        edits = [lambda: table.init_row(1, [0.5, self._generator.random()]), lambda: table.scale(0.9)]
        self._generator.choice([*edits, lambda: matrix.clip_inplace(-0.2, 0.2), lambda: matrix.scale(-1)])()

    def reseed(self):
        seed = self._generator.randrange(1, 4)

        def draw():
            dy.reset_random_seed(seed)
            return dy.dropout(dy.random_normal(8), 0.5).value()

        assert draw() == self._run_fresh(draw)

    def checkpoint(self):
        dy.cg_checkpoint()
        self._checkpoints.append((self._earlier, self._state))

    def revert(self):
        dy.cg_revert()
        if self._checkpoints:
            self._earlier, self._state = self._checkpoints.pop()

    def release(self):
        with pytest.raises(RuntimeError, match="checkpoint") if self._checkpoints else contextlib.nullcontext():
            dy.release_except([self._earlier[0], self._state])

    def fail(self):
        network, contents = self._network, get_contents(self._model)
        Path("cut.meta").write_bytes(Path("objects.meta").read_bytes())
        data = Path("objects.data").read_bytes()
        Path("cut.data").write_bytes(data[: self._generator.randrange(len(data) - 20)])
        calls = [
            lambda: network.matrix * dy.random_normal(3),
            lambda: network.matrix.set_value([1, 2, 3]),
            lambda: network.table[4],
            lambda: self._state.add_input(dy.ones(5)),
            lambda: network.builders[2].neg_log_softmax(dy.ones(2), 9, update=False),
            lambda: self._model.populate("cut.data"),
            lambda: dy.load("cut", self._model),
            lambda: dy.load_checkpoint("text", self._model),
            lambda: ((dy.sum_elems(network.matrix) * np.nan).backward(), self._trainer.update()),
        ]
        with pytest.raises((RuntimeError, ValueError)):
            self._generator.choice(calls)()
        assert get_contents(self._model) == contents

    def save(self):
        self._model.save("text")
        dy.save_checkpoint("checkpoint", self._model, self._trainer)
        dy.save("objects", [self._network.table, self._network.matrix, *self._network.builders])
        self._saved_output = self._run_fresh(lambda: self._network.build_output().value())

    def load(self):
        if self._generator.random() < 0.5:
            self._model.populate("text")
        else:
            dy.load_checkpoint("checkpoint", self._model, self._trainer)
        assert_allclose(self._network.build_output().value(), self._saved_output, atol=1e-5)

    def load_objects(self):
        loaded = copy.copy(self._network)
        loaded.table, loaded.matrix, *loaded.builders = dy.load("objects", dy.Model())
        assert_allclose(loaded.build_output().value(), self._saved_output, atol=1e-5)

    def use_a_copy(self):
        expected = self._network.build_output().value()
        assert_allclose(copy.deepcopy(self._network).build_output().value(), expected, atol=1e-5)


@pytest.mark.parametrize("seed", range(8))
def test_a_live_graph_agrees_with_a_fresh_one_after_any_actions(seed):
    generator = random.Random(seed)
    dy.reset_random_seed(seed + 1)
    dy.renew_cg(immediate_compute=seed == 0, autobatching=seed != 1)
    with ThreadPoolExecutor(1) as other_thread:
        graph = LiveGraph(generator, other_thread)
        graph._check()
        for action in generator.choices([name for name in vars(LiveGraph) if not name.startswith("_")], k=60):
            print(action)
            getattr(graph, action)()
            graph._check()
