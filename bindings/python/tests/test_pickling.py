"""`pickle` and `copy.deepcopy` of collections, parameters and builders."""

import copy
import pickle

import dynet as dy
import numpy as np
import pytest
from support import BUILDER_FACTORIES, apply_builder, get_contents, randomize


@pytest.fixture(params=["pickle", "deepcopy"])
def clone(request):
    return copy.deepcopy if request.param == "deepcopy" else lambda item: pickle.loads(pickle.dumps(item))


@pytest.mark.parametrize("kind", BUILDER_FACTORIES)
def test_a_copied_builder_trains_with_the_copied_collection(kind, clone):
    model = dy.Model()
    builder = BUILDER_FACTORIES[kind](model.add_subcollection("part"))
    randomize(model)
    contents = get_contents(model)
    copied_builder, copied_model = clone((builder, model))
    assert get_contents(copied_model) == contents
    for each_builder, each_model in (copied_builder, copied_model), (builder, model):
        assert get_contents(model) == contents
        dy.renew_cg()
        dy.sum_elems(apply_builder(each_builder)).backward()
        dy.SimpleSGDTrainer(each_model).update()
    assert get_contents(copied_model) == get_contents(model) != contents
    assert apply_builder(clone(copied_builder)).value() == apply_builder(builder).value()


@pytest.mark.parametrize("order", [1, -1])
def test_sharing_is_preserved_in_any_order(clone, order):
    model = dy.Model()
    child = model.add_subcollection("child")
    weight, table = child.add_parameters((2, 1), 1), model.add_lookup_parameters((3, 2, 2))
    items = [weight, model.parameters_list()[0], table, child, model]
    copied_weight, alias, copied_table, copied_child, copied_model = clone(items[::order])[::order]
    copied_weight.set_value([[2], [3]])
    copied_table.scale(2)
    for each in alias, *copied_child.parameters_list(), *copied_model.parameters_list():
        assert each.npvalue().tolist() == [[2], [3]]
    assert (copied_model.lookup_parameters_list()[0].as_array() == 2 * table.as_array()).all()
    assert weight.as_array().tolist() == [[1], [1]]
    copied_child.add_parameters(5)
    assert (copied_model.parameter_count(), model.parameter_count()) == (19, 14)


def test_names_counters_flags_and_weight_decay_are_copied(clone):
    model = dy.Model()
    decayed, inheriting = model.add_subcollection("part"), model.add_subcollection("part")
    decayed.set_weight_decay(0.5)
    decayed.add_parameters(1, 4, "w").save("file", "/loaded")
    inheriting.load_param("file", "/loaded")
    model.add_lookup_parameters((2, 1), 4).set_updated(False)
    dy.save_checkpoint("checkpoint", model)
    dy.CheckpointLoader("checkpoint").load_lookup_param(decayed, "/_0")
    copies = clone((model, decayed, inheriting))
    for root, first, second in (model, decayed, inheriting), copies:
        root.set_weight_decay(0.25)
        dy.SimpleSGDTrainer(root).update()
        for collection in first, second, root.add_subcollection("part"):
            collection.add_parameters(1, 0, "w"), collection.add_parameters(1, 0)
    assert get_contents(copies[0]) == get_contents(model)
    assert [each.value() for each in copies[0].parameters_list()[:2]] == [2, 3]


def test_a_parameter_alone_is_copied_without_its_collection(clone):
    model = dy.Model()
    model.add_parameters(100_000)
    weight = model.add_parameters(2, 3, "w")
    assert (clone(weight).name(), clone(clone(weight)).value()) == ("/w", [3, 3])
    assert len(pickle.dumps(weight)) < 1000


def test_copying_draws_no_random_numbers(clone):
    lstm = dy.LSTMBuilder(1, 2, 2, dy.Model())
    draws = []
    for action in clone, id:
        dy.reset_random_seed(5)
        action(lstm)
        draws.append(dy.Model().add_parameters(3).value())
    assert draws[0] == draws[1]


class Encoder(dy.LSTMBuilder):
    __slots__ = ("owner",)


class Network(dy.ParameterCollection):
    def __init__(self, size):
        self.bias, self.encoder = self.add_parameters(size), Encoder(1, 2, size, self)
        self.encoder.owner = self


def test_subclasses_keep_their_attributes_and_dropout(clone):
    network = Network(3)
    network.encoder.set_dropouts(1, np.float32(0))
    copied = clone(network)
    assert (type(copied), type(copied.encoder), copied.encoder.spec) == (Network, Encoder, network.encoder.spec)
    assert copied.encoder.owner is copied
    assert copied.bias.value() == network.bias.value()
    assert apply_builder(copied.encoder).value() == [0, 0, 0]
