"""What to ask about the owner's cards, and when: all of a new one, and never after a choice."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from companion.core.moves import Move, move
from companion.games.road.controller.decisions import Turn, decisions, uses
from companion.games.road.controller.draft import Draft, Question
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.foresight import Foresight, foresee
from companion.games.road.rules.state import State
from companion.games.road.rules.trade import goods, worth
from companion.games.road.rules.unknown import Unknown
from companion.games.road.scenarios.road_types import untyped

_REVEALS = ("find", "road", "fatality", "meet", "back", "lose", "vision", "thin", "fix")
_NO_COST = (*_REVEALS, "destination", "trade", "pass", "leave")  # that a preview would have shown


def reveals(moves: Sequence[Move]) -> bool:
    return any(each.verb in _REVEALS for each in moves)


def is_blind(deck: Deck, state: State, moves: Sequence[Move]) -> bool:
    """Whether the moves are a choice whose cost the screen couldn't show."""
    chosen = not any(each.verb in _NO_COST for each in moves)
    return chosen and isinstance(foresee(deck, state, moves).refusal, Unknown)


def is_new(deck: Deck, draft: Draft, card: str) -> bool:
    """Whether the card lacks values, and the player has not put off teaching it."""
    return bool(deck.cards[card].missing) and card not in draft.notebook.later


def turning_up(turn: Turn) -> Iterator[str]:
    for event in (event for played in turn for event in played.events):
        if isinstance(event, ev.Flipped | ev.Gained | ev.Foreseen | ev.Headed):
            yield event.card


def untyped_among(deck: Deck, cards: Iterable[str]) -> str:
    """The first of these cards whose Road type the scenario may need, or "".

    The rules need a type only while a beat waits for one. Asking only then would give it away.
    """
    lacking = {card.id for card in untyped(deck)}
    return next((card for card in cards if card in lacking), "")


def ahead(deck: Deck, state: State, draft: Draft, *, values: bool) -> Iterator[Question]:
    """Ask about each new face-up card, and then, with `values`, about what the choices need."""
    yield from (
        Question(card) for card in _face_up(deck, state, draft) if is_new(deck, draft, card)
    )
    # Each action of a Road card that was put off asks for itself, or Later would skip nothing.
    own = state.card if isinstance(state.prompt, st.RoadFlipped) else ""
    for unknown in _unknowns(deck, state, draft) if values else ():
        if is_new(deck, draft, unknown.card):
            yield Question(unknown.card)
        elif unknown.card != own or unknown.key == "type":
            yield Question(unknown.card, unknown.key)


def _face_up(deck: Deck, state: State, draft: Draft) -> Sequence[str]:
    match state.prompt:
        case st.PickLand():  # a lesson would keep the camera from the second Land
            both_drawn = len(draft.shown) >= min(2, len(state.left(deck, Kind.LAND)))
            return draft.shown if both_drawn else ()
        case st.StartingCard() | st.Vision():
            return draft.shown
        case st.PickDestination() if draft.rolled_six:
            return deck.ids[Kind.DESTINATION]
    return draft.wanted


def _unknowns(deck: Deck, state: State, draft: Draft) -> Iterator[Unknown]:
    figures: list[Callable[[], object]] = []
    for way in _ways(deck, state, draft):
        yield from filter(None, [way.unknown])
        allies = (event.card for event in way.events if isinstance(event, ev.Recruited))
        figures += (partial(deck.cards[ally].amount, "strength") for ally in allies)
    if isinstance(state.prompt, st.Trading | st.Leaving):
        figures.append(lambda: worth(deck, state, goods(deck, state)))
    for figure in figures:
        try:
            figure()
        except Unknown as unknown:
            yield unknown


def _ways(deck: Deck, state: State, draft: Draft) -> Iterator[Foresight]:
    if draft.selected in state.inventory:
        yield from uses(deck, state, draft.selected)
    yield from decisions(deck, state)
    if isinstance(state.prompt, st.BetweenCards) and not state.road_ahead:
        seen = state.waiting[:1]
        way = foresee(deck, state, [move("fatality", *seen) if seen else move("sleep")])
        yield way
        for card in state.inventory:
            rescues = uses(deck, state, card)
            yield from (use for use in rescues if way.fatal or len(use.moves[0].args) == 2)
