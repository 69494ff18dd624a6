"""What DyNet's Python does not have."""

import json
import weakref
from pathlib import Path
from xml.etree import ElementTree

import dynet as dy
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal


def test_new_operations_have_their_cpp_names_and_defaults():
    x = dy.inputVector([-1, 3, 2])
    assert dy.leaky_relu(x).value() == pytest.approx([-0.01, 3, 2])
    assert dy.less(x, dy.zeros(3)).value() == [1, 0, 0]
    assert dy.values(dy.topk(x, 2)) == [[3, 2], [1, 2]]
    assert dy.element_type(dy.cast(x, dy.F16)) == dy.F16
    assert not dy.needs_gradient(x)
    assert dy.conv_nd(dy.ones((3, 1)), dy.ones((2, 1, 1)), [1], [dy.PADDING_CAUSAL]).vec_value() == [1, 2, 2]
    frames, lengths = dy.conv_sequences(dy.ones(1, 5), [2, 3], dy.ones((2, 1, 1)), [1], [dy.PADDING_VALID])
    assert (frames.value(), lengths) == ([2, 2, 2], [1, 2])


def test_indices_are_read_exactly():
    large = 2**32 - 1
    x = dy.input_indices(2, [large, 1])
    assert x.value() == x.npvalue().tolist() == x.tensor_value().as_numpy().tolist() == [large, 1]


def test_views_outlive_the_graph():
    tensor = dy.inputTensor([[1, 2], [3, 4]]).tensor_value()
    view = np.from_dlpack(tensor)
    assert isinstance(tensor, dy.Tensor) and np.shares_memory(view, np.asarray(tensor))
    dy.renew_cg()
    assert_array_equal(dy.inputTensor(tensor).npvalue(), [[1, 2], [3, 4]])
    with pytest.raises(RuntimeError, match="stale"):
        tensor.argmax()
    del tensor
    assert view.dtype == np.float32 and view.tolist() == [[1, 2], [3, 4]]


def noisy_training(make_trainer):
    model = dy.Model()
    p, trainer = model.add_parameters(3, 0.25, name="p"), make_trainer(model)

    def step():
        dy.renew_cg()
        dy.squared_norm(dy.noise(p, 1)).backward()
        trainer.update()
        return p.as_array()

    return model, trainer, step


@pytest.mark.parametrize("make_trainer", [dy.AdamTrainer, dy.AdamWTrainer, dy.EGTrainer])
def test_a_checkpoint_resumes_bit_for_bit(make_trainer):
    model, trainer, step = noisy_training(make_trainer)
    saved = step()
    dy.save_checkpoint("run.safetensors", model, trainer, {"epoch": "1"})
    expected = step()
    model, trainer, step = noisy_training(make_trainer)
    assert dy.load_checkpoint("run.safetensors", model, [trainer]) == {"epoch": "1"}
    assert_array_equal(step(), expected)
    dy.load_checkpoint("run.safetensors", model)
    loader = dy.CheckpointLoader.from_memory(Path("run.safetensors").read_bytes())
    assert loader.entries() == {"/p": ("F32", (3,))}
    assert_array_equal(
        [model.parameters_list()[0].as_array(), loader.load_param(dy.Model(), "/p").as_array()], [saved] * 2
    )


def test_a_saver_checks_its_path_first_and_keeps_its_metadata():
    with pytest.raises(RuntimeError, match="absent"):
        dy.CheckpointSaver("absent/run.safetensors")
    saver = dy.CheckpointSaver("run.safetensors")
    saver.set_metadata({"epoch": "1", "words": "a b"})
    saver.set_metadata({"epoch": "2"})
    assert not Path("run.safetensors").exists()
    saver.save(dy.Model())
    assert dy.CheckpointLoader("run.safetensors").metadata() == {"epoch": "2", "words": "a b"}


def test_program_arguments_lack_the_librarys_flags(monkeypatch):
    argv = ["x.py", "--dynet-seed", "2", "é\udcff", "--dynet_mem=9", "--dynet-gpu", "--dynet-sede", "", "-n"]
    monkeypatch.setattr("sys.argv", argv)
    assert dy.program_arguments() == ["é\udcff", "--dynet-sede", "", "-n"]
    assert len(argv) == 9 and dy.get_random_seed() == 1


def test_moving_average():
    model, trainer, step = noisy_training(dy.SimpleSGDTrainer)
    trainer.cumulative_moving_average()
    weights = [step(), step()]
    trainer.swap_params_to_moving_average()
    assert_allclose(model.parameters_list()[0].as_array(), np.mean(weights, 0), atol=1e-6)
    trainer.swap_params_to_weights()
    assert_array_equal(model.parameters_list()[0].as_array(), weights[1])


def test_more_builders():
    Path("paths").write_text("0 0\tx\n0 1\ty\n1\tz\n")
    model = dy.Model()
    h = dy.DeepLSTMBuilder(2, 1, 3, model).initial_state().add_input(dy.ones(1)).output()
    output = dy.HierarchicalSoftmaxBuilder(6, "paths", {"z": 0, "x": 1, "y": 2}, model)
    assert np.exp(output.full_log_distribution(h).npvalue()).sum() == pytest.approx(1)


def test_inference_mode_lasts_for_its_block():
    p = dy.Model().add_parameters(1, 2)
    with pytest.raises(RuntimeError, match="inference"), dy.inference_mode():
        dy.renew_cg(autobatching=False)
        assert dy.square(p).value() == 4
        dy.square(p).backward()
    dy.renew_cg()
    dy.square(p).backward()
    assert p.grad_as_array() == [4]


def test_releasing_nodes_changes_no_result():
    model = dy.Model()
    lstm, matrix, output = (
        dy.LSTMBuilder(2, 3, 3, model),
        model.add_parameters((3, 3)),
        dy.StandardSoftmaxBuilder(3, 3, model),
    )

    def decode(release):
        dy.renew_cg()
        state, x = lstm.initial_state(), dy.ones(3)
        for _ in range(30):
            state = state.add_input(matrix * x)
            x = output.full_logits(state.output())
            if release:
                dy.release_except([state, x])
        return x.value(), dy.cg().to_graphviz().count("label")

    (expected, many), (found, few) = decode(False), decode(True)
    assert found == pytest.approx(expected, abs=1e-6)
    assert few < 30 < many


class Outer(dy.CustomOperation):
    def dim_forward(self, xs):
        return (*xs[0][0], *xs[1][0]), 1

    def forward(self, xs):
        return np.outer(*xs)

    def backward(self, xs, y, dy, i):
        return dy @ xs[1] if i == 0 else xs[0] @ dy


def test_a_custom_operation_trains_and_ends_with_its_node():
    model, operation = dy.Model(), Outer()
    a, b = model.parameters_from_numpy([1, 2]), model.parameters_from_numpy([3, 4, 5])
    y = operation(a, b)
    assert y.npvalue().tolist() == [[3, 4, 5], [6, 8, 10]]
    y[1][2].backward()
    assert (a.grad_as_array().tolist(), b.grad_as_array().tolist()) == ([0, 5], [0, 0, 2])
    alive = weakref.ref(operation)
    del operation
    assert alive() is not None
    dy.renew_cg()
    assert alive() is None


@pytest.mark.parametrize(
    ("forward", "error"),
    [
        (lambda xs: 1 / 0, ZeroDivisionError),
        (lambda xs: np.ones(5), ValueError),
        (lambda xs: dy.renew_cg(), RuntimeError),
    ],
)
def test_a_custom_operation_raises_where_the_value_is_read(forward, error):
    operation = dy.CustomOperation()
    operation.forward = forward
    y = dy.apply_custom(operation, [dy.ones(2)])
    with pytest.raises(error):
        y.value()
    operation.forward = lambda xs: -xs[0]
    assert y.value() == [-1, -1]


def test_the_picture_has_every_node_and_keeps_names_as_text():
    p = dy.Model().add_parameters(2, name='<a&"b\\>')
    dy.tanh(p) + dy.ones(2)
    picture = ElementTree.fromstring(dy.cg()._repr_svg_())
    labels = [text.text for text in picture.findall("{*}text")]
    assert len(picture.findall("{*}rect")) == 4 and len(picture.findall("{*}path")) == 3
    assert any('/<a&"b\\>' in label for label in labels) and any("tanh" in label for label in labels)
    for _ in range(500):
        dy.ones(1)
    assert "The first 400 of 504" in dy.cg()._repr_svg_()


def test_profiling_and_settings():
    with dy.profiling():
        dy.tanh(dy.ones(3)).forward()
    assert "tanh" in dy.profile_report()
    dy.save_profile_trace("trace.json")
    assert "tanh" in str(json.loads(Path("trace.json").read_text()))
    dy.set_num_threads(1)
    assert dy.get_num_threads() == 1
    dy.set_num_threads(0)
