from dataclasses import replace
from random import Random

import numpy as np
import pytest

from companion.art.illustration import illustration
from companion.art.outlines import outlines
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.lesson import changed
from companion.games.road.view.faces import face, tile

DECK = practice_deck()


@pytest.mark.slow
def test_every_practice_card_has_a_picture_unlike_any_other():
    subjects = [face(DECK, card).subject for card in DECK.cards]
    pictures = np.array([illustration(name, 36, 24).mean(axis=2).ravel() for name in subjects])

    assert len(set(subjects)) == 124
    assert subjects == [tile(DECK, card).subject for card in DECK.cards]
    assert pictures.std(axis=1).min() > 10
    assert np.triu(np.corrcoef(pictures), 1).max() < 0.9


def test_other_decks_and_other_cards_have_no_subject():
    renamed = with_card(DECK, changed(DECK.cards["R06"], {"name": "Windmill"}))

    for deck in (replace(DECK, unofficial=False), replace(DECK, name="Mine"), renamed):
        assert face(deck, "R06").subject == tile(deck, "R06").subject == ""


@pytest.mark.parametrize("size", [(1, 1), (30, 90), (200, 25)])
def test_a_picture_takes_any_proportions_and_is_always_the_same(size):
    picture = illustration("R06", *size)

    assert picture.shape == (size[1], size[0], 3)
    assert (picture == illustration("R06", *size)).all()


def test_a_mistyped_shape_is_named():
    with pytest.raises(ValueError, match="ovl"):
        outlines(["ovl", "0", "0"], Random(0))
