"""Quiet hints for a table that plainly disagrees with the game, each with its correction."""

from functools import partial
from typing import NamedTuple

from companion.core.moves import move
from companion.core.refusal import sentence
from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.rules.corrections import SWAPPABLE
from companion.games.road.view.words import back_label
from companion.language import _


class Hint(NamedTuple):
    text: str = ""
    correction: Choice | None = None


def _hint(text: str, card: Card, correction: Choice | None = None) -> Hint:
    return Hint(sentence(text.format(card=card.the)), correction)


def _fix(game: RoadController, label: str, what: str, value: str | int) -> Choice:
    return Choice("correction", label, partial(game.play, move("fix", what, value)), "edit")


def out_of_its_deck(game: RoadController, card: Card, in_play_is_missing: bool) -> Hint:
    """The hint for a face-up card that the game has in its deck, and isn't waiting for."""
    state, step = game.state, game.state.prompt
    swappable = isinstance(step, SWAPPABLE) and game.deck.cards[step.card].kind is card.kind
    if swappable and in_play_is_missing:
        fix = _fix(game, _("It is {card}").format(card=card.the), "card", card.id)
        return _hint(_("The camera sees {card}, not the card in play"), card, fix)
    if not isinstance(step, st.BetweenCards | st.PickLand) or game.draft.selected:
        return _hint(_("{card} must wait until this step is done"), card)
    between = isinstance(step, st.BetweenCards)
    if card.kind is Kind.ROAD and between and state.road_deck:
        fix = _fix(game, _("One more Road card"), "roads", 1)
        return _hint(_("{card} lies face up, but no Road card is ahead"), card, fix)
    if card.kind is Kind.FATALITY and between and not state.waiting and state.fatality_deck:
        fix = _fix(game, _("One more Fatality"), "fatalities", 1)
        return _hint(_("{card} lies face up, but no Fatality is waiting"), card, fix)
    ally = card.kind is Kind.ENCOUNTER and card.values.get("trade") == "ally"
    if card.kind is Kind.FINDING or ally:
        fix = _fix(game, _("I have {card}").format(card=card.the), "add", card.id)
        return _hint(_("{card} is face up, but should be in its deck"), card, fix)
    return _hint(_("{card} lies face up, but it isn't due yet"), card)


def drawn_again(game: RoadController, card: Card) -> Hint:
    """The hint for a card that has turned up as the one due, although it is discarded."""
    label = _("I did just draw {card}").format(card=card.the)
    accept = Choice("accept", label, partial(game.accept, card.id), "edit")
    return _hint(_("{card} has turned up, but was discarded earlier"), card, accept)


def other_back(game: RoadController, symbol: str) -> Hint:
    """The hint for a deck that shows another symbol than the reaction on the screen."""

    def retake() -> None:
        game.undo()
        game.play(move("back", symbol))

    text = _("The Encounter deck now shows: {symbol}").format(symbol=back_label(symbol))
    just_read = game.last[0].line.startswith("back ")
    return Hint(
        text, Choice("correction", _("Use this symbol"), retake, "edit") if just_read else None
    )
