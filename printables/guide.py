"""The one-page quick start."""

from collections.abc import Iterator, Sequence
from math import ceil

from card_markers.bitmaps import TAG_MM
from companion.art.palette import ACCENTS, WHITE, on_paper, tint
from companion.games.road.rules.cards import Kind
from companion.games.road.rules.effects import VERBS
from companion.games.road.view.effect_looks import look
from companion.games.road.view.symbols import meanings
from companion.language import _
from printables.card_art import CARD
from printables.chips import icon_colour
from printables.document import Document
from printables.paper import Area, Paper
from printables.pen import FAINT, GREY, Pen
from printables.prose import Tip, banner, tips
from printables.screen_sketch import SKETCH, draw_screen, number
from printables.targets import EXAMPLE

_SCALE = 0.46  # of the example cards
_KEY_COLUMNS, _KEY_STEP = 7, 6.8
_SIZE = 3.3  # of sentences
# The pictogram of an effect that is not named here follows these.
_KEY_ORDER = (
    "life energy moral destiny day gauges road encounter finding fatality land destination"
    " turn bypass cross close need discard attack trade special ally vision shortcut"
    " strength value weight use power care"
)


def guide_pdf(paper: Paper) -> bytes:
    title = _("Quick start")
    document = Document(title, paper)
    pen = document.pen
    with document.page(_("An unofficial companion for The Road.")) as page:
        body = banner(pen, page, title)
        names = _pictograms()
        key = 8 + ceil(len(names) / _KEY_COLUMNS) * _KEY_STEP
        heights = 21, CARD.h * _SCALE + 2, SKETCH.h + 2, 19, key
        start, stickers, screen, buttons, legend = _bands(pen, body, heights)
        tips(pen, start, _first_steps(), size=_SIZE)
        half = (body.w - 6) / 2
        _example(pen, stickers._replace(w=half), Kind.ROAD, Kind.ROAD, "R07", _faces())
        back = stickers.part(half + 6, 0, half, stickers.h)
        _example(pen, back, Kind.ENCOUNTER, "attack", _("Attack"), _backs())
        _screen(pen, screen)
        tips(pen, buttons, _buttons(), 3, _SIZE)
        _key(pen, legend, names)
    return document.pdf()


def _bands(pen: Pen, body: Area, heights: Sequence[float]) -> Iterator[Area]:
    """Areas one below the other, with lines between. They share the room that the paper leaves."""
    gap, y = (body.h - sum(heights)) / (len(heights) - 1), body.y
    for height in heights:
        if y > body.y:
            pen.line((body.x, y - gap / 2), (body.x + body.w, y - gap / 2), colour=FAINT)
        yield body._replace(y=y, h=height)
        y += height + gap


def _faces() -> tuple[str, str]:
    return _("Stickers, if you want them"), _(
        "They are the surest in glare. Print “road print stickers” on matte label paper, and cut"
        " along the grey lines. Choose a corner that hides no value. Any Road sticker can go on"
        " any Road card, and so on for each deck. Only Trade stickers must match: GB goes on"
        " Green B."
    )


def _backs() -> tuple[str, str]:
    return _("One on each Encounter back"), _(
        "Use the set for the symbol on that back, always in the same place, so that none gives"
        " its card away. Leave the other backs bare. On sleeves, stickers spare your cards."
        " Matte sleeves glare less, but sleeved cards may not fit the box."
    )


def _example(
    pen: Pen, area: Area, kind: Kind, icon: str, label: str, words: tuple[str, str]
) -> None:
    ink, ground = on_paper(ACCENTS[kind]), tint(ACCENTS[kind])
    with pen.at(area.x + 0.3, area.y, _SCALE):
        pen.fill(CARD, ground, 4)
        pen.outline(CARD, ink, 0.8, 4)
        pen.icon(icon, CARD.part(0, 34, CARD.w, 32), ink, ground)
        sticker = Area(CARD.w - TAG_MM - 3, 3, TAG_MM, TAG_MM + 4)
        pen.fill(sticker, WHITE)
        pen.marker(EXAMPLE, sticker.x, sticker.y, TAG_MM)
        pen.outline(sticker, GREY, 0.3)
        pen.text(label, sticker.part(0, TAG_MM - 1.2, TAG_MM, 5), 4, bold=True, align="centre")
    left = CARD.w * _SCALE + 4
    pen.text(words[0], area.part(left, 0, area.w - left, 5.5), 1.25 * _SIZE, bold=True)
    pen.text(words[1], area.part(left, 6, area.w - left, area.h - 6), _SIZE, top=True)


def _first_steps() -> list[Tip]:
    return [
        Tip(
            "camera",
            _("Set up the camera"),
            _(
                "Point it down at the mat from “road print mat”, with the lamp to one side. Check"
                " it with “road print test-sheet” and “road doctor”."
            ),
        ),
        Tip(
            "edit",
            _("Nothing has to be prepared"),
            _(
                "Touch New game and follow the screen. The app learns each card's face as it first"
                " turns up, asks what it says, and remembers. It never guesses."
            ),
        ),
    ]


def _screen(pen: Pen, area: Area) -> None:
    with pen.at(area.x + 3.8, area.y + 1):
        draw_screen(pen)
    notes = (
        _("Flip a card and show it, or pick it by name. After an Encounter, show the next back."),
        _("Touch a choice. Each shows its cost, and a fatal one is red."),
        _("The gauges show where the highlighted choice would leave them."),
        _("Your road: six days to the Destination. Touch it, or any symbol, to look it up."),
        _("Your pack. Touch or show an item, then use it with Confirm."),
        _("Undo, Odds, the camera and the menu. Every move is saved."),
    )
    left, step = SKETCH.w + 14, area.h / len(notes)
    for place, note in enumerate(notes):
        line = area.part(left, place * step, area.w - left, step)
        number(pen, place + 1, line.x, line.y + step / 2)
        pen.text(note, line.part(4, 0, line.w - 4, step), _SIZE)


def _buttons() -> list[Tip]:
    return [
        Tip("check", _("Confirm"), _("This button takes the highlighted choice.")),
        Tip(
            "destiny",
            _("Destiny"),
            _(
                "At an Encounter's reaction it spends a credit. At any other choice it moves the"
                " highlight."
            ),
        ),
        Tip(
            "undo",
            _("Undo"),
            _("It takes back your last move, and says which cards to put back."),
        ),
    ]


def _pictograms() -> dict[str, str]:
    titles = {icon: title for icon, (title, _meaning) in meanings().items()}
    titles |= {"day": _("Start of the day"), "close": _("Not possible")}
    effects = {e.chip.icon: e.legend or titles[e.chip.icon] for e in map(look, VERBS) if e.meaning}
    return {icon: titles[icon] for icon in _KEY_ORDER.split()} | effects


def _key(pen: Pen, area: Area, names: dict[str, str]) -> None:
    heading = _("Pictograms on the screen and the practice cards")
    pen.text(heading, area._replace(h=6), 1.25 * _SIZE, bold=True)
    w = area.w / _KEY_COLUMNS
    for place, (icon, name) in enumerate(names.items()):
        cell = area.part(place % _KEY_COLUMNS * w, 7 + place // _KEY_COLUMNS * _KEY_STEP, w, 6.5)
        pen.icon(icon, cell._replace(w=4.4), icon_colour(icon))
        pen.text(name, cell.part(5.6, 0, w - 6, cell.h), 2.8)
