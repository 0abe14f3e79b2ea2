"""What events leave the player to do with the real cards."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from companion.games.road.controller.decisions import Turn
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.days import searching
from companion.games.road.rules.state import State
from companion.games.road.view.story import in_words
from companion.language import _, ngettext


def chores(deck: Deck, before: State | None, turn: Turn) -> list[str]:
    """What a turn leaves the player to do with the real cards."""
    orders = []
    texts = [(text, e) for e in _at_the_table(before, turn) if (text := _chore(deck, e))]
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
    events = reversed(list(_at_the_table(before, turn)))
    return _counted(in_words(deck, ((_put_back(event), event) for event in events)))


def _unresolved(state: State) -> list[str]:
    """What stays face up: traders whose offers stand, and the Road card or Fatality in play."""
    traders = [offer.who for offer in state.offers if offer.who in state.encounter_discards]
    in_play = state.row[-1:] == (state.card,) and st.Leaving() in state.steps
    return traders + [state.card] * in_play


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


def _chore(deck: Deck, event: ev.Event) -> str:
    match event:
        case ev.Readied():
            return _("Turn {card} upright")
        case ev.SetAside():
            return _("Take {card} out of the Encounter deck")
        case ev.Headed(over=over) if over:
            return _("Discard {over}")
        case ev.RoadsAdded(count, "deal"):
            return ngettext("Deal {count} Road card", "Deal {count} Road cards", count)
        case ev.RoadsAdded(count, "turn"):
            return ngettext(
                "Put {count} Road card in its place", "Put {count} Road cards in its place", count
            )
        case ev.RoadsAdded(count):
            return ngettext(
                "Add {count} Road card, before any Fatality",
                "Add {count} Road cards, before any Fatality",
                count,
            )
        case ev.Shortcut():
            return _("Put the last Road card back on its deck")
        case ev.Gained(card) if deck.cards[card].kind is Kind.TRADE:
            return _("Take {card} from the {colour} deck")
        case ev.Gained(how="kit"):
            return _("Take {card}")
        case ev.Parted() | ev.Sacrificed() | ev.Left():
            return _("Discard {card}")
        case ev.Kept():
            return _("Turn {card} sideways")
        case ev.DestinySpent():
            return _("Put the top Encounter card under the deck")
        case ev.Shuffled():
            return _("Shuffle the Encounter discards into a new deck")
        case ev.Recruited():
            return _("Keep {card} with your items")
        case ev.FatalityDrawn():
            return _("Put a Fatality face down at the end of the row")
        case ev.FatalityCancelled():
            return _("Discard the Fatality in place {place}")
        case ev.Foreseen():
            return _("Put {card} back face down")
        case ev.Thinned(cards) if cards:
            return _("Remove from the Trade decks: {cards}")
    return ""


def _put_back(event: ev.Event) -> str:
    match event:
        case ev.Headed(over=over) if over:
            return _("Take {over} back")
        case ev.RoadsAdded(count):
            return ngettext(
                "Put {count} Road card back on its deck",
                "Put {count} Road cards back on their deck",
                count,
            )
        case ev.Shortcut():
            return _("Return the top Road card to the row")
        case ev.Flipped():
            return _("Put {card} back face down")
        case ev.Left() | ev.Recruited():
            return _("Lay {card} face up again")
        case ev.Gained():
            return _("Put {card} back on its deck")
        case ev.Parted() | ev.Sacrificed():
            return _("Take {card} back")
        case ev.Kept():
            return _("Turn {card} upright")
        case ev.Readied():
            return _("Turn {card} sideways")
        case ev.DestinySpent():
            return _("Move the bottom Encounter card to the top")
        case ev.Shuffled():
            return _("Make the Encounter deck the discard pile again")
        case ev.FatalityDrawn():
            return _("Put the last Fatality back on its deck")
        case ev.FatalityCancelled():
            return _("Return the cancelled Fatality to place {place}")
        case ev.Thinned(cards) if cards:
            return _("Return to the Trade decks: {cards}")
    return ""
