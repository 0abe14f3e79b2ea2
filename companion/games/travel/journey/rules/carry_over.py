"""`bring`: the party as an earlier trip left it."""

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.travel.journey.rules.state import MOST_TRAVELLERS, SHEET, State, Traveller
from companion.games.travel.journey.rules.working_state import WorkingState
from companion.games.travel.rules import CARRIED, Words
from companion.language import _


def carry_over(state: State) -> list[Move]:
    """Going without and being carried are choices of one trip, and so are made afresh."""
    return [*map(_brought, state.party), move("bring", "coins", state.coins)]


def _brought(who: Traveller) -> Move:
    sheet = (word for field in SHEET for word in (field, getattr(who, field)))
    down = ["down"] * who.unconscious
    return move("bring", "traveller", who.name, "card", who.number, *sheet, *down)


def bring(work: WorkingState, words: Words) -> None:
    party = work.state.party
    if work.state.legs:
        raise Refusal(_("Nothing can be carried over once the trip is under way"))
    if words.one_of(("traveller", "coins")) == "coins":
        work.set(coins=words.number(CARRIED, _("Coins")))
        return
    name = words.new_name(each.name for each in party)
    card = words.figure("card", range(1, MOST_TRAVELLERS + 1), _("The card"))
    if work.state.traveller(card):
        raise Refusal(_("Card {number} is in use"), number=card)
    sheet = {field: words.figure(field, CARRIED, _("The figure")) for field in SHEET}
    who = Traveller(card, name, unconscious=words.take("down"))
    work.set(party=tuple(sorted((*party, who), key=lambda each: each.number)))
    work.change(who, **sheet)
    work.tell("brought", who=name)
