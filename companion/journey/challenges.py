"""The challenge roll, and the chain of locations that it makes."""

from msgspec.structs import replace

from companion.journey.play import Play, written
from companion.journey.state import (
    AWAY,
    BEYOND,
    COINS,
    NOWHERE,
    SIDE_LETTERS,
    Location,
    Traveller,
    depth,
    is_side,
)
from companion.language import _
from companion.refusal import Refusal
from companion.trip import Words


def values_of(tosses: list[int]) -> list[int]:
    """Stacked dice make one challenge of their sum, and one of each die."""
    return [sum(tosses), *tosses] if tosses[1:] else tosses


def challenge(play: Play, words: Words) -> None:
    tosses = play.tosses(words)
    play.set(phase="challenge", chain=tuple(map(Location, values_of(tosses))))
    play.tell("challenge", roll=written(tosses), count=len(play.state.chain))


def _location(play: Play, words: Words) -> int:
    return words.number(range(1, len(play.state.chain) + 1), _("The location")) - 1


def _alter(play: Play, index: int, location: Location) -> None:
    chain = play.state.chain
    play.set(chain=(*chain[:index], location, *chain[index + 1 :]))


def name(play: Play, words: Words) -> None:
    index, text = _location(play, words), words.name()
    _alter(play, index, replace(play.state.chain[index], name=text))
    play.tell("named", number=index + 1, name=text)


def side(play: Play, words: Words) -> None:
    index = _location(play, words)
    location = play.state.chain[index]
    if len(location.sides) == len(SIDE_LETTERS):
        raise Refusal(_("A location has at most {most} sides"), most=len(SIDE_LETTERS))
    text = words.name()
    _alter(play, index, replace(location, sides=(*location.sides, text)))
    play.tell("side", place=f"{index + 1}{SIDE_LETTERS[len(location.sides)]}", name=text)


def swap(play: Play, words: Words) -> None:
    """The chapter says that the order matters, but not what it is."""
    if any(each.place != NOWHERE for each in play.state.party):
        raise Refusal(_("The order is fixed once someone has entered"))
    chain, one, other = play.state.chain, _location(play, words), _location(play, words)
    if one == other:
        raise Refusal(_("Choose another location"))
    _alter(play, one, chain[other])
    _alter(play, other, chain[one])
    play.tell("swapped", number=one + 1, other=other + 1)


def _group(play: Play, words: Words) -> list[Traveller]:
    """Those who act together. They start from one place, and share any cost."""
    group = [play.awake(words)]
    while words:
        group.append(play.awake(words))
    for who in group:
        if not who.in_combat:
            raise Refusal(_("{who} is out of this combat"), who=who.name)
        if who.place != group[0].place:
            raise Refusal(_("To move together, travellers must be in one place"))
    return list(dict.fromkeys(group))


def _put(play: Play, group: list[Traveller], place: str, what: str, **facts: int) -> None:
    for who in group:
        play.change(who, place=place)
    names = ", ".join(who.name for who in group)
    play.tell(what, who=names, place=place, **facts)


def enter(play: Play, words: Words) -> None:
    there = words.one_of(play.state.places)
    group = _group(play, words)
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
    _put(play, group, there, "fell back" if there == NOWHERE else "entered")


def _need_main(place: str) -> None:
    if is_side(place):
        raise Refusal(_("Go back to location {number} first"), number=depth(place))


def bypass(play: Play, words: Words) -> None:
    """Pass over the location ahead; with none ahead, the one that they stand in."""
    group = _group(play, words)
    _pass_over(play, group, min(depth(group[0].place) + 1, len(play.state.chain)))


def skip(play: Play, words: Words) -> None:
    """Bypass the location that they stand in."""
    group = _group(play, words)
    if group[0].place == NOWHERE:
        raise Refusal(_("{who} is in no location"), who=group[0].name)
    _pass_over(play, group, depth(group[0].place))


def _pass_over(play: Play, group: list[Traveller], number: int) -> None:
    _need_main(group[0].place)
    there = BEYOND if number == len(play.state.chain) else str(number + 1)
    _put(play, group, there, "bypassed", number=number)
    play.setback(play.tables.costs.bypass, "bypass")


def advance(play: Play, words: Words) -> None:
    group, last = _group(play, words), len(play.state.chain)
    if group[0].place != str(last):
        raise Refusal(_("Advancing is done from location {number}, the last"), number=last)
    _put(play, group, BEYOND, "advanced")


def leave(play: Play, words: Words) -> None:
    group = _group(play, words)
    if group[0].place != NOWHERE:
        raise Refusal(_("Fall back to no location first"))
    _put(play, group, AWAY, "left")
    play.setback(play.tables.costs.leave * len(play.state.chain), "leaving")


def dismiss(play: Play, _words: Words) -> None:
    """The GM's table of challenges may hold results that need no combat."""
    play.tell("dismissed")
    _clear(play)


def resolve(play: Play) -> None:
    """End the situation once nobody is left in it."""
    party = play.state.party
    if play.state.phase != "challenge" or any(each.in_combat for each in party):
        return
    if any(each.place == BEYOND for each in party):
        play.set(phase="reward")
        play.tell("overcome")
    else:
        play.tell("not overcome")
        _clear(play)


def xp(play: Play, words: Words) -> None:
    reward = words.number(COINS, _("XP"))
    for who in play.state.party:
        play.change(who, xp=who.xp + reward)
    play.tell("xp", count=reward)
    _clear(play)


def _clear(play: Play) -> None:
    party = tuple(replace(each, place=NOWHERE) for each in play.state.party)
    play.set(phase="road", chain=(), party=party)
