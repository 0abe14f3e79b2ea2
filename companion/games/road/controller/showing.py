"""What it means to show a card, by camera or by name, at each prompt."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.road.controller.draft import Draft
from companion.games.road.controller.stalls import want
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Card, Deck, Kind, colour_label
from companion.games.road.rules.days import starting_cards
from companion.games.road.rules.legal import is_legal, legal_moves
from companion.games.road.rules.state import State
from companion.games.road.rules.trade import blind_counts
from companion.games.road.rules.working_state import whereabouts
from companion.language import _

_VERBS = {Kind.ROAD: "road", Kind.FATALITY: "fatality", Kind.ENCOUNTER: "meet"}


def awaited(state: State) -> Kind | None:
    """The kind of card that the prompt waits to see revealed."""
    match state.prompt:
        case st.StartingCard() | st.Find():
            return Kind.FINDING
        case st.PickLand():
            return Kind.LAND
        case st.BetweenCards() if state.road_ahead:
            return Kind.ROAD
        case st.BetweenCards() if state.waiting:
            return Kind.FATALITY
        case st.Meet():
            return Kind.ENCOUNTER
        case st.Vision():
            return Kind.FATALITY
        case st.Thin() | st.PickDestination():
            return Kind.TRADE
    return None


def _named(state: State) -> list[st.StartingCard]:
    return [step for step in state.steps if isinstance(step, st.StartingCard) and step.tags]


def wanted_tags(state: State) -> tuple[str, ...]:
    """The tags of the starting cards that the set-up is looking for just now."""
    named = _named(state)
    searching = state.prompt in named[:1]
    return tuple(dict.fromkeys(tag for step in named if searching for tag in step.tags))


def pickable(deck: Deck, state: State, draft: Draft) -> list[str]:
    """The cards that could be the one just revealed."""
    step, kind = state.prompt, awaited(state)
    if draft.losing:
        return []
    if isinstance(step, st.Lose):
        return list(state.inventory)
    if isinstance(step, st.StartingCard):
        steps = _named(state) if step.tags else [step]
        cards = (c for each in steps for c in starting_cards(deck, state, each))
        return [card for card in dict.fromkeys(cards) if card not in draft.shown]
    if kind is None or isinstance(step, st.PickDestination):
        return []
    if isinstance(step, st.PickLand) and len(draft.shown) == 2:
        return []
    return [card for card in state.left(deck, kind) if card not in draft.shown]


def visions(deck: Deck, state: State, card: str) -> list[Move]:
    return [m for m in legal_moves(deck, state) if m.args[-1] == card]


def show(deck: Deck, state: State, draft: Draft, card: Card) -> Sequence[Move] | Draft:
    """Work out the moves or the draft that showing a card leads to. Nothing is ever spent."""
    step, kind = state.prompt, awaited(state)
    trading = isinstance(step, st.Trading | st.Leaving)
    if step is None:
        raise Refusal(_("The game is over"))
    if draft.losing:
        if card.id in draft.losing[-1].args:
            return draft
        raise Refusal(_("Nothing can be played until this card is resolved"))
    if card.id in state.inventory and isinstance(step, st.Lose):
        return [move("lose", card.id)]
    if card.id in state.inventory and trading:
        return draft if card.id in draft.paid else replace(draft, paid=(*draft.paid, card.id))
    if card.id in state.inventory or card.id in state.allies:
        return draft if trading else replace(draft, selected=card.id)
    if card.id in state.drawn:
        raise Refusal(whereabouts(state, card))
    if card.id in (*draft.shown, *draft.wanted):
        return draft
    if trading and card.kind is Kind.TRADE:
        return want(deck, state, draft, card)
    if isinstance(step, st.StartingCard):
        if any(map(card.known_as, wanted_tags(state))) and not any(map(card.known_as, step.tags)):
            return Draft(shown=(*draft.shown, card.id))  # it is taken when its turn comes
        return [move("find", card.id)]
    if kind is None:
        reason = _("{card} is {kind}, and no card is due now")
        raise Refusal(reason, card=card.the, kind=card.kind.one)
    deck.card(card.id, kind)
    return _reveal(deck, state, draft, card)


def _reveal(deck: Deck, state: State, draft: Draft, card: Card) -> Sequence[Move] | Draft:
    shown = (*draft.shown, card.id)
    match state.prompt:
        case st.PickDestination():
            return [move("destination", card.id[1])]
        case st.PickLand():
            if len(shown) > 2:
                raise Refusal(_("Two Lands are drawn already: choose one, or Undo"))
            return Draft(shown=shown, earlier=draft.earlier)
        case st.Vision():
            places = visions(deck, state, card.id)
            if not places:
                raise Refusal(_("Your Vision showed {card} somewhere else"), card=card.the)
            return places if len(places) == 1 else Draft(shown=(card.id,))
        case st.Thin():
            taken = sum(deck.cards[other].colour == card.colour for other in shown)
            if taken > blind_counts(deck, state)[card.colour]:
                reason = _("Enough {colour} cards are drawn already")
                raise Refusal(reason, colour=colour_label(card.colour))
            whole = move("thin", *shown)
            return [whole] if is_legal(deck, state, whole) else Draft(shown=shown)
    return [move(_VERBS.get(card.kind, "find"), card.id)]
