"""Trainers."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import Self

from . import _abi
from ._model import LookupParameters, ParameterCollection, Parameters, handle_of
from ._owner import Owner

__all__ = [
    "AdadeltaTrainer",
    "AdagradTrainer",
    "AdamTrainer",
    "AdamWTrainer",
    "AmsgradTrainer",
    "CyclicalSGDTrainer",
    "EGTrainer",
    "MomentumSGDTrainer",
    "RMSPropTrainer",
    "SimpleSGDTrainer",
    "Trainer",
]


class Trainer(Owner):
    """Updates the parameters of a collection, those added later included.

    At first, gradients are clipped to a norm of 5, and only the rows of a table that were used are updated.
    """

    __slots__ = ()

    def update(self) -> None:
        """Applies the gradients and clears them. If one is NaN or infinite, it only clears them, and raises."""
        _abi.UpdateTrainer(self._handle)

    def update_subset(self, updated_params: Iterable[int], updated_lookups: Iterable[int]) -> None:
        """Raises `NotImplementedError`, because it has no effect in DyNet."""
        raise NotImplementedError("update_subset: freeze parameters by set_updated, or train a sub-collection")

    def update_epoch(self, r: float) -> None:
        """Only warns, as in DyNet."""
        print("update_epoch is deprecated and does nothing; set trainer.learning_rate instead.", file=sys.stderr)

    @property
    def learning_rate(self) -> float:
        """The learning rate. Assigning it keeps the trainer's state."""
        return _abi.GetTrainerLearningRate(self._handle)

    @learning_rate.setter
    def learning_rate(self, value: float) -> None:
        _abi.SetTrainerLearningRate(self._handle, value)

    def set_learning_rate(self, value: float) -> None:
        """Sets `learning_rate`."""
        _abi.SetTrainerLearningRate(self._handle, value)

    def set_multipliers(
        self,
        target: Parameters | LookupParameters | ParameterCollection,
        learning_rate: float = 1,
        weight_decay: float = 1,
    ) -> None:
        """Multiplies both settings for a parameter, a table or the current contents of a collection.

        Clipping stays global. Files do not store the multipliers.
        """
        if isinstance(target, Parameters):
            _abi.SetTrainerParameterMultipliers(self._handle, target._handle, learning_rate, weight_decay)
        elif isinstance(target, LookupParameters):
            _abi.SetTrainerLookupParameterMultipliers(self._handle, target._handle, learning_rate, weight_decay)
        else:
            _abi.SetTrainerCollectionMultipliers(self._handle, handle_of(target), learning_rate, weight_decay)

    def restart(self, learning_rate: float | None = None) -> None:
        """Zeroes the state kept per parameter, and sets the rate if one is given."""
        if learning_rate is None:
            _abi.RestartTrainer(self._handle)
        else:
            _abi.RestartTrainerWithLearningRate(self._handle, learning_rate)

    def status(self) -> None:
        """Writes the rate, and the clips and updates since the previous call, to standard error."""
        _abi.PrintTrainerStatus(self._handle)

    def set_sparse_updates(self, su: bool) -> None:
        """Sets whether an update visits only the table rows that were used."""
        _abi.SetTrainerSparseUpdates(self._handle, su)

    def set_clip_threshold(self, thr: float) -> None:
        """Sets the gradient norm above which gradients are scaled down. 0 or less turns clipping off."""
        _abi.SetTrainerClipThreshold(self._handle, thr)

    def get_clip_threshold(self) -> float:
        """Returns the clipping threshold, or 0 if clipping is off."""
        return _abi.GetTrainerClipThreshold(self._handle)

    def exponential_moving_average(self, beta: float, update_freq: int = 1) -> None:
        """Averages the parameters at every `update_freq`-th update. Call it before the first."""
        _abi.EnableTrainerExponentialMovingAverage(self._handle, beta, update_freq)

    def cumulative_moving_average(self, update_freq: int = 1) -> None:
        """Averages the parameters at every `update_freq`-th update, with equal weights. Call it before the first."""
        _abi.EnableTrainerCumulativeMovingAverage(self._handle, update_freq)

    def swap_params_to_moving_average(self, save_weights: bool = True, bias_correction: bool = False) -> None:
        """Sets the parameters to their average. Without `save_weights` the weights are discarded."""
        _abi.SwapTrainerParamsToMovingAverage(self._handle, save_weights, bias_correction)

    def swap_params_to_weights(self) -> None:
        """Restores the weights, if the average is swapped in."""
        _abi.SwapTrainerParamsToWeights(self._handle)


class SimpleSGDTrainer(Trainer):
    """Stochastic gradient descent."""

    __slots__ = ()

    def __new__(cls, m: ParameterCollection, learning_rate: float = 0.1) -> Self:
        return cls._of(_abi.CreateSimpleSGDTrainer(handle_of(m), learning_rate))


class CyclicalSGDTrainer(Trainer):
    """SGD whose rate rises and falls, each in `step_size` updates. The amplitude decays by `gamma` per update."""

    __slots__ = ()

    def __new__(
        cls,
        m: ParameterCollection,
        learning_rate_min: float = 0.01,
        learning_rate_max: float = 0.1,
        step_size: float = 2000,
        gamma: float = 1.0,
    ) -> Self:
        return cls._of(
            _abi.CreateCyclicalSGDTrainer(handle_of(m), learning_rate_min, learning_rate_max, step_size, gamma)
        )


class MomentumSGDTrainer(Trainer):
    """SGD with momentum."""

    __slots__ = ()

    def __new__(cls, m: ParameterCollection, learning_rate: float = 0.01, mom: float = 0.9) -> Self:
        return cls._of(_abi.CreateMomentumSGDTrainer(handle_of(m), learning_rate, mom))


class AdagradTrainer(Trainer):
    """Adagrad."""

    __slots__ = ()

    def __new__(cls, m: ParameterCollection, learning_rate: float = 0.1, eps: float = 1e-20) -> Self:
        return cls._of(_abi.CreateAdagradTrainer(handle_of(m), learning_rate, eps))


class AdadeltaTrainer(Trainer):
    """Adadelta."""

    __slots__ = ()

    def __new__(cls, m: ParameterCollection, eps: float = 1e-6, rho: float = 0.95) -> Self:
        return cls._of(_abi.CreateAdadeltaTrainer(handle_of(m), eps, rho))


class RMSPropTrainer(Trainer):
    """RMSProp."""

    __slots__ = ()

    def __new__(cls, m: ParameterCollection, learning_rate: float = 0.001, eps: float = 1e-8, rho: float = 0.9) -> Self:
        return cls._of(_abi.CreateRMSPropTrainer(handle_of(m), learning_rate, eps, rho))


class AdamTrainer(Trainer):
    """Adam, with the learning rate `alpha`."""

    __slots__ = ()

    def __new__(
        cls, m: ParameterCollection, alpha: float = 0.001, beta_1: float = 0.9, beta_2: float = 0.999, eps: float = 1e-8
    ) -> Self:
        return cls._of(_abi.CreateAdamTrainer(handle_of(m), alpha, beta_1, beta_2, eps))


class AmsgradTrainer(Trainer):
    """AMSGrad, with the learning rate `alpha`."""

    __slots__ = ()

    def __new__(
        cls, m: ParameterCollection, alpha: float = 0.001, beta_1: float = 0.9, beta_2: float = 0.999, eps: float = 1e-8
    ) -> Self:
        return cls._of(_abi.CreateAmsgradTrainer(handle_of(m), alpha, beta_1, beta_2, eps))


class AdamWTrainer(Trainer):
    """Adam whose step starts by multiplying the weights by `1 - alpha * weight_decay`."""

    __slots__ = ()

    def __new__(
        cls,
        m: ParameterCollection,
        alpha: float = 0.001,
        beta_1: float = 0.9,
        beta_2: float = 0.999,
        eps: float = 1e-8,
        weight_decay: float = 0.01,
    ) -> Self:
        return cls._of(_abi.CreateAdamWTrainer(handle_of(m), alpha, beta_1, beta_2, eps, weight_decay))


class EGTrainer(Trainer):
    """Exponentiated gradient: each parameter and each row is kept a probability distribution."""

    __slots__ = ()

    def __new__(cls, m: ParameterCollection, learning_rate: float = 0.1, mom: float = 0.9) -> Self:
        return cls._of(_abi.CreateEGTrainer(handle_of(m), learning_rate, mom))
