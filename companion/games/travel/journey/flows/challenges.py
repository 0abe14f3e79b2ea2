"""What the actions in a Challenge Situation ask, and who they move."""

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.travel.asks import Ask, Asking, Flow, Option, number, pick, text
from companion.games.travel.journey import words
from companion.games.travel.journey.flows.asks import Journey, roll
from companion.games.travel.journey.rules.challenges import values_of
from companion.games.travel.journey.rules.state import (
    COINS,
    NOWHERE,
    SIDE_LETTERS,
    State,
    Traveller,
    depth,
    is_side,
)
from companion.language import _


def challenge(game: Journey) -> Flow:
    state = game.state
    hint = _("Stack numbers come from {danger} {level}, and all are trapped")
    hint = hint.format(level=state.danger, **words.terms(game.tables, state.variant))
    rolled = yield from roll(game, _("Challenge roll"), hint, move("challenge"))
    moves = [rolled]
    for place, value in enumerate(values_of([int(toss) for toss in rolled.args]), 1):
        naming = move("name", place, game.group_table.known.get(f"challenge {value}", ""))
        moves += [] if game.objection(rolled, naming) else [naming]
    return moves


def reward(_table: Journey) -> Flow:
    title = _("XP for each traveller")
    return [move("xp", (yield from number("xp", title, COINS, None, _("The GM decides"))))]


def movers(game: Journey) -> list[Traveller]:
    """The selected traveller, or else all who are furthest behind."""
    if chosen := game.state.traveller(game.draft.person):
        return [chosen]
    active = [each for each in game.state.party if each.in_combat]
    last = min((each.place for each in active), key=lambda p: (depth(p), p), default="")
    return [each for each in active if each.place == last]


def going(game: Journey, verb: str, *place: str) -> Move:
    return move(verb, *place, *(each.name for each in movers(game)))


def midway(game: Journey) -> bool:
    """Whether those who move have both a location that they are in, and one ahead, to bypass."""
    return any(
        who.in_combat and 0 < depth(who.place) < len(game.state.chain) for who in movers(game)
    )


def forward(game: Journey) -> tuple[str, Move]:
    """The next step along the chain, and its name."""
    group = movers(game)
    here = group[0].place if group and group[0].in_combat else NOWHERE
    if game.state.chain and here == str(len(game.state.chain)):
        return _("Advance"), going(game, "advance")
    there = depth(here) + (not is_side(here))
    return _("Enter {place}").format(place=there), going(game, "enter", str(there))


def location_name(state: State, place: int) -> str:
    location = state.chain[place - 1]
    return location.name or _("Challenge {which}").format(which=location.value)


def place_name(state: State, place: str) -> str:
    if not is_side(place):
        return f"{place}. {location_name(state, int(place))}"
    return f"{place}. {state.chain[depth(place) - 1].sides[SIDE_LETTERS.index(place[-1])]}"


def _location(game: Journey, key: str, title: str) -> Asking[int]:
    places = range(1, len(game.state.chain) + 1)
    if len(places) == 1:
        return 1
    options = (Option(str(n), place_name(game.state, str(n))) for n in places)
    return int((yield from pick(key, title, options)))


def name(game: Journey) -> Flow:
    place = yield from _location(game, "location", _("Which location?"))
    location = game.state.chain[place - 1]
    title, entry = (
        _("Challenge {which}").format(which=location.value),
        f"challenge {location.value}",
    )
    figure = "" if location.name else entry  # a second name is for this situation only
    return [move("name", place, (yield Ask("name", title, text=True, figure=figure)))]


def side(game: Journey) -> Flow:
    place = yield from _location(game, "location", _("Beside which location?"))
    usual = _("Side")
    game.run(move("side", place, usual))
    return [move("side", place, (yield from text("name", _("Name of the side location"))) or usual)]


def swap(game: Journey) -> Flow:
    if len(game.state.chain) == 1:
        raise Refusal(_("There is only one location"))
    game.run(move("swap", 1, 2))
    one = yield from _location(game, "location", _("Which location?"))
    return [move("swap", one, (yield from _location(game, "other", _("Changes places with"))))]
