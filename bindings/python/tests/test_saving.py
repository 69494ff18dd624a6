"""`dy.save` and `dy.load`."""

import os
from pathlib import Path

import dynet as dy
import pytest
from support import BUILDER_FACTORIES, apply_builder, get_contents, randomize

RELEASED = Path(__file__).with_name("released")


class Wrapper:
    """Its collection is that of its LSTM."""

    def __init__(self, spec, model):
        self.spec, self.lstm = spec, dy.LSTMBuilder(1, 2, 3, model, True)

    from_spec = classmethod(lambda cls, spec, model: cls(spec, model))

    def param_collection(self):
        return self.lstm.param_collection()


class RootOwner:
    def __init__(self, model):
        self.spec, self.model, self.weight = None, model, model.add_parameters(2)

    from_spec = classmethod(lambda cls, spec, model: cls(model))

    def param_collection(self):
        return self.model


@pytest.mark.parametrize("kind", BUILDER_FACTORIES)
def test_builders_with_equal_names_keep_their_own_values(kind):
    models, target = [dy.Model(), dy.Model()], dy.Model()
    builders = [BUILDER_FACTORIES[kind](model) for model in models]
    for seed, model in enumerate(models):
        randomize(model, seed)
    Path("clusters").write_text("no longer valid")
    dy.save("saved", builders)
    loaded = dy.load("saved", target)
    assert [apply_builder(each).value() for each in loaded] == [apply_builder(each).value() for each in builders]
    assert target.parameter_count() == 2 * models[0].parameter_count()


class BinaryOutput(dy.StandardSoftmaxBuilder):
    def __new__(cls, size, model):
        self = super().__new__(cls, size, 2, model)
        self.spec = size
        return self

    from_spec = classmethod(lambda cls, spec, model: cls(spec, model))


def test_a_subclass_saves_its_own_spec():
    output = BinaryOutput(2, dy.Model())
    dy.save("saved", [output])
    assert apply_builder(dy.load("saved", dy.Model())[0]).value() == apply_builder(output).value()


def test_parameters_with_equal_names_keep_their_own_values():
    dense = [dy.Model().add_parameters(size, size) for size in (1, 2)]
    tables = [dy.Model().add_lookup_parameters((1, 1), value) for value in (3, 4)]
    objects = [*dense, *tables, dense[0]]
    for _ in range(2):
        dy.save("saved", objects)
        objects = dy.load("saved", dy.Model())
        assert [each.as_array().tolist() for each in objects] == [[1], [2, 2], [[3]], [[4]], [1]]
        assert objects[0].name() == "/_0"


@pytest.mark.parametrize("order", [1, -1])
def test_overlapping_objects_load(order):
    birnn = BUILDER_FACTORIES["birnn"](dy.Model())
    lstm = birnn.builder_layers[0][1]
    matrix = lstm.get_parameters()[0][0]
    dy.save("saved", [birnn, lstm, matrix][::order])
    loaded = dy.load("saved", dy.Model())[::order]
    assert [apply_builder(each).value() for each in loaded[:2]] == dy.values(list(map(apply_builder, (birnn, lstm))))
    assert loaded[2].as_array().tolist() == matrix.as_array().tolist()


def test_a_root_collection_does_not_claim_later_records():
    owner = RootOwner(dy.Model())
    dy.save("saved", [owner, dy.Model().add_parameters(1, 7, "other")])
    loaded, other = dy.load("saved", dy.Model())
    assert (loaded.weight.value(), other.value()) == (owner.weight.value(), 7)


@pytest.mark.parametrize("order", [1, -1])
def test_a_parameter_in_a_spec_stays_shared(order):
    model, target = dy.Model(), dy.Model()
    table = model.add_lookup_parameters((2, 2))
    wrapper = Wrapper({"table": table}, model)
    randomize(model)
    dy.save("saved", [table, wrapper][::order])
    loaded_table, loaded = dy.load("saved", target)[::order]
    assert loaded.spec["table"] is loaded_table
    assert get_contents(target) == get_contents(model)
    with pytest.raises(TypeError, match="ParameterCollection"):
        dy.save("saved", [Wrapper(model, model)])


def test_files_of_the_first_release_load():
    """They hold two parameters named /_0, a table, an LSTM with layer normalisation and a BiRNN."""
    first, second, table, *builders = dy.load(RELEASED / "objects", dy.Model())
    assert (first.value(), second.value(), table.as_array().tolist()) == ([1, 2], [3, 4, 5], [[6], [7]])
    expected = [float(word) for word in (RELEASED / "outputs.txt").read_text().split()]
    assert dy.concatenate(list(map(apply_builder, builders))).value() == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("damage", ["data", "meta", "from_spec"])
def test_a_failed_load_changes_nothing(damage, monkeypatch):
    source = dy.Model()
    dy.save("saved", [source.add_parameters(3), source.add_lookup_parameters((2, 2)), Wrapper(0, source)])
    if damage == "from_spec":
        monkeypatch.setattr(Wrapper, "param_collection", lambda self: 1 / 0)
    else:
        os.truncate(f"saved.{damage}", os.path.getsize(f"saved.{damage}") - 20)

    def build_model(tries_loading):
        dy.reset_random_seed(3)
        model = dy.Model()
        child = model.add_subcollection("child")
        child.add_parameters(1)
        if tries_loading:
            with pytest.raises((RuntimeError, ZeroDivisionError, dy.pickle.UnpicklingError, EOFError)):
                dy.load("saved", child)
        Wrapper(0, child)
        return get_contents(dy.pickle.loads(dy.pickle.dumps(model)))

    assert build_model(True) == build_model(False)


def test_a_failed_save_keeps_the_old_files():
    dy.save(Path("kept"), [dy.Model().add_parameters(1, 7)])
    for invalid, error in ("no model", AttributeError), (dy.Model().add_parameters(1, name="a b"), ValueError):
        with pytest.raises(error):
            dy.save("kept", [dy.Model().add_parameters(1, 8), invalid])
        assert sorted(os.listdir()) == ["kept.data", "kept.meta"]
        assert dy.load("kept", dy.Model())[0].as_array() == [7]


@pytest.mark.parametrize("suffix", ["data", "meta"])
def test_neither_file_changes_if_one_is_read_only(suffix):
    os.chmod(".", 0o777)
    user = os.geteuid()
    # Root may write any file. `access` checks the real user id.
    os.setresuid(user or 65534, user or 65534, user)
    try:
        dy.save("kept", [dy.Model().add_parameters(1, 7)])
        os.chmod(f"kept.{suffix}", 0o444)
        with pytest.raises(RuntimeError, match=f"kept.{suffix}: Permission denied"):
            dy.save("kept", [dy.Model().add_lookup_parameters(1, 8)])
    finally:
        os.setresuid(user, user, user)
    assert sorted(os.listdir()) == ["kept.data", "kept.meta"]
    assert dy.load("kept", dy.Model())[0].as_array() == [7]
