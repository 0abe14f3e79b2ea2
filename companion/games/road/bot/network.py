"""A small neural network, from an outlook's numbers to the chance of winning."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import exp
from struct import Struct

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Features = bytes  # of doubles: joined and handed to numpy far faster than a list
WEIGHTS = files(__package__).joinpath("weights.toml")


_PACKERS = [Struct(f"{count}d").pack for count in range(64)]


def packed(numbers: Sequence[float]) -> Features:
    return _PACKERS[len(numbers)](*numbers)


class Network:
    def __init__(self, layers: Sequence[Array]) -> None:
        """Each layer has a row of weights for each of its inputs, and then a row of biases."""
        self.layers = layers
        *self._hidden, (last, bias) = [(layer[:-1], layer[-1]) for layer in layers]
        self._last, self._bias = last[:, 0].copy(), float(bias[0])

    def log_odds(self, features: Features) -> float:
        signal = np.frombuffer(features)
        for weights, biases in self._hidden:
            signal = np.tanh(signal.dot(weights) + biases)
        return float(signal.dot(self._last)) + self._bias

    def chance(self, features: Features) -> float:
        return 1 / (1 + exp(-self.log_odds(features)))


@cache
def fitted() -> Network:
    layers = tomllib.loads(WEIGHTS.read_text("utf-8"))["layers"]
    return Network(
        [np.array([row.split() for row in layer.splitlines()], float) for layer in layers]
    )
