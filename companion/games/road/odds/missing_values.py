"""Finds the values that a deck lacks for the odds, and whether they can be estimated."""

from math import ceil
from typing import NamedTuple

from companion.games.road.bot import gaps
from companion.games.road.odds.backs import backs_are_possible
from companion.games.road.odds.estimate import Question
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.games.road.rules.state import State

ENOUGH, FEWEST = 1 / 3, 3  # of each deck: a share, and a count


class MissingValues(NamedTuple):
    unsure: list[Card]  # they may yet count, and the bot can't play them as they are
    to_teach: dict[Kind, int]  # before there can be an estimate
    by_hand: list[Card]  # with too few others of their kind to stand in for them
    impossible_back: bool  # no card that is left can have the back that was entered

    @property
    def prevent_odds(self) -> bool:
        return bool(self.to_teach or self.by_hand or self.impossible_back)


def find_missing_values(question: Question) -> MissingValues:
    deck, state = question.deck, question.state
    cards = [card for card in deck.cards.values() if _may_matter(deck, state, card)]
    untaught, by_hand = gaps.untaught(cards), gaps.by_hand(cards)
    to_teach, hopeless = {}, []
    for kind, ids in deck.ids.items():
        short = max(FEWEST, ceil(ENOUGH * len(ids))) - len(known(deck, kind))
        blank, manual = ([c for c in some if c.kind is kind] for some in (untaught, by_hand))
        if short <= 0:
            continue
        if not manual:
            to_teach[kind] = min(short, len(blank))  # with none left, none needs a stand-in
        elif short <= len(gaps.untaught(deck.cards[card] for card in ids)):
            to_teach[kind] = short
        else:
            hopeless += manual
    unsure = {card.id: card for card in (*untaught, *by_hand, *gaps.backless(cards))}
    return MissingValues(
        list(unsure.values()),
        {kind: count for kind, count in to_teach.items() if count},
        hopeless,
        not backs_are_possible(deck, state, question.backs),
    )


def known(deck: Deck, kind: Kind) -> list[Card]:
    """The cards that the bot can play as they are, those already drawn included."""
    cards = (deck.cards[card] for card in deck.ids[kind])
    return [card for card in cards if not card.missing and not gaps.by_hand([card])]


def _may_matter(deck: Deck, state: State, card: Card) -> bool:
    if card.kind is Kind.DESTINATION:
        return state.destination in ("", card.id)
    if card.kind is Kind.LAND and len(deck.ids[Kind.LAND]) < 2 * (state.limits.days - 1):
        return True  # too few for the journey, so they are used again
    held = (*state.inventory, *state.allies, *state.encounter_discards)
    trading = any(offer.who == card.id for offer in state.offers)
    return card.id not in state.drawn or card.id in held or trading or _open(state, card)


def _open(state: State, card: Card) -> bool:
    return any(getattr(step, "card", "") == card.id for step in state.steps)
