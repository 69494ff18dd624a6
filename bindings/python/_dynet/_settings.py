"""Settings of the initialized library: its seed, its devices, and how its kernels run."""

from __future__ import annotations

from . import _abi
from ._types import Text

__all__ = [
    "DeviceInfo",
    "available_devices",
    "get_device_info",
    "get_num_threads",
    "get_random_seed",
    "reset_random_seed",
    "set_bfloat16_products",
    "set_num_threads",
]


def reset_random_seed(seed: int) -> None:
    """Reseeds the random generators."""
    _abi.ResetRng(seed)


def get_random_seed() -> int:
    """Returns the seed in use, also if it came from the system."""
    return _abi.GetRandomSeed()


class DeviceInfo:
    """A device's name and its number among those of its type. As in DyNet, `type` is always -1."""

    def __init__(self, name: bytes, id: int, dtype: int) -> None:
        self.name, self.type, self.id = name, dtype, id


def available_devices() -> list[bytes]:
    """Returns the device names, as bytes like DyNet. A `device` argument takes bytes or a string."""
    return [_abi.GetDevice(i).encode() for i in range(_abi.GetNumDevices())]


def get_device_info(name: Text) -> DeviceInfo:
    """Returns the `DeviceInfo` of a device. An empty name selects the default device."""
    return DeviceInfo(_abi.GetDeviceName(name).encode(), _abi.GetDeviceId(name), -1)


def set_num_threads(threads: int) -> None:
    """Sets the maximum number of threads for one large kernel; 0 means all cores. Results do not depend on it."""
    _abi.SetNumThreads(threads)


def get_num_threads() -> int:
    """Returns the maximum number of threads for one large kernel."""
    return _abi.GetNumThreads()


def set_bfloat16_products(on: bool) -> None:
    """Sets whether large matmuls round their operands to bfloat16."""
    _abi.SetBfloat16Products(on)
