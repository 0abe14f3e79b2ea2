"""A finished game: a chart of its gauges, and its moves one by one."""

from collections.abc import Callable
from functools import partial

from companion.art import palette as ink
from companion.games.road.controller.controller import RoadController
from companion.games.road.rules import events as ev
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.limits import FULL
from companion.games.road.rules.state import SKULL
from companion.games.road.screens.dashboard import gauge
from companion.games.road.screens.meter_plate import meter_plate
from companion.games.road.view.faces import face
from companion.games.road.view.lookups.links import links
from companion.games.road.view.scenario_words import meter_view
from companion.games.road.view.story import story
from companion.games.road.view.words import ending
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size


class ReviewPage(ShellPage):
    def __init__(
        self, shell: Shell, game: RoadController, reopen: Callable[[], object] | None = None
    ) -> None:
        super().__init__(shell)
        self.game, self.reopen = game, reopen
        self.moves = [played for played in game.past() if game.story(played.events)]
        self.at = len(self.moves) - 1

    def draw(self, p: Painter) -> None:
        played = self.moves[self.at]
        p.highlight("next")
        tools, body = self.frame(p, ending(self.game.deck, self.game.state.outcome or ""))
        if self.reopen:
            parts.button(p, "reopen", tools, _("Open"), self.reopen, "cross")
        card, body = body.cut_left(220, 10)
        steps, card = card.cut_bottom(TOUCH, GAP)
        seen = (e for m in self.moves[self.at :: -1] for e in m.events[::-1])
        if shown := next(
            (e.card for e in seen if isinstance(e, ev.Flipped | ev.Gained | ev.Headed)), ""
        ):
            parts.card_face(p, face(self.game.deck, shown), card)
        else:
            parts.card_back(p, "road", card)
        for (key, by, icon), box in zip(
            (("previous", -1, "left"), ("next", 1, "right")), steps.grid(2), strict=True
        ):
            parts.button(p, key, box, "", partial(self._go, self.at + by), icon)
        levels, body = body.cut_top(TOUCH, GAP)
        if meter := meter_view(self.game.deck, played.state):
            plate, levels = levels.cut_right(112, GAP)
            meter_plate(p, meter, plate, None, links(self.game.deck, played.state).story)
        for name, box in zip(GAUGES, levels.grid(3), strict=True):
            gauge(p, name, played.state.level(name), box)
        told, chart = body.cut_bottom(TOUCH, GAP)
        self._chart(p, chart)
        place, told = told.cut_left(84, GAP)
        p.text(f"{self.at + 1} / {len(self.moves)}", place, Size.BODY, ink.DUST, align="centre")
        before = self.moves[self.at - 1].state if self.at else None
        words = " · ".join(story(self.game.deck, played.events, before))
        p.long_text(self.at, words, told._replace(w=told.w - 8), Size.BODY, bold=True)

    def _go(self, place: int) -> None:
        self.at = place % len(self.moves)

    def _chart(self, p: Painter, box: Box) -> None:
        p.fill(box, ink.PANEL, 8)
        axis, plot = box.inset(10).cut_left(22, 4)
        days, plot = plot.cut_bottom(20, 8)
        plot = plot.cut_top(6)[1]

        def y(level: float) -> float:
            return plot.bottom - plot.h * (level - SKULL) / (FULL - SKULL)

        def x(place: float) -> float:
            return plot.x + plot.w * place / len(self.moves)

        p.fill(Box(plot.x, y(0.3), plot.w, y(-0.3) - y(0.3)), ink.BLOOD, alpha=0.6)
        p.icon("skull", Box(axis.x, y(SKULL) - 8, axis.w, 16), ink.DUST)
        for level in range(FULL + 1):
            p.text(
                str(level),
                Box(axis.x, y(level) - 9, axis.w, 18),
                Size.NOTE,
                ink.DUST,
                align="centre",
            )
        dawns = [
            n
            for n, m in enumerate(self.moves)
            if not n or m.state.day != self.moves[n - 1].state.day
        ]
        for first, end in zip(dawns, [*dawns[1:], len(self.moves)], strict=True):
            span = Box(x(first), plot.y, x(end) - x(first), plot.h)
            p.fill(span._replace(w=1), ink.EDGE)
            day = self.moves[first].state.day
            label = _("Day {day}").format(day=day) if span.w > 56 else str(day)
            if span.w > 12:
                p.text(
                    label, days._replace(x=span.x, w=span.w), Size.NOTE, ink.DUST, align="centre"
                )
        p.target("chart", box, lambda: self._go(self._touched(plot)))
        marks = {}
        for offset, name in enumerate(GAUGES, -1):
            # A little apart, so that equal gauges don't hide each other.
            heights = [y(played.state.level(name)) + 5 * offset for played in self.moves]
            p.line(
                [(x(n + side), h) for n, h in enumerate(heights) for side in (0, 1)],
                ink.ACCENTS[name],
            )
            at = len(self.moves) * (offset + 2) // 4
            marks[name] = Box(x(at + 0.5) - 12, heights[at] - 12, 24, 24)
        for name, mark in marks.items():
            p.fill(mark, ink.NIGHT, 8)
            p.icon(name, mark, size=17)
        p.fill(Box(x(self.at + 0.5) - 1, plot.y - 6, 2, plot.h + 10), ink.BONE)

    def _touched(self, plot: Box) -> int:
        share = (self.shell.stage.touched[0] - plot.x) / plot.w
        return max(0, min(len(self.moves) - 1, int(share * len(self.moves))))
