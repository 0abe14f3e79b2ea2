"""Our reader beside stock OpenCV and AprilTag 3, on rendered frames of an overhead table."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from random import Random

import cv2
import numpy as np
import pyapriltags

from card_markers import SAFE_MARKERS
from companion.bench.threads import one_thread
from companion.games.road.demo.overhead_frames import SIZE, VIEW_MM, Hand, Side, Sprite, TableTop
from companion.games.road.demo.overhead_places import PLACES
from companion.vision import Gray, TableWatcher, read_markers

LIGHTS = ("good light", "dim light", "glare")
_OURS, _STOCK = "ours", "stock OpenCV"
_CARDS, _DEALT = 24, 6  # cards on the table, and how many of them a hand deals in the film
_STILLS = 5  # for each light
_TURN = 60  # frames from one card to the next
_REACH, _SETTLE = 11, 3  # frames for the hand to come, or go; and before the card is due
_SAMPLE = 45  # the other readers keep no state, so every so many frames measure them

Reader = Callable[[Gray], set[int]]


def _readers() -> dict[str, Reader]:
    stock = cv2.aruco.ArucoDetector(
        cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_APRILTAG_36h11)
    )
    apriltag = pyapriltags.Detector(families="tag36h11", nthreads=1, quad_decimate=1.0)

    def opencv(image: Gray) -> set[int]:
        quads, ids, _rejected = stock.detectMarkers(image)
        return set(map(int, np.ravel(ids))) if quads else set()

    return {
        _OURS: lambda image: {sighting.marker for sighting in read_markers(image)},
        _STOCK: opencv,
        "AprilTag 3": lambda image: {tag.tag_id for tag in apriltag.detect(image)},
    }


class _Scene:
    """A table of cards in one kind of light."""

    def __init__(self, light: str, seed: int) -> None:
        random, self._rng = Random(seed), np.random.default_rng(seed)
        self.top, self._light = TableTop(seed), light
        places = random.sample(list(PLACES.values()), _CARDS)
        markers = random.sample(SAFE_MARKERS, _CARDS)
        self.cards = [
            Sprite(Side(str(marker), "road", marker), at, random.uniform(-4, 4))
            for marker, at in zip(markers, places, strict=True)
        ]
        width, height = SIZE
        self._noise = (7 * self._rng.standard_normal((height + 64, width), np.float32)).astype("i1")
        shine = np.zeros((VIEW_MM[1], VIEW_MM[0]), np.uint8)
        for card in self.cards:  # a streak on each sleeve, over or near its sticker
            middle = card.at + complex(random.gauss(21, 7), random.gauss(-34, 7))
            along = 25 * np.exp(1j * random.uniform(0, np.pi))
            a, b = ((round(end.real), round(end.imag)) for end in (middle - along, middle + along))
            cv2.line(shine, a, b, (random.randint(120, 255),), random.randint(6, 16))
        self._shine = cv2.resize(cv2.GaussianBlur(shine, (0, 0), 3), SIZE)

    def frame(self, hand: Hand | None = None) -> Gray:
        image = cv2.GaussianBlur(self.top.frame(hand), (5, 5), 1.3 if "dim" in self._light else 0.8)
        top = int(self._rng.integers(64))
        noise = self._noise[top : top + SIZE[1]]
        if self._light == "dim light":
            image = cv2.addWeighted(image, 0.4, noise, 1.0, 0, dtype=cv2.CV_8U)
        else:
            if self._light == "glare":
                image = cv2.add(
                    cv2.multiply(image, cv2.bitwise_not(self._shine), scale=1 / 255), self._shine
                )
            image = cv2.addWeighted(image, 1.0, noise, 0.25, 0, dtype=cv2.CV_8U)
        return np.asarray(image, np.uint8)


class _Score:
    def __init__(self) -> None:
        self._counts = defaultdict[str, Counter[str]](Counter)

    def add(self, name: str, read: Reader, image: Gray, due: set[int], real: set[int]) -> None:
        began = time.process_time_ns()
        found = read(image)
        spent = time.process_time_ns() - began
        self._counts[name].update(
            ns=spent, frames=1, due=len(due), found=len(found & due), wrong=len(found - real)
        )

    def include(self, other: "_Score") -> None:
        for name, counts in other._counts.items():
            self._counts[name].update(counts)

    def ms(self, name: str) -> float:
        return self._counts[name]["ns"] / self._counts[name]["frames"] / 1e6

    def recall(self) -> str:
        return ", ".join(f"{name} {n['found'] / n['due']:.1%}" for name, n in self._counts.items())

    def cpu(self) -> str:
        return ", ".join(f"{name} {self.ms(name):.1f} ms" for name in self._counts)

    def wrong(self) -> str:
        return ", ".join(f"{name} {n['wrong']}" for name, n in self._counts.items())


def _markers(cards: list[Sprite]) -> set[int]:
    return {card.side.marker for card in cards if card.side.marker is not None}


def _film(scene: _Scene) -> Iterator[tuple[Gray, set[int]]]:
    """Frames, each with the markers that are due: none while the hand may be covering them."""
    for count in range(_CARDS - _DEALT, _CARDS):
        card, lands = scene.cards[count], _TURN - 2 * _REACH - _SETTLE
        for number in range(_TURN):
            lying = scene.cards[: count + (number >= lands)]
            scene.top.lay(lying)
            away = abs(number - lands) / _REACH
            holding = card.side if number < lands else None
            speed = 880j * away / _REACH
            hand = Hand(card.at + 440j * away**2, holding, speed) if away < 1 else None
            clear = _SETTLE <= number <= lands - _REACH or number >= lands + _REACH + _SETTLE
            yield scene.frame(hand), _markers(lying if clear else [])


def measure(seed: int = 1) -> Iterator[tuple[str, str]]:
    with one_thread():
        yield from _figures(_readers(), seed)


def _figures(readers: dict[str, Reader], seed: int) -> Iterator[tuple[str, str]]:
    for read in readers.values():
        read(np.zeros((64, 64), np.uint8))  # their tables are built on first use
    video = _Score()
    for number, light in enumerate(LIGHTS):
        stills = _Score()
        for take in range(_STILLS):
            scene = _Scene(light, (seed * len(LIGHTS) + number) * _STILLS + take)
            scene.top.lay(scene.cards)
            image, real = scene.frame(), _markers(scene.cards)
            for name, read in readers.items():
                stills.add(name, read, image, real, real)
        yield f"Stills in {light}, {_STILLS * _CARDS} stickers", stills.recall()
        yield "  CPU a frame", stills.cpu()
        yield "  Wrong numbers", stills.wrong()
        yield "  Cost of one still", f"{stills.ms(_OURS) / stills.ms(_STOCK):.1f} times {_STOCK}'s"
        video.include(film := _watch(scene, readers))
        yield "  As video", f"{film.ms(_STOCK) / film.ms(_OURS):.1f} times less CPU than {_STOCK}"
    yield f"Video in all three, {SIZE[0]}×{SIZE[1]}", video.recall()
    yield "  CPU a frame", video.cpu()
    yield "  Wrong numbers", video.wrong()
    for name in list(readers)[1:]:
        yield f"  Less CPU than {name}", f"{video.ms(name) / video.ms(_OURS):.1f} times"


def _watch(scene: _Scene, readers: dict[str, Reader]) -> _Score:
    score, watcher, real, waited = _Score(), TableWatcher(), _markers(scene.cards), 0
    for image, due in _film(scene):
        score.add(_OURS, lambda frame: set(watcher.see(frame)), image, due, real)
        waited += 1
        if due and waited >= _SAMPLE:
            waited = 0
            for name, read in list(readers.items())[1:]:
                score.add(name, read, image, due, real)
    return score
