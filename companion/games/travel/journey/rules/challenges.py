"""The challenge roll, and the chain of locations that it makes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.core.refusal import Refusal
from companion.games.travel.journey.rules import events as ev
from companion.games.travel.journey.rules.state import (
    AWAY,
    BEYOND,
    COINS,
    LONGEST_NOTE,
    NOTES,
    NOWHERE,
    SIDE_LETTERS,
    Location,
    Traveller,
    depth,
    is_side,
)
from companion.games.travel.journey.rules.working_state import WorkingState, written
from companion.games.travel.rules import Words
from companion.language import _


def values_of(tosses: list[int]) -> list[int]:
    """Stacked dice make one challenge of their sum, and one of each die."""
    return [sum(tosses), *tosses] if tosses[1:] else tosses


def challenge(work: WorkingState, words: Words) -> None:
    tosses = work.tosses(words)
    work.set(phase="challenge", chain=tuple(map(Location, values_of(tosses))))
    work.tell(ev.ChallengeRolled(roll=written(tosses), count=len(work.state.chain)))


def _location(work: WorkingState, words: Words) -> int:
    return words.number(range(1, len(work.state.chain) + 1), _("The location")) - 1


def _alter(work: WorkingState, index: int, location: Location) -> None:
    chain = work.state.chain
    work.set(chain=(*chain[:index], location, *chain[index + 1 :]))


def name(work: WorkingState, words: Words) -> None:
    index, text = _location(work, words), words.name()
    _alter(work, index, replace(work.state.chain[index], name=text))
    work.tell(ev.LocationNamed(number=index + 1, name=text))


def note(work: WorkingState, words: Words) -> None:
    """Write on a location. With no text, what was written is removed."""
    index, what = _location(work, words), words.one_of(NOTES)
    text = words.note(LONGEST_NOTE)
    changes: dict[str, Any] = {what: text}
    _alter(work, index, replace(work.state.chain[index], **changes))
    work.tell(ev.LocationNoted(number=index + 1, field=what, text=text or "—"))


def side(work: WorkingState, words: Words) -> None:
    index = _location(work, words)
    location = work.state.chain[index]
    if len(location.sides) == len(SIDE_LETTERS):
        raise Refusal(_("A location has at most {most} sides"), most=len(SIDE_LETTERS))
    text = words.name()
    _alter(work, index, replace(location, sides=(*location.sides, text)))
    work.tell(ev.SideAdded(place=f"{index + 1}{SIDE_LETTERS[len(location.sides)]}", name=text))


def swap(work: WorkingState, words: Words) -> None:
    """Reorder two locations. The chapter says that the order matters, but not what it is."""
    if any(each.place != NOWHERE for each in work.state.party):
        raise Refusal(_("The order is fixed once someone has entered"))
    chain, one, other = work.state.chain, _location(work, words), _location(work, words)
    if one == other:
        raise Refusal(_("Choose another location"))
    _alter(work, one, chain[other])
    _alter(work, other, chain[one])
    work.tell(ev.Swapped(number=one + 1, other=other + 1))


def _group(work: WorkingState, words: Words) -> list[Traveller]:
    """Read who moves together, with the carried last. All start from one place, and pay once."""
    group = [work.traveller(words)]
    while words:
        group.append(work.traveller(words))
    group.sort(key=lambda who: who.unconscious)
    for who in group:
        if group[0].unconscious or not who.movable:
            raise Refusal(_("{who} is unconscious"), who=who.name)
        if who.place in (BEYOND, AWAY):
            raise Refusal(_("{who} is out of this combat"), who=who.name)
        if who.place != group[0].place:
            raise Refusal(_("To move together, travellers must be in one place"))
    return list(dict.fromkeys(group))


def _put(
    work: WorkingState,
    group: list[Traveller],
    place: str,
    event: Callable[[str, str], ev.JourneyEvent],
) -> None:
    for who in group:
        work.change(who, place=place)
    work.tell(event(", ".join(who.name for who in group if not who.carried), place))
    if borne := [who.name for who in group if who.carried]:
        work.tell(ev.CarriedAlong(", ".join(borne)))


def enter(work: WorkingState, words: Words) -> None:
    there = words.one_of(work.state.places)
    group = _group(work, words)
    here = group[0].place
    if here == there:
        raise Refusal(_("{who} is already there"), who=group[0].name)
    if there != NOWHERE and depth(there) != depth(here):
        if is_side(there):
            raise Refusal(_("That side is reached from location {number}"), number=depth(there))
        _need_main(here)
        if abs(depth(there) - depth(here)) > 1:
            step = 1 if depth(there) > depth(here) else -1
            raise Refusal(_("Location {number} comes first"), number=depth(here) + step)
    _put(work, group, there, ev.FellBack if there == NOWHERE else ev.Entered)
    if depth(there) != depth(here):
        _meet_on_leaving(work, here)
        _meet_on_entering(work, there)


# An obstacle is only told: the players resolve it. A side location has none.
def _meet_on_entering(work: WorkingState, place: str) -> None:
    if place.isdigit() and (text := work.state.chain[int(place) - 1].entering):
        work.tell(ev.ObstacleOnEntering(int(place), text))


def _meet_on_leaving(work: WorkingState, place: str) -> None:
    if place.isdigit() and (text := work.state.chain[int(place) - 1].leaving):
        work.tell(ev.ObstacleOnLeaving(int(place), text))


def _need_main(place: str) -> None:
    if is_side(place):
        raise Refusal(_("Go back to location {number} first"), number=depth(place))


def bypass(work: WorkingState, words: Words) -> None:
    """Pass over the location ahead; with none ahead, the one that they stand in."""
    group = _group(work, words)
    _pass_over(work, group, min(depth(group[0].place) + 1, len(work.state.chain)))


def skip(work: WorkingState, words: Words) -> None:
    """Bypass the location that they stand in."""
    group = _group(work, words)
    if group[0].place == NOWHERE:
        raise Refusal(_("{who} is in no location"), who=group[0].name)
    _pass_over(work, group, depth(group[0].place))


def _pass_over(work: WorkingState, group: list[Traveller], number: int) -> None:
    _need_main(group[0].place)
    there = BEYOND if number == len(work.state.chain) else str(number + 1)
    _put(work, group, there, partial(ev.Bypassed, number=number))
    if group[0].place != str(number):
        _meet_on_leaving(work, group[0].place)
    _meet_on_entering(work, there)
    work.setback(work.tables.costs.bypass, "bypass")


def advance(work: WorkingState, words: Words) -> None:
    group, last = _group(work, words), len(work.state.chain)
    if group[0].place != str(last):
        raise Refusal(_("Advancing is done from location {number}, the last"), number=last)
    _put(work, group, BEYOND, ev.Advanced)
    _meet_on_leaving(work, str(last))


def leave(work: WorkingState, words: Words) -> None:
    group = _group(work, words)
    if group[0].place != NOWHERE:
        raise Refusal(_("Fall back to no location first"))
    _put(work, group, AWAY, ev.LeftCombat)
    work.setback(work.tables.costs.leave * len(work.state.chain), "leaving")


def dismiss(work: WorkingState, _words: Words) -> None:
    """The GM's table of challenges may hold results that need no combat."""
    work.tell(ev.Dismissed())
    _clear(work)


def resolve(work: WorkingState) -> None:
    """End the situation once nobody is left in it."""
    party = work.state.party
    if work.state.phase != "challenge" or any(each.in_combat for each in party):
        return
    if any(each.place == BEYOND for each in party):
        work.set(phase="reward")
        work.tell(ev.Overcome())
    else:
        work.tell(ev.NotOvercome())
        _clear(work)


def xp(work: WorkingState, words: Words) -> None:
    reward = words.number(COINS, _("XP"))
    for who in work.state.party:
        work.change(who, xp=who.xp + reward)
    work.tell(ev.XpAwarded(count=reward))
    _clear(work)


def _clear(work: WorkingState) -> None:
    party = tuple(replace(each, place=NOWHERE) for each in work.state.party)
    work.set(phase="road", chain=(), party=party)
