"""How two states of one game differ, and the corrections that carry that over to a third."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from companion.core.moves import Move, move
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.corrections import figures, ranges
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.events import Differed
from companion.games.road.rules.state import State
from companion.games.road.rules.unknown import Unknown


def _shown(deck: Deck, state: State) -> dict[str, int]:
    shown = {what: n for what, n in figures(state).items() if not what.endswith("-deck")}
    for what, figure in (("strength", state.strength), ("weight", state.weight)):
        with suppress(Unknown):
            shown[what] = figure(deck)
    return shown


def _held_only_in(state: State, other: State) -> tuple[str, ...]:
    held = (*other.inventory, *other.allies)
    return tuple(card for card in (*state.inventory, *state.allies) if card not in held)


def differences(old_deck: Deck, old: State, new_deck: Deck, new: State) -> Iterator[Differed]:
    """How two states differ in what the play screen shows."""
    before = _shown(old_deck, old)
    held = {"carried": _held_only_in(new, old), "gone": _held_only_in(old, new)}
    implied = ("strength", "weight") if any(held.values()) else ()
    for what, now in _shown(new_deck, new).items():
        if before.get(what, now) != now and what not in implied:
            yield Differed(what, now, before[what])
    yield from (Differed(what, cards=cards) for what, cards in held.items() if cards)
    for what in ("land", "destination") if old.day == new.day else ("destination",):
        card, over = getattr(new, what), getattr(old, what)
        if card and over and card != over:
            yield Differed(what, card=card, over=over)


def shifted(deck: Deck, today: State, what: str, by: int) -> Iterator[Move]:
    """The correction that changes a figure by so much, or as far as it goes."""
    now, allowed = figures(today)[what], ranges(deck, today).get(what, range(1))
    if (value := max(allowed[0], min(allowed[-1], now + by))) != now:
        yield move("fix", what, value)


def carried_over(deck: Deck, pairs: Sequence[tuple[State, State]], today: State) -> Iterator[Move]:
    """Corrections that change `today` by as much as each new state differs from its old one."""
    shifts: Counter[str] = Counter()
    for old, new in pairs:
        same_day = today.day == old.day == new.day  # a past day's Land and Road cards are done with
        if new.destination != old.destination:
            yield move("fix", "destination", new.destination)
        if new.land != old.land and same_day:
            yield move("fix", "land", new.land)
        yield from (move("fix", "remove", card) for card in _held_only_in(old, new))
        yield from (move("fix", "add", card) for card in _held_only_in(new, old))
        was, wanted = figures(old), figures(new)
        shifts.update({n: wanted[n] - was[n] for n in was if same_day or n != "roads"})
    # The gauges come last, since one of them may end the game.
    for what in ("roads", "fatalities", "destiny", "meter", *GAUGES):
        yield from shifted(deck, today, what, shifts[what])
