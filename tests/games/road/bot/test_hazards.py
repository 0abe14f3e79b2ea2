from itertools import product

import pytest

from companion.games.road.bot.hazards import ITEM, TURNING, Hazards, costs_of_card
from companion.games.road.deck.file import practice_deck
from companion.games.road.rules.cards import Kind
from tests.games.road.bot.positions import deck_of, road, wild_deck

KEYS = ("cross", "bypass")


def roads(deck):
    return [deck.cards[card] for card in deck.ids[Kind.ROAD]]


@pytest.mark.parametrize("deck", [practice_deck(), wild_deck(3), wild_deck(5)])
@pytest.mark.parametrize("means", [frozenset(), frozenset({"rope", ITEM, TURNING})])
def test_counting_by_bits_agrees_with_counting_card_by_card(deck, means):
    hazards, cards = Hazards(roads(deck), *KEYS), roads(deck)[::2]
    ways = [costs_of_card(card, *KEYS) for card in cards]
    bits = hazards.bits(card.id for card in cards)
    for *levels, road_deck in product((0, 1, 2, 5), repeat=4):

        def passes(way, levels=levels, road_deck=road_deck):
            spared = all(loss < level for loss, level in zip(way.losses, levels, strict=True))
            return spared and way.needs <= means and way.roads <= road_deck

        # A card with no action at all is no danger: the rules let the player turn around.
        stuck = [not any(map(passes, some)) if some else 0 in levels for some in ways]
        share = hazards.share(bits, hazards.open(means, road_deck), levels)
        assert share == pytest.approx(sum(stuck) / len(cards))


def test_untaught_cards_are_taken_to_be_like_the_others():
    hazards = Hazards(roads(deck_of(road=[road("life-2"), road("nothing"), {}, {}])), *KEYS)
    assert hazards.mean(hazards.left(frozenset()), frozenset()) == (1, 1, 0, 0, 0)
