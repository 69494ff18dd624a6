"""The request batcher, which evaluates the requests of concurrent threads together in one graph."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ParamSpec, overload

from . import _abi, _core
from ._core import Expression
from ._graph import inference_mode, npvalues, renew_cg
from ._types import Array

__all__ = ["Batcher"]

Arguments = ParamSpec("Arguments")


class _Request:
    def __init__(self, build: Callable[[], Expression | Sequence[Expression]]) -> None:
        self.build = build
        #: Of the latest attempt.
        self.result: Array | list[Array] | None = None
        self.error: BaseException | None = None

    @staticmethod
    @inference_mode()
    def run_batch(requests: list[_Request]) -> list[bool]:
        """Returns which requests have succeeded."""
        renew_cg()
        built = []
        for request in requests:
            try:
                request.error = None
                built.append((request, request.build()))
            except KeyboardInterrupt:
                raise  # The signal is for this thread, not for the request.
            except BaseException as error:
                request.error = error
        # The last output comes first, because its evaluation computes all earlier nodes in one pass.
        for request, output in reversed(built):
            try:
                request.result = _evaluate(output)
            except Exception as error:
                # The cause may be in any earlier request.
                request.error = error
                break
        renew_cg()
        return [request.result is not None for request in requests]


def _evaluate(output: Expression | Sequence[Expression]) -> Array | list[Array]:
    if isinstance(output, Expression):
        return output.npvalue()
    if isinstance(output, Sequence) and all(isinstance(item, Expression) for item in output):
        return npvalues(output)
    raise TypeError(f"Batcher.run: build must return an Expression or a list of them, got {type(output).__name__}")


class Batcher:
    """Collects the requests of concurrent threads into batches.

    A batch has at most `max_batch_size` requests, and waits at most `max_delay` seconds for them to arrive. At most
    `max_queue_size` requests may wait, and at most `concurrency` batches run at once; 0 means one per core.
    """

    __slots__ = ("_handle",)

    def __init__(
        self, max_batch_size: int = 32, max_delay: float = 0.002, max_queue_size: int = 1024, concurrency: int = 0
    ) -> None:
        if not 0 <= max_delay <= 3600:
            raise ValueError(f"Batcher: expected a max_delay from 0 to 3600 seconds, got {max_delay}")
        self._handle = _abi.CreateBatcher(max_batch_size, round(max_delay * 1e6), max_queue_size, concurrency)

    @overload
    def run(
        self, build: Callable[Arguments, Expression], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Array: ...

    @overload
    def run(
        self, build: Callable[Arguments, Sequence[Expression]], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> list[Array]: ...

    def run(self, build: Callable[..., Expression | Sequence[Expression]], /, *args: Any, **kwargs: Any) -> Any:
        """Returns the `npvalue()` of the expression, or of each expression, that `build(*args, **kwargs)` returns.

        `build` runs in inference mode on the thread of any request in the batch, and runs again alone if the batch
        fails. This call may renew the calling thread's graph. It raises `queue.Full` if the queue is full.
        """
        request = _Request(partial(build, *args, **kwargs))
        _core._run_task(self._handle, request)
        if request.error is not None:
            raise request.error
        return request.result

    def get_queue_size(self) -> int:
        """Returns the number of requests that are waiting for a batch to start."""
        return _abi.GetBatcherQueueSize(self._handle)

    def get_request_count(self) -> int:
        """Returns the number of requests that have succeeded."""
        return _abi.GetBatcherRequestCount(self._handle)

    def get_batch_count(self) -> int:
        """Returns the number of batches in which a request has succeeded."""
        return _abi.GetBatcherBatchCount(self._handle)
