"""A PDF of upright pages, each with a ruler and a caption at its foot."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Literal

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from companion.language import _
from printables.lettering import font_for
from printables.paper import LONG_EDGE_MARGIN, SHORT_EDGE_MARGIN, Area, Paper
from printables.pen import GREY, Pen

RULER_MM = 100
FOOT_MM = 8.5
Top = Literal["top", "left", "right"]


class Document:
    def __init__(self, title: str, paper: Paper, *, duplex: bool = False) -> None:
        self._title, self._paper = title, paper
        width, height = paper.size
        self._file = BytesIO()
        self._canvas = Canvas(
            self._file,
            (width * mm, height * mm),
            invariant=1,
            initialFontName=font_for("a"),  # type: ignore[arg-type]  # the stubs ask for a number
        )
        self._canvas.setTitle(title)
        self._canvas.setAuthor("Road Companion")
        # Print dialogs that honour these start with the right settings.
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if duplex else "Simplex")
        self.pen = Pen(self._canvas)

    def sheet(self, top: Top = "top") -> Area:
        """The whole page, as seen with that edge of the paper at the top."""
        width, height = self._paper.size
        return Area(0, 0, width, height) if top == "top" else Area(0, 0, height, width)

    def body(self, top: Top = "top") -> Area:
        """The area that printers can reach, without the ruler and caption."""
        sheet, x, y = self.sheet(top), LONG_EDGE_MARGIN + 0.5, SHORT_EDGE_MARGIN + 0.5
        if top != "top":
            x, y = y, x
        return Area(x, y, sheet.w - 2 * x, sheet.h - 2 * y - FOOT_MM)

    @contextmanager
    def page(self, note: str = "", top: Top = "top") -> Iterator[Area]:
        """Draw a page. Even a sideways one is upright in the file, so no driver turns it."""
        width, height = (side * mm for side in self._paper.size)
        self._canvas.transform(
            *{
                "top": (mm, 0, 0, -mm, 0, height),
                "left": (0, mm, mm, 0, 0, 0),
                "right": (0, -mm, -mm, 0, width, height),
            }[top]
        )
        self._canvas.setLineCap(1)
        self._canvas.setLineJoin(1)
        body = self.body(top)
        yield body
        self._foot(body.part(0, body.h + 1.5, body.w, FOOT_MM - 1.5), note)
        self._canvas.showPage()

    def pdf(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _foot(self, foot: Area, note: str) -> None:
        pen, (x, y) = self.pen, foot[:2]
        pen.line((x, y), (x + RULER_MM, y), width=0.2)
        for at in range(RULER_MM + 1):
            length = 3 if at % 10 == 0 else 2 if at % 5 == 0 else 1.2
            pen.line((x + at, y), (x + at, y + length), width=0.15)
        check = _(
            "This ruler must measure 100 mm (3 15/16 in). If not, print again at actual size."
        )
        pen.text(check, foot.part(0, 3.6, RULER_MM, 3.2), 2.5, GREY)
        caption = _("Road Companion · {title} · page {number}").format(
            title=self._title, number=self._canvas.getPageNumber()
        )
        right = foot.part(RULER_MM + 4, 0, foot.w - RULER_MM - 4, 3.2)
        pen.text(caption, right, 2.5, bold=True, align="right")
        pen.text(note, right.part(0, 3.6, right.w, 3.2), 2.5, GREY, align="right")
