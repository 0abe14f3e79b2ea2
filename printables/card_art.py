"""The two sides of a printed card. They look as on screen, but on white instead of black.

Both have a white edge, which hides a wandering cut and a back that is slightly out of register.
"""

from typing import NamedTuple

from card_markers.bitmaps import TAG_MM
from companion.art.palette import ACCENTS, AMBER, NIGHT, WHITE, Colour, mix, on_paper
from companion.core.views import Face, FaceRow
from companion.hardware.simulated.cards import CARD_MM
from companion.language import _
from printables import lettering
from printables.chips import draw_chips, wraps
from printables.paper import Area
from printables.pen import GREY, PLATE, Pen

CARD = Area(0, 0, *CARD_MM)
_INSIDE = CARD.shrunk(3.5)
_MARKER = Area(CARD.w - 2.5 - TAG_MM, 2.5, TAG_MM, TAG_MM)
_FOOT, _GAP, _NAME = 3.4, 0.6, 9.5
_CHIPS = _INSIDE.w - 10  # the room beside a row's pictogram
_SMALLEST_PICTURE = 31  # clear of the marker, with the name on it


class Back(NamedTuple):
    """All that a back shows. It has nothing particular to one card, so it gives none away."""

    kind: str  # names its pictogram and colour
    caption: str
    symbols: tuple[str, ...] = ()  # shown in place of the kind's pictogram
    symbols_caption: str = ""
    marker: int | None = None


def draw_face(pen: Pen, marker: int | None, face: Face) -> None:
    accent, body = ACCENTS.get(face.kind, AMBER), _INSIDE._replace(h=_INSIDE.h - _FOOT)
    size = 5.4 if len(face.rows) == 1 else 4.6
    wanted = [size * (2.7 if wraps(row.chips, size, _CHIPS) else 2) for row in face.rows]
    squeeze = min(1, (body.h - _SMALLEST_PICTURE) / max(1, sum(wanted)))
    picture = body._replace(h=body.h - sum(wanted) * squeeze)
    pen.outline(_INSIDE.shrunk(-0.7), mix(accent, on_paper(accent), 0.5), 0.6, 2.2)
    _picture(pen, face, picture, accent)
    _caption(pen, face, accent)
    top = picture.h
    for row, height in zip(face.rows, wanted, strict=True):
        _row(pen, row, body.part(0, top + _GAP, body.w, height * squeeze - _GAP), size)
        top += height * squeeze
    foot = _INSIDE.part(1, body.h + 0.2, _INSIDE.w - 2, _FOOT - 0.2)
    pen.text(face.id, foot, 2.5, bold=True, align="right")
    if face.unofficial:
        pen.text(_("Unofficial practice card"), foot, 2.3, GREY)
    if marker is not None:
        _marker(pen, marker, _MARKER)


def _marker(pen: Pen, marker: int, place: Area) -> None:
    """Draw a marker on a white patch, so that ink spreading from the picture misses its border."""
    pen.fill(place.shrunk(-0.8), WHITE, 1.5)
    pen.marker(marker, *place[:3])


def _picture(pen: Pen, face: Face, picture: Area, accent: Colour) -> None:
    name = picture.part(2, picture.h - _NAME, picture.w - 4, _NAME)
    if face.subject:
        pen.subject(picture, face.subject)
        pen.fade(picture.part(0, picture.h - _NAME - 6, picture.w, _NAME + 6), _NAME / 2)
        pen.text(face.title, name, 5.8, WHITE, bold=True, align="centre")
        return
    view = picture._replace(h=picture.h - _NAME)
    pen.scenery(view, face.title, accent)
    if face.icon not in ("", "road"):
        side = min(24, view.h - 8)
        _icon_on_disc(
            pen, face.icon, view.part(0, 5, view.w, view.h - 5).centred(side, side), accent
        )
    pen.text(face.title, name, 5.8, bold=True, align="centre")


def _caption(pen: Pen, face: Face, accent: Colour) -> None:
    wanted = lettering.width(face.caption, 3, bold=True) + 7.5
    tag = _INSIDE.part(0, 0, min(wanted, _MARKER.x - _INSIDE.x - 2), 5.4)
    pen.fill(tag, NIGHT, 1.5)
    pen.icon(face.kind, tag.part(1.2, 0, 3.4, tag.h), accent, NIGHT)
    pen.text(face.caption, tag.part(5.6, 0, tag.w - 7, tag.h), 3, accent, bold=True)


def _row(pen: Pen, row: FaceRow, strip: Area, size: float) -> None:
    pen.fill(strip, PLATE, 1)
    mark = strip.part(1.5, 0, 5.4 if row.icon else 0, strip.h)
    if len(row.icon) == 1:  # a letter, as on the Destination card
        pen.text(row.icon, mark, 5.4, bold=True, align="centre")
    elif row.icon:
        pen.icon(row.icon, mark, GREY, PLATE)
    chips = strip.part(mark.w + 3.5, 0.1, strip.w - mark.w - 4.5, strip.h - 0.2)
    if row.subject:
        pen.subject(strip.part(strip.w - 13, 0, 13, strip.h), row.subject)
        chips = chips._replace(w=chips.w - 13)
    draw_chips(pen, row.chips, chips, size, PLATE)


def _icon_on_disc(pen: Pen, icon: str, disc: Area, accent: Colour) -> None:
    pen.fill(disc, NIGHT, disc.w / 2)
    pen.outline(disc, accent, 0.6, disc.w / 2)
    pen.icon(icon, disc.shrunk(disc.w * 0.21), accent, NIGHT)


def draw_back(pen: Pen, back: Back) -> None:
    accent, panel = ACCENTS.get(back.kind, AMBER), CARD.shrunk(4)
    ink, inside = on_paper(accent), panel.shrunk(2)
    pen.scenery(panel, "back", mix(accent, ink, 0.3))
    pen.outline(panel, ink, 0.6, 1.5)
    head = inside._replace(h=TAG_MM)
    if back.marker is not None:
        _marker(pen, back.marker, head.part(head.w - TAG_MM, 0, TAG_MM, TAG_MM))
        head = head._replace(w=head.w - TAG_MM - 1)
    pen.text(back.caption, head.shrunk(1), 6.5, bold=True, align="centre")
    symbols = back.symbols or (back.kind,)
    side = 23 if len(symbols) > 1 else 29
    row = inside.centred(len(symbols) * (side + 2) - 2, side)
    for place, symbol in enumerate(symbols):
        _icon_on_disc(
            pen, symbol, row.part(place * (side + 2), 0, side, side), ACCENTS.get(symbol, accent)
        )
    if back.symbols_caption:
        words = inside.part(3, inside.h - 12, inside.w - 6, 9)
        pen.fill(words, WHITE, 1.5)
        pen.text(back.symbols_caption, words.shrunk(1), 4.8, bold=True, align="centre")
