"""Fatalities, and the Vision that shows one early."""

from companion.core.refusal import Refusal
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.rules.lines import impose_line
from companion.games.road.rules.steps import BetweenCards, Leaving, Vision
from companion.games.road.rules.working_state import WorkingState, place, whereabouts
from companion.language import _


def _identify(work: WorkingState, card_id: str, foreseen: str) -> Card:
    """The Fatality just turned over, which must agree with every earlier Vision."""
    card, state = work.deck.card(card_id, Kind.FATALITY), work.state
    if card.id in state.drawn:
        raise Refusal(whereabouts(state, card))
    if foreseen and card.id != foreseen:
        raise Refusal(_("Your Vision showed {card} here"), card=work.deck.cards[foreseen].the)
    if not foreseen and card.id in (*state.waiting, state.next_fatality):
        raise Refusal(_("Your Vision showed {card} somewhere else"), card=card.the)
    return card


def flip(work: WorkingState, step: BetweenCards, card_id: str) -> None:
    state = work.state
    if state.road_ahead:
        raise Refusal(_("Fatalities wait until no Road card is ahead"))
    if not state.waiting:
        raise Refusal(_("No Fatality is waiting"))
    card = work.draw(_identify(work, card_id, state.waiting[0]).id)
    work.set(waiting=state.waiting[1:], card=card.id, row=(*state.row, card.id))
    work.note(fatalities=state.tally.fatalities + 1)
    work.tell(ev.Flipped(card.id))
    work.then(Leaving(), step)
    impose_line(work, card, "effect")


def vision(work: WorkingState, step: Vision, where: str, card_id: str = "") -> None:
    state = work.state
    if where == "none" and not card_id:
        if state.waiting or state.fatality_deck:
            raise Refusal(_("A Vision can't be skipped while there is a Fatality to see"))
    elif not card_id:
        raise Refusal(_('Write "vision deck ID", "vision N ID" or "vision none"'))
    elif where == "deck":
        if not state.fatality_deck:
            raise Refusal(_("The Fatality deck is empty"))
        work.set(next_fatality=_identify(work, card_id, state.next_fatality).id)
        work.tell(ev.Foreseen(card_id, 0))
    elif (index := place(where, len(state.waiting))) is None:
        raise Refusal(_("No Fatality waits in place {place}"), place=where)
    else:
        _identify(work, card_id, state.waiting[index])
        work.set(waiting=(*state.waiting[:index], card_id, *state.waiting[index + 1 :]))
        work.tell(ev.Foreseen(card_id, index + 1))
