"""What the actions that ask questions would cost, as far as is known before they are answered."""

from companion.core.moves import move
from companion.games.travel.asks import Outlook
from companion.games.travel.journey.flows.asks import Journey
from companion.games.travel.journey.rules.state import COUNTS, Traveller
from companion.language import _


def leg(game: Journey) -> Outlook:
    fallen = [each for each in game.state.party if each.unconscious and not each.carried]
    return Outlook([*(move("carry", each.name) for each in fallen), move("leg")], _("If carried"))


def forage(game: Journey) -> Outlook:
    awake = [each for each in game.state.party if not each.unconscious]
    failures = [move("forage", each.name, "against", COUNTS[-1], 1) for each in awake]
    return Outlook(failures[:1], _("If it fails"))


def buyers(game: Journey) -> list[Traveller]:
    chosen = game.state.traveller(game.draft.person)
    return [chosen] if chosen else list(game.state.party)


def carrying(game: Journey) -> int:
    """Count the setbacks of each leg, if nobody comes round or is left behind."""
    return game.tables.costs.carry * sum(each.unconscious for each in game.state.party)


def minimum(game: Journey) -> int:
    """Count the tokens that each traveller needs. An Expedition can only be planned a leg ahead."""
    left = game.state.legs_left
    return (1 if left is None else left) * (1 + carrying(game))


def shortfall(game: Journey, who: Traveller) -> int:
    return max(0, minimum(game) - who.supplies)


def top_up(game: Journey) -> Outlook:
    short = [(each.name, shortfall(game, each)) for each in buyers(game)]
    proviso = _("Minimum, with carrying") if carrying(game) else _("For the minimum")
    return Outlook([move("buy", *each) for each in short if each[1]], proviso)


def buy(game: Journey) -> Outlook:
    least = top_up(game)
    if least.moves and not game.objection(*least.moves):
        return least
    return Outlook([move("buy", buyers(game)[0].name, 1)], _("For each"))


def commerce(_game: Journey) -> Outlook:
    signed = [move("commerce", 1), move("sign", "profit", 0, "timeline", 0)]
    return Outlook(signed, _("Per die, if signed"))


def setback(_game: Journey) -> Outlook:
    return Outlook([move("setback")], _("For each"))


def give_up(_game: Journey) -> Outlook:
    return Outlook([move("return")])
