"""Learned cards are known again, and nothing else is taken for them."""

import cv2
import numpy as np
import pytest

from companion.bench.album import name_cards
from companion.bench.drawn_cards import corners_at, drawn_card, photo_of, table_with
from companion.vision import Album
from companion.vision.album.comparison import Verdict
from companion.vision.faces.snapshots import snapshot, unchanged
from companion.vision.photo import rectangle, turned

SAME, UNSURE, OTHER = Verdict.SAME, Verdict.UNSURE, Verdict.OTHER
DIGIT = (143, 453)  # where a drawn card has its number


def album_of(length=360, **cards):
    album = Album()
    for key, card in cards.items():
        album.learn(key, *photo_of(card, length, seed=99))
    return album


@pytest.fixture(scope="module")
def album():
    return album_of(**{str(n): drawn_card(n) for n in range(12)})


def seen(album, card, **how):
    return verdicts(album, photo_of(card, **how).picture)


def verdicts(album, picture):
    return [(match.key, match.verdict) for match in album.examine(picture)]


def marked(card, colour=(240, 240, 240), at=(270, 450), radius=26):
    return cv2.circle(card.copy(), at, radius, colour, -1, cv2.LINE_AA)


def glaring(card, at, strength):
    ys, xs = np.ogrid[: card.shape[0], : card.shape[1]]
    shine = strength * np.exp(-((np.hypot(xs - at[0], ys - at[1]) / 110) ** 4))
    return (card + (255 - card) * shine.clip(0, 1)[..., None]).astype(np.uint8)


def grey(photo):
    return cv2.cvtColor(photo.picture, cv2.COLOR_BGR2GRAY)


@pytest.mark.parametrize(("length", "degrees"), [(170, 20), (240, 90), (400, 200), (800, 313)])
@pytest.mark.slow
def test_a_card_is_found_to_a_pixel_at_any_size_and_angle(album, length, degrees):
    photo = photo_of(drawn_card(4), length, degrees)
    (match,) = album.read(photo.picture)

    assert match.key == "4"
    assert np.abs(match.corners - photo.corners).max() < max(1, length / 500)


def test_a_card_learned_small_is_known_large():
    assert seen(album_of(240, a=drawn_card(1)), drawn_card(1), length=700) == [("a", SAME)]


def test_a_slanted_card_is_known_in_dim_warm_light(album):
    corners = np.float32([(90, 60), (270, 80), (300, 290), (50, 270)])
    picture = table_with([(drawn_card(2), corners)], (360, 360), light=0.35)

    assert verdicts(album, (picture * (0.85, 1, 1.15)).astype(np.uint8)) == [("2", SAME)]


def test_a_landscape_card_keeps_its_own_top_left():
    card = cv2.resize(np.rot90(drawn_card(1)), (600, 300))
    photo = photo_of(card, 280, 170)
    (match,) = album_of(a=card).read(photo.picture)

    assert np.abs(match.corners - photo.corners).max() < 1.5


def test_a_flat_card_with_one_emblem_is_known():
    card = np.full_like(drawn_card(0), (120, 60, 30))
    star = [(189, 150), (215, 230), (290, 240), (225, 285), (250, 380), (170, 310), (95, 250)]
    cv2.fillPoly(card, [np.array(star)], (220, 220, 220), cv2.LINE_AA)
    cv2.rectangle(card, (24, 24), (353, 503), (220, 220, 220), 4)
    album = album_of(a=card)

    assert seen(album, card, degrees=140) == [("a", SAME)]
    assert seen(album, marked(card), degrees=140) == [("a", OTHER)]


def test_every_card_on_a_table_is_read_also_twice_and_on_a_pile(album):
    places = [(5, 163 + 166j), (1, 160 + 160j), (1, 460 + 170j), (7, 760 + 160j), (50, 1060 + 160j)]
    cards = [(drawn_card(n), corners_at(drawn_card(n), at, 240, 40 * n)) for n, at in places]
    cards[0] = cards[0][0], cards[1][1] + np.float32((6, 8))
    picture = table_with(cards, (1240, 340))

    matches = album.examine(picture)
    assert sorted(m.key for m in matches if m.verdict is not OTHER) == ["1", "1", "7"]
    assert len(album.read(picture)) == 3


@pytest.mark.parametrize(("learned", "shown"), [(3, 8), (6, 5), (1, 7), (0, 8)])
def test_a_twin_is_not_taken_for_the_one_that_was_learned(learned, shown):
    album = album_of(a=drawn_card(1, learned))

    assert seen(album, drawn_card(1, shown), degrees=30) == [("a", OTHER)]


@pytest.mark.slow
def test_many_twins_are_told_apart():
    album = album_of(**{f"n{n}": drawn_card(1, n) for n in range(10)})

    for n in (0, 6, 9):
        (match,) = album.read(photo_of(drawn_card(1, n), degrees=50 * n).picture)
        assert match.key == f"n{n}"


@pytest.mark.parametrize(("shade", "radius"), [(40, 8), (40, 26), (40, 44), (150, 26)])
def test_a_symbol_that_is_added_or_missing_makes_another_card(shade, radius):
    plain = drawn_card(1)
    other = marked(plain, (shade,) * 3, (250, 445), radius)

    assert seen(album_of(a=plain), other) == [("a", OTHER)]
    assert seen(album_of(a=other), plain) == [("a", OTHER)]


def test_a_colour_of_the_same_brightness_makes_another_card():
    red, green = (marked(drawn_card(1), colour) for colour in ((50, 60, 170), (60, 125, 50)))

    assert seen(album_of(red=red), green) == [("red", OTHER)]
    assert seen(album_of(red=red, green=green), green) == [("green", SAME)]


def test_a_symmetrical_back_is_known_whichever_way_up_its_symbol_lies():
    back = drawn_card(1)
    back[264:] = back[:264][::-1, ::-1]
    back = marked(back, (20, 20, 200))
    album = album_of(back=back)

    for degrees in (0, 180):
        photo = photo_of(back, degrees=degrees)
        (match,) = album.read(photo.picture)
        assert np.abs(match.corners - photo.corners).max() < 1.5


def test_identical_copies_under_two_keys_are_each_others_rivals():
    album = album_of(a=drawn_card(1))
    album.learn("b", *photo_of(drawn_card(1), 300, 10, seed=5))
    (match,) = album.examine(photo_of(drawn_card(1)).picture)

    assert match.verdict is UNSURE
    assert {match.key, *match.rivals} == {"a", "b"}


def test_glare_that_only_washes_out_hides_nothing(album):
    assert seen(album, glaring(drawn_card(1), DIGIT, 0.7)) == [("1", SAME)]
    assert seen(album, glaring(drawn_card(1, 8), DIGIT, 0.7)) == [("1", OTHER)]


def shadowed(picture, penumbra):
    ys, xs = np.mgrid[: picture.shape[0], : picture.shape[1]]
    shade = 0.5 + 0.5 * np.tanh((xs + 0.4 * ys - 0.7 * len(picture)) / penumbra)
    return (picture * (1 - shade[..., None] * (0.28, 0.35, 0.4))).astype(np.uint8)


def hazy(picture):
    light = (picture / 255) ** 2.2 * (0.5, 0.65, 0.8) + np.linspace(0.05, 0.2, len(picture))[
        :, None
    ]
    return (255 * light ** (1 / 2.2)).astype(np.uint8)


def with_die(card, at):
    card = cv2.rectangle(card.copy(), np.subtract(at, 51), np.add(at, 51), (30, 30, 190), -1)
    for step in (-28, 0, 28):
        cv2.circle(card, np.add(at, step), 9, (240, 240, 240), -1, cv2.LINE_AA)
    return card


def with_finger(card, tip):
    return cv2.line(card.copy(), tip, (tip[0] + 400, tip[1] + 60), (120, 150, 205), 90, cv2.LINE_AA)


LIGHTS = {
    "a soft shadow": lambda picture: shadowed(picture, 8),
    "a hard shadow": lambda picture: shadowed(picture, 1.5),
    "haze and another lamp": hazy,
    "burnt-out whites": lambda picture: cv2.convertScaleAbs(picture, alpha=1.3),
}
HIDING_THE_DIGIT = {
    "glare": lambda card: glaring(card, DIGIT, 1.5),
    "a die": lambda card: with_die(card, (130, 440)),
    "a finger": lambda card: with_finger(card, (150, 450)),
}


@pytest.fixture(scope="module")
def with_twins():
    """Two of its cards differ in their digit, so any card of this layout may have such a twin."""
    return album_of(a=drawn_card(1), b=drawn_card(2, 3), c=drawn_card(2, 8))


@pytest.mark.parametrize("light", LIGHTS)
def test_light_is_no_difference_and_hides_none(album, light):
    def lit(card):
        return LIGHTS[light](photo_of(card, 300, 15).picture)

    assert verdicts(album, lit(drawn_card(1))) == [("1", SAME)]
    assert verdicts(album, lit(drawn_card(1, 8))) == [("1", OTHER)]
    assert verdicts(album, lit(marked(drawn_card(1), (40, 40, 40)))) == [("1", OTHER)]


@pytest.mark.parametrize("hiding", HIDING_THE_DIGIT)
def test_a_hidden_part_leaves_doubt_only_where_twins_of_that_layout_differ(
    album, with_twins, hiding
):
    card = HIDING_THE_DIGIT[hiding](drawn_card(1))

    assert seen(album, card) == [("1", SAME)]
    assert seen(with_twins, card) == [("a", UNSURE)]


@pytest.mark.parametrize("hiding", HIDING_THE_DIGIT)
def test_twins_are_both_possible_while_their_difference_is_hidden(with_twins, hiding):
    (match,) = with_twins.examine(photo_of(HIDING_THE_DIGIT[hiding](drawn_card(2, 8))).picture)

    assert (match.verdict, match.possible) == (UNSURE, 1)
    assert {match.key, *match.rivals} == {"b", "c"}


@pytest.mark.parametrize("cover", [with_die, with_finger])
def test_a_difference_shows_beside_what_lies_on_the_artwork(with_twins, cover):
    assert seen(with_twins, cover(drawn_card(2, 8), (230, 200))) == [("c", SAME)]
    assert seen(with_twins, cover(drawn_card(2, 5), (230, 200)))[0][1] is OTHER


@pytest.mark.parametrize("at", [(230, 200), (120, 300)])
def test_a_die_under_haze_is_no_difference_and_hides_none_elsewhere(album, at):
    def veiled(card):
        picture = photo_of(with_die(card, at), 300, 15).picture
        return cv2.convertScaleAbs(picture, alpha=0.4, beta=110)

    assert verdicts(album, veiled(drawn_card(1))) == [("1", SAME)]
    assert verdicts(album, veiled(drawn_card(1, 8))) == [("1", OTHER)]


def test_white_glare_under_a_warm_lamp_changes_no_colour(album):
    warm = (drawn_card(1) * (0.4, 0.52, 0.65)).astype(np.uint8)

    assert seen(album, glaring(warm, (330, 470), 1.5)) == [("1", SAME)]


def test_a_twin_is_expected_no_longer_once_the_twins_are_forgotten():
    album = album_of(a=drawn_card(1), b=drawn_card(2, 3))
    album.learn("c", *photo_of(cv2.rotate(drawn_card(2, 8), cv2.ROTATE_90_CLOCKWISE), 360))
    album.forget("b")
    card = with_die(drawn_card(1), (130, 440))
    assert seen(album, card) == [("a", SAME)]

    album.learn("b", *photo_of(cv2.rotate(drawn_card(2, 3), cv2.ROTATE_90_CLOCKWISE), 360))
    assert seen(album, card) == [("a", UNSURE)]


def test_a_card_with_no_artwork_of_its_own_may_have_a_twin_anywhere():
    album = Album()
    album.learn("back", *photo_of(drawn_card(1), 360), own_artwork=False)

    assert seen(album, drawn_card(1)) == [("back", SAME)]
    assert seen(album, with_die(drawn_card(1), (230, 200))) == [("back", UNSURE)]


def test_a_second_view_shows_what_glare_hid_in_the_first():
    album = album_of(a=glaring(drawn_card(1), DIGIT, 1.5), b=drawn_card(2, 3), c=drawn_card(2, 8))
    assert seen(album, drawn_card(1)) == [("a", UNSURE)]

    album.learn("a", *photo_of(drawn_card(1), 300, seed=5))
    assert seen(album, drawn_card(1)) == [("a", SAME)]
    assert seen(album, drawn_card(1, 8)) == [("a", OTHER)]


@pytest.mark.parametrize("rows", [np.s_[:], np.s_[90:390]])
def test_other_artwork_in_the_same_frame_is_no_match(rows):
    card = drawn_card(1)
    card[rows] = drawn_card(2)[rows]

    assert seen(album_of(a=drawn_card(1)), card) == []


def test_learned_cards_that_differ_in_an_emblem_as_large_as_a_die_are_told_apart():
    plain, emblem = drawn_card(1), with_die(drawn_card(1), (230, 200))
    album = album_of(plain=plain, emblem=emblem)

    assert seen(album, plain) == [("plain", SAME)]
    assert seen(album, emblem) == [("emblem", SAME)]


def test_cards_that_differ_in_their_illustration_make_no_twin_expected_on_others():
    album = album_of(a=drawn_card(1), b=with_die(drawn_card(1), (230, 200)), c=drawn_card(2))

    assert seen(album, glaring(drawn_card(2), (260, 170), 1.5)) == [("c", SAME)]


def test_a_card_is_the_same_in_and_out_of_its_sleeve():
    card = drawn_card(1)
    sleeved = cv2.copyMakeBorder(card, 22, 6, 9, 9, cv2.BORDER_CONSTANT, value=(130, 40, 30))

    assert seen(album_of(a=sleeved), card) == seen(album_of(a=card), sleeved) == [("a", SAME)]


def test_a_small_orange_pictogram_is_not_a_red_one():
    def with_ring(colour):
        return cv2.circle(drawn_card(1), (270, 450), 14, colour, 4, cv2.LINE_AA)

    album = album_of(orange=with_ring((20, 130, 235)))

    assert seen(album, with_ring((20, 130, 235)), light=0.6) == [("orange", SAME)]
    assert seen(album, with_ring((40, 40, 210))) == [("orange", OTHER)]


def test_a_green_card_is_not_its_blue_twin():
    def numbered(ground):
        card = np.full_like(drawn_card(0), 255)
        card[20:-20, 20:-20] = ground
        cv2.circle(card, (189, 264), 140, (255, 255, 255), 8, cv2.LINE_AA)
        for at, size in (((130, 320), 6), ((40, 90), 2), ((295, 480), 2)):
            cv2.putText(card, "7", at, cv2.FONT_HERSHEY_SIMPLEX, size, (255, 255, 255), 3 * size)
        return card

    blue, green = numbered((240, 110, 20)), numbered((50, 110, 25))

    assert seen(album_of(a=blue), green) == seen(album_of(a=green), blue) == [("a", OTHER)]
    assert seen(album_of(blue=blue, green=green), green) == [("green", SAME)]


def pictogram(ink, filling):
    card = np.full_like(drawn_card(0), 215)
    inside = cv2.ellipse(
        np.zeros(card.shape[:2], np.uint8), (189, 250), (120, 55), 8, 0, 360, 1, -1
    )
    card[(inside > 0) & (np.arange(card.shape[1]) % 6 < filling)] = ink
    return cv2.ellipse(card, (189, 250), (120, 55), 8, 0, 360, ink, 6, cv2.LINE_AA)


@pytest.mark.slow
def test_bare_pictograms_are_told_apart_by_colour_and_filling_under_a_shadow():
    inks = {"red": (50, 50, 200), "green": (80, 140, 30), "purple": (120, 40, 90)}
    fillings = {"open": 0, "hatched": 1, "solid": 6}
    cards = {f"{a} {b}": pictogram(inks[a], fillings[b]) for a in inks for b in fillings}
    unlearned = "green hatched", "purple open"
    album = album_of(**{name: card for name, card in cards.items() if name not in unlearned})

    for name, card in cards.items():
        matches = album.read(shadowed(photo_of(card, 320, 10).picture, 5))
        assert [match.key for match in matches] == ([] if name in unlearned else [name])


@pytest.mark.parametrize("hatched", [False, True])
def test_a_narrow_shadow_along_a_shape_is_no_filling_and_hides_none(hatched):
    cards = [pictogram((80, 140, 30), filling) for filling in (0, 1)]
    shade = 1 - 0.25 * np.exp(-0.5 * ((np.arange(len(cards[0])) - 250) / 70) ** 2)
    shaded = (cards[hatched] * shade[:, None, None]).astype(np.uint8)

    assert seen(album_of(a=cards[hatched]), shaded, length=320) == [("a", SAME)]
    assert seen(album_of(a=cards[not hatched]), shaded, length=320) == [("a", OTHER)]


@pytest.mark.parametrize(
    ("ink", "verdict"), [((50, 50, 200), SAME), ((120, 40, 90), OTHER)], ids=["same", "purple"]
)
def test_a_card_full_of_hatched_symbols_is_told_by_their_ink(ink, verdict):
    def three(ink):
        symbol = pictogram(ink, 1)[175:325]
        return np.pad(np.vstack([symbol] * 3), ((39, 39), (0, 0), (0, 0)), "edge")

    warm = (three(ink) * (0.7, 0.82, 0.9)).astype(np.uint8)

    assert seen(album_of(a=three((50, 50, 200))), warm, length=320) == [("a", verdict)]


def test_a_crumb_on_bare_paper_is_no_difference_but_a_printed_dot_is():
    card = pictogram((50, 50, 200), 6)
    album = album_of(a=card)

    assert seen(album, marked(card, (125, 125, 125), (250, 420), 3)) == [("a", SAME)]
    assert seen(album, marked(card, (40, 40, 40), (250, 420), 6)) == [("a", OTHER)]


def test_a_hatched_shape_is_not_an_open_one_on_a_card_that_has_more_on_it():
    def crowded(filling):
        card = pictogram((80, 140, 30), filling)
        card[:150], card[400:] = drawn_card(1)[100:250], drawn_card(1)[400:]
        return card

    assert seen(album_of(a=crowded(0)), crowded(1), length=320) == [("a", OTHER)]
    assert seen(album_of(a=crowded(1)), crowded(1), length=320) == [("a", SAME)]


def test_a_round_emblem_leaves_the_corners_where_the_outline_has_them():
    card = cv2.circle(np.full_like(drawn_card(0), 215), (189, 264), 90, (40, 40, 160), 8)
    photo = photo_of(card, 300, 25)
    (match,) = album_of(a=card).examine(photo.picture, [photo.corners])

    assert match.verdict is SAME
    assert min(np.abs(turned(match.corners, n) - photo.corners).max() for n in (0, 2)) < 2


def test_a_finger_on_a_bare_card_leaves_doubt():
    card = pictogram((50, 50, 200), 6)

    assert seen(album_of(a=card), with_finger(card, (250, 420))) == [("a", UNSURE)]


@pytest.mark.parametrize("ink", [(20, 20, 220), (60, 50, 50)])
def test_a_large_symbol_is_never_excused_as_something_that_lies_on_the_card(ink):
    before, moved = (marked(drawn_card(1), ink, (x, 440), 48) for x in (220, 232))
    square = cv2.rectangle(drawn_card(1).copy(), (178, 398), (262, 482), ink, -1)

    assert seen(album_of(a=before), moved) == seen(album_of(a=before), square) == [("a", OTHER)]


def test_blur_the_edge_of_the_picture_and_a_small_size_hide_a_twins_digit(album, with_twins):
    picture = photo_of(drawn_card(1)).picture
    small = photo_of(drawn_card(1), 115).picture

    for poor in (cv2.GaussianBlur(picture, (0, 0), 2.6), picture[:235], small):
        assert verdicts(album, poor) == [("1", SAME)]
        assert verdicts(with_twins, poor) == [("a", UNSURE)]


def test_check_corrects_rough_corners_and_names_the_twin_that_lies_there():
    album = album_of(a=drawn_card(1, 3), b=drawn_card(1, 8))
    picture, corners = photo_of(drawn_card(1, 8), degrees=70)
    match = album.check("a", picture, corners + np.float32([(5, -4), (6, 2), (-3, 5), (4, 4)]))

    assert (match.key, match.verdict) == ("b", SAME)
    assert np.abs(match.corners - corners).max() < 1
    assert album.check("a", table_with([], (340, 340)), corners) is None
    assert album.check("unlearned", picture, corners) is None


@pytest.mark.parametrize("quarters", range(4))
def test_an_unknown_twin_resembles_its_twin_most_at_any_quarter_turn(album, quarters):
    picture, corners = photo_of(drawn_card(6, 9))
    keys = album.resembling(picture, turned(corners, quarters))

    assert keys[0] == "6"
    assert len(set(keys)) == 3


def test_learning_again_adds_a_view_and_forgetting_drops_them_all():
    album = album_of(a=drawn_card(1), b=drawn_card(2))
    album.learn("a", *photo_of(drawn_card(1), 300, 10, seed=5))
    album.learn("a", *photo_of(drawn_card(3)))

    assert album.keys == ("a", "b")
    assert seen(album, drawn_card(1)) == seen(album, drawn_card(3)) == [("a", SAME)]
    album.forget("a")
    album.forget("a")
    sure = [[m.key for m in album.read(photo_of(drawn_card(n)).picture)] for n in (1, 2, 3)]
    assert sure == [[], ["b"], []]


@pytest.mark.parametrize("level", [0, 128, 255])
@pytest.mark.parametrize("size", [(1, 1), (300, 4), (170, 240)])
def test_blank_and_tiny_pictures_are_nothing(level, size):
    blank, corners = np.full((size[1], size[0], 3), level, np.uint8), rectangle(*size)
    album = Album()
    assert album.examine(blank) == album.resembling(blank, corners) == []
    album.learn("blank", blank, corners)
    album.learn("a", *photo_of(drawn_card(1)))

    assert album.examine(blank) == []
    assert album.check("blank", blank, corners) is album.check("a", blank, corners) is None
    assert seen(album, drawn_card(1)) == [("a", SAME)]


def test_the_benchmark_names_its_cards(album):
    assert name_cards(album, "overhead crop", 3, seed=1)[:2] == (3, 0)


@pytest.mark.parametrize("light", [0.5, 1, 1.15])
def test_a_snapshot_outlasts_a_change_of_light_but_not_of_card(light):
    photo = photo_of(drawn_card(1), degrees=20)
    before = snapshot(grey(photo), photo.corners)
    bands = 0.85 + 0.15 * np.sin(np.arange(len(photo.picture)) / 30)[:, None]

    def now(card):
        return grey(photo_of(card, degrees=20, seed=1, light=light))

    assert unchanged(before, now(drawn_card(1)))
    assert unchanged(before, (now(drawn_card(1)) * bands).astype(np.uint8))
    for other in (drawn_card(1, 8), drawn_card(2), marked(drawn_card(1), (130, 130, 130))):
        assert not unchanged(before, now(other))
    for level in (0, 255):
        assert not unchanged(before, np.full_like(now(drawn_card(1)), level))
