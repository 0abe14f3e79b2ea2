"""The practice cards, which share a frame, and many of which share their values."""

from dataclasses import replace

import numpy as np
import pytest

from companion.bench.drawn_cards import photo_of
from companion.games.road.deck.file import practice_deck
from companion.games.road.demo.card_sides import face_picture
from companion.games.road.view.faces import face
from companion.hardware.simulated.cards import sleeved
from companion.vision import Album
from companion.vision.album.comparison import Verdict

BULB, DAYLIGHT = (0.42, 0.58, 0.72), (1, 0.88, 0.72)


def printed(card, values_of=None):
    front = face(practice_deck(), card)
    return face_picture(replace(front, rows=face(practice_deck(), values_of or card).rows))


def under(lamp, card, seed):
    photo = photo_of(card, 240, seed=seed)
    return photo._replace(picture=(photo.picture * lamp).clip(0, 255).astype(np.uint8))


def glaring(card, at, across, down, strength=1.5):
    ys, xs = np.ogrid[: card.shape[0], : card.shape[1]]
    shine = strength * np.exp(-(np.hypot((xs - at[0]) / across, (ys - at[1]) / down) ** 4))
    return (card + (255 - card) * shine.clip(0, 1)[..., None]).astype(np.uint8)


def verdicts(album, photo):
    return [(match.key, match.verdict) for match in album.examine(photo.picture)]


@pytest.mark.parametrize("card", ["R03", "R10"])
@pytest.mark.parametrize("lamps", [(BULB, DAYLIGHT), (DAYLIGHT, BULB), (1.3, BULB)])
def test_pale_blue_print_is_the_same_under_any_lamp(card, lamps):
    album = Album()
    album.learn(card, *under(lamps[0], sleeved(printed(card), (120, 50, 30)), 1))

    assert verdicts(album, under(lamps[1], printed(card), 2)) == [(card, Verdict.SAME)]


@pytest.mark.parametrize(("learned", "shown"), [("R10", "R27"), ("F04", "F15"), ("E10", "E02")])
@pytest.mark.parametrize("down", [140, 170])
def test_the_same_values_under_a_picture_and_title_in_glare_name_no_card(learned, shown, down):
    card = glaring(
        (printed(shown, values_of=learned) * 0.8).astype(np.uint8), (157, 140), 260, down
    )
    album = Album()
    album.learn(learned, *under(0.8, printed(learned), 1))

    assert album.read(under(1, card, 2).picture) == []


@pytest.mark.parametrize("card", ["L08", "R06"])
def test_a_white_veil_under_a_warm_lamp_is_no_other_ink(card):
    album = Album()
    album.learn(card, *under(DAYLIGHT, printed(card), 1))
    veiled = glaring((printed(card) * (0.5, 0.68, 0.85)).astype(np.uint8), (30, 120), 130, 130, 0.6)

    assert verdicts(album, under(1, veiled, 2)) == [(card, Verdict.SAME)]


@pytest.mark.parametrize("other", [(0.9, 0.65, 0.4), (0.45, 0.8, 0.4)], ids=["blue", "green"])
def test_the_same_print_on_paper_of_another_colour_is_another_card(other):
    def on(paper):
        gray = printed("R06").mean(axis=2, keepdims=True)
        return under(1, (gray * paper).astype(np.uint8), 1)

    album = Album()
    album.learn("orange", *on((0.35, 0.65, 0.95)))

    assert verdicts(album, on(other)) == [("orange", Verdict.OTHER)]
