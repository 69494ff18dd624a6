"""Unusual shapes, values and files, through the module's own conversions."""

import copy
import json
import re
import struct
import tempfile

import dynet as dy
import numpy as np
import pytest
from support import apply_builder, get_contents, list_all


def test_empty_parameters_are_trained_saved_and_copied():
    model = dy.Model()
    table, empty, weight = model.add_lookup_parameters((3, 0)), model.add_parameters((2, 0)), model.add_parameters(1, 1)
    model.add_lookup_parameters((0, 2))
    dy.sum_elems(dy.concatenate([table[2], weight])).backward()
    dy.SimpleSGDTrainer(model, 0.25).update()
    assert (table.as_array().shape, empty.as_array().shape, weight.value()) == ((3, 0), (2, 0), 0.75)
    dy.save("saved", list_all(model))
    loaded = dy.Model()
    dy.load("saved", loaded)
    for other in loaded, copy.deepcopy(model):
        assert get_contents(other) == get_contents(model)
        assert [each.shape() for each in list_all(other)] == [(2, 0), (1,), (3, 0), (0, 2)]


def test_a_checkpoint_checks_the_forget_bias_of_a_copied_builder():
    model, other = dy.Model(), dy.Model()
    lstm = dy.LSTMBuilder(1, 2, 2, model, False, 0.5)
    dy.LSTMBuilder(1, 2, 2, other)
    dy.save_checkpoint("checkpoint", copy.deepcopy(model))
    with pytest.raises(RuntimeError, match="forget_bias"):
        dy.load_checkpoint("checkpoint", other)
    expected = apply_builder(lstm).value()
    model.parameters_list()[0].zero()
    dy.load_checkpoint("checkpoint", model)
    assert apply_builder(lstm).value() == expected


def test_a_tied_weight_loads_from_a_header_with_leading_white_space():
    tensor = {"dtype": "F32", "shape": [2], "data_offsets": [0, 8]}
    header = b"  " + json.dumps({"__metadata__": {"alias": "weight"}, "weight": tensor}).encode()
    loader = dy.CheckpointLoader.from_memory(struct.pack("<Q", len(header)) + header + struct.pack("<2f", 1, 2))
    assert loader.load_param(dy.Model(), "alias").value() == [1, 2]


def test_saving_reaches_an_open_temporary_file():
    weight = dy.Model().add_parameters(1, 2)
    with tempfile.NamedTemporaryFile(dir=".", suffix=".data") as data:
        dy.save(data.name.removesuffix(".data"), [weight])
        assert data.read().split()[-1] == b"+2.00000000e+00"


@pytest.mark.parametrize(("values", "expected"), [([0.1] * 7, [0] * 7), ([1e20, -1e20], [1, -1])])
def test_layer_norm_neither_cancels_nor_overflows(values, expected):
    normalised = dy.layer_norm(dy.inputVector(values), dy.ones(len(values)), dy.zeros(len(values)))
    assert normalised.value() == pytest.approx(expected, abs=1e-5)


def test_one_column_is_reduced_like_several():
    scores = dy.affine_transform([dy.ones(2), dy.inputTensor(np.eye(2)), dy.concatenate_cols([dy.inputVector([1, 2])])])
    assert dy.sum_dim(scores, [1]).value() == [2, 3]


def test_a_node_with_many_operands_is_drawn():
    dy.esum([dy.scalarInput(1)] * 5000)
    assert max(map(len, re.findall(r'"[^"]*"', dy.cg().to_graphviz()))) < 16384
    assert "<svg" in dy.cg()._repr_svg_()
