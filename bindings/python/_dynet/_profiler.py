"""The profiler."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from . import _abi
from ._types import Text

__all__ = ["profile_report", "profiling", "save_profile_trace"]


@contextmanager
def profiling() -> Iterator[None]:
    """Resets the profiler and profiles the `with` block, for `profile_report` and `save_profile_trace`."""
    _abi.ResetProfile()
    _abi.SetProfiling(True)
    try:
        yield
    finally:
        _abi.SetProfiling(False)


def profile_report() -> str:
    """Returns a table of time, calls and mean batch size per operation."""
    return _abi.GetProfileReport()


def save_profile_trace(path: Text) -> None:
    """Writes the profiled events in Chrome's trace format, which Perfetto opens."""
    _abi.SaveProfileTrace(path)
