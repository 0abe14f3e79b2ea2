"""What setting out, the legs and their setbacks ask."""

from companion.core.moves import move
from companion.games.travel.asks import Ask, Flow, Option, number, pick
from companion.games.travel.journey.flows.asks import (
    Journey,
    carrying_cost,
    terms,
)
from companion.games.travel.journey.rules.state import (
    COUNTS,
    LEGS,
)
from companion.language import _


def danger(game: Journey) -> Flow:
    now = game.state.danger
    level = yield from number("value", terms(game)["danger"], COUNTS, now)
    return [move("danger", level)] * (level != now)


def length(game: Journey) -> Flow:
    state = game.state
    expedition = Option("open", _("Expedition"), "journey", _("No set length"))
    allowed = LEGS[max(0, state.legs - 1) :]
    title, now = _("Legs in all"), str(state.length or "open")
    return [move("length", (yield Ask("value", title, (expedition,), allowed, default=now)))]


def leg(game: Journey) -> Flow:
    state, moves = game.state, []
    fallen = [each for each in state.party if each.unconscious and not each.carried]
    if state.legs_left != 0 and not all(each.unconscious for each in state.party):
        options = (
            Option("carry", _("Carry"), "weight", carrying_cost(game)),
            Option("up", _("Comes round"), "day"),
            Option("part", _("Leave behind"), "close"),
        )
        for who in fallen:
            title = _("{who} is unconscious").format(who=who.name)
            verb = yield from pick("fallen", title, options, "carry")
            moves.append(move(verb, who.name, *["left"] * (verb == "part")))
    return [*moves, move("leg")]


def setback(game: Journey) -> Flow:
    game.run(move("setback"))
    hint = _("Each takes a token from every traveller, and adds 1 to the {danger} and the tally")
    count = yield from number(
        "count", _("How many setbacks?"), COUNTS[1:], 1, hint.format(**terms(game))
    )
    return [move("setback", count)]


def give_up(game: Journey) -> Flow:
    hint = _("Contracts that are still open are lost") if game.state.contracts else ""
    option = Option("yes", _("Give up and return"), "turn")
    yield Ask("sure", _("End the journey here?"), (option,), hint=hint, warns=bool(hint))
    return [move("return")]
