"""What the actions in a Challenge Situation ask, and who they move."""

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.travel.asks import Ask, Asking, Flow, Option, number, pick, text
from companion.games.travel.journey import words
from companion.games.travel.journey.flows.asks import Journey, roll, selected
from companion.games.travel.journey.flows.notes import from_table, table_key
from companion.games.travel.journey.rules.state import (
    COINS,
    LONGEST_NOTE,
    NOTES,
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
    hint = _("Use the stack numbers for {danger} {level}. All those numbers are trapped")
    hint = hint.format(level=state.danger, **words.terms(game.tables, state.variant))
    rolled = yield from roll(game, _("Challenge roll"), hint, move("challenge"))
    return [rolled, *from_table(game.run(rolled)[-1].state, game.group_table.known)]


def reward(_table: Journey) -> Flow:
    title = _("XP for each traveller")
    return [move("xp", (yield from number("xp", title, COINS, None, _("The GM decides"))))]


def hindmost(state: State) -> list[Traveller]:
    active = [each for each in state.party if each.in_combat]
    last = min((each.place for each in active), key=lambda p: (depth(p), p), default="")
    return [each for each in active if each.place == last]


def movers(game: Journey) -> list[Traveller]:
    """List who moves: the selected, or else those furthest behind, and any whom they carry.

    A carried traveller goes with the last bearers to leave a place, unless selected sooner.
    """
    party = game.state.party
    active = [each for each in party if each.in_combat]
    group = selected(game) or hindmost(game.state)
    if group and all(each in group for each in active if each.place == group[0].place):
        group += [t for t in party if t.carried and t.place == group[0].place and t not in group]
    return sorted(group, key=lambda who: who.unconscious)


def going(game: Journey, verb: str, *place: str) -> Move:
    return move(verb, *place, *(each.name for each in movers(game)))


def at_the_last(game: Journey) -> bool:
    """Say whether those who move have no location ahead."""
    count = len(game.state.chain)
    return any(who.in_combat and 0 < depth(who.place) == count for who in movers(game))


def forward(game: Journey) -> tuple[str, Move]:
    """Find the next step along the chain: its name and its move."""
    group = movers(game)
    here = group[0].place if group and group[0].in_combat else NOWHERE
    if game.state.chain and here == str(len(game.state.chain)):
        return _("Advance"), going(game, "advance")
    there = depth(here) if is_side(here) else depth(here) + 1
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


def name(game: Journey, touched: int = 0) -> Flow:
    place = touched or (yield from _location(game, "location", _("Which location?")))
    location = game.state.chain[place - 1]
    title = _("Challenge {which}").format(which=location.value)
    # A second name is for this situation only.
    figure = "" if location.name else table_key(location.value)
    return [move("name", place, (yield Ask("name", title, text=True, figure=figure)))]


def note(game: Journey, touched: int = 0) -> Flow:
    place = touched or (yield from _location(game, "location", _("Which location?")))
    location, names = game.state.chain[place - 1], words.note_names()
    icons = {"about": "book", "entering": "cross", "leaving": "walk"}
    options = (Option(what, names[what], icons[what]) for what in NOTES)
    what = yield from pick("what", place_name(game.state, str(place)), options)
    written = yield Ask(
        "text",
        names[what],
        text=True,
        default=getattr(location, what),
        figure=table_key(location.value, what),
        afresh=True,
        longest=LONGEST_NOTE,
    )
    return [move("note", place, what, written) if written else move("note", place, what)]


def side(game: Journey, touched: int = 0) -> Flow:
    place = touched or (yield from _location(game, "location", _("Beside which location?")))
    usual = _("Side")
    game.run(move("side", place, usual))
    return [move("side", place, (yield from text("name", _("Name of the side location"))) or usual)]


def swap(game: Journey, touched: int = 0) -> Flow:
    if len(game.state.chain) == 1:
        raise Refusal(_("There is only one location"))
    game.run(move("swap", 1, 2))
    one = touched or (yield from _location(game, "location", _("Which location?")))
    return [
        move("swap", one, (yield from _location(game, "other", _("Swap it with which location?"))))
    ]
