"""Cards in a list, led by their pictures."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.art import palette as ink
from companion.core.views import Chip, Face, Tile
from companion.language import _
from companion.store.pictures import CardPicture
from companion.ui.geometry import TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.parts.buttons import Act, plate
from companion.ui.parts.chip_rows import chip_line, chips_width
from companion.ui.scroll import Scroll
from companion.ui.sizes import Size
from companion.vision.photo import as_corners, sides

_UPRIGHT = 110  # from this height on, the picture stands over the words


def photo_of(p: Painter, card: Face | Tile) -> CardPicture | None:
    return next(filter(None, map(p.pictures.get, card.markers)), None)


def has_picture(p: Painter, card: Face | Tile) -> bool:
    return bool(card.subject or photo_of(p, card))


def artwork(p: Painter, card: Face | Tile, box: Box) -> None:
    """Fill a box of any proportions with a card's picture, or failing that its pictogram."""
    if photo := photo_of(p, card):
        p.photo(box, photo, _band(photo, box.w / box.h))
    elif card.subject:
        p.subject(box, card.subject)
    else:
        p.fill(box, ink.NIGHT, 4, 0.6)
        p.icon(card.icon, box, ink.ACCENTS.get(card.icon, ink.DUST), min(box.w, box.h) * 0.45)


def _band(picture: CardPicture, proportions: float) -> tuple[float, ...]:
    """The corners of a part of the card with these proportions, a little above its middle."""
    corners = as_corners(picture.corners)
    width, height = sides(corners)
    across, down = min(1, height * proportions / width), min(1, width / proportions / height)
    left, top = (1 - across) / 2, (1 - down) * 0.35
    shares = ((left, top), (left + across, top), (left + across, top + down), (left, top + down))
    origin, right, _opposite, below = corners
    return tuple(
        float(v) for x, y in shares for v in origin + x * (right - origin) + y * (below - origin)
    )


def thumbnail(p: Painter, card: Face | Tile, box: Box, beside: float) -> Box:
    """Draw a card's picture on a plate, and return a box at least `beside` wide for words.

    If that leaves no room at the left, the picture lies dimmed under the words.
    """
    inside = box.inset(4)
    place, rest = inside.cut_left(min(inside.h * 0.8, inside.w - beside))
    if not has_picture(p, card):
        return box
    if place.w >= 24:
        artwork(p, card, place)
        return Box(rest.x - 2, box.y, box.right - rest.x + 2, box.h)
    artwork(p, card, inside)
    p.fill(inside, ink.NIGHT, alpha=0.7)
    return box


def tiles(
    p: Painter, scroll: Scroll, cards: Sequence[Tile], box: Box, take: Callable[[str], object]
) -> None:
    """A scrolling list of cards. Its rows are lower when no card has a picture."""
    if any(has_picture(p, card) for card in cards):
        height, columns = 150 * p.emphasis, int(box.w / (124 * p.emphasis))
    else:
        height, columns = (TOUCH + 6) * p.emphasis, int(box.w / (150 * p.emphasis))
    for card, place in p.rows(scroll, cards, box, height, columns):
        tile(p, card, place, partial(take, card.id))


def tile(p: Painter, card: Tile, box: Box, act: Act) -> None:
    colour = ink.mix(ink.RAISED, ink.AMBER, 0.3) if card.selected else ink.RAISED
    plate(p, card.id, box, act, colour)
    facts = (Chip("", _("used"), "dim"), *card.chips[-1:]) if card.spent else card.chips
    if box.h >= _UPRIGHT:
        _upright(p, card, [row for row in (card.does, facts) if row], box)
        return
    box = thumbnail(p, card, box, max(82, chips_width(p, card.does) + 4)).inset(5, 3)
    mark = Chip("check", tone="good") if card.selected else Chip(card.icon, tone="dim")
    for row in filter(None, (facts if card.spent else (mark, *facts), card.does)):
        foot, box = box.cut_bottom(box.h / 3 if card.does else 19 * p.emphasis)
        chip_line(
            p, row, foot.middle(foot.w, max(foot.h, 14)), Size.FINE if card.does else Size.NOTE
        )
    _name(p, card, box)


def _upright(p: Painter, card: Tile, rows: Sequence[Sequence[Chip]], box: Box) -> None:
    """A tall tile. The figures lie over the picture, so that all pictures are of one size."""
    line = p.line_height(Size.NOTE)
    name, picture = box.inset(4).cut_bottom(2 * line + 1, 1)
    artwork(p, card, picture)
    if rows:
        p.fill(picture.cut_bottom(len(rows) * (line + 1))[0], ink.NIGHT, alpha=0.78)
    if card.spent:
        p.fill(picture, ink.NIGHT, alpha=0.6)
    if card.selected:
        badge = picture.inset(3).cut_top(26)[0].cut_right(26)[0]
        p.fill(badge, ink.GOOD, 13)
        p.icon("check", badge, ink.NIGHT, 18)
    for row in reversed(rows):
        foot, picture = picture.cut_bottom(line + 1)
        chip_line(p, row, foot, Size.NOTE)
    _name(p, card, name)


def _name(p: Painter, card: Tile, box: Box) -> None:
    colour = ink.DUST if card.spent else ink.BONE
    p.text(card.title, box, Size.NOTE, colour, bold=True, align="centre", name=True)
