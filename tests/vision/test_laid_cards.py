"""Each card of a photograph or a pile is reported once, with its own outline."""

import cv2
import numpy as np
import pytest

from card_markers import NO_CARDS
from companion.bench.drawn_cards import drawn_card
from companion.hardware.card_files import cards_in_photograph, cards_in_video
from companion.vision.faces.kept_photo import cut_out, kept
from companion.vision.faces.laid_cards import cards_in_picture
from tests.vision.printed import Owner, film, laid, photograph, straight

SKIN = (120, 150, 205)


@pytest.mark.slow
def test_cards_that_share_a_frame_are_learned_straight_and_known_again():
    owner, names = Owner(), ["F02", "F01", "F05", "F19", "F18", "F04"]
    for expected, turn in ((["new"] * 6, 4), (list(range(6)), -5)):
        cards = [
            laid(name, 300 + 9 * n + 240j, 280, turn * (n - 2)) for n, name in enumerate(names)
        ]
        reports = (r for card in cards for r in cards_in_picture(owner.known, photograph(card)))
        assert owner.learn(reports) == expected
        assert all(map(straight, (report.corners for report in owner.cards[-6:]), cards))


@pytest.mark.slow
def test_a_large_photograph_gives_its_cards_in_rows_and_in_its_own_pixels(tmp_path):
    ways = [(1, 0), (2, 90), (1, 180), (3, 35), (4, -100), (5, 5)]
    cards = [
        laid(drawn_card(seed), complex(220 + 380 * (n % 3), 230 + 440 * (n // 3)), 290, degrees)
        for n, (seed, degrees) in enumerate(ways)
    ]
    picture = cv2.resize(photograph(*cards, size=(1200, 900)), None, fx=2.5, fy=2.5)
    cv2.imwrite(str(file := tmp_path / "deck.jpg"), picture)
    owner = Owner()

    assert owner.learn(cards_in_photograph(owner.known, file)) == ["new", "new", 0, *["new"] * 3]
    assert all(map(straight, (report.corners / 2.5 for report in owner.cards), cards))


def test_a_card_with_only_a_pale_thin_line_is_found():
    card = np.full((440, 315, 3), 225, np.uint8)
    cv2.ellipse(card, (157, 220), (100, 45), 0, 0, 360, (170, 190, 150), 4)

    assert len(list(cards_in_picture(Owner().known, photograph(laid(card))))) == 1


def test_an_ignored_card_is_unknown_and_names_its_picture():
    known, card = Owner().known, laid("R06")
    known.pictures.put(NO_CARDS + 1, kept(cut_out(photograph(card), card[1])))
    (report,) = cards_in_picture(known, photograph(laid("R06", degrees=20)))

    assert (report.marker, report.unknown.kept_as) == (None, NO_CARDS + 1)


def numbered(number):
    """A card with burnt-out whites, and nothing of its own but a digit."""
    card = np.full((440, 315, 3), 255, np.uint8)
    cv2.rectangle(card, (20, 20), (294, 419), (250, 120, 10), -1)
    cv2.putText(card, str(number), (85, 290), cv2.FONT_HERSHEY_DUPLEX, 7, (255,) * 3, 22)
    return card


def pile(faces, resting, lingering=0):
    """A hand lays each card on the last. Its fingers may linger for so many frames."""
    yield from [photograph()] * 10
    cards = []
    for n, face in enumerate(faces):
        before = photograph(*cards[-2:])
        cards.append(laid(face, complex(320 + 7 * (-1) ** n, 230 + 5 * (n % 3)), 300, 3 - n))
        after = photograph(*cards[-3:])
        tips = [(before, y) for y in (420, 280, 100)] + [(after, y) for y in (90, 200)]
        for table, tip in [*tips, *[(after, 320)] * lingering, (after, 420)]:
            yield cv2.ellipse(table.copy(), (330, tip + 260), (130, 260), 0, 0, 360, SKIN, -1)
        yield from [after] * resting


@pytest.mark.slow
@pytest.mark.parametrize(
    ("faces", "resting", "lingering", "expected"),
    [
        ([numbered(n) for n in (1, 2, 3, 4)], 24, 0, ["new"] * 4),
        (["R01", "R02", "R03", "R04"], 10, 0, ["new"] * 4),
        (["R01", "R02", "R01"], 20, 12, ["new", "new", 0]),
        (["R01", "R01", "R02"], 24, 0, ["new", 0, "new"]),
    ],
    ids=["bright whites", "a card a second", "lingering fingers", "a copy on its twin"],
)
def test_no_card_of_a_pile_passes_unreported(tmp_path, faces, resting, lingering, expected):
    owner, video = Owner(), film(tmp_path / "pile.avi", pile(faces, resting, lingering))

    assert owner.learn(cards_in_video(owner.known, video)) == expected
    for card in owner.cards:  # no picture has the hand on it
        assert (abs(card.photo.straightened(100).astype(int) - SKIN).max(axis=2) < 12).mean() < 0.02
