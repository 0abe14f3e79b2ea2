"""`bring`: the party as an earlier trip left it."""

from typing import Any

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.travel.events import Brought
from companion.games.travel.journey.rules.party import admit, keep_sheet, names_in_use
from companion.games.travel.journey.rules.state import MOST_TRAVELLERS, SHEET, State, Traveller
from companion.games.travel.journey.rules.working_state import WorkingState
from companion.games.travel.rules import CARRIED, Words
from companion.language import _


def carry_over(state: State) -> list[Move]:
    """List the moves that bring the party along. Nobody stays carried, or goes without."""
    party = (move("bring", "traveller", *_sheet(who)) for who in state.party)
    return [*party, move("bring", "coins", state.coins)]


def bring_absent(state: State, who: Traveller) -> list[Move]:
    why = "sitout" if who.name in state.sitting_out else "left"
    return [move("bring", "absent", *_sheet(who), why)]


def _sheet(who: Traveller) -> list[str | int]:
    figures = (word for field in SHEET for word in (field, getattr(who, field)))
    words = [who.name, "card", who.number, *figures]
    return [*words, "down"] if who.unconscious else words


def bring(work: WorkingState, words: Words) -> None:
    if work.state.legs:
        raise Refusal(_("Nothing can be carried over once the trip is under way"))
    what = words.one_of(("traveller", "absent", "coins"))
    if what == "coins":
        work.set(coins=words.number(CARRIED, _("Coins")))
        return
    name = words.new_name(names_in_use(work.state))
    card = words.figure("card", range(1, MOST_TRAVELLERS + 1), _("The card"))
    sheet: dict[str, Any] = {
        field: words.figure(field, CARRIED, _("The figure")) for field in SHEET
    }
    who = Traveller(card, name, unconscious=words.take("down"), **sheet)
    if what == "absent":
        keep_sheet(work, who, sits_out=words.one_of(("sitout", "left")) == "sitout")
        return
    if work.state.traveller(card):
        raise Refusal(_("Card {number} is in use"), number=card)
    admit(work, who)
    work.tell(Brought(name))
