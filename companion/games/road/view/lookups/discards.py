"""Where the cards of each deck have gone."""

from functools import partial
from typing import NamedTuple

from companion.core.lookups import Entry, Lookup
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.state import State
from companion.games.road.view.lookups.cards import card_entry
from companion.language import _, ngettext


class Pile(NamedTuple):
    cards: tuple[str, ...]  # that were seen, by name
    unseen: int
    in_deck: int


def pile(deck: Deck, state: State, kind: Kind) -> Pile:
    held = (*state.inventory, *state.allies, state.card if st.Leaving() in state.steps else "")
    gone = (c for c in deck.ids[kind] if c in state.drawn and not (c in held or state.in_play(c)))
    cards = tuple(sorted(gone, key=lambda card: deck.cards[card].title.casefold()))
    left = len(state.left(deck, kind))
    if kind is Kind.ROAD:
        return Pile(cards, left - state.road_ahead - state.road_deck, state.road_deck)
    if kind is Kind.FATALITY:
        return Pile(cards, left - len(state.waiting) - state.fatality_deck, state.fatality_deck)
    unseen = _unseen_lands(state, len(deck.ids[kind]) - left) if kind is Kind.LAND else 0
    return Pile(cards, min(unseen, left), max(0, left - unseen))


def _unseen_lands(state: State, seen: int) -> int:
    """How many Lands were discarded unseen: each dawn takes two, but one may not be shown."""
    dawns = min(state.limits.days - 1, state.day - (not state.land))
    return max(0, 2 * dawns - seen)


def _titles() -> dict[Kind, str]:
    return {
        Kind.ROAD: _("Road cards"),
        Kind.ENCOUNTER: _("Encounters"),
        Kind.FINDING: _("Findings"),
        Kind.TRADE: _("Trade cards"),
        Kind.FATALITY: _("Fatalities"),
        Kind.LAND: _("Lands"),
    }


def discards(deck: Deck, state: State) -> Lookup:
    entries = []
    for kind, title in _titles().items():
        cards, unseen, in_deck = pile(deck, state, kind)
        count = len(cards) + unseen
        gone = ngettext("{count} card gone", "{count} cards gone", count).format(count=count)
        text = " · ".join((gone, _("{count} in deck").format(count=in_deck)))
        link = partial(_discards_of, deck, state, kind) if count else None
        entries.append(Entry(kind.value, title, text, link=link))
    return Lookup(_("Discards"), tuple(entries))


def _discards_of(deck: Deck, state: State, kind: Kind) -> Lookup:
    cards, unseen, _in_deck = pile(deck, state, kind)
    boxed = set(cards) - set(state.encounter_discards) if kind is Kind.ENCOUNTER else ()
    entries = [
        card_entry(deck, card, _("Out of this game") if card in boxed else "") for card in cards
    ]
    if unseen:
        title = ngettext("{count} discarded unseen", "{count} discarded unseen", unseen)
        entries.append(Entry("blank", title.format(count=unseen)))
    return Lookup(_("Discards: {deck}").format(deck=_titles()[kind]), tuple(entries))
