"""A card, face up or face down."""

from companion.art import palette as ink
from companion.art.palette import ACCENTS, Colour
from companion.core.views import Face
from companion.language import _
from companion.ui.geometry import CORNER, Box
from companion.ui.paint import Painter
from companion.ui.parts.card_tiles import photo_of
from companion.ui.parts.chip_rows import chips, chips_fit, chips_height
from companion.ui.sizes import Size

_MARK = 28  # before each row
_LEAST_PICTURE = 0.36  # of a card's height, with the name on it
_BROAD = 170  # from this width on, a card's words are a size larger


def _stock(p: Painter, box: Box, accent: Colour) -> Box:
    """The card itself, lying a little above the table. Returns what is inside its border."""
    p.shadow(box)
    p.slab(box, ink.mix(ink.NIGHT, accent, 0.5))
    p.fill(box.inset(4), ink.NIGHT, CORNER - 3)
    return box.inset(5)


def card_face(p: Painter, face: Face, box: Box) -> None:
    accent = ACCENTS.get(face.kind, ink.AMBER)
    p.cards.append((box, face))
    name_size = Size.HEAD if box.w >= _BROAD else Size.BODY
    if photo := photo_of(p, face):
        name, box = box.cut_bottom(_name_height(p, face, box.w, Size.BODY), 4)
        shown = p.photo(box, photo)
        p.outline(shown.inset(-2), ink.mix(ink.NIGHT, accent, 0.5), 3)
        name = name._replace(y=shown.bottom + 4)
        p.text(face.title, name, Size.BODY, accent, bold=True, align="centre", name=True)
        return
    inside = _stock(p, box, accent)
    if face.unofficial:
        foot, inside = inside.cut_bottom(15)
        p.text(_("Unofficial"), foot, Size.FINE, ink.DUST, align="centre")
    sizes = [Size.BODY, Size.NOTE, Size.FINE]
    picture = _rows(p, face, inside, sizes if box.w >= _BROAD else sizes[1:])
    _picture(p, face, picture, accent)
    tag, below = picture.cut_top(20)
    _caption(p, face, tag, accent)
    width = below.w - 8
    height = min(below.h - 4, _name_height(p, face, width, name_size))
    name = below.inset(4, 2).cut_bottom(height)[0]
    p.fade(picture.cut_bottom(min(picture.h, name.h + 34))[0])
    p.fade(picture.cut_bottom(min(picture.h, name.h + 22))[0])
    p.text(face.title, name, name_size, bold=True, align="centre", valign="bottom", name=True)


def _name_height(p: Painter, face: Face, width: float, size: Size) -> float:
    return min(2 * p.line_height(size), p.text_height(face.title, width, size, bold=True))


def _picture(p: Painter, face: Face, box: Box, accent: Colour) -> None:
    if face.subject:
        p.subject(box, face.subject)
        return
    p.scenery(box, face.title, accent)
    if face.icon != "road" and box.h > 110:
        badge = box.cut_top(box.h - 16)[0].middle(46, 46)
        p.fill(badge, ink.NIGHT, 23, 0.8)
        p.icon(face.icon, badge, accent, 30)


def _caption(p: Painter, face: Face, line: Box, accent: Colour) -> None:
    tag = line.cut_left(min(line.w, p.text_width(face.caption, Size.FINE, bold=True) + 28))[0]
    p.fill(tag, ink.NIGHT, alpha=0.85)
    mark, words = tag.inset(3, 1).cut_left(16, 3)
    p.icon(face.kind, mark, accent, 13)
    p.text(face.caption, words, Size.FINE, accent, bold=True)


def _rows(p: Painter, face: Face, box: Box, sizes: list[Size]) -> Box:
    """Draw the card's lines at the foot, and return what they leave for the picture."""
    room = box.inset(3, 0).cut_left(_MARK)[1]._replace(h=box.h * (1 - _LEAST_PICTURE))

    def heights(size: Size) -> list[float]:
        least = p.line_height(size)
        return [max(least, chips_height(p, r.chips, room.w, size)) + size / 2 for r in face.rows]

    def fits(size: Size) -> bool:
        narrow = all(chips_fit(p, row.chips, room, size) for row in face.rows)
        return narrow and sum(heights(size)) <= room.h

    with p.fitted("card", box, sizes, fits) as size:
        wanted = heights(size)
        squeeze = min(1, (box.h - 46) / max(1, sum(wanted)))
        rows, picture = box.cut_bottom(sum(wanted) * squeeze)
        for row, height in zip(face.rows, wanted, strict=True):
            place, rows = rows.cut_top(height * squeeze)
            p.fill(place.inset(0, 1), ink.PANEL)
            mark, rest = place.inset(3, 0).cut_left(_MARK - 5, 5)
            p.icon(row.icon, mark, ink.DUST, min(19, place.h - 2))
            chips(p, row.chips, rest, size)
    return picture


def card_back(p: Painter, kind: str, box: Box) -> None:
    accent = ACCENTS.get(kind, ink.DUST)
    inside = _stock(p, box, ink.mix(ink.PANEL, accent, 0.6))
    p.scenery(inside, "back", ink.mix(ink.NIGHT, accent, 0.4))
    p.outline(inside.inset(min(7, box.w / 16)), accent, 1, 0.35)
    side = min(box.w, box.h) * 0.52
    seal = inside.middle(side, side)
    p.fill(seal.inset(-2), ink.mix(ink.NIGHT, accent, 0.6), side)
    p.fill(seal, ink.NIGHT, side)
    p.icon(kind, seal, accent, side * 0.58)
