"""The mat that marks the scan spot."""

from companion.art.palette import ACCENTS, on_paper, tint
from companion.hardware.simulated.cards import CARD_MM
from companion.hardware.simulated.scan_spot import PITCH_MM, VIEW_MM
from companion.language import _
from printables.paper import Area, Paper
from printables.pen import GREY, Pen
from printables.prose import Tip, camera_page

_ARM_MM = 14


def mat_pdf(paper: Paper) -> bytes:
    note = _("Matte paper glares least. Don't laminate it.")
    return camera_page(_("Scan spot"), note, paper, _spot, _advice())


def _spot(pen: Pen, room: Area) -> None:
    view = room.centred(*VIEW_MM)
    ink, ground = on_paper(ACCENTS["road"]), tint(ACCENTS["road"])
    for x, across in ((view.x, _ARM_MM), (view.x + view.w, -_ARM_MM)):
        for y, down in ((view.y, _ARM_MM), (view.y + view.h, -_ARM_MM)):
            pen.line((x + across, y), (x, y), (x, y + down), colour=ink, width=1.6)
    places = (
        (-1, "road", _("Lay the card here"), _("Face up, any way round")),
        (1, "encounter", _("A second card"), _("The other Land, or the Encounter deck face down")),
    )
    for side, icon, heading, text in places:
        # A little larger than a card, so that its outline shows around one.
        card = view._replace(x=view.x + side * PITCH_MM / 2).centred(*CARD_MM).shrunk(-1.5)
        pen.fill(card, ground, 4)
        pen.outline(card, ink, 0.5, 4)
        pen.icon(icon, card.part(0, 20, card.w, 24), ink, ground)
        pen.text(heading, card.part(4, 50, card.w - 8, 8), 5.4, ink, bold=True, align="centre")
        pen.text(text, card.part(8, 59, card.w - 16, 14), 3.6, GREY, align="centre", top=True)


def _advice() -> list[Tip]:
    return [
        Tip(
            "camera",
            _("Aim the camera"),
            _(
                "Point it down at the mat, as close as it can be with the picture sharp and all"
                " four corners in view. Then tape the mat to the table."
            ),
        ),
        Tip(
            "day",
            _("Light it from the side"),
            _("A lamp beside the camera shines straight back from glossy cards and sleeves."),
        ),
        Tip(
            "check",
            _("Lay it down and let go"),
            _(
                "Keep fingers off the marker. A card counts once, however long it lies here. To"
                " show it again, take it away for a second."
            ),
        ),
        Tip(
            "blank",
            _("Keep other cards away"),
            _("Your inventory, the discards and the Trade decks belong out of the camera's view."),
        ),
    ]
