"""Every class and function of `dynet`. Importing this module does not start the library: `DynetParams.init` does."""
# ruff: noqa: E402, F403, I001

# DyNet's module has these, so `from dynet import *` brings them along.
import os as os
import pickle as pickle
import sys as sys
import numpy as np  # noqa: F401

# The extension comes first, since it holds `_abi` and `_operations` too.
from . import _core

sys.modules["_dynet._abi"], sys.modules["_dynet._operations"] = _core._abi, _core._operations

from ._core import *
from ._core import (  # noqa: F401
    _inputExpression,
    _lookupBatchExpression,
    _lookupExpression,
    _pickerBatchExpression,
    _pickerExpression,
    _sparseInputExpression,
    _tensorInputExpression,
    _vecInputExpression,
)
from ._operations import *

from ._batcher import *
from ._checkpoints import *
from ._custom import *
from ._dict import *
from ._graph import *
from ._initializers import *
from ._irregular import *
from ._legacy import *
from ._model import *
from ._profiler import *
from ._rnn import *
from ._saving import *
from ._settings import *
from ._softmax import *
from ._startup import *
from ._tensor import *
from ._trainers import *
from ._transformers import *
from ._trees import *

# Pickles name classes and functions by their module, and must load in DyNet too.
for _item in list(globals().values()):
    if callable(_item) and _item.__module__.startswith("_dynet."):
        _item.__module__ = __name__
