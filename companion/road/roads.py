"""Road cards: Cross through, Bypass and Turn around."""

from contextlib import suppress
from typing import Literal

from companion.language import _
from companion.refusal import Refusal
from companion.road import events as ev
from companion.road.cards import Card, Kind
from companion.road.characters import Trait
from companion.road.lines import obstacle, start_line
from companion.road.play import Play
from companion.road.steps import BetweenCards, Leaving, RoadFlipped
from companion.road.unknown import Unknown

Action = Literal["cross", "bypass"]


def flip(play: Play, step: BetweenCards, card_id: str) -> None:
    card, state = play.draw(card_id, Kind.ROAD), play.state
    if not state.road_ahead:
        raise Refusal(_("There is no Road card ahead today"))
    play.set(road_ahead=state.road_ahead - 1, card=card.id, row=(*state.row, card.id))
    play.tell(ev.Flipped(card.id))
    play.then(RoadFlipped(card.id), Leaving(), step)


def _closed(play: Play, card: Card, action: Action) -> Refusal | None:
    if line := card.line(action):
        return obstacle(play.deck, play.state, card, line)
    if action == "cross":
        return Refusal(_("{card} can't be crossed"), card=card.the)
    return Refusal(_("{card} can't be bypassed"), card=card.the)


def _act(play: Play, step: RoadFlipped, action: Action) -> None:
    card = play.deck.cards[step.card]
    if refusal := _closed(play, card, action):
        raise refusal
    play.tell(ev.Acted(card.id, action))
    start_line(play, card, action)


def cross(play: Play, step: RoadFlipped) -> None:
    _act(play, step, "cross")


def bypass(play: Play, step: RoadFlipped) -> None:
    _act(play, step, "bypass")


def _stuck(play: Play, card: Card) -> bool:
    """An action that isn't known yet is there to be tried first."""
    with suppress(Unknown):
        return bool(_closed(play, card, "cross") and _closed(play, card, "bypass"))
    return False


def turn(play: Play, step: RoadFlipped) -> None:
    card, state = play.deck.cards[step.card], play.state
    stubborn = state.has_trait(Trait.NEVER_TURNS)
    barred = stubborn or card.turn_around == "no"
    # With no legal action at all the game could not go on, so the bar is lifted.
    if barred and not _stuck(play, card):
        if stubborn and state.character:
            raise Refusal(_("{who} never turns around"), who=state.character.name)
        raise Refusal(_("There is no turning back from {card}"), card=card.the)
    play.tell(ev.Acted(card.id, "stuck" if barred else "turn"))
    printed = card.turn_around
    play.add_roads(ev.RoadsAdded(0 if printed == "no" else state.count(printed), "turn"))
