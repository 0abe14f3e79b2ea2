"""The figures of whole games with no stickers. The window must be open before this is imported."""

import secrets
import time
from collections import Counter
from collections.abc import Iterator

from companion.bench.checked_game import CheckedGame
from companion.bench.checked_spot_game import CheckedSpotGame
from companion.bench.overhead import staged_robot
from companion.games.road.bot.player import Bot
from companion.games.road.deck.file import practice_deck
from companion.store.pictures import Pictures

ON_AN_ALBUM = 5  # games in a row, from an empty one


def measure(
    games: int, seed: int | None = None, *, glare: bool = True
) -> Iterator[tuple[str, str]]:
    """Play a few games on each new album, by turns at the scan spot and overhead."""
    first = secrets.randbits(31) if seed is None else seed
    began, bot = time.process_time(), Bot(practice_deck())
    counts = {"Scan spot": Counter[str](), "Overhead": Counter[str]()}
    with staged_robot(stickers=False) as robot:
        for number in range(games):
            if number % ON_AN_ALBUM == 0:
                robot.shell.demo_pictures = Pictures()
            overhead = number // ON_AN_ALBUM % 2
            game = (CheckedGame if overhead else CheckedSpotGame)(
                robot, bot, first + number, glare=glare
            )
            counts["Overhead" if overhead else "Scan spot"].update(game.play(), games=1)
    for placement, n in counts.items():
        yield from ((f"{placement}, {label}", figure) for label, figure in _figures(n) if n)
    yield "First seed", str(first)
    yield "CPU, with rendering", f"{time.process_time() - began:.0f} s"


def _figures(n: Counter[str]) -> Iterator[tuple[str, str]]:
    yield "games finished", f"{n['finished']} of {n['games']}, in {n['frames']:,} frames"
    yield "cards and backs taken", f"{n['cards']:,} and {n['backs']:,}"
    yield "wrong, doubled, decisions skipped", f"{n['wrong']}, {n['doubled']}, {n['skipped']}"
    for kind, label in (("cards", "faces"), ("backs", "backs")):
        known = n[f"known {kind}"]
        read = known - n[f"touched {kind}"]
        yield (
            f"learned {label} read with no touch",
            f"{read:,} of {known:,} ({read / max(known, 1):.1%})",
        )
    yield "offered as new, and as new again", f"{n['new']:,} and {n['new again']}"
    yield (
        "asked in doubt, confirmed, picked by name",
        f"{n['unsure']}, {n['confirmed']}, {n['missed']}",
    )
    yield "first pictures for which the player leaned out of the glare", str(n["leaned"])
    yield "needless questions", str(n["needless"])
    yield "disturbances, and patches of glare", f"{n['disturbances']:,} and {n['glares']:,}"
