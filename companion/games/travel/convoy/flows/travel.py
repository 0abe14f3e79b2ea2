"""How far a convoy goes, for how long, and who goes with it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.core.views import Chip
from companion.games.travel.asks import Ask, Asking, Flow, Option, pick
from companion.games.travel.convoy import pace
from companion.games.travel.convoy.flows import asks as ask
from companion.games.travel.convoy.flows.asks import Convoy
from companion.games.travel.convoy.flows.fuel import fuelling
from companion.games.travel.convoy.rules.state import (
    MILES,
    MINUTES,
    Person,
    Unit,
)
from companion.games.travel.words import distance, duration
from companion.language import _, ngettext

_MINUTES = (10, 15, 30, 45, 60, 90, 120, 180, 240, 360, 480)
_MILES = (5, 10, 20, 25, 30, 40, 50, 75, 100, 150, 200)


def _names(members: Sequence[Person | Unit]) -> str:
    return ", ".join(each.name for each in members)


def _minutes(game: Convoy, title: str, hint: str, too_fast: Callable[[int], object]) -> Asking[int]:
    """Ask for a time, showing the checks that each would bring, even one from the keypad."""
    options = []
    for each in _MINUTES:
        note = _("Too fast") if too_fast(each) else ""
        options.append(
            Option(str(each), duration(each), "", note, chips=ask.chips(game, move("wait", each)))
        )
    span = MINUTES[1:]
    minutes = yield from ask.usual_or_other("minutes", title, options, _("Minutes"), span, hint)
    if minutes not in _MINUTES and (cost := ask.cost(game, move("wait", minutes))):
        yield from pick("sure", title, [Option("yes", duration(minutes), "clock", cost)], "yes")
    return minutes


def wait(game: Convoy) -> Flow:
    return [move("wait", (yield from _minutes(game, _("How long?"), "", lambda _minutes: "")))]


def drive(game: Convoy) -> Flow:
    state, moves = game.state, (yield from fuelling(game))
    going = pace.travelling(state)
    left = _names([each for each in state.leaders if each not in going])
    hint = _("Not travelling: {names}").format(names=left) if left else ""
    options = [Option(str(each), str(each), chips=_fuel(game, moves, each)) for each in _MILES]
    title = _("How many miles?")
    miles = yield from ask.usual_or_other("miles", title, options, _("Miles"), MILES, hint)
    outpaced = partial(pace.outpaced, state, miles, entries=game.group_table.known)
    facts = [distance(miles), *(c.text for c in _fuel(game, moves, miles))]
    minutes = yield from _minutes(game, _("How long does it take?"), " · ".join(facts), outpaced)
    trip = [*moves, move("drive", miles, "in", minutes)]
    if slow := outpaced(minutes):
        return (yield from _warn(game, miles, minutes, slow, trip))
    return trip


def _fuel(game: Convoy, first: list[Move], miles: int) -> tuple[Chip, ...]:
    cost = ask.chips(game, *first, move("drive", miles, "in", 1))
    return tuple(each for each in cost if each.icon == "fuel")


def _paces(game: Convoy, minutes: int, slow: list[Person | Unit]) -> Iterator[str]:
    alike = defaultdict(list)
    for each in slow:
        # Rounded down, so that it always falls short of the distance that was asked for.
        miles = int(pace.reach(each, minutes, game.group_table.known))
        alike[isinstance(each, Person), miles].append(each)
    for (walking, miles), members in alike.items():
        names = _("{names} on foot").format(names=_names(members)) if walking else _names(members)
        text = ngettext(
            "{names}: about {count} mile at best in that time",
            "{names}: about {count} miles at best in that time",
            miles,
        )
        yield text.format(names=names, count=miles)


def _warn(
    game: Convoy, miles: int, minutes: int, slow: list[Person | Unit], trip: list[Move]
) -> Flow:
    without = [*(move("stay", each.name) for each in slow), *trip]
    refusal, cost = game.objection(*without), ask.chips(game, *without)
    options = (
        Option("anyway", _("Travel anyway"), "road", chips=ask.chips(game, *trip)),
        Option("stay", _("They stay behind"), "clock", "", refusal, cost),
    )
    title = _("{miles} in {time}?").format(miles=distance(miles), time=duration(minutes))
    speed = _("That is {speed} miles an hour").format(speed=round(miles * 60 / minutes))
    hint = " · ".join([speed, *_paces(game, minutes, slow)])
    answer = yield Ask("pace", title, options, default="anyway", hint=hint, warns=True)
    return without if answer == "stay" else trip


def split(game: Convoy) -> Flow:
    """Part of the convoy travels while the rest waits, until it is told otherwise."""
    state, leaders = game.state, game.state.leaders
    if not leaders:
        raise Refusal(_("The convoy is empty"))
    before = [each for each in leaders if each.id not in state.staying]
    hint = _("Whoever is carried, towed or led goes with them")
    notes = _("Travels"), _("Stays behind")
    now = yield from ask.several(_("Who travels?"), leaders, before, notes, lambda _going: hint)
    changed = [each for each in leaders if (each in before) != (each in now)]
    return [move("rejoin" if each in now else "stay", each.name) for each in changed]
