"""Neural networks whose graphs change with every input.

Importing this module starts the library, with the settings of `dynet_config` or else the `--dynet-*` flags of the
command line. `_dynet` has the same contents, but the program must then call `DynetParams.init` itself.
"""

import typing as _typing

import dynet_config as dynet_config
from _dynet import *  # noqa: F403
from _dynet import _abi, _startup

from . import distributed as distributed

#: The version of DyNet's interface that programs can count on.
__version__ = "2.1"
__gitversion__ = f"2.1-compatible-{_abi.GetVersion()}"


def print_graphviz(**kwarguments: object) -> None:
    """Only prints a hint, as in DyNet."""
    print("Call print_text_graphviz(), or show cg() in a notebook, to see the graph.")


if _typing.TYPE_CHECKING:
    HAVE_CUDA: bool
else:
    # `from dynet import *` must not shadow `typing.Dict`.
    __all__ = [*(name for name in dir() if not name.startswith("_") and name != "Dict"), "HAVE_CUDA"]

    def __getattr__(name: str) -> bool:
        # Asking starts CUDA, which is slow and leaves a child of fork without it.
        if name == "HAVE_CUDA":
            return _abi.HasCuda()
        raise AttributeError(f"module 'dynet' has no attribute '{name}'")


_startup.start_on_import(dynet_config.get())
