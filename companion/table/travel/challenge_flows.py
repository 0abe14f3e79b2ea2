"""What the actions in a Challenge Situation ask, and who they move."""

from companion.journey.challenges import values_of
from companion.journey.state import COINS, NOWHERE, SIDE_LETTERS, State, Traveller, depth, is_side
from companion.language import _
from companion.refusal import Refusal
from companion.table.travel import journey_words as words
from companion.table.travel.asks import Ask, Asking, Flow, Option, number, pick, text
from companion.table.travel.journey_asks import Journey, roll
from companion.trip import Move, move


def challenge(table: Journey) -> Flow:
    state = table.state
    hint = _("Stack numbers come from {danger} {level}, and all are trapped")
    hint = hint.format(level=state.danger, **words.terms(table.tables, state.variant))
    rolled = yield from roll(table, _("Challenge roll"), hint, move("challenge"))
    moves = [rolled]
    for place, value in enumerate(values_of([int(toss) for toss in rolled.args]), 1):
        naming = move("name", place, table.figures.known.get(f"challenge {value}", ""))
        moves += [] if table.objection(rolled, naming) else [naming]
    return moves


def reward(_table: Journey) -> Flow:
    title = _("XP for each traveller")
    return [move("xp", (yield from number("xp", title, COINS, None, _("The GM decides"))))]


def movers(table: Journey) -> list[Traveller]:
    """The selected traveller, or else all who are furthest behind."""
    if chosen := table.state.traveller(table.draft.person):
        return [chosen]
    active = [each for each in table.state.party if each.in_combat]
    last = min((each.place for each in active), key=lambda p: (depth(p), p), default="")
    return [each for each in active if each.place == last]


def going(table: Journey, verb: str, *place: str) -> Move:
    return move(verb, *place, *(each.name for each in movers(table)))


def midway(table: Journey) -> bool:
    """Whether those who move have both a location that they are in, and one ahead, to bypass."""
    return any(
        who.in_combat and 0 < depth(who.place) < len(table.state.chain) for who in movers(table)
    )


def forward(table: Journey) -> tuple[str, Move]:
    """The next step along the chain, and its name."""
    group = movers(table)
    here = group[0].place if group and group[0].in_combat else NOWHERE
    if table.state.chain and here == str(len(table.state.chain)):
        return _("Advance"), going(table, "advance")
    there = depth(here) + (not is_side(here))
    return _("Enter {place}").format(place=there), going(table, "enter", str(there))


def location_name(state: State, place: int) -> str:
    location = state.chain[place - 1]
    return location.name or _("Challenge {which}").format(which=location.value)


def place_name(state: State, place: str) -> str:
    if not is_side(place):
        return f"{place}. {location_name(state, int(place))}"
    return f"{place}. {state.chain[depth(place) - 1].sides[SIDE_LETTERS.index(place[-1])]}"


def _location(table: Journey, key: str, title: str) -> Asking[int]:
    places = range(1, len(table.state.chain) + 1)
    if len(places) == 1:
        return 1
    options = (Option(str(n), place_name(table.state, str(n))) for n in places)
    return int((yield from pick(key, title, options)))


def name(table: Journey) -> Flow:
    place = yield from _location(table, "location", _("Which location?"))
    location = table.state.chain[place - 1]
    title, entry = (
        _("Challenge {which}").format(which=location.value),
        f"challenge {location.value}",
    )
    figure = "" if location.name else entry  # a second name is for this situation only
    return [move("name", place, (yield Ask("name", title, text=True, figure=figure)))]


def side(table: Journey) -> Flow:
    place = yield from _location(table, "location", _("Beside which location?"))
    usual = _("Side")
    table.run(move("side", place, usual))
    return [move("side", place, (yield from text("name", _("Name of the side location"))) or usual)]


def swap(table: Journey) -> Flow:
    if len(table.state.chain) == 1:
        raise Refusal(_("There is only one location"))
    table.run(move("swap", 1, 2))
    one = yield from _location(table, "location", _("Which location?"))
    return [move("swap", one, (yield from _location(table, "other", _("Changes places with"))))]
