"""What setting out, the legs and their setbacks ask."""

from companion.core.moves import move
from companion.games.travel.asks import Ask, Flow, Option, number, pick
from companion.games.travel.journey.flows.asks import (
    Journey,
    carrying_cost,
    terms,
)
from companion.games.travel.journey.rules import events as ev
from companion.games.travel.journey.rules.state import (
    COUNTS,
    LEGS,
    Traveller,
)
from companion.language import _


def danger(game: Journey) -> Flow:
    now = game.state.danger
    level = yield from number("value", terms(game)["danger"], COUNTS, now)
    return [] if level == now else [move("danger", level)]


def length(game: Journey) -> Flow:
    state = game.state
    expedition = Option("open", _("Expedition"), "journey", _("No set length"))
    allowed = LEGS[max(0, state.legs - 1) :]
    title, now = _("Legs in all"), str(state.length or "open")
    return [move("length", (yield Ask("value", title, (expedition,), allowed, default=now)))]


def has_been_tended(game: Journey, who: Traveller) -> bool:
    """Say whether a fallen traveller has rested or healed since the party last chose to carry."""
    for played in reversed(game.history.moves):
        for event in played.events:
            match event:
                case ev.LegBegan():
                    return False
                case ev.PickedUp(who=who.name) | ev.FellUnconscious(who=who.name):
                    return False
                case ev.Rested():
                    return True
                case ev.SheetChanged(who=who.name, field="handicaps") if event.value < event.before:
                    return True
    return False


def _undecided(game: Journey) -> list[Traveller]:
    """List the unconscious of whom the next leg must ask whether they are carried."""
    fallen = (each for each in game.state.party if each.unconscious)
    return [each for each in fallen if not each.carried or has_been_tended(game, each)]


def leg(game: Journey) -> Flow:
    state, moves = game.state, []
    if state.legs_left != 0 and not all(each.unconscious for each in state.party):
        options = (
            Option("carry", _("Carry"), "weight", carrying_cost(game)),
            Option("up", _("Comes round"), "day"),
            Option("part", _("Leave behind"), "close"),
        )
        for who in _undecided(game):
            title = _("Is {who} still carried?") if who.carried else _("{who} is unconscious")
            usual = "up" if who.carried and not who.handicaps else "carry"
            verb = yield from pick("fallen", title.format(who=who.name), options, usual)
            if verb == "part":
                moves.append(move("part", who.name, "left"))
            elif verb == "up" or not who.carried:
                moves.append(move(verb, who.name))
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
