"""Where DyNet fails, ends the process or is wrong, and what its oracle cannot check."""

import gc
import os
import weakref
from pathlib import Path

import dynet as dy
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal


@pytest.mark.parametrize("k", [2, 2.0, np.float64(2), np.float32(2), np.int64(2)])
def test_numbers_on_either_side(k):
    x = dy.inputVector([1, 4])
    results = [k + x, k - x, k * x, k / x, x + k, x - k, x * k, x / k, x**k]
    assert dy.values(results) == [[3, 6], [1, -2], [2, 8], [2, 0.5], [3, 6], [-1, 2], [2, 8], [0.5, 2], [1, 16]]


def test_more_operators_and_operands():
    x, table = dy.inputVector([1, 4]), dy.Model().lookup_parameters_from_numpy([[1, 2], [3, 4]])
    assert (table @ x).value() == [13, 18]
    assert (x / x).value() == [1, 1]
    assert sum([x, x]).value() == dy.esum(e for e in (x, x)).value() == [2, 8]
    assert x[np.int64(-1)].value() == 4
    assert [row.value() for row in table] == [[1, 2], [3, 4]]
    assert (np.float32(2) * table).dim() == ((2, 2), 1)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda x, t: x.scalar_value(), RuntimeError, "scalar_value: expected one element, got 2"),
        (lambda x, t: dy.tanh(None), TypeError, "tanh: expected an Expression for 'x', got NoneType"),
        (lambda x, t: dy.tanh(), TypeError, "'x' is missing"),
        (lambda x, t: dy.tanh(x, x), TypeError, "at most 1"),
        (lambda x, t: dy.tanh(x, x=x), TypeError, "twice"),
        (lambda x, t: dy.tanh(y=x), TypeError, "no parameter 'y'"),
        (lambda x, t: dy.tanh(dy.Expression()), ValueError, "empty"),
        (lambda x, t: dy.zeros(-1), OverflowError, "for 'dim', got -1"),
        (lambda x, t: dy.zeros((1,) * 40), ValueError, "zeros"),
        (lambda x, t: x * x, ValueError, r"\{2\}"),
        (lambda x, t: x @ 2, NotImplementedError, "@"),
        (lambda x, t: x[1:1], ValueError, "1"),
        (lambda x, t: x[0, :], TypeError, "slice"),
        (lambda x, t: x.set([1]), ValueError, "set"),
        (lambda x, t: (dy.renew_cg(), dy.tanh(x)), ValueError, "stale"),
        (lambda x, t: t[3], ValueError, "3"),
        (lambda x, t: t.init_row(0, [1]), ValueError, "1"),
        (lambda x, t: t.init_row(3, [1, 2]), ValueError, "3"),
        (lambda x, t: t.save("absent/model"), RuntimeError, "absent/model"),
        (lambda x, t: t.save("a\0b"), ValueError, "null"),
        (lambda x, t: dy.Model().add_parameters(1, name="a/b"), RuntimeError, "^add_parameters: a name"),
        (lambda x, t: dy.Parameters(), TypeError, "ParameterCollection"),
        (lambda x, t: dy.AdamTrainer(None), TypeError, "ParameterCollection"),
        (lambda x, t: dy.AdamTrainer(dy.Model()).update_subset([], []), NotImplementedError, "set_updated"),
    ],
)
def test_errors_are_exceptions(call, error, message):
    with pytest.raises(error, match=message):
        call(dy.inputVector([1, 4]), dy.Model().add_lookup_parameters((3, 2)))
    assert dy.ones(2).value() == [1, 1]


@pytest.mark.parametrize("operation", [dy.round, dy.ceil, dy.floor])
@pytest.mark.parametrize(("mode", "slope"), [("zero_gradient", 0), ("straight_through_gradient", 1)])
def test_gradient_modes(operation, mode, slope):
    p = dy.Model().add_parameters(1, 0.3)
    operation(p, mode).backward()
    assert p.grad_as_array() == [slope]


def test_tables_of_matrices_keep_their_layout():
    rows = np.arange(12).reshape(2, 2, 3)
    table = dy.Model().lookup_parameters_from_numpy(rows)
    assert_array_equal(table.as_array(), rows)
    assert_array_equal(table[1].npvalue(), rows[1])
    table.init_from_array(-rows[:1])
    assert_array_equal(table.rows_as_array([1, 0]), [rows[1], -rows[0]])


def test_arrays_include_weight_decay():
    model = dy.Model()
    model.set_weight_decay(0.5)
    p, table = model.add_parameters(1, 4), model.add_lookup_parameters(1, 4)
    dy.SimpleSGDTrainer(model).update()
    assert p.as_array()[0] == table.as_array()[0, 0] == p.value() == table[0].value() == 2


def test_parameters_and_builders_survive_a_revert():
    model = dy.Model()
    p, lstm, output = model.add_parameters(2, 1), dy.LSTMBuilder(1, 2, 2, model), dy.StandardSoftmaxBuilder(2, 3, model)
    results, states = [], []
    for _ in range(2):
        dy.cg_checkpoint()
        states.append(lstm.initial_state().add_input(p + p.expr()))
        results.append(output.full_logits(states[-1].output()).value())
        dy.cg_revert()
    assert results[0] == results[1]
    lstm.initial_state().add_input(p)
    with pytest.raises(ValueError, match="initial_state"):
        states[0].add_input(p)


def test_long_sequences_end_and_cycles_are_collected():
    class Remembering(dy.GRUBuilder):
        pass

    builder = Remembering(1, 1, 1, dy.Model())
    builder.last = builder.initial_state().add_inputs([dy.ones(1)] * 20_000)[-1]
    alive = weakref.ref(builder)
    del builder
    dy.renew_cg()
    gc.collect()
    assert alive() is None


def test_stacked_states():
    model, x = dy.Model(), dy.ones(2)
    lower, upper = dy.GRUBuilder(1, 2, 3, model).initial_state(), dy.LSTMBuilder(1, 3, 1, model).initial_state()
    first, second = dy.StackedRNNState([lower, upper]).add_inputs([x, x])
    assert second.output().value() == upper.transduce(lower.transduce([x, x]))[-1].value()
    assert second.prev() is first
    assert [len(h) for h in second.h()] == [1, 1]
    assert [len(s) for s in second.s()] == [1, 2]


def test_each_docstring_describes_its_own_function():
    assert dy.reshape.__doc__.startswith("Returns the elements of x in the shape `d`")
    assert [name for name in dir(dy) if str(getattr(dy, name).__doc__).startswith("The same")] == []


def test_initializer_from_a_file():
    Path("numbers").write_text("1 2\n3 4")
    assert_allclose(dy.Model().add_parameters((2, 2), dy.FromFileInitializer("numbers")).as_array(), [[1, 3], [2, 4]])


def test_what_the_graph_prints(capfd):
    dy.tanh(dy.scalarInput(2))
    dy.dump_cg("first", show_gradients=False)
    dy.cg().dump("second", True, False, False)
    assert Path("first").read_text() == Path("second").read_text()
    assert Path("first").read_text().startswith("Node 0\nValue: \n2\n")
    dy.print_text_graphviz()
    dy.cg().print_graphviz()
    assert capfd.readouterr().err == dy.cg().to_graphviz() * 2


def test_what_star_imports_bring():
    assert [dy.np, dy.os, dy.sys.__name__, dy.pickle.__name__] == [np, os, "sys", "pickle"]
    assert {name for name in dir(dy) if name in __builtins__ and not name.startswith("_")} == {"abs", "pow", "round"}
    assert (dy.__version__, dy.HAVE_CUDA) == ("2.1", False)
    assert isinstance(dy.get_device_info(dy.available_devices()[0]), dy.DeviceInfo)
    assert issubclass(dy.AdamTrainer, dy.Trainer) and issubclass(dy.StandardSoftmaxBuilder, dy.SoftmaxBuilder)
    assert isinstance(dy.GRUBuilder(1, 1, 1, dy.Model()).initial_state(), dy.RNNState)
