"""The camera test sheet."""

from companion.art.palette import WHITE, mix
from companion.art.shapes import arc, fill
from companion.language import _
from printables.paper import Area, Paper
from printables.pen import BLACK, FAINT, GREY, Pen
from printables.prose import Tip, camera_page
from printables.targets import FIELD_MM, TARGETS

_GREYS, _SPOKES = 8, 24


def camera_sheet_pdf(paper: Paper) -> bytes:
    note = _("These markers stand for no card.")
    return camera_page(_("Camera test sheet"), note, paper, _field, _advice())


def _field(pen: Pen, room: Area) -> None:
    field = room.centred(*FIELD_MM)
    pen.outline(field.shrunk(-1), FAINT, 0.3, 2)
    for target in TARGETS:
        square = field.part(target.x, target.y, 0, 0).centred(target.mm, target.mm)
        pen.marker(target.marker, *square[:3], qr=target.qr)
        size = _("QR, {size:g} mm") if target.qr else _("{size:g} mm")
        label = square.part(-5, square.h + 0.3, square.w + 10, 4)
        pen.text(size.format(size=target.mm), label, 3, bold=True, align="centre")
    wedge = field._replace(h=20).centred(96, 10)
    for step in range(_GREYS):
        patch = wedge.part(step * wedge.w / _GREYS, 0, wedge.w / _GREYS, wedge.h)
        pen.fill(patch, mix(WHITE, BLACK, step / (_GREYS - 1)))
    pen.outline(wedge, GREY, 0.2)
    with pen.at(field.x + 78, field.y + 85):
        for spoke in range(_SPOKES):
            start = 360 * spoke / _SPOKES
            pen.shape(fill("0,0", arc(0, 0, 14, start, start + 180 / _SPOKES)), BLACK)


def _advice() -> list[Tip]:
    return [
        Tip(
            "camera",
            _("Run the check"),
            _(
                "Lay this sheet flat where your cards will be, under the light that you play by,"
                " and run “road doctor”. Showing the sheet during a game plays nothing."
            ),
        ),
        Tip(
            "vision",
            _("View and distance"),
            _(
                "All four corner markers should be in view. The stickers are 16 mm: if the 12 mm"
                " marker reads too, you have room to spare. If not, bring the camera closer."
            ),
        ),
        Tip(
            "search",
            _("Focus"),
            _(
                "The star's spokes should stay apart nearly to its centre. A wide grey blur there"
                " means that the camera is out of focus, or too close."
            ),
        ),
        Tip(
            "day",
            _("Light"),
            _(
                "You should see eight shades in the strip. If the dark ones merge, add light. If"
                " the pale ones merge, or a patch shines, move the lamp to one side."
            ),
        ),
    ]
