import cv2
import numpy as np
import pytest
from msgspec.structs import replace

from companion.games.road.deck.file import practice_deck
from companion.games.road.demo.card_sides import face_picture
from companion.games.road.view.faces import face
from companion.store.pictures import Pictures
from companion.vision.faces.kept_photo import (
    cut_out,
    has_glare,
    improve,
    is_better,
    kept,
    lies_clear,
    photo_of,
    turned_like,
)
from companion.vision.photo import Photo, rectangle, sides, turned
from tests.vision.printed import laid, photograph


def noisy(picture, level):
    noise = np.random.default_rng(1).normal(0, level, picture.shape)
    return (picture + noise).clip(0, 255).astype(np.uint8)


def glaring(picture, strength, radius):
    shine = cv2.circle(np.zeros(picture.shape, np.float32), (150, 180), radius, (1, 1, 1), -1)
    shine = (strength * cv2.GaussianBlur(shine, (0, 0), 12)).clip(0, 1)
    return (picture + (255 - picture) * shine).astype(np.uint8)


def shaded(picture, share):
    across = np.linspace(-30, 30, picture.shape[1])[:, None]
    return (picture * (1 - (1 - share) / (1 + np.exp(across)))).astype(np.uint8)


def view(card, spoil=lambda picture: picture):
    picture = cv2.GaussianBlur(face_picture(face(practice_deck(), card)), (0, 0), 0.7)
    picture = noisy(spoil((picture * 0.9).astype(np.uint8)), 2)
    return Photo(picture, rectangle(*picture.shape[1::-1]))


SPOILT = {
    "blurred": lambda picture: cv2.GaussianBlur(picture, (0, 0), 1.6),
    "far": lambda picture: cv2.resize(cv2.resize(picture, (110, 154)), picture.shape[1::-1]),
    "dim and noisy": lambda picture: noisy(picture * 0.45, 6),
    "under an orange lamp": lambda picture: (picture * (0.72, 0.95, 1.1)).astype(np.uint8),
    "half in shadow": lambda picture: shaded(picture, 0.55),
    "washed out": lambda picture: glaring(picture, 0.7, 100),
    "burnt out": lambda picture: glaring(picture, 1.3, 35),
}


@pytest.mark.parametrize("card", ["R06", "F17", "E10"])
@pytest.mark.parametrize("spoilt", SPOILT)
def test_a_good_view_replaces_a_poor_one_and_never_the_other_way(card, spoilt):
    good, poor, pictures = view(card), view(card, SPOILT[spoilt]), Pictures()
    pictures.put(1, kept(poor))
    for photo in (good, poor):
        improve(pictures, pictures.all[1], photo, clear=True)
        assert pictures.all[1] == kept(good)


def on_the_table(card, exposure, shadow=1.0, tint=1.0):
    picture = shaded(photograph(lying := laid(card, degrees=5)), shadow)
    return cut_out((picture * exposure * tint).clip(0, 255).astype(np.uint8), lying[1])


@pytest.mark.parametrize("card", ["R06", "F17"])
@pytest.mark.parametrize("exposure", [0.95, 1.0, 1.05, 1.25])
@pytest.mark.parametrize("shadow", [1, 0.55])
def test_white_paper_and_a_shadow_are_no_glare_and_give_way_to_no_darker_view(
    card, exposure, shadow
):
    photo, pictures = on_the_table(card, exposure, shadow), Pictures()
    assert (has_glare(photo), lies_clear(photo)) == (False, True)
    pictures.put(1, first := replace(kept(photo), quality=1))  # as an earlier release scored it
    improve(pictures, first, on_the_table(card, 1.0, 0.55, np.array([0.72, 0.9, 1])), clear=True)
    assert pictures.all[1].jpeg == first.jpeg


@pytest.mark.parametrize("card", ["R06", "F02", "E03"])
def test_an_even_picture_under_an_orange_lamp_gives_way_to_no_shadow(card):
    warm = kept(on_the_table(card, 0.9, 1, np.array([0.6, 0.85, 1])))
    views = (kept(on_the_table(card, 0.9, shadow)) for shadow in (0.6, 1))
    assert [is_better(view, warm) for view in views] == [False, True]


@pytest.mark.parametrize("card", ["R06", "F17"])
def test_a_reflection_on_a_white_bordered_card_is_glare(card):
    picture, corners = on_the_table(card, 0.9)
    assert has_glare(Photo(glaring(picture, 1.3, 70), corners))


def test_a_dim_picture_gives_way_to_a_bright_view_but_not_to_an_overexposed_one():
    dim = kept(on_the_table("R06", 0.5))
    assert [is_better(kept(on_the_table("R06", more)), dim) for more in (1, 1.4)] == [True, False]


def test_a_veil_over_a_black_border_and_a_table_as_dark_is_glare():
    picture = np.full((400, 400, 3), 40, np.uint8)
    corners = rectangle(180, 250) + np.float32((150, 70))
    assert has_glare(Photo(glaring(picture, 0.8, 70), corners))


def test_a_picture_that_the_owner_chose_stays():
    pictures = Pictures()
    pictures.put(1, poor := kept(view("R06", SPOILT["blurred"])))
    pictures.change(poor, by_hand=True)
    improve(pictures, pictures.all[1], view("R06"), clear=True)
    assert pictures.all[1].jpeg == poor.jpeg


@pytest.mark.parametrize("quarters", range(4))
def test_another_view_is_turned_like_the_kept_one(quarters):
    model = view("R06")
    lying = model._replace(corners=turned(model.corners, quarters))
    assert np.array_equal(turned_like(lying, model)[0].corners, model.corners)


def test_a_large_card_is_kept_small_and_in_its_own_proportions():
    corners = rectangle(1800, 900) + np.float32((100, 50))
    photo = photo_of(kept(cut_out(np.zeros((1080, 1920, 3), np.uint8), corners)))
    assert sides(photo.corners) == pytest.approx((640, 320), abs=1)


def test_an_overexposed_picture_gives_way_to_one_in_ordinary_light():
    assert is_better(kept(on_the_table("R06", 0.95)), kept(on_the_table("R06", 1.25)))
