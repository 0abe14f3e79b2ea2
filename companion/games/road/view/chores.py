"""Chores: what the player must do with the real cards after a turn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from companion.core.views import Tile
from companion.games.road.controller.decisions import Turn
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.days import searching
from companion.games.road.rules.state import State
from companion.games.road.view.event_looks import event_look
from companion.games.road.view.faces import tile
from companion.games.road.view.story import in_words
from companion.language import _

_DECKS: dict[type[ev.Event], str] = {
    ev.RoadsAdded: "road",
    ev.Shortcut: "road",
    ev.DestinySpent: "encounter",
    ev.Shuffled: "encounter",
    ev.FatalityDrawn: "fatality",
    ev.FatalityCancelled: "fatality",
    ev.Thinned: "trade",
}


def chores(deck: Deck, before: State | None, turn: Turn) -> list[str]:
    """What a turn leaves the player to do with the real cards."""
    orders = []
    texts = [(text, e) for e in _at_the_table(before, turn) if (text := event_look(deck, e).chore)]
    for text, group in groupby(texts, lambda pair: pair[0]):
        alike = list(group)
        if len(alike) > 1 and text == _("Discard {card}"):
            titles = (deck.cards[getattr(event, "card", "")].title for _text, event in alike)
            orders.append(_("Discard: {cards}").format(cards=", ".join(titles)))
        else:
            orders += in_words(deck, alike)
    if (before is None or searching(before)) and not searching(turn[-1].state):
        orders.append(_("Shuffle each deck but the Trade decks"))
    return _counted(orders)


def put_backs(deck: Deck, before: State, turn: Turn) -> list[str]:
    """What the player must do with the real cards to take a turn back."""
    texts, drawn = [], set()
    for event in _at_the_table(before, turn):
        # A card that the turn drew goes straight back, wherever it has been since.
        if getattr(event, "card", "") not in drawn:
            texts.append((event_look(deck, event).put_back, event))
        if isinstance(event, ev.Flipped | ev.Gained):
            drawn.add(event.card)
    return _counted(in_words(deck, reversed(texts)))


def illustrations(
    deck: Deck, before: State | None, turn: Turn, orders: Sequence[str]
) -> dict[str, Tile]:
    """For a turn's chores or its put-backs, the card or the deck that each is about."""
    found: dict[str, Tile] = {}
    for event in _at_the_table(before, turn):
        look, card = event_look(deck, event), getattr(event, "over", getattr(event, "card", ""))
        picture = tile(deck, card) if card else Tile("", "", _DECKS.get(type(event), "discard"))
        texts = in_words(deck, ((look.chore, event), (look.put_back, event)))
        if card and look.chore:
            texts.append(_("Discard: {cards}").format(cards=picture.title))
        for words in texts:
            found |= {order: picture for order in orders if order.startswith(words)}
    return found


def _unresolved(state: State) -> list[str]:
    """What stays face up: traders whose offers stand, and the Road card or Fatality in play."""
    traders = [offer.who for offer in state.offers if offer.who in state.encounter_discards]
    in_play = state.row[-1:] == (state.card,) and st.Leaving() in state.steps
    return [*traders, state.card] if in_play else traders


def _at_the_table(before: State | None, turn: Turn) -> Iterator[ev.Event]:
    """The turn's events, with a `Left` for each card at the point where it is resolved."""
    face_up = _unresolved(before) if before else []
    for played in turn:
        staying = _unresolved(played.state)
        for event in played.events:
            if isinstance(event, ev.Shuffled):
                yield from (ev.Left(card) for card in face_up if card in event.cards)
                face_up = [card for card in face_up if card not in event.cards]
            if isinstance(event, ev.Acted) and event.action not in ("cross", "bypass"):
                face_up = [card for card in face_up if card != event.card]
                yield ev.Left(event.card)  # at once, since others may take its place
            elif isinstance(event, ev.Flipped) and event.card in played.state.row:
                face_up.append(event.card)
            if not (isinstance(event, ev.Left) and event.card in staying):
                yield event
        if not played.line.startswith("fix "):
            yield from (ev.Left(card) for card in face_up if card not in staying)
        face_up = staying


def _counted(orders: list[str]) -> list[str]:
    return [order if n == 1 else f"{order} (×{n})" for order, n in Counter(orders).items()]
