"""Counts and sizes of the owner's cards and games for a report, with no name or picture."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from card_markers import is_card
from companion.store import rows
from companion.store.database import peek, transaction
from companion.store.errors import FAILURES, StoreError
from companion.store.pictures import Pictures
from companion.vision.photo import as_corners, sides

_GAMES = 5


def card_figures(folder: Path) -> Iterator[str]:
    cards = [picture for marker, picture in Pictures(folder).all.items() if is_card(marker)]
    yield f"Cards with a picture: {len(cards)}"
    if not cards:
        return
    lengths = [max(sides(as_corners(card.corners))) for card in cards]
    yield f"Their length in pixels: shortest {min(lengths):.0f}, median {median(lengths):.0f}"
    qualities = [card.quality for card in cards]
    yield f"Their quality: lowest {min(qualities):.2f}, median {median(qualities):.2f}"
    yield f"Retaken, turned or cropped by hand: {sum(card.by_hand for card in cards)}"
    tried = [card.read for card in cards if card.read is not None]
    yield f"A title was read on: {sum(map(bool, tried))} of {len(tried)} tried"


def game_figures(folder: Path) -> Iterator[str]:
    try:
        with closing(peek(folder)) as db, transaction(db, write=False):
            games = rows.select(db, "WHERE NOT simulated ORDER BY touched DESC LIMIT ?", _GAMES)
    except (StoreError, *FAILURES):  # the check of storage says why
        return
    for game in games:
        yield f"A recent game: {game.kind}, {game.head} turns, {game.outcome or 'not finished'}"
