"""Dictionaries and builders in checkpoints, PyTorch's recurrent modules, and names with underscores."""

import copy
import itertools
import json
import struct
from pathlib import Path

import dynet as dy
import numpy as np
import pytest
from support import BUILDER_FACTORIES, apply_builder, get_contents, randomize

PYTORCH_FILE = Path(__file__).parents[3] / "tests/data/safetensors/pytorch-rnn.safetensors"
WORDS = ["the", 'a "quote"', "back\\slash", "line\nbreak", "naïve", "", "1", "null"]


def save_builder(builder, model):
    saver = dy.CheckpointSaver("model")
    saver.set_builder("encoder", builder)
    saver.set_dict("words", dy.Dict(["a", "b"], "<unk>"))
    saver.save(model)
    return dy.CheckpointLoader("model")


def replace_in_metadata(key, old, new):
    contents = Path("model").read_bytes()
    end = 8 + struct.unpack("<Q", contents[:8])[0]
    header = json.loads(contents[8:end])
    assert old in header["__metadata__"][key]
    header["__metadata__"][key] = header["__metadata__"][key].replace(old, new, 1)
    encoded = json.dumps(header).encode()
    return dy.CheckpointLoader.from_memory(struct.pack("<Q", len(encoded)) + encoded + contents[end:])


@pytest.mark.parametrize("is_frozen, unknown_word", [(False, None), (True, None), (True, "<unk>"), (True, "the")])
def test_dict_survives_checkpoints_and_copies(is_frozen, unknown_word):
    words = dy.Dict(WORDS, unknown_word)
    if is_frozen:
        words.freeze()
    saver = dy.CheckpointSaver("model")
    saver.set_dict("words", words)
    saver.save(dy.ParameterCollection())
    loader = dy.CheckpointLoader("model")
    assert loader.metadata() == {}
    for other in loader.load_dict("words"), copy.deepcopy(words):
        assert (list(other), other.is_frozen(), other.get_unk_id()) == (list(words), is_frozen, words.get_unk_id())
        assert [other.convert(word) for word in WORDS] == list(range(len(WORDS)))
        assert "naïve" in other and "naive" not in other


def test_star_import_does_not_shadow_typing():
    assert "Dict" not in dy.__all__


@pytest.mark.parametrize("kind", BUILDER_FACTORIES)
def test_builder_loads_from_the_file_alone(kind):
    model, other_model = dy.ParameterCollection(), dy.ParameterCollection()
    builder = BUILDER_FACTORIES[kind](model)
    randomize(model)
    loaded = save_builder(builder, model).load_builder(other_model, "encoder")
    expected = apply_builder(builder).vec_value()
    assert type(loaded) is type(builder)
    assert apply_builder(loaded).vec_value() == expected
    assert get_contents(other_model) == get_contents(model)
    assert apply_builder(copy.deepcopy(loaded)).vec_value() == expected
    dy.save("objects", [loaded])
    assert apply_builder(dy.load("objects", dy.ParameterCollection())[0]).vec_value() == pytest.approx(expected)


@pytest.mark.parametrize(
    "key, old, new, message",
    [
        ("dict:words", "]}", "", "invalid JSON"),
        ("dict:words", '"b"', '"a"', "'a' occurs twice"),
        ("dict:words", '"b",', "", "'size' is 3"),
        ("dict:words", '"b"', "7", "expected a string"),
        ("dict:words", '"unknown_id":2', '"unknown_id":3', "'unknown_id' is 3"),
        ("dict:words", "true", "false", "freeze"),
        ("dict:words", '"a"', "[" * 100_000, "nested more than"),
        ("config:encoder", "Vanilla", "Other", "got 'OtherLSTMBuilder'"),
        ("config:encoder", '"layers":1,', "", "'layers' is missing"),
        ("config:encoder", '"layers":1', '"layers":0', "1 to 1024 layers"),
        ("config:encoder", '"layers":1', '"layers":2', "lists 3 tensors, expected 6"),
        ("config:encoder", '"layers":1', '"layers":-1', "integer for 'layers'"),
        ("config:encoder", '"hidden_dim":3', '"hidden_dim":100000000', "require at least"),
        ("config:encoder", '"hidden_dim":3', '"hidden_dim":20,"N":0', "require at least"),
        ("config:encoder", '"hidden_dim":3', '"hidden_dim":1,"layers":99', "99 layers and only 3"),
        ("config:encoder", '"hidden_dim":3', '"hidden_dim":4', "has the shape"),
        ("config:encoder", '"layers"', '"peepholes":true,"layers"', "'peepholes' is unknown"),
        ("config:encoder", ',"forget_bias":1', "", "'forget_bias' is missing"),
        ("parameters:encoder", "_0", "_9", "is missing"),
    ],
    ids=lambda value: value[:20],
)
def test_damaged_record_is_an_error_that_changes_nothing(key, old, new, message):
    model, target = dy.ParameterCollection(), dy.ParameterCollection()
    save_builder(dy.LSTMBuilder(1, 2, 3, model), model)
    loader = replace_in_metadata(f"dynet.{key}", old, new)
    with pytest.raises(RuntimeError, match=message):
        loader.load_dict("words")
        loader.load_builder(target, "encoder")
    assert target.parameter_count() == 0


def test_populate_requires_the_same_settings():
    model = dy.ParameterCollection()
    loader = save_builder(dy.LSTMBuilder(1, 2, 3, model, forget_bias=0.1), model)
    assert loader.get_builder_config("encoder")["forget_bias"] == 0.1
    with pytest.raises(RuntimeError, match="forget_bias is '0.1', expected '1'"):
        loader.populate_builder(dy.LSTMBuilder(1, 2, 3, model), "encoder")


def check_pytorch_outputs(loader, builder, name):
    model = dy.ParameterCollection()
    inputs = list(loader.load_lookup_param(model, "inputs"))
    outputs = (builder if isinstance(builder, dy.BiRNNBuilder) else builder.initial_state()).transduce(inputs)
    expected = loader.load_param(model, f"outputs.{name}").as_array()
    np.testing.assert_allclose(dy.npvalues(outputs), expected, atol=1e-6)


@pytest.mark.parametrize("name", ["lstm", "bilstm", "gru", "bigru", "unbiased"])
def test_imported_module_gives_pytorch_outputs(name):
    loader = dy.CheckpointLoader(PYTORCH_FILE)
    check_pytorch_outputs(loader, loader.load_builder(dy.ParameterCollection(), name), name)


def test_import_compensates_for_the_forget_bias():
    loader, model = dy.CheckpointLoader(PYTORCH_FILE), dy.ParameterCollection()
    builders = {"lstm": dy.LSTMBuilder(2, 3, 2, model), "bilstm": dy.BiRNNBuilder(2, 3, 4, model, dy.LSTMBuilder)}
    for name, builder in builders.items():
        loader.populate_builder(builder, name)
        check_pytorch_outputs(loader, builder, name)


def test_import_rejects_another_function():
    loader, model = dy.CheckpointLoader(PYTORCH_FILE), dy.ParameterCollection()
    for name, message in {"projected": "proj_size", "elman": "neither", "missing": "no builder named"}.items():
        with pytest.raises(RuntimeError, match=message):
            loader.load_builder(model, name)
    with pytest.raises(RuntimeError, match="requires the builder .*ResetAfterGRUBuilder"):
        loader.populate_builder(dy.GRUBuilder(2, 3, 2, model), "gru")


def test_reset_after_gru_handles_minibatches():
    model = dy.ParameterCollection()
    gru, inputs = dy.ResetAfterGRUBuilder(1, 2, 3, model), np.array([[1.0, -1.0], [0.5, 2.0]])
    randomize(model)
    batched = gru.initial_state().transduce([dy.inputTensor(inputs, batched=True)] * 2)[-1]
    separate = [gru.initial_state().transduce([dy.inputVector(column)] * 2)[-1] for column in inputs.T]
    np.testing.assert_allclose(batched.npvalue().T, dy.npvalues(separate), atol=1e-6)
    assert dy._abi.CheckGradients(model._handle, dy.sum_batches(dy.squared_norm(batched)), 0)


def test_birnn_accepts_builders_written_in_python():
    class StackedBuilder:
        def __init__(self, builder):
            self.builder = builder

        def initial_state(self):
            return self.builder.initial_state([dy.zeros(2)])

    model = dy.ParameterCollection()
    birnn, inputs = dy.BiRNNBuilder(2, 2, 4, model, dy.GRUBuilder), [dy.inputVector([i, 1]) for i in range(3)]
    wrapped = dy.BiRNNBuilder(2, 2, 4, model, None, [tuple(map(StackedBuilder, pair)) for pair in birnn.builder_layers])
    np.testing.assert_allclose(dy.npvalues(wrapped.transduce(inputs)), dy.npvalues(birnn.transduce(inputs)), atol=1e-6)
    with pytest.raises(TypeError, match="StackedBuilder"):
        save_builder(wrapped, model)


def test_names_with_underscores_never_collide():
    model = dy.ParameterCollection()
    names = [model.add_parameters(1, name=name).name() for name in ["w_1", "w", "w", "w_2", "_0", "", "weight_ih"]]
    assert names == ["/w_1", "/w", "/w_2", "/w_2_1", "/_0", "/_1", "/weight_ih"]
    for given_names in itertools.product(["", "w", "w_1", "_0", "w_1_1"], repeat=4):
        model = dy.ParameterCollection()
        assert len({model.add_subcollection(name).name() for name in given_names}) == 4


def test_transformer_loads_from_the_file_alone():
    model, other_model = dy.ParameterCollection(), dy.ParameterCollection()
    encoder = dy.TransformerBuilder.from_pretrained(PYTORCH_FILE.parents[1] / "transformers/bert", model)
    encoder.token_embeddings.add_rows(2)
    loader = save_builder(encoder, model)
    loaded, expected = loader.load_builder(other_model, "encoder"), encoder.encode([1, 2, 3]).vec_value()
    assert get_contents(other_model) == get_contents(model)
    assert copy.deepcopy(loaded).encode([1, 2, 3]).vec_value() == expected
    randomize(model)
    loader.populate_builder(encoder, "encoder")
    assert encoder.encode([1, 2, 3]).vec_value() == expected
    with pytest.raises(RuntimeError, match="require at least"):
        replace_in_metadata("dynet.config:encoder", 'vocab_size\\": ', 'vocab_size\\": 9999').load_builder(
            model, "encoder"
        )


@pytest.mark.parametrize("kind", ["birnn", "sparse", "nary tree", "class factored"])
def test_quantized_builder_keeps_its_stored_types(kind):
    model, other_model = dy.ParameterCollection(), dy.ParameterCollection()
    builder = BUILDER_FACTORIES[kind](model)
    model.quantize(dy.I8)
    loaded = save_builder(builder, model).load_builder(other_model, "encoder")
    assert apply_builder(loaded).vec_value() == apply_builder(builder).vec_value()
    assert get_contents(other_model) == get_contents(model)
    assert not other_model.parameters_list()[0].is_updated()
