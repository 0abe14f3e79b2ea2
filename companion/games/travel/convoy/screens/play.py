"""The play screen of Convoy."""

from functools import cached_property

from companion.art import palette as ink
from companion.core.views import Chip
from companion.games.travel.convoy import describe, words
from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.convoy.flows.asks import selected
from companion.games.travel.convoy.screens.seat_plan import SeatPlan
from companion.games.travel.convoy.screens.summary import draw_summary
from companion.games.travel.convoy.screens.unit_card import subject_of
from companion.games.travel.screens.layout import SEAM, Places, layout
from companion.games.travel.screens.scene import Scene
from companion.games.travel.screens.trip_page import TripPage
from companion.games.travel.words import cp, distance, duration
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_STRIP, _BAR = 30, 70


class ConvoyPage(TripPage[ConvoyController]):
    @cached_property
    def _plan(self) -> SeatPlan:
        return SeatPlan(self.game)

    def heading(self) -> str:
        return _("The trip is over")

    def scene(self) -> Scene:
        """Picture whoever or whatever the question is about."""
        state, draft = self.game.state, self.game.draft
        rolling = () if ("wins", "all") in draft.answers else state.checks
        waiting = [*(check.who for check in rolling), *state.crashed]
        about = (*waiting[:1], draft.person, draft.unit)
        member = next((m for id in about for m in state.members if m.id == id), None)
        if member:
            return Scene(subject_of(member), member.name)
        doing = self.game.find(draft.action)
        return Scene("trip-convoy", doing.label if doing else self.game.rules.title)

    def places(self, screen: Box) -> Places:
        whole = layout(screen)
        bar, board = whole.above.cut_bottom(_BAR, SEAM)
        return Places(board, whole.foot, bar.grid(6, gap=SEAM))

    def selected(self) -> list[str]:
        return [each.name for each in selected(self.game)]

    def about_selection(self) -> list[str]:
        game = self.game
        return [
            line
            for m in selected(game)[-1:]
            for line in describe.details(game.tables, game.state, m)
        ]

    def _figures(self) -> list[Chip]:
        state = self.game.state
        miles = distance(state.miles)
        figures = [Chip("clock", duration(state.minutes)), Chip("road", miles)]
        if state.fuel_rules or state.owed:
            figures.append(Chip("fuel", cp(state.owed)))
        if state.destiny:
            figures.append(Chip("destiny", str(state.destiny)))
        return figures

    def draw_board(self, p: Painter, box: Box) -> None:
        top, box = box.cut_top(_STRIP, SEAM)
        figures = self._figures()
        left, right = top.cut_left(parts.chips_width(p, figures, Size.BODY) + 4, 12)
        parts.chips(p, figures, left, Size.BODY)
        result = words.result(self.game.last_events)
        p.text(result, right.inset(4, 0), Size.HEAD, ink.AMBER, bold=True, align="right", name=True)
        self._plan.draw(p, box)

    def draw_figures(self, p: Painter, card: Box, beside: Box) -> tuple[Box, Box]:
        figures = self._figures()
        top, card = card.cut_top(
            max(_STRIP, parts.chips_height(p, figures, card.w, Size.NOTE)), SEAM
        )
        parts.chips(p, figures, top, Size.NOTE)
        return card, beside

    def draw_summary(self, p: Painter, box: Box) -> None:
        draw_summary(p, self.game.state, self.scroll, box)
