"""The log of a game: one day at a glance, card by card. A touch opens that card's moment."""

import re
from collections.abc import Sequence
from functools import partial

from companion.art import palette as ink
from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.past import Past
from companion.games.road.rules.limits import LAST_DAY
from companion.games.road.screens.moment import MomentPage
from companion.games.road.view.log import SET_UP, LogEntry, log_entries, notable_moves
from companion.language import _, pgettext
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.scroll import Scroll
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

_COLUMNS, _SEAM = 3, 4
_PICTURE, _MARGIN, _LEAST_HEIGHT = 50, 4, 75
_MOST_LINES = 9  # of an entry; a long press shows the rest


class RoadLogPage(ShellPage):
    """The log opens at the end of the latest day, which is the likeliest to need changing."""

    def __init__(self, shell: Shell, game: RoadController) -> None:
        super().__init__(shell)
        self.past = Past(game)
        self.entries = log_entries(game.deck, self.past.moves)
        self.day, self._to_the_end = self.entries[-1].day, True

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        over = self.past.game.state.outcome
        title = _("Log") if over else _("Log: touch a move to change it")
        tabs, body = self.frame(p, title, (LAST_DAY + 1) * (TOUCH + _SEAM) - _SEAM)
        days = {entry.day for entry in self.entries}
        for day, box in enumerate(tabs.grid(LAST_DAY + 1, gap=_SEAM)):
            if day in days:
                label = (
                    pgettext("log", "Start") if day == SET_UP else _("Day {day}").format(day=day)
                )
                tab = Choice(f"day {day}", label, partial(self._turn_to, day))
                parts.tab(p, tab, box, day == self.day)
        self._draw_day(p, [entry for entry in self.entries if entry.day == self.day], body)

    def _draw_day(self, p: Painter, entries: Sequence[LogEntry], box: Box) -> None:
        """A row is as tall as its longest entry needs, so that no consequence is cut off."""
        rows = [entries[n : n + _COLUMNS] for n in range(0, len(entries), _COLUMNS)]
        width = _words(box.grid(_COLUMNS, gap=_SEAM)[0]).w
        heights = [max(_height(p, entry, width) for entry in row) for row in rows]
        whole = sum(heights) + _SEAM * (len(rows) - 1)
        if self._to_the_end:
            self.scroll.down, self._to_the_end = whole, False
        keys: set[str] = set()
        with p.scrolling(self.scroll, box, whole) as rest:
            for row, height in zip(rows, heights, strict=True):
                line, rest = rest.cut_top(height, _SEAM)
                for entry, place in zip(row, line.grid(_COLUMNS, gap=_SEAM), strict=False):
                    key = f"line {entry.at}"
                    while key in keys:  # one move can make several entries
                        key += "+"
                    keys.add(key)
                    if line.inset(0, -GAP).within(box).h:
                        self._draw_entry(p, key, len(keys), entry, place)

    def _draw_entry(self, p: Painter, key: str, number: int, entry: LogEntry, box: Box) -> None:
        colour = ink.mix(ink.PANEL, ink.AMBER, 0.15) if entry.is_correction else ink.PANEL
        parts.plate(p, key, box, partial(self._open, entry.at), colour)
        picture = box.inset(_MARGIN).cut_left(_PICTURE)[0]
        picture = picture.middle(_PICTURE, _LEAST_HEIGHT - 2 * _MARGIN)
        parts.artwork(p, entry.card, picture)
        order = picture.cut_top(15)[0].cut_left(17)[0]
        p.fill(order, ink.NIGHT, alpha=0.85)
        p.text(str(number), order, Size.FINE, ink.DUST, align="centre")
        for chip in reversed(entry.losses[:2]):
            tag, picture = picture.cut_bottom(18)
            p.fill(tag, ink.NIGHT, alpha=0.85)
            parts.chip_line(p, [chip], tag, Size.NOTE)
        p.text(_unbroken(entry.text), _words(box), Size.NOTE, name=True)

    def _turn_to(self, day: int) -> None:
        self.day, self.scroll = day, Scroll()

    def _open(self, at: int) -> None:
        places = notable_moves(self.past.moves)
        self.shell.open(MomentPage(self.shell, self.past, places, at, self.back))


def _unbroken(text: str) -> str:
    """A figure stays on the line of the word that it counts."""
    return re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", text)


def _words(entry: Box) -> Box:
    return entry.inset(_MARGIN, 1).cut_left(_PICTURE, 7)[1]


def _height(p: Painter, entry: LogEntry, width: float) -> float:
    text = min(
        p.text_height(_unbroken(entry.text), width, Size.NOTE),
        _MOST_LINES * p.line_height(Size.NOTE),
    )
    return max(_LEAST_HEIGHT, text + 3)
