"""The features of all learned cards, sorted into drawers so that a search opens only a few."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.arrays import dots, unit
from companion.vision.album.features import LENGTH, Features, find_features
from companion.vision.pixels import Floats

_DRAWERS = 256
_OPENED = 3  # for each feature that is looked for
_ALIKE = 0.75  # the least correlation of two descriptions of one thing
_BYTE = 250  # descriptions are stored in signed bytes; no part of one reaches a half
_ENTRY = np.dtype([("card", "i4"), ("place", "c8"), ("arrow", "c8"), ("description", "i1", LENGTH)])


class Pairs(NamedTuple):
    """Features of a picture, each with a learned one that looks like it."""

    cards: Floats  # the number of the learned card
    learned: Floats  # the place on it, from its middle, in lengths of its longer side
    seen: Floats  # the place in the picture
    turns: Floats  # what turns and scales the one into the other
    likeness: Floats


class FeatureIndex:
    def __init__(self) -> None:
        self._drawers = [np.empty(0, _ENTRY)] * _DRAWERS
        self._used: dict[int, list[int]] = {}

    def add(self, card: int, features: Features) -> None:
        entries = np.empty(len(features.places), _ENTRY)
        entries["card"], entries["place"], entries["arrow"] = card, features.places, features.arrows
        entries["description"] = np.rint(features.descriptions * _BYTE).clip(-127, 127)
        drawers = dots(features.descriptions, _labels()).argmax(1)
        self._used[card] = np.unique(drawers).tolist()
        for n in self._used[card]:
            both = self._drawers[n].tobytes() + entries[drawers == n].tobytes()
            self._drawers[n] = np.frombuffer(both, _ENTRY)

    def remove(self, card: int) -> None:
        for n in self._used.pop(card):
            self._drawers[n] = self._drawers[n].compress(self._drawers[n]["card"] != card)

    def pairs(self, features: Features) -> Pairs:
        """For each feature, the best in each of the drawers where it might lie."""
        near = dots(features.descriptions, _labels())
        nearest = []
        for _ in range(_OPENED):
            nearest.append(near.argmax(1))
            near[np.arange(len(near)), nearest[-1]] = -1
        opened = np.stack(nearest, 1).ravel()
        found, likeness = np.zeros(len(opened), _ENTRY), np.zeros(len(opened), np.float32)
        for n, drawer in enumerate(self._drawers):
            asking = np.flatnonzero(opened == n)
            if len(asking) and len(drawer):
                stored = drawer["description"].astype(np.float32)
                alike = dots(features.descriptions[asking // _OPENED], stored)
                found[asking], likeness[asking] = drawer[alike.argmax(1)], alike.max(1) / _BYTE
        best = likeness.reshape(-1, _OPENED).max(1).repeat(_OPENED)
        good = np.flatnonzero((likeness > _ALIKE) & (likeness > best - 0.05))
        found, asked = found[good], good // _OPENED
        turns = features.arrows[asked] / found["arrow"]
        return Pairs(found["card"], found["place"], features.places[asked], turns, likeness[good])


@cache
def _labels() -> Floats:
    """A typical description for each drawer.

    They come from a scribble and not from the cards, so that learning never has to sort again.
    """
    rng, scribble = np.random.default_rng(0), np.zeros((400, 400), np.uint8)
    for n in range(700):
        shape = rng.uniform(0, 400, 2) + rng.normal(0, 60 / (1 + n / 60), (4, 2))
        cv2.fillPoly(scribble, [shape.astype(np.int32)], (int(rng.integers(256)),), cv2.LINE_AA)
    samples = find_features(scribble, (1, 0.7, 0.5), 80).descriptions
    labels = samples[rng.choice(len(samples), _DRAWERS, replace=False)]
    for _ in range(3):
        np.add.at(labels, dots(samples, labels).argmax(1), samples)
        labels = unit(labels)
    return labels
