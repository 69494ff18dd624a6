"""Initialization of the library."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import Any

import dynet_config

from . import _abi, _core

__all__ = ["DynetParams", "init", "init_from_params", "program_arguments"]


def _command_line() -> list[str]:
    return ["--dynet-gpus=1" if word == "--dynet-gpu" else word for word in sys.argv]


def program_arguments() -> list[str]:
    """Returns `sys.argv[1:]` without the `--dynet-*` flags that the library reads, for `argparse`."""
    return _core._without_flags(_command_line())[1:]


class DynetParams:
    """Start-up settings, which `init` applies."""

    __slots__ = ("_handle",)

    def __init__(self) -> None:
        self._handle = _abi.CreateDynetParams()

    def from_args(self, shared_parameters: bool | None = None) -> None:
        """Replaces the settings by the `--dynet-*` flags of `sys.argv`, where they stay."""
        words = _command_line()
        self._handle = _abi.ExtractDynetParams(len(words), words, bool(shared_parameters))

    def from_config(self, conf: dict[str, Any]) -> None:
        """Replaces the settings by the result of `dynet_config.get()`."""
        self.set_mem(conf["mem"])
        self.set_random_seed(conf["seed"])
        if conf["autobatch"] is not dynet_config._UNSET:
            self.set_autobatch(conf["autobatch"])
        self.set_profiling(conf["profiling"])
        self.set_weight_decay(conf["weight_decay"])
        self.set_shared_parameters(conf["shared_params"])
        self.set_requested_gpus(conf["requested_gpus"])
        self.set_gpu_mask(conf["gpu_mask"])

    def init(self) -> None:
        """Starts the library. A second start warns and changes nothing."""
        _abi.Initialize(self._handle)

    def set_mem(self, mem: float | str) -> None:
        """Sets the memory size in megabytes. It is only validated, because memory grows on demand."""
        _abi.SetDynetParamsMemDescriptor(self._handle, str(mem))

    def set_random_seed(self, random_seed: int) -> None:
        """Sets the random seed. 0 requests a seed from the system."""
        _abi.SetDynetParamsRandomSeed(self._handle, random_seed)

    def set_autobatch(self, autobatch: int) -> None:
        """Turns automatic batching on or off. It is on by default."""
        _abi.SetDynetParamsAutobatch(self._handle, bool(autobatch))

    def set_profiling(self, profiling: int) -> None:
        """Makes the library print a profile when the process exits."""
        _abi.SetDynetParamsProfiling(self._handle, profiling)

    def set_weight_decay(self, weight_decay: float) -> None:
        """Sets the weight decay, in [0, 1), of the collections that are created after initialization."""
        _abi.SetDynetParamsWeightDecay(self._handle, weight_decay)

    def set_shared_parameters(self, shared_parameters: bool) -> None:
        """Sets whether forked processes share the weights and the trainer state that are on the CPU."""
        _abi.SetDynetParamsSharedParameters(self._handle, shared_parameters)

    def set_requested_gpus(self, requested_gpus: int) -> None:
        """Sets the number of GPUs to open. It has no effect without a GPU backend."""
        _abi.SetDynetParamsRequestedGpus(self._handle, requested_gpus)

    def set_gpu_mask(self, gpu_mask: Iterable[int]) -> None:
        """Requests GPU i for each 1 at index i. It has no effect without a GPU backend."""
        mask = list(gpu_mask)
        if any(entry not in (0, 1) for entry in mask):
            raise ValueError(f"set_gpu_mask: expected zeros and ones, got {mask}")
        if any(mask) and _abi.HasCuda():
            _abi.SetDynetParamsGpuMask(self._handle, mask)

    def set_cpu_mode(self) -> None:
        """Requests the CPU, and cancels any request for GPUs."""
        _abi.SetDynetParamsCpuOnly(self._handle)


def init(shared_parameters: bool | None = None) -> None:
    """Starts the library with the flags of the command line."""
    params = DynetParams()
    params.from_args(shared_parameters)
    params.init()


def init_from_params(params: DynetParams) -> None:
    """Starts the library with these settings."""
    params.init()


def start_on_import(conf: dict[str, Any] | None) -> None:
    if {"--dynet-gpu", "--dynet-gpus"} & set(sys.argv) and not _abi.HasCuda():
        raise RuntimeError("a GPU was requested, and this library can use none")
    if "--dynet-viz" in sys.argv:
        sys.argv.remove("--dynet-viz")
    if _abi.IsInitialized():
        return
    if conf is None:
        return init()
    params = DynetParams()
    params.from_config(conf)
    params.init()
