"""The tree LSTM builders."""

import json
from pathlib import Path

import dynet as dy
import pytest

GOLDEN = Path(__file__).parents[3] / "tests/data/golden"
CASES = [case for case in map(json.loads, (GOLDEN / "builders.jsonl").read_text().splitlines()) if "children" in case]


def outputs(builder, case):
    states = []
    for x, children in zip(case["inputs"], case["children"], strict=True):
        states.append(builder.add_input(dy.inputVector(x["values"]), (states[i] for i in children)))
    return [state.output() for state in states]


@pytest.mark.parametrize("kind", ["Nary", "Unidirectional", "Bidirectional"])
def test_trees_of_one_graph_give_dynets_values_also_after_saving(kind):
    case = next(case for case in CASES if case["builder"].startswith(kind.lower()))
    model = dy.Model()
    builder = getattr(dy, kind + "TreeLSTMBuilder")(**case["args"], model=model)
    model.populate(GOLDEN / case["model"])
    dy.save("tree", [builder])
    expected = [pytest.approx(output["values"], abs=1e-5) for output in case["outputs"]]
    for used in builder, builder, *dy.load("tree", dy.Model()):
        assert dy.values(outputs(used, case)) == expected


@pytest.mark.parametrize("update", [True, False])
def test_update_decides_on_training(update):
    model = dy.Model()
    builder = dy.NaryTreeLSTMBuilder(2, 1, 2, 3, model)
    dy.sum_elems(builder.add_input(dy.ones(2), update=update).output()).backward()
    assert (model.gradient_l2_norm() > 0) == update


def test_a_rejected_node_changes_nothing():
    builder, other = (dy.NaryTreeLSTMBuilder(2, 1, 2, 3, dy.Model()) for _ in range(2))
    stale = builder.add_input(dy.ones(2))
    expected = builder.add_input(dy.ones(2), [stale]).output().value()
    dy.renew_cg()
    leaf = builder.add_input(dy.ones(2))
    for child in stale, other.add_input(dy.ones(2)):
        with pytest.raises(ValueError, match="a child is from"):
            builder.add_input(dy.ones(2), [child])
    with pytest.raises(TypeError, match="TreeState"):
        builder.add_input(dy.ones(2), [leaf.output()])
    with pytest.raises(ValueError, match="add_input"):
        builder.add_input(dy.ones(5), [leaf])
    assert builder.add_input(dy.ones(2), [leaf]).output().value() == pytest.approx(expected)


@pytest.mark.parametrize("remove", [dy.cg_revert, lambda: (dy.cg_revert(), dy.release_except([]))])
def test_a_builder_goes_on_after_its_nodes_are_removed(remove):
    builder = dy.NaryTreeLSTMBuilder(2, 1, 2, 3, dy.Model())

    def parent(child):
        return builder.add_input(dy.ones(2), [child]).output().value()

    builder.add_input(dy.ones(2))
    dy.cg_checkpoint()
    leaf = builder.add_input(dy.ones(2))
    expected = parent(leaf)
    remove()
    with pytest.raises(ValueError, match="stale|present graph"):
        parent(leaf)
    assert parent(builder.add_input(dy.ones(2))) == pytest.approx(expected)
