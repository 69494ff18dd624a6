"""The Python layer over attention and transformers. tests/core/transformers.cc checks the mathematics."""

import json
import pickle
from pathlib import Path

import dynet as dy
import numpy as np
import pytest

DATA_DIRECTORY = Path(__file__).resolve().parents[3] / "tests/data/transformers"


def load_model(model_type):
    expected = json.loads((DATA_DIRECTORY / model_type / "expected.json").read_text())
    return dy.TransformerBuilder.from_pretrained(DATA_DIRECTORY / model_type, dy.ParameterCollection()), expected


def test_attention_takes_a_bias():
    x, values = dy.ones((1, 3)), dy.inputTensor([[2, 4, 9]])
    assert dy.attention(x, x, values, is_causal=True).vec_value() == pytest.approx([2, 3, 5])
    assert dy.attention(x, x, values, bias=dy.inputVector([0, -np.inf, 0])).vec_value() == pytest.approx([5.5] * 3)


def test_a_pretrained_encoder_survives_pickling_and_saving():
    builder, expected = load_model("bert")
    dy.save("saved", [builder])
    for each in builder, pickle.loads(pickle.dumps(builder)), dy.load("saved", dy.ParameterCollection())[0]:
        output = each.encode(expected["token_ids"], expected["type_ids"])
        assert output.vec_value() == pytest.approx(expected["output"], abs=1e-5)
        assert (each.hidden_size, each.max_length, each.token_embeddings.shape()) == (8, 10, (11, 8))


def test_a_state_is_retained_by_a_release():
    builder, expected = load_model("marian")
    with dy.inference_mode():
        dy.renew_cg()
        state, logits = builder.initial_state(builder.encode(expected["token_ids"])), []
        for token_id in expected["target_ids"]:
            state = state.add_tokens([token_id])
            logits += state.logits().vec_value()
            dy.release_except([state])
        assert logits == pytest.approx(expected["output"], abs=1e-5)
        assert (state.length, state.output().dim()) == (5, ((8, 1), 1))


def test_a_new_decoder_learns_a_sequence():
    model = dy.ParameterCollection()
    config = {"model_type": "generic", "vocabulary_size": 5, "hidden_size": 16, "decoder_layer_count": 1}
    builder, trainer = dy.TransformerBuilder(config | {"head_count": 2}, model), dy.AdamTrainer(model, 0.02)
    builder.set_dropout(0.05)
    token_ids = [0, 3, 1, 3, 4, 3, 2]
    for _ in range(60):
        dy.renew_cg()
        logits = builder.initial_state().add_tokens(token_ids[:-1]).all_logits()
        dy.sum_batches(dy.pickneglogsoftmax_batch(dy.reshape(logits, (5,), 6), token_ids[1:])).backward()
        trainer.update()
    builder.disable_dropout()
    logits = builder.initial_state().add_tokens(token_ids[:-1]).all_logits()
    assert logits.npvalue().argmax(0).tolist() == token_ids[1:]


def test_a_grown_table_trains_and_pickles():
    model = dy.ParameterCollection()
    table, trainer = model.add_lookup_parameters((1, 2), 1), dy.MomentumSGDTrainer(model, 0.5)
    trainer.update()
    table.add_rows(2, np.array([[2, 3], [4, 5]]))
    trainer.set_multipliers(table, learning_rate=2)
    dy.CheckpointSaver("grown").save(model, trainer)
    dy.sum_elems(table[2]).backward()
    trainer.update()
    assert pickle.loads(pickle.dumps(model)).lookup_parameters_list()[0].as_array().tolist() == [[1, 1], [2, 3], [3, 4]]
    dy.CheckpointLoader("grown").resume(model, trainer)
    assert table.row_as_array(2).tolist() == [4, 5]


def test_copies_keep_a_grown_vocabulary_and_its_exclusion_from_quantization():
    builder, _ = load_model("bert")
    builder.token_embeddings.add_rows(2)
    builder.token_embeddings.set_quantizable(False)
    dy.save("grown", [builder])
    (loaded,) = dy.load("grown", dy.ParameterCollection())
    assert loaded.token_embeddings.as_array() == pytest.approx(builder.token_embeddings.as_array())
    copy = pickle.loads(pickle.dumps(builder))
    copy.param_collection().quantize(dy.I8)
    assert copy.token_embeddings.get_element_type() == dy.F32


def test_resume_keeps_the_multipliers_of_the_trainer():
    model = dy.ParameterCollection()
    weight = model.add_parameters(1, 0)
    saved, resumed = dy.SimpleSGDTrainer(model, 1), dy.SimpleSGDTrainer(model, 1)
    saved.set_multipliers(weight, learning_rate=2)
    resumed.set_multipliers(weight, learning_rate=3)
    dy.save_checkpoint("checkpoint", model, saved)
    dy.load_checkpoint("checkpoint", model, resumed)
    weight.backward()
    resumed.update()
    assert weight.as_array().tolist() == [-3]
