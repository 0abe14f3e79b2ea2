"""The one-page quick start."""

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
from printables.targets import EXAMPLE

_SCALE = 0.46  # of the example cards
_KEY_COLUMNS, _KEY_STEP = 6, 8.4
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
        half = (body.w - 6) / 2
        _example(pen, body.part(0, 0, half, 42), Kind.ROAD, Kind.ROAD, "R07", _faces())
        back = body.part(half + 6, 0, half, 42)
        _example(pen, back, Kind.ENCOUNTER, "attack", _("Attack"), _backs())
        names = _pictograms()
        height = 12 + ceil(len(names) / _KEY_COLUMNS) * _KEY_STEP
        tips(pen, body.part(0, 50, body.w, body.h - 54 - height), _advice())
        _key(pen, body.part(0, body.h - 3 - height, body.w, height), names)
    return document.pdf()


def _faces() -> tuple[str, str]:
    return _("One sticker on each face"), _(
        "Choose a corner where it hides no value. Any Road sticker can go on any Road card, and"
        " so on for each deck. Only Trade stickers must match: GB goes on Green B."
    )


def _backs() -> tuple[str, str]:
    return _("One on each Encounter back"), _(
        "Use the set for the symbol on that back. Put them all in the same place, so that none"
        " gives its card away. Leave the backs of the other decks bare."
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
    pen.text(words[0], area.part(left, 0, area.w - left, 6.5), 4.6, bold=True)
    pen.text(words[1], area.part(left, 7, area.w - left, area.h - 7), 3.8, top=True)


def _advice() -> list[Tip]:
    return [
        Tip(
            "log",
            _("Print and cut"),
            _(
                "Run “road print stickers”, and print at actual size on matte full-sheet label"
                " paper. Cut along the grey lines: the white border is part of the marker."
            ),
        ),
        Tip(
            "ally",
            _("Sleeves spare the cards"),
            _(
                "Put the stickers on sleeves, and your cards stay as they came. Matte sleeves"
                " glare less than glossy ones. Sleeved cards may not fit the box."
            ),
        ),
        Tip(
            "edit",
            _("Nothing has to be prepared"),
            _(
                "Sticker each card as it first turns up, or use no stickers and pick cards by name."
                " The app asks what a new card says, and remembers. It never guesses."
            ),
        ),
        Tip(
            "camera",
            _("Set up the camera"),
            _(
                "Point it down at the mat from “road print mat”, with the lamp to one side. Check"
                " it with “road print test-sheet” and “road doctor”."
            ),
        ),
        Tip(
            "use",
            _("Play"),
            _(
                "Start a new game and follow the screen. Flip a card, show it, and touch your"
                " choice. After flipping an Encounter, show the back of the next one."
            ),
        ),
        Tip(
            "undo",
            _("Three buttons"),
            _(
                "Confirm takes the highlighted choice. Destiny spends a credit. Undo takes back"
                " your last move, and says which cards to put back."
            ),
        ),
    ]


def _pictograms() -> dict[str, str]:
    titles = {icon: title for icon, (title, _meaning) in meanings().items()}
    titles |= {"day": _("Start of the day"), "close": _("Not possible")}
    effects = {e.chip.icon: e.legend or titles[e.chip.icon] for e in map(look, VERBS) if e.meaning}
    return {icon: titles[icon] for icon in _KEY_ORDER.split()} | effects


def _key(pen: Pen, area: Area, names: dict[str, str]) -> None:
    pen.line((area.x, area.y), (area.x + area.w, area.y), colour=FAINT, width=0.3)
    heading = _("Pictograms on the screen and the practice cards")
    pen.text(heading, area.part(0, 2.5, area.w, 6.5), 4.6, bold=True)
    w = area.w / _KEY_COLUMNS
    for place, (icon, name) in enumerate(names.items()):
        cell = area.part(place % _KEY_COLUMNS * w, 11 + place // _KEY_COLUMNS * _KEY_STEP, w, 6.5)
        pen.icon(icon, cell._replace(w=5), icon_colour(icon))
        pen.text(name, cell.part(6.5, 0, w - 7, cell.h), 3.1)
