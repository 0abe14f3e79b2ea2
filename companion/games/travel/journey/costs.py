"""What a turn would cost, found by comparing the states before and after it."""

from collections.abc import Sequence

from companion.core.game_type import Played
from companion.core.views import Chip
from companion.games.travel.events import Event
from companion.games.travel.journey.rules.events import Forfeited
from companion.games.travel.journey.rules.state import Contract, State
from companion.games.travel.words import signed
from companion.language import ngettext

Turn = Sequence[Played[State, Event]]


def chips(before: State, after: State) -> tuple[Chip, ...]:
    """Tokens and handicaps are those of the whole party, less anyone who joins or leaves it."""
    pairs = [(old, new) for old in before.party if (new := after.traveller(old.number))]
    changes = (
        ("setback", after.setbacks - before.setbacks, -1),
        ("supplies", sum(new.supplies - old.supplies for old, new in pairs), 1),
        ("handicaps", sum(new.handicaps - old.handicaps for old, new in pairs), -1),
        ("coins", after.coins - before.coins, 1),
    )
    return tuple(
        Chip(icon, signed(change), "good" if change * welcome > 0 else "bad")
        for icon, change, welcome in changes
        if change
    )


def made_late(before: State, turn: Turn) -> list[Contract]:
    """List the contracts that a turn would make late, as they would then stand."""
    on_time = {each.number for each in before.contracts if not each.late}
    return [c for last in turn[-1:] for c in last.state.contracts if c.late and c.number in on_time]


def lost(before: State, turn: Turn) -> list[Contract]:
    if not any(isinstance(event, Forfeited) for played in turn for event in played.events):
        return []
    kept = {each.number for each in turn[-1].state.contracts}
    return [each for each in before.contracts if each.number not in kept]


def warning(before: State, turn: Turn) -> str:
    if count := len(lost(before, turn)):
        return ngettext("Loses a contract", "Loses {count} contracts", count).format(count=count)
    if count := len(made_late(before, turn)):
        text = ngettext("Makes a contract late", "Makes {count} contracts late", count)
        return text.format(count=count)
    return ""
