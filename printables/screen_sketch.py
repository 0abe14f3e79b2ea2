"""The play screen as a drawing on white paper, with a number on each of its parts."""

from companion.art.palette import ACCENTS, AMBER, NIGHT, WHITE, on_paper, tint
from companion.core.views import Chip
from companion.games.road.deck.file import practice_deck
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.limits import LAST_DAY
from companion.games.road.screens.play_layout import layout
from companion.games.road.view.faces import face, purpose_chips
from companion.games.road.view.symbols import meanings
from companion.language import _
from companion.ui.geometry import HEIGHT, WIDTH, Box
from printables.card_art import CARD, draw_face
from printables.chips import draw_chips, icon_colour
from printables.paper import Area
from printables.pen import FAINT, GREY, PLATE, Pen

_MM = 0.125  # millimetres for each unit of the screen
SKETCH = Area(0, 0, WIDTH * _MM, HEIGHT * _MM)
_CARD, _PACK = "R12", ("F04", "F05", "F06")
_INK = on_paper(AMBER)


def number(pen: Pen, figure: int, x: float, y: float) -> None:
    """Draw a number on a disc that is centred on x and y."""
    disc = Area(x, y, 0, 0).centred(4.4, 4.4)
    pen.fill(disc, NIGHT, 2.2)
    pen.text(str(figure), disc, 3, WHITE, bold=True, align="centre")


def draw_screen(pen: Pen) -> None:
    """Draw the screen, numbering the card, choices, gauges, road, pack and tools in that order."""
    deck = practice_deck()
    card, tools, figures, road, _meter, middle, pack = (
        Area(*(side * _MM for side in box)) for box in layout(Box(0, 0, WIDTH, HEIGHT))
    )
    pen.outline(SKETCH.shrunk(-0.6), NIGHT, 0.5, 2)
    # The printed card's white edge falls outside the screen's card.
    scale = card.w / (CARD.w - 5)
    place = card.centred(CARD.w * scale, CARD.h * scale)
    with pen.at(place.x, place.y, scale):
        draw_face(pen, None, face(deck, _CARD))
    _choices(pen, deck, middle.shrunk(0.4))
    _gauges(pen, figures)
    _road(pen, road)
    for item, slot in zip(_PACK, _columns(pack, 4), strict=False):
        pen.fill(slot.shrunk(0.3), PLATE, 1)
        pen.subject(slot.part(0.3, 0.3, 6.5, slot.h - 0.6), face(deck, item).subject)
        chips = purpose_chips(deck, deck.cards[item])
        draw_chips(pen, chips, slot.part(7.4, 0.3, slot.w - 8, slot.h - 0.6), 2.3, PLATE)
    for icon, slot in zip(("undo", "chart", "camera", "menu"), _columns(tools, 4), strict=True):
        pen.icon(icon, slot.centred(3.8, 3.8), GREY)
    for figure, part in enumerate((card, middle, figures, road, pack, tools), 1):
        x = -1.4 if part in (card, tools) else SKETCH.w + 1.4
        number(pen, figure, x, part.y + part.h / 2)


def _columns(area: Area, count: int) -> list[Area]:
    w = area.w / count
    return [area.part(place * w, 0, w, area.h) for place in range(count)]


def _choices(pen: Pen, deck: Deck, area: Area) -> None:
    card, step = face(deck, _CARD), 9
    prompt = _("Choose an action for {card}").format(card=deck.cards[_CARD].the)
    pen.text(prompt, area._replace(h=area.h - 3 * step), 3.4, _INK, bold=True)
    for place, row in enumerate(reversed(card.rows)):
        plate = area.part(0, area.h - (3 - place) * step + 0.8, area.w - 0.6, step - 0.8)
        ground = PLATE if place else tint(AMBER)
        pen.fill(plate, ground, 1)
        if not place:
            pen.outline(plate, _INK, 0.5, 1)
        pen.icon(row.icon, plate.part(1.5, 0, 4, plate.h), NIGHT, ground)
        pen.text(meanings()[row.icon][0], plate.part(7, 0, 34, plate.h), 3.4, bold=True)
        draw_chips(pen, row.chips, plate.part(plate.w - 18, 0, 17, plate.h), 3.6, ground)


def _gauges(pen: Pen, area: Area) -> None:
    *gauges, rest = _columns(area, 4)
    for (gauge, left), slot in zip((("life", 4), ("energy", 2), ("moral", 4)), gauges, strict=True):
        figure = Chip(gauge, "4" if left == 4 else f"4 → {left}")
        draw_chips(pen, [figure], slot.part(0.5, 0, slot.w - 1, 5), 3.4)
        for count, pip in enumerate(_columns(slot.part(0.3, 5, slot.w - 3, 2.4), 4)):
            pen.fill(pip.shrunk(0.3), ACCENTS[gauge] if count < left else WHITE)
            pen.outline(pip.shrunk(0.3), icon_colour(gauge), 0.15)
    for icon, slot in zip(("destiny", "weight", "strength"), _columns(rest, 3), strict=True):
        pen.icon(icon, slot.centred(3.6, 3.6), icon_colour(icon))


def _road(pen: Pen, area: Area) -> None:
    *days, end = _columns(area, LAST_DAY + 1)
    y = area.y + area.h / 2
    pen.line((area.x + 4, y), (end.x + 1, y), colour=FAINT, width=0.8)
    for day, slot in enumerate(days, 1):
        disc = slot.centred(3.6, 3.6)
        pen.fill(disc, AMBER if day == 1 else PLATE, 1.8)
        pen.text(str(day), disc, 2.3, bold=True, align="centre")
    pen.icon("destination", end.centred(3.6, 3.6), _INK)
