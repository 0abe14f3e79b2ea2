from collections import Counter

import pytest

from card_markers import Series, cards_of
from companion.games.road.rules.cards import BACKS
from printables.paper import Paper
from printables.stickers import StickerError, replacements, stickers_pdf, whole_box
from tests.printables.printout import pages

WHOLE_BOX = Counter(
    [(series, card) for series in (Series.OWN, Series.SPARE) for card in cards_of(series)]
    + [(Series.CHARACTER, name) for name in ("pytheas", "leopoldine", "hester", "sayadaw")]
    + [(Series.BACK, back) for back in BACKS] * 20
)
BACK_LABELS = dict(zip(BACKS, ("No symbol", "Attack", "Trade", "Attack+", "Trade+"), strict=True))


def label(page, marker, side):
    half = max(side, 16) / 2
    return page.text(marker.x - half, marker.y + side / 2, marker.x + half, marker.y + side / 2 + 4)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paper", "qr", "side"),
    [(Paper.A4, False, 16), (Paper.LETTER, False, 16), (Paper.A4, True, 24)],
)
def test_every_sticker_reads_back_to_the_id_beside_it(paper, qr, side):
    found = Counter()
    for page in pages(stickers_pdf(whole_box(), paper, qr=qr)):
        # zbar gives up on a whole page of QR codes.
        for marker in page.cut_markers(side) if qr else page.markers():
            found[marker.sticker] += 1
            card = marker.sticker.card
            assert marker.qr == qr
            assert marker.mm == pytest.approx(side, abs=0.6)
            assert label(page, marker, side).lower() == BACK_LABELS.get(card, card).lower()
    assert found == WHOLE_BOX


@pytest.mark.parametrize(("qr", "size"), [(False, 8), (False, 12.5), (False, 50), (True, 20)])
def test_replacements_at_another_size(qr, size):
    groups = replacements(["r07", "GB", "Attack", "attack", "HESTER", "C01"])
    (page,) = pages(stickers_pdf(groups, Paper.LETTER, qr=qr, size=size))
    found = page.markers(4)
    cards = sorted(marker.sticker.card for marker in found)
    assert cards == ["C01", "GB", "R07", "attack", "attack", "hester"]
    assert [marker.mm for marker in found] == pytest.approx([size] * 6, abs=0.4)


def test_the_white_border_is_clear_up_to_the_cut_line():
    (page,) = pages(stickers_pdf(replacements(["R01"]), Paper.A4))
    (marker,) = page.markers()
    x, y = round(marker.x * 10), round(marker.y * 10)
    pixels = page.pixels(10)
    assert pixels[y, x - 83 : x - 77].min() < 250
    pixels[y - 66 : y + 66, x - 66 : x + 66] = 255
    assert pixels[y - 77 : y + 77, x - 77 : x + 77].min() == 255


@pytest.mark.parametrize(
    ("qr", "size"), [(False, 7.9), (False, 0), (False, 51), (False, float("nan")), (True, 16)]
)
def test_a_size_that_would_not_work_is_refused(qr, size):
    with pytest.raises(StickerError, match="to 50 mm wide"):
        stickers_pdf(whole_box(), Paper.A4, qr=qr, size=size)


@pytest.mark.parametrize(
    ("ids", "message"),
    [
        (["R01", "hestre"], "no sticker 'hestre'. Did you mean hester"),
        (["R41"], "no sticker 'R41'"),
        ([], "1 to 500"),
        (["R01"] * 501, "1 to 500"),
    ],
)
def test_wrong_ids_are_refused(ids, message):
    with pytest.raises(StickerError, match=message):
        replacements(ids)
