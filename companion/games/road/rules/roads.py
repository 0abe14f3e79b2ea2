"""Road cards: Cross through, Bypass and Turn around."""

from contextlib import suppress
from typing import Literal

from companion.core.refusal import Refusal
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.rules.characters import Trait
from companion.games.road.rules.lines import obstacle, start_line
from companion.games.road.rules.steps import BetweenCards, Leaving, RoadFlipped
from companion.games.road.rules.unknown import Unknown
from companion.games.road.rules.working_state import WorkingState
from companion.language import _

Action = Literal["cross", "bypass"]


def flip(work: WorkingState, step: BetweenCards, card_id: str) -> None:
    card, state = work.draw(card_id, Kind.ROAD), work.state
    if not state.road_ahead:
        raise Refusal(_("There is no Road card ahead today"))
    work.set(road_ahead=state.road_ahead - 1, card=card.id, row=(*state.row, card.id))
    work.tell(ev.Flipped(card.id))
    work.then(RoadFlipped(card.id), Leaving(), step)


def _closed(work: WorkingState, card: Card, action: Action) -> Refusal | None:
    if line := card.line(action):
        return obstacle(work.deck, work.state, card, line)
    if action == "cross":
        return Refusal(_("{card} can't be crossed"), card=card.the)
    return Refusal(_("{card} can't be bypassed"), card=card.the)


def _act(work: WorkingState, step: RoadFlipped, action: Action) -> None:
    card = work.deck.cards[step.card]
    if refusal := _closed(work, card, action):
        raise refusal
    work.tell(ev.Acted(card.id, action))
    start_line(work, card, action)


def cross(work: WorkingState, step: RoadFlipped) -> None:
    _act(work, step, "cross")


def bypass(work: WorkingState, step: RoadFlipped) -> None:
    _act(work, step, "bypass")


def _stuck(work: WorkingState, card: Card) -> bool:
    """Whether Cross through and Bypass are both closed. An unknown action counts as open."""
    with suppress(Unknown):
        return bool(_closed(work, card, "cross") and _closed(work, card, "bypass"))
    return False


def turn(work: WorkingState, step: RoadFlipped) -> None:
    card, state = work.deck.cards[step.card], work.state
    stubborn = state.has_trait(Trait.NEVER_TURNS)
    barred = stubborn or card.turn_around == "no"
    # With no legal action at all the game could not go on, so the bar is lifted.
    if barred and not _stuck(work, card):
        if stubborn and state.character:
            raise Refusal(_("{who} never turns around"), who=state.character.name)
        raise Refusal(_("There is no turning back from {card}"), card=card.the)
    work.tell(ev.Acted(card.id, "stuck" if barred else "turn"))
    printed = card.turn_around
    work.add_roads(ev.RoadsAdded(0 if printed == "no" else state.count(printed), "turn"))
