"""Tensors of other libraries as inputs and as parameter values."""

import ctypes

import dynet as dy
import numpy as np
import pytest
from numpy.testing import assert_array_equal

get_capsule_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


class ForeignTensor:
    def __init__(self, array):
        self.array = array

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.array.__dlpack_device__()


class Bfloat16Tensor(ForeignTensor):
    """A view of the high halves of float32 numbers, whose capsule has the type code of bfloat16."""

    def __init__(self, array):
        self.array = array[..., None].view(np.uint16)[..., 1]

    def __dlpack__(self, **options):
        capsule = super().__dlpack__(**options)
        name, tensor_offset = (b"dltensor_versioned", 32) if "versioned" in repr(capsule) else (b"dltensor", 0)
        ctypes.c_uint8.from_address(get_capsule_pointer(capsule, name) + tensor_offset + 20).value = 4
        return capsule


class LegacyBfloat16Tensor(Bfloat16Tensor):
    def __init__(self, array):
        self.array = Bfloat16Tensor(array).array.copy()

    def __dlpack__(self, stream=None):
        return super().__dlpack__()


ARRAY = np.arange(-6, 18, dtype=np.float32).reshape(2, 3, 4) / 4
every_type = pytest.mark.parametrize("wrap", [ForeignTensor, Bfloat16Tensor, LegacyBfloat16Tensor])


@every_type
@pytest.mark.parametrize("array", [ARRAY, ARRAY.T, ARRAY[:, ::-1, 1], ARRAY[1, 2, 3, ...]])
def test_tensors_give_what_arrays_give(wrap, array):
    for arrange in lambda x: x, lambda x: [x] * 4, lambda x: [x, array], lambda x: [array, x], lambda x: [[x, x]]:
        expected, actual = dy.inputTensor(arrange(array)), dy.inputTensor(arrange(wrap(array)))
        assert actual.dim() == expected.dim()
        assert_array_equal(actual.npvalue(), expected.npvalue())


@every_type
def test_tensors_set_parameters(wrap):
    model = dy.Model()
    weight, table = model.add_parameters(ARRAY.shape), model.add_lookup_parameters(ARRAY.shape)
    weight.set_value(wrap(ARRAY))
    table.init_from_array(list(map(wrap, ARRAY)))
    for each in weight, table, model.parameters_from_numpy(wrap(ARRAY)), model.add_lookup_parameters(0, wrap(ARRAY)):
        assert_array_equal(each.as_array(), ARRAY)
