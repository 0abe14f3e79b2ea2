"""Time the naming of one card, and measure the album's memory, with few learned cards and many.

python -m companion.bench.album 125 1000
"""

import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Annotated, NamedTuple, TypeVar

import numpy as np
import typer

from companion.bench.drawn_cards import corners_at, drawn_card, photo_of, table_with
from companion.bench.threads import one_thread
from companion.vision import Album

T = TypeVar("T")

# The picture's size, and the card's length in it.
VIEWS = {
    "overhead crop": ((340, 340), 240),
    "spot 640x480": ((640, 480), 360),
    "spot 1920x1080": ((1920, 1080), 700),
}
_WEIGHED = 20


class Naming(NamedTuple):
    right: int
    wrong: int
    milliseconds: list[float]


def _timed(work: Callable[[], T]) -> tuple[T, float]:
    start = time.process_time()
    return work(), 1000 * (time.process_time() - start)


def _learn(album: Album, card: int) -> float:
    photo = photo_of(drawn_card(card), 360, seed=card)
    return _timed(partial(album.learn, str(card), *photo))[1]


def name_cards(album: Album, view: str, tries: int, seed: int) -> Naming:
    (width, height), length = VIEWS[view]
    rng, right, wrong, times = np.random.default_rng(seed), 0, 0, []
    for key in rng.choice(album.keys, tries):
        card = drawn_card(int(key))
        corners = corners_at(card, complex(width, height) / 2, length, rng.uniform(0, 360))
        picture = table_with([(card, corners)], (width, height), int(rng.integers(10**6)))
        matches, milliseconds = _timed(partial(album.read, picture))
        right += any(match.key == key for match in matches)
        wrong += sum(match.key != key for match in matches)
        times.append(milliseconds)
    return Naming(right, wrong, times)


def megabytes_a_card() -> float:
    album = Album()
    _learn(album, 0)  # the first card also builds the tables that all cards share
    tracemalloc.start()
    for card in range(1, _WEIGHED + 1):
        _learn(album, card)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return held / _WEIGHED / 1e6


def main(
    sizes: Annotated[list[int] | None, typer.Argument()] = None, tries: int = 20, seed: int = 1
) -> None:
    with one_thread():
        print(f"{megabytes_a_card():.2f} MB a card. Times are CPU on one core.")
        album, learning = Album(), []
        for size in sorted(sizes or (125, 1000)):
            learning += [_learn(album, card) for card in range(len(album.keys), size)]
            forgetting = _timed(partial(album.forget, "0"))[1]
            print(
                f"{size} cards: learned in {sum(learning) / 1000:.1f} s; "
                f"one is forgotten in {forgetting:.0f} ms and learned in {_learn(album, 0):.0f} ms"
            )
            for view in VIEWS:
                right, wrong, times = name_cards(album, view, tries, seed)
                print(
                    f"  {view:15} {right}/{tries} named, {wrong} wrong; "
                    f"median {median(times):.0f} ms, worst {max(times):.0f} ms"
                )


if __name__ == "__main__":
    typer.run(main)
