"""Finding cards by their outlines, in pictures that are drawn here."""

import cv2
import numpy as np
import pytest

from card_markers.bitmaps import tag_bitmap
from companion.store.pictures import Pictures
from companion.vision import outline_at
from companion.vision.faces.face_reader import read_faces
from companion.vision.faces.known_faces import KnownFaces
from companion.vision.glare import shines
from companion.vision.outlines.card_size import CardSize
from companion.vision.outlines.fitting import on_edges, with_paper_margin, without_gaps
from companion.vision.outlines.outlines import is_clear, outlines
from companion.vision.outlines.rims import moved
from companion.vision.photo import rectangle

WOOD, SKIN, BLACK, WHITE = (70, 100, 135), (140, 165, 215), (25, 25, 25), (230, 232, 235)
TEXELS = 5  # to a millimetre


def face(seed=0, border=BLACK, sticker=None, size=(63, 88)):
    """A title, an art box and a text box. `sticker` is its distance from the corner, in mm."""
    rng, (width, height) = np.random.default_rng(seed), np.multiply(size, TEXELS)
    card = np.full((height, width, 3), (150, 120, 60), np.uint8)
    art = rng.integers(0, 255, (7, 9, 3), np.uint8)
    card[65:255, 30:-30] = cv2.resize(art, (width - 60, 190), interpolation=cv2.INTER_CUBIC)
    card[275:-30, 30:-30] = (200, 215, 220)
    cv2.putText(card, "Old Mill", (30, 50), cv2.FONT_HERSHEY_SIMPLEX, 1, WHITE, 2)
    cv2.putText(card, "Lose 2", (50, 340), cv2.FONT_HERSHEY_SIMPLEX, 1.4, BLACK, 3)
    cv2.rectangle(card, (0, 0), (width - 1, height - 1), border, 26)
    if sticker is not None:
        inset, side = sticker * TEXELS, 16 * TEXELS
        tag = cv2.resize(tag_bitmap(7).clip(30, 235), (side, side), interpolation=cv2.INTER_NEAREST)
        card[inset : inset + side, width - inset - side : width - inset] = tag[..., None]
    return card


class Table:
    def __init__(self, size=(640, 480), scale=3.5, colour=WOOD):
        self.rng, self.size, self.scale = np.random.default_rng(1), size, scale
        grain = cv2.resize(self.rng.uniform(0.88, 1.12, (size[1] // 5, 8)), size)
        self.pixels = (grain[..., None] * colour).astype(np.float32)

    def lay(self, card, at=None, degrees=0, taper=0):
        """Returns the card's corners. `taper` narrows its top, as perspective does."""
        flat = rectangle(*card.shape[1::-1])
        shape = (flat - flat.mean(0)) * self.scale / TEXELS
        shape[:2, 0] *= 1 - taper
        turn = cv2.getRotationMatrix2D((0, 0), -degrees, 1)[:, :2]
        corners = np.float32(shape @ turn.T + (at or np.divide(self.size, 2)))
        rounded = np.zeros(card.shape[:2], np.uint8)
        rounded[12:-12, 12:-12] = 1
        rounded = cv2.dilate(rounded, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (25, 25)))
        warp = cv2.getPerspectiveTransform(flat, corners)
        layer = np.dstack([card * rounded[..., None], rounded]).astype(np.float32)
        layer = cv2.warpPerspective(layer, warp, self.size)
        self.pixels = self.pixels * (1 - layer[..., 3:]) + layer[..., :3]
        return corners

    def finger(self, tip, towards):
        cv2.line(self.pixels, np.int32(tip), np.int32(towards), SKIN, round(15 * self.scale))

    def picture(self):
        noise = 2 * self.rng.standard_normal(self.pixels.shape, np.float32)
        return (cv2.GaussianBlur(self.pixels, (0, 0), 0.8) + noise).clip(0, 255).astype(np.uint8)


def error(found, corners):
    return np.linalg.norm(found - corners, axis=1).max()


def assert_finds(picture, cards, within=2):
    found = outlines(picture)
    assert len(found) == len(cards)
    for corners in cards:
        assert min(error(each, corners) for each in found) < within


@pytest.mark.parametrize("border", [BLACK, WHITE])
@pytest.mark.parametrize(("degrees", "quarters"), [(0, 0), (30, 0), (80, 1), (200, 2), (-65, 3)])
def test_corners_run_clockwise_from_the_most_upright(border, degrees, quarters):
    table = Table()
    corners = table.lay(face(border=border), degrees=degrees)

    assert error(outline_at(table.picture(), (320, 240)), np.roll(corners, quarters, 0)) < 2


@pytest.mark.parametrize("size", [(63, 88), (70, 120), (80, 80)])
def test_a_card_of_any_size_in_perspective(size):
    table = Table((1280, 720), 4.5)
    corners = table.lay(face(size=size), degrees=12, taper=0.15)

    assert_finds(table.picture(), [corners])


def test_a_dark_border_on_a_dark_table_is_part_of_the_card():
    table = Table(colour=(36, 38, 42))
    corners = table.lay(face(), degrees=5)

    assert_finds(table.picture(), [corners])


def test_a_border_as_grey_as_the_table_is_told_by_its_colour():
    table = Table()
    corners = table.lay(face(border=(170, 115, 65)), degrees=5)

    assert_finds(table.picture(), [corners])


def test_a_card_whose_artwork_runs_to_the_edge():
    table = Table()
    art = np.random.default_rng(2).integers(0, 255, (40, 28, 3), np.uint8)
    corners = table.lay(cv2.resize(art, (315, 440), interpolation=cv2.INTER_NEAREST), degrees=20)

    assert_finds(table.picture(), [corners], within=3)


@pytest.mark.parametrize("inset", [0, 3])
def test_a_point_on_the_sticker_gives_the_card(inset):
    table = Table(scale=4.5)
    corners = table.lay(face(sticker=inset))
    point = corners[1] + np.multiply((-1, 1), (8 + inset) * table.scale)

    assert error(outline_at(table.picture(), tuple(point)), corners) < 2
    assert is_clear(table.picture(), corners)


def test_a_card_that_the_picture_cuts_is_left_out_with_its_art_box_and_sticker():
    table = Table(scale=4.5)
    table.lay(face(sticker=2), (320, 400), 3)

    assert outlines(table.picture()) == []


def test_a_crop_shows_one_card_among_parts_of_its_neighbours():
    table = Table((380, 440), 2.7)
    places = [(190 + 190 * x, 220 + 257 * y) for x in (0, -1, 1) for y in (0, -1, 1)]
    cards = [table.lay(face(n, sticker=2), at) for n, at in enumerate(places)]

    assert_finds(table.picture(), cards[:1])


@pytest.mark.slow
def test_a_whole_table_of_cards_in_rows():
    table = Table((1280, 800), 2.7)
    places = [(160 + 190 * x, 140 + 258 * y) for x in range(6) for y in range(3)]
    cards = [table.lay(face(n), at, n % 3 - 1) for n, at in enumerate(places) if n != 7]
    picture = table.picture()

    assert_finds(picture, cards)
    assert error(outline_at(picture, places[4]), cards[4]) < 2
    assert outline_at(picture, places[7]) is None


@pytest.mark.parametrize("border", [BLACK, WHITE])
def test_the_top_card_of_a_pile(border):
    table = Table((320, 380), 2.7)
    table.lay(face(1, border), (168, 194), 3)
    table.lay(face(2, border), (155, 184), 1)
    corners = table.lay(face(3, border), (160, 190), -2)

    assert_finds(table.picture(), [corners], within=2.5)
    assert is_clear(table.picture(), corners)


@pytest.mark.parametrize("count", [1, 2])
def test_cards_on_a_mat_and_not_the_mat(count):
    table = Table((960, 720), 2.8)
    table.lay(np.full((1050, 1485, 3), WHITE, np.uint8), degrees=2)
    cards = [table.lay(face(n), (370 + 210 * n, 360), 4) for n in range(count)]

    assert_finds(table.picture(), cards)


@pytest.mark.parametrize("tip", [(320, 385), (420, 200), (225, 385)])
def test_a_finger_over_the_edge_leaves_the_outline_but_spoils_the_view(tip):
    table = Table()
    corners = table.lay(face())
    assert is_clear(table.picture(), corners)
    table.finger(tip, np.multiply(tip, 3) - (640, 480))

    assert_finds(table.picture(), [corners])
    assert not is_clear(table.picture(), corners)


def test_a_veil_of_glare_over_the_edge_shines_and_artwork_that_runs_to_the_edge_does_not():
    table = Table()
    corners = table.lay(face())
    picture = table.picture()
    down, across = np.ogrid[: picture.shape[0], : picture.shape[1]]
    veil = 0.8 * np.exp(-((np.hypot(across - corners[0, 0], down - corners[0, 1]) / 150) ** 4))
    glared = (picture + (255 - picture) * veil[..., None]).astype(np.uint8)
    borderless = rectangle(150, 100) + corners.mean(axis=0) - (75, 100)

    assert [shines(each, corners) for each in (picture, glared)] == [False, True]
    assert not shines(picture, borderless)


def test_an_outline_needs_an_edge_along_every_side():
    table = Table()
    corners = table.lay(face(), degrees=8)
    picture, down = table.picture(), corners[3] - corners[0]

    assert error(on_edges(picture, corners + 3), corners) < 2
    assert on_edges(picture, corners - 0.12 * down) is None


@pytest.mark.parametrize("share", [0.13, -0.42], ids=["too long", "only the artwork"])
def test_a_fixed_camera_corrects_an_outline_by_the_size_of_its_cards(share):
    table, size = Table(), CardSize()
    corners = table.lay(face(), degrees=8)
    wrong = corners.copy()
    wrong[2:] += share * (corners[3] - corners[0])
    assert size.corrected(table.picture(), wrong) is None
    for _card in range(3):
        size.add(corners)

    assert (size.fits(corners), size.fits(wrong)) == (True, False)
    assert error(size.corrected(table.picture(), wrong), corners) < 2


def test_a_fixed_camera_knows_an_inner_frame_from_a_card():
    table = Table()
    corners = table.lay(face(), degrees=8)
    frame = moved(corners, np.full((4, 1), -20))

    assert error(CardSize([corners] * 3).corrected(table.picture(), frame), corners) < 2


def test_a_side_that_follows_a_neighbours_edge_goes_back_to_its_own():
    table = Table((900, 480), colour=WHITE)
    cards = [table.lay(face(n), (210 + 235 * n, 240)) for n in range(3)]
    wide = cards[0].copy()
    wide[[1, 2]] = cards[1][[0, 3]]

    found = without_gaps(table.picture(), [wide, *cards[1:]])
    assert max(map(error, found, cards)) < 2


def test_a_frame_drawn_on_white_paper_is_not_the_cards_edge():
    card, table = np.full((440, 315, 3), WHITE, np.uint8), Table()
    card[150:290, 90:225] = face()[100:240, 90:225]
    frame = rectangle(215, 340) + 50
    cv2.polylines(card, [np.int32(frame)], True, BLACK, 3)
    corners = table.lay(card)
    inner = cv2.perspectiveTransform(
        frame[None], cv2.getPerspectiveTransform(rectangle(315, 440), corners)
    )[0]

    assert error(with_paper_margin(table.picture(), inner), corners) < 2


def test_another_card_over_the_edge_spoils_the_view():
    table = Table()
    corners = table.lay(face())
    table.lay(face(1), (500, 330), 25)

    assert not is_clear(table.picture(), corners)


def test_a_hand_a_mug_and_a_blank_sheet_are_no_cards():
    table = Table((960, 480))
    assert outlines(table.picture()) == []
    table.lay(np.full((440, 315, 3), WHITE, np.uint8), (170, 240), 10)
    cv2.circle(table.pixels, (470, 200), 130, WHITE, -1)
    cv2.circle(table.pixels, (470, 200), 110, BLACK, -1)
    for x in range(680, 900, 60):
        table.finger((x, 150), (x, 600))
    picture = table.picture()

    assert outlines(picture) == []
    assert [outline_at(picture, (x, 240)) for x in (170, 470, 770, -5, 2000)] == [None] * 5


@pytest.mark.parametrize("shape", [(0, 0), (1, 1), (3, 900), (200, 200)])
def test_a_picture_with_nothing_in_it(shape):
    picture = np.zeros((*shape, 3), np.uint8)

    assert outlines(picture) == []
    assert outline_at(picture, (0, 0)) is None


@pytest.mark.parametrize(("at", "degrees"), [((170, 240), 0), ((178, 246), 3)])
def test_a_place_that_is_printed_on_the_mat_is_no_card(at, degrees):
    table = Table(scale=4)
    table.pixels[:] = WHITE
    for x in (170, 466):
        for colour, thickness in (((205, 220, 232), -1), ((40, 90, 140), 2)):
            cv2.rectangle(table.pixels, (x - 132, 58), (x + 132, 422), colour, thickness)
        cv2.circle(table.pixels, (x, 200), 40, (40, 90, 140), 9)
    assert outlines(table.picture()) == []
    corners = table.lay(face(), at, degrees)

    assert_finds(table.picture(), [corners], within=10)


def shine(table, at, across, down):
    ys, xs = np.ogrid[: table.size[1], : table.size[0]]
    glare = (1.5 * np.exp(-(np.hypot((xs - at[0]) / across, (ys - at[1]) / down) ** 4))).clip(0, 1)
    table.pixels += (255 - table.pixels) * glare[..., None]


def art_box(corners):
    flat = rectangle(*np.multiply((63, 88), TEXELS))
    box = np.float32([[(30, 65), (285, 65), (285, 255), (30, 255)]])
    return cv2.perspectiveTransform(box, cv2.getPerspectiveTransform(flat, corners))[0]


def test_a_card_with_one_end_under_glare_is_outlined_whole_and_not_with_its_neighbour():
    table = Table((640, 800))
    table.lay(face(1), (320, 130), degrees=2)
    corners = table.lay(face(), (320, 465), degrees=2)
    shine(table, (320, 620), 260, 90)

    assert error(CardSize([corners] * 3).corrected(table.picture(), art_box(corners)), corners) < 6


def test_the_artwork_of_a_card_that_the_picture_cuts_off_is_no_card():
    table = Table()
    corners = table.lay(face(), (320, 385), degrees=2)

    assert read_faces(KnownFaces(Pictures()), table.picture(), (), CardSize([corners] * 3)) == []


def test_a_smaller_card_and_one_that_is_held_nearer_keep_their_outlines():
    size = CardSize([Table().lay(face())] * 3)
    for scale in (2.5, 3.85):
        table = Table(scale=scale)
        corners = table.lay(face(), degrees=8)
        assert size.corrected(table.picture(), corners) is None
