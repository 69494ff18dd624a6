"""Start-up settings, which replace those of the command line. Set them before the first `import dynet`."""

from __future__ import annotations

from typing import Any


class _Unset(int):
    """The 0 of an `autobatch` that was not given, which leaves batching on."""


_UNSET = _Unset()
_settings: dict[str, Any] | None = None
_gpu: bool | None = None


def set(
    mem: int | str = "512",
    random_seed: int = 0,
    autobatch: int = _UNSET,
    profiling: int = 0,
    weight_decay: float = 0,
    shared_parameters: int = 0,
    requested_gpus: int = 0,
    gpu_mask: list[int] | None = None,
) -> None:
    """Replaces all settings. Automatic batching stays on unless `autobatch` is given as 0."""
    global _settings
    _settings = {
        "mem": mem,
        "seed": random_seed,
        "autobatch": autobatch,
        "profiling": profiling,
        "weight_decay": weight_decay,
        "shared_params": shared_parameters,
        "requested_gpus": requested_gpus,
        "gpu_mask": gpu_mask or [],
    }


def get() -> dict[str, Any] | None:
    """Returns the settings, if any were given."""
    return _settings


def set_gpu(flag: bool = True) -> None:
    """Asks for one GPU. As in DyNet, it does so whatever the flag."""
    global _gpu
    _gpu = flag
    if _settings is None:
        set()
    assert _settings is not None
    _settings["requested_gpus"] = 1


def gpu() -> bool | None:
    """Returns the flag of `set_gpu`, if that was called."""
    return _gpu
