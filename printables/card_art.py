"""The two sides of a printed card.

Both have a white edge, which hides a wandering cut and a back that is slightly out of register.
"""

from typing import NamedTuple

from card_markers.bitmaps import TAG_MM
from companion.art.palette import ACCENTS, AMBER, BONE, NIGHT, mix, on_paper, tint
from companion.core.views import Face
from companion.hardware.simulated.cards import CARD_MM
from companion.language import _
from printables.chips import draw_chips
from printables.paper import Area
from printables.pen import GREY, Pen

CARD = Area(0, 0, *CARD_MM)
_INSIDE = CARD.shrunk(3.5)
_MARKER = Area(CARD.w - 2.5 - TAG_MM, 2.5, TAG_MM, TAG_MM)
_HEAD, _FOOT, _GAP = 15.5, 3.2, 0.9
_SMALLEST_PICTURE, _SMALLEST_SUBJECT = 12, 28


class Back(NamedTuple):
    """All that a back shows. It holds nothing of one card, so it can give none away."""

    kind: str  # names its pictogram and colour
    caption: str
    symbols: tuple[str, ...] = ()  # shown in place of the kind's pictogram
    symbols_caption: str = ""
    marker: int | None = None


def draw_face(pen: Pen, marker: int, face: Face) -> None:
    accent = ACCENTS.get(face.kind, AMBER)
    ink, beside_marker = on_paper(accent), _MARKER.x - _INSIDE.x - 0.5
    pen.marker(marker, *_MARKER[:3])
    pen.icon(face.kind, _INSIDE.part(0, 0.5, 3.6, 3.6), ink)
    caption = _INSIDE.part(4.8, 0.5, beside_marker - 4.8, 3.6)
    pen.text(face.caption.upper(), caption, 2.6, ink, bold=True)
    pen.text(face.title, _INSIDE.part(0, 4.4, beside_marker, _HEAD - 4.8), 5.2, bold=True)

    body = _INSIDE.part(0, _HEAD, _INSIDE.w, _INSIDE.h - _HEAD - _FOOT)
    count, room = len(face.rows), body.h - _SMALLEST_SUBJECT * bool(face.subject)
    step = min(17 if count == 1 else 11.4, room / max(count, 1))
    picture = body._replace(h=body.h - step * count - _GAP)
    if picture.h < _SMALLEST_PICTURE:
        picture, step = picture._replace(h=-_GAP), body.h / count
    elif face.subject:
        pen.subject(picture, face.subject)
    else:
        _picture(pen, face, picture)
    for place, row in enumerate(face.rows):
        strip = body.part(0, picture.h + _GAP + place * step, body.w, step - _GAP)
        pen.fill(strip, tint(accent), 1.2)
        badge = strip._replace(w=9 if row.icon else 0)
        if row.icon:
            pen.fill(badge, ink, 1.2)
            if len(row.icon) == 1:  # a letter, as on the Destination card
                pen.text(row.icon, badge, 6, tint(accent), bold=True, align="centre")
            else:
                pen.icon(row.icon, badge.shrunk(1.6), tint(accent), ink)
        chips = strip.part(badge.w + 2, 0.2, strip.w - badge.w - 3, strip.h - 0.4)
        if row.subject:
            pen.subject(strip.part(strip.w - 14, 0, 14, strip.h), row.subject)
            chips = chips._replace(w=chips.w - 14)
        draw_chips(pen, row.chips, chips, 5.2 if count == 1 else 4.4, tint(accent))

    foot = _INSIDE.part(0, _INSIDE.h - _FOOT, _INSIDE.w, _FOOT)
    pen.text(face.id, foot, 2.5, bold=True, align="right")
    if face.unofficial:
        pen.text(_("Unofficial practice card"), foot, 2.3, GREY)


def _picture(pen: Pen, face: Face, picture: Area) -> None:
    accent, badged = ACCENTS.get(face.kind, AMBER), face.icon not in ("", "road")
    pen.scenery(picture, face.title, accent, 0.55 if badged else 0.5)
    if badged:
        side = min(15, picture.h - 4)
        badge = picture.part(2, picture.h - side - 2, side, side)
        pen.fill(badge, NIGHT, 2)
        pen.outline(badge, accent, 0.3, 2)
        pen.icon(face.icon, badge.shrunk(side / 6), accent, NIGHT)


def draw_back(pen: Pen, back: Back) -> None:
    accent, panel = ACCENTS.get(back.kind, AMBER), CARD.shrunk(4)
    ink, ground = on_paper(accent), mix(BONE, accent, 0.45)
    pen.fill(panel, ground, 2.5)
    inside = panel.shrunk(2)
    pen.scenery(inside.part(0, inside.h - 27, inside.w, 27), back.kind, accent)
    head = inside.part(0, 0, inside.w, TAG_MM)
    if back.marker is not None:
        pen.marker(back.marker, head.x + head.w - TAG_MM, head.y, TAG_MM)
        head = head._replace(w=head.w - TAG_MM - 1)
    pen.text(back.caption.upper(), head.shrunk(1), 5, NIGHT, bold=True, align="centre")
    symbols = back.symbols or (back.kind,)
    side = 21 if back.symbols else 28
    middle = inside.part(0, TAG_MM + (2.5 if back.symbols else 0), inside.w, side)
    row = middle.centred(len(symbols) * (side + 2) - 2, side)
    for place, symbol in enumerate(symbols):
        disc = row.part(place * (side + 2), 0, side, side)
        pen.fill(disc, NIGHT, side / 2)
        pen.outline(disc.shrunk(1), ink, 0.4, side / 2 - 1)
        pen.icon(symbol, disc.shrunk(side * 0.22), ACCENTS.get(symbol, BONE), NIGHT)
    words = middle.part(0, side + 1, middle.w, 7)
    pen.text(back.symbols_caption, words, 4, bold=True, align="centre")
