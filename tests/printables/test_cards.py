from collections import defaultdict

import numpy as np
import pytest

from card_markers import Series, cards_of
from companion.core.views import Chip, Face, FaceRow
from companion.games.road.deck.file import practice_deck
from companion.games.road.rules.cards import Card, Deck, Kind
from printables.cards import card_sheets
from printables.paper import Paper
from printables.road_deck import DeckPrintError, deck_pdf
from tests.printables.printout import pages


def card_around(marker):
    """Left, top, right and bottom of a face. Cards lie with their heads to the left."""
    left, top = marker.x - 10.5, marker.y - 10.5
    return left, top, left + 88, top + 63


def behind(page, left, top, right, bottom):
    """The same piece of paper, after a flip on the long edge."""
    return page.size[0] - right, top, page.size[0] - left, bottom


@pytest.fixture(scope="module", params=Paper)
def printed(request):
    """Each card's marker, the page of its face and the page of its back."""
    sides = pages(deck_pdf(practice_deck(), request.param))
    sheets = zip(sides[::2], sides[1::2], strict=True)
    return [(marker, face, back) for face, back in sheets for marker in face.markers(2)]


@pytest.mark.slow
def test_every_card_reads_back_to_its_name_and_is_marked_unofficial(printed):
    deck = practice_deck()
    wanted = sorted((Series.PRACTICE, card) for card in cards_of(Series.PRACTICE))
    assert sorted(marker.sticker for marker, *_ in printed) == wanted
    for marker, face, _back in printed:
        card, text = marker.sticker.card, face.text(*card_around(marker))
        assert marker.mm == pytest.approx(16, abs=0.5)
        assert card in text
        assert "Unofficial" in text
        for entry in "ABCDE" if card == "DEST" else [card]:
            assert deck.cards[entry].title in text


@pytest.mark.slow
def test_no_picture_comes_near_a_marker(printed):
    pictures = {face: face.pixels(4) for face in {face for _marker, face, _back in printed}}
    for marker, face, _back in printed:
        x, y = round(4 * marker.x), round(4 * marker.y)
        around = pictures[face][y - 33 : y + 33, x - 33 : x + 33].copy()  # 16.5 mm
        around[5:-5, 5:-5] = 255
        assert around.min() > 240, marker.sticker


@pytest.mark.parametrize(("name", "font"), [("Forêt brûlée", "Fjalla"), ("Route Οδός", "Roboto")])
def test_a_name_takes_the_title_face_if_that_has_all_its_letters(name, font):
    deck = Deck("Mine", {"L01": Card("L01", Kind.LAND, {"name": name})})
    assert font in pages(deck_pdf(deck, Paper.A4))[0].font_of(name)


@pytest.mark.slow
def test_cards_are_63_by_88(printed):
    first = [marker for marker, face, _back in printed if face is printed[0][1]]
    assert np.ptp([marker.x for marker in first]) == pytest.approx(88, abs=0.3)
    assert np.ptp([marker.y for marker in first]) == pytest.approx(3 * 63, abs=0.3)


@pytest.mark.slow
def test_each_encounter_has_its_own_symbol_behind_it_the_same_way_up(printed):
    deck, seen = practice_deck(), {}
    encounters = [entry for entry in printed if entry[0].sticker.card in deck.ids[Kind.ENCOUNTER]]
    for marker, face, back in encounters:
        if back not in seen:
            seen[back] = back.markers(2)
        left, top, right, bottom = behind(face, *card_around(marker))
        (found,) = (m for m in seen[back] if left < m.x < right and top < m.y < bottom)
        assert found.sticker == (Series.BACK, deck.cards[marker.sticker.card].values["back"])
        assert (right - found.x, bottom - found.y, found.mm) == pytest.approx((14, 14, 16), abs=0.5)
    assert sum(map(len, seen.values())) == len(encounters) == 20


# On A4 every card starts on a whole pixel, so their pictures can be compared.
@pytest.mark.parametrize("printed", [Paper.A4], indirect=True)
@pytest.mark.slow
def test_no_back_gives_its_card_away(printed):
    deck, alike = practice_deck(), defaultdict(list)
    pictures = {back: back.pixels(2) for back in {back for *_, back in printed}}
    for marker, face, back in printed:
        if card := deck.cards.get(marker.sticker.card):
            left, top, *_ = behind(face, *card_around(marker))
            x, y = 210 + 176 * round((left - 105) / 88), 297 + 126 * round((top - 148.5) / 63)
            pile = card.colour if card.kind is Kind.TRADE else card.values.get("back")
            alike[card.kind, pile].append(pictures[back][y : y + 126, x : x + 176].astype(int))
    for first, *others in alike.values():
        assert first.std() > 30
        assert all(np.abs(first - other).max() < 64 for other in others)
    assert len({backs[0].tobytes() for backs in alike.values()}) == len(alike)


@pytest.mark.parametrize(
    "name",
    [
        "Forêt brûlée",
        "Żółć ő ğ",
        "Дорога Οδός",
        "ճամփա ☠",
        "<b>&amp;</b> [b]",
        "(a\\) Tj %",
    ],
)
def test_names_stay_text(name):
    deck = Deck(name, {"L01": Card("L01", Kind.LAND, {"name": name})})
    face, _back = pages(deck_pdf(deck, Paper.A4))
    assert face.text().count(name) == 2  # on the card, and in the page's caption
    assert "Unofficial" not in face.text()


def test_a_chinese_name_is_set_in_a_font_that_the_reader_supplies():
    # Reading it back through a renderer would depend on this machine's fonts.
    deck = Deck("Mine", {"L01": Card("L01", Kind.LAND, {"name": "道路"})})
    assert b"-UCS2-H" in deck_pdf(deck, Paper.A4)


def test_an_accent_typed_apart_joins_its_letter():
    deck = Deck("Mine", {"L01": Card("L01", Kind.LAND, {"name": "Cerbe\u0300re"})})
    assert "Cerbère" in pages(deck_pdf(deck, Paper.A4))[0].text()


@pytest.mark.parametrize("rows", [0, 1, 7])
def test_any_face_stays_inside_its_card_and_off_its_marker(rows):
    row = FaceRow("dice", (Chip("life", "many words " * 40), Chip("", "w" * 200)))
    face = Face("J01", "W" * 80 + " long" * 40, "dice", "caption " * 20, "dice", (row,) * rows)
    (page,) = pages(card_sheets("Cards", [(300, face)], Paper.A4))
    (marker,) = page.markers(2)
    assert marker.marker == 300
    left, top, right, bottom = (round(2 * side) for side in card_around(marker))
    dark = page.pixels(2)[:, : 2 * 194] < 150  # short of the ruler
    assert dark[top:bottom, left:right].sum() == dark.sum()


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ([Card("R41", Kind.ROAD, {})], "R41 is not one"),
        ([Card("E01", Kind.ENCOUNTER, {})], "E01 can't be printed until the symbol on its back"),
        ([], "no cards"),
    ],
)
def test_a_deck_that_cannot_be_played_from_paper_is_refused(cards, message):
    with pytest.raises(DeckPrintError, match=message):
        deck_pdf(Deck("Mine", {card.id: card for card in cards}), Paper.A4)
