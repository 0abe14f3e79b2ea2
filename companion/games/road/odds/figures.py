"""Chances as they are shown, and the choice that they allow to be suggested."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from companion.games.road.bot.rates import Rate

TOO_WIDE = 30  # points of interval, from which a figure says too little to be shown


class Chances(NamedTuple):
    """A choice's chances of surviving today and of winning. Each is None if it can't be given."""

    day: Rate | None = None
    win: Rate | None = None


def percent(chance: Rate) -> int:
    """Round a chance to a percentage, which is 0 or 100 only if the outcome is certain."""
    whole = round(100 * chance.share)
    return whole if chance.exact else min(99, max(1, whole))


def interval(chance: Rate) -> tuple[int, int]:
    shown = percent(chance)
    return min(shown, floor(100 * chance.low)), max(shown, ceil(100 * chance.high))


def is_sharp(chance: Rate) -> bool:
    low, high = interval(chance)
    return high - low < TOO_WIDE


def unbeaten(chances: Sequence[Chances]) -> list[int]:
    """The choices that have the highest figure both for today and for winning."""
    shown = [[percent(chance) for chance in each if chance] for each in chances]
    if any(len(row) < len(Chances()) for row in shown):
        return []
    highest = [max(column) for column in zip(*shown, strict=True)]
    return [choice for choice, row in enumerate(shown) if row == highest]


def suggest(chances: Sequence[Chances], favourite: int) -> int | None:
    """Pick the choice to suggest: the favourite, or one that wins as often and is safer today.

    There is none if another choice shows a higher figure.
    """
    wins = [percent(each.win) if each.win else 0 for each in chances]
    level = [choice for choice in unbeaten(chances) if wins[choice] == wins[favourite] > 0]
    if len(chances) < 2 or not level:
        return None
    return favourite if favourite in level else level[0]
