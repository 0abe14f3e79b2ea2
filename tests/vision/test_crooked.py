"""Pictures that were stored with an outline beside their card."""

import pytest
from msgspec.structs import replace

from card_markers import FACES
from companion.store.pictures import Pictures
from companion.vision.faces.face_reader import keep_view, read_faces
from companion.vision.faces.kept_photo import kept, photo_of
from companion.vision.faces.known_faces import KnownFaces
from companion.vision.photo import Photo
from tests.vision.printed import laid, overlap, photograph, straight


def stored(*, height=480, by_hand=False, folder=None):
    card = laid("F05", degrees=4)
    too_high = card[1] - 0.13 * (card[1][3] - card[1][0])
    picture = kept(Photo(photograph(card)[:height], too_high))
    known = KnownFaces(Pictures(folder))
    known.pictures.put(FACES, replace(picture, by_hand=by_hand))
    known.catch_up(None)
    return known, card


def test_a_picture_with_the_whole_card_in_it_is_straightened_for_good(tmp_path):
    known, card = stored(folder=tmp_path)
    corners = photo_of(Pictures(tmp_path).all[FACES]).corners

    assert known.ready
    assert abs(corners - card[1]).max() < 3


def test_the_owners_own_crop_is_left_alone():
    known, card = stored(by_hand=True)
    assert not straight(photo_of(known.pictures.all[FACES]).corners, card)


def test_a_picture_that_cuts_its_card_off_is_replaced_at_the_next_good_view():
    known, _card = stored(height=372)
    assert known.is_crooked(known.pictures.all[FACES])
    card = laid("F05", 330 + 230j, degrees=-6)
    (reading,) = read_faces(known, picture := photograph(card, seed=1), ())
    assert reading.marker == FACES
    keep_view(known, FACES, Photo(picture, reading.corners), upright=True)

    corners = photo_of(new := known.pictures.all[FACES]).corners
    known.catch_up(None)
    assert not known.is_crooked(new)
    assert overlap(corners - corners.mean(axis=0), card[1] - card[1].mean(axis=0)) > 0.95


@pytest.mark.parametrize("strip", [0.06, 0.14])
def test_a_strip_of_table_beside_the_card_is_cut_off(strip):
    card = laid("F05", degrees=4)
    too_wide = card[1].copy()
    too_wide[[0, 3]] -= strip * (card[1][1] - card[1][0])
    known = KnownFaces(Pictures())
    known.pictures.put(FACES, kept(Photo(photograph(card), too_wide)))
    known.catch_up(None)

    assert straight(photo_of(known.pictures.all[FACES]).corners, card)
