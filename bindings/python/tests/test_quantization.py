"""Quantized and memory-mapped parameters."""

import copy
import mmap
import pickle
from pathlib import Path

import dynet as dy
import numpy as np
import pytest


class Network:
    def __init__(self) -> None:
        self.model = dy.ParameterCollection()
        self.table = self.model.add_lookup_parameters((9, 6))
        self.lstm = dy.VanillaLSTMBuilder(1, 6, 8, self.model)
        self.head = self.model.add_parameters((3, 8))

    def compute_scores(self) -> dy.Expression:
        dy.renew_cg()
        return self.head * self.lstm.initial_state().transduce([self.table[word] for word in (1, 8, 4)])[-1]


@pytest.mark.parametrize("element_type", [dy.I8, dy.F16, dy.BF16])
def test_a_head_trains_on_a_quantized_encoder(element_type: int) -> None:
    network = Network()
    expected = network.compute_scores().npvalue()
    network.head.set_quantizable(False)
    network.model.quantize(element_type)
    assert (network.table.get_element_type(), network.head.get_element_type()) == (element_type, dy.F32)
    np.testing.assert_allclose(network.compute_scores().npvalue(), expected, atol=0.01)

    table, head = network.table.as_array(), network.head.as_array()
    dy.sum_elems(network.compute_scores()).backward()
    dy.SimpleSGDTrainer(network.model).update()
    assert (network.table.as_array() == table).all()
    assert (network.head.as_array() != head).any()
    assert (copy.deepcopy(network.table).as_array() == table).all()
    with pytest.raises(RuntimeError, match="is quantized to"):
        network.table.init_row(0, [0] * 6)


def test_a_mapped_checkpoint_gives_the_same_scores(tmp_path: Path) -> None:
    saved, served = Network(), Network()
    saved.head.quantize(dy.F16)
    saved.head.set_quantizable(False)
    saved.model.quantize(dy.I8)
    dy.save_checkpoint(tmp_path / "model.safetensors", saved.model)
    loader = dy.CheckpointLoader.map_file(tmp_path / "model.safetensors")
    assert loader.entries()[saved.table.name()] == ("I8", (9, 6))
    loader.populate(served.model)
    assert served.head.get_element_type() == dy.F16
    assert served.compute_scores().value() == saved.compute_scores().value()


@pytest.mark.parametrize("element_type", [dy.I8, dy.F16, dy.BF16])
def test_a_pickle_restores_the_element_type_and_the_values(element_type: int) -> None:
    values = np.random.default_rng(1).normal(size=(300, 40))
    # The nearly constant column makes int8 choose scales with which a row's largest integer is below 127.
    values[:, 3], values[7] = 1 + values[:, 3] / 1000, [0, 0, 0, 1] + [0] * 36
    model = dy.ParameterCollection()
    weights = [model.add_parameters(values.shape, values), model.add_lookup_parameters(values.shape, values)]
    weights += [model.add_parameters((3, 2), 0), model.add_lookup_parameters((5, 2, 3))]
    model.quantize(element_type)
    for copies in pickle.loads(pickle.dumps((weights, model)))[0], copy.deepcopy(weights):
        for actual, expected in zip(copies, weights, strict=True):
            assert (actual.get_element_type(), actual.name()) == (element_type, expected.name())
            assert (actual.as_array() == expected.as_array()).all()


@pytest.mark.skipif(not Path("/proc/self/statm").exists(), reason="resident memory cannot be read")
def test_a_decoder_keeps_no_packed_copy_of_a_large_matrix() -> None:
    def read_resident_bytes() -> int:
        return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE

    size = 2560
    matrix = dy.ParameterCollection().add_parameters((size, size), 0)
    initial_bytes = read_resident_bytes()
    with dy.inference_mode():
        for _ in range(3):
            dy.renew_cg()
            for column_count in [8] + [1] * 6:
                (matrix * dy.ones((size, column_count))).forward()
    assert read_resident_bytes() - initial_bytes < 2 * size * size


def test_a_large_matrix_vector_product_does_not_depend_on_the_thread_count() -> None:
    model = dy.ParameterCollection()
    matrix, bias, x = model.add_parameters((403, 1303)), model.add_parameters(403), model.add_parameters(1303)
    results = []
    try:
        for thread_count in 1, 3:
            dy.set_num_threads(thread_count)
            dy.renew_cg()
            results.append(dy.affine_transform([bias, matrix, x]).vec_value())
    finally:
        dy.set_num_threads(0)
    assert results[0] == results[1]
    np.testing.assert_allclose(results[0], bias.as_array() + matrix.as_array() @ x.as_array(), atol=1e-6)
