"""Turns events into sentences."""

from collections.abc import Iterable
from itertools import groupby

from companion.core.moves import move, words_of
from companion.core.refusal import sentence
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import Card, Deck, Kind, colour_label
from companion.games.road.rules.state import State
from companion.games.road.view.causes import with_causes
from companion.games.road.view.event_looks import event_look
from companion.games.road.view.words import decision_label, listed, mode_label
from companion.language import _


def story(deck: Deck, events: Iterable[ev.Event], before: State | None = None) -> list[str]:
    """Tell events in order. A cost names its card, unless the last sentence was about it."""
    told, subject = [], ""
    for paying, group in groupby(with_causes(deck, events, before), lambda e: is_payment(e[0])):
        if paying:
            paid = (deck.cards[e.card].the for e, _cause in group if isinstance(e, ev.Parted))
            told.append(_("You hand over {cards}").format(cards=listed(paid)))
            continue
        for event, cause in group:
            for words in in_words(deck, [(event_look(deck, event).story, event)]):
                if isinstance(event, ev.DestinySpent):
                    subject = cause  # what follows is the price of the credit
                elif not _is_cost(event):
                    subject = getattr(event, "card", subject)
                elif cause and cause != subject:
                    told.append(_charged_to(deck.cards[cause], event, words))
                    subject = cause
                    continue
                told.append(words)
    return told


def is_payment(event: ev.Event) -> bool:
    return isinstance(event, ev.Parted) and event.how == "paid"


def _is_cost(event: ev.Event) -> bool:
    longer = isinstance(event, ev.RoadsAdded) and event.why == "effect"
    return longer or isinstance(event, ev.GaugeMoved | ev.FatalityDrawn)


def _charged_to(card: Card, event: ev.Event, cost: str) -> str:
    if isinstance(event, ev.FatalityDrawn):
        return sentence(_("{card} brings a Fatality").format(card=card.the))
    return _("{card}: {cost}").format(card=card.title, cost=cost)


def in_words(deck: Deck, texts: Iterable[tuple[str, ev.Event]]) -> list[str]:
    return [_finish(deck, text, event) for text, event in texts if text]


def _finish(deck: Deck, text: str, event: ev.Event) -> str:
    """Fill in whichever of the event's cards and counts the text names."""
    words = {field: getattr(event, field) for field in event.__struct_fields__}
    for field in ("card", "over"):
        if words.get(field):
            words[field] = deck.cards[words[field]].the
    if words.get("card"):
        words["title"] = deck.cards[getattr(event, "card", "")].title
    if "cards" in words:
        words["cards"] = ", ".join(deck.cards[card].title for card in words["cards"])
    if isinstance(event, ev.Gained) and deck.cards[event.card].kind is Kind.TRADE:
        words["colour"] = colour_label(deck.cards[event.card].colour)
    if isinstance(event, ev.Started):
        words["mode"] = mode_label(event.mode)
    if isinstance(event, ev.Shown):
        words["item"] = deck.the_tagged(event.tag)
    if isinstance(event, ev.Mended):
        for field in ("now", "was"):
            if moves := [move(*words_of(line)) for line in words[field].split("\n") if line]:
                words[field] = decision_label(deck, moves)
    return sentence(text.format(**words))
