"""A convoy at a glance: a picture of each vehicle with its seats, and beside them the people.

A person's place follows from their card's number alone, so nothing that happens moves them.
"""

from functools import partial

from companion.art import palette as ink
from companion.core.views import Chip
from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.convoy.costs import penalty_chips
from companion.games.travel.convoy.describe import reasons
from companion.games.travel.convoy.flows.asks import key_of
from companion.games.travel.convoy.rules import pools
from companion.games.travel.convoy.rules.state import MOST_PEOPLE, MOST_UNITS, Person, Unit
from companion.games.travel.convoy.screens.unit_card import draw_unit, subject_of
from companion.games.travel.labels import action_face
from companion.games.travel.rules import lowest_free
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.scroll import Scroll
from companion.ui.sizes import Size

_PEOPLE = 0.45  # of the width
_SCROLL_BAR = 12
_CROWDED = ink.mix(ink.PANEL, ink.BLOOD, 0.65)
_PEEK = 14  # of the next row, which shows that there is more


class SeatPlan:
    def __init__(self, game: ConvoyController) -> None:
        self.game = game
        self._units, self._people = Scroll(), Scroll()
        self._selected = (0, 0)
        self._in_view: set[int] = set()

    def draw(self, p: Painter, box: Box) -> None:
        self._follow_cards()
        people, units = box.cut_right(box.w * _PEOPLE, _SCROLL_BAR)
        self._draw_units(p, units)
        self._draw_people(p, people.cut_right(4)[1])

    def _draw_units(self, p: Painter, box: Box) -> None:
        units = self.game.state.units
        if len(units) < 2:
            foot, picture = box.cut_bottom(TOUCH, GAP)
            if units:
                self._draw_unit(p, units[0], picture)
            else:
                p.scenery(picture, "convoy", ink.AMBER)
            self._draw_vacancy(p, "add", foot)
            return
        cards: list[Unit | None] = [*units, None] if len(units) < MOST_UNITS else [*units]
        height = (box.h - GAP - (_PEEK if len(cards) > 4 else 0)) / 2
        for unit, place in p.rows(self._units, cards, box, height, 2):
            if unit:
                self._draw_unit(p, unit, place)
            else:
                self._draw_vacancy(p, "add", place)

    def _draw_unit(self, p: Painter, unit: Unit, box: Box) -> None:
        state = self.game.state
        self._plate(p, unit, box, _CROWDED if state.crowded(unit) else ink.PANEL)
        draw_unit(p, self.game.tables, state, unit, box)
        self._mark(p, unit, box)

    def _draw_people(self, p: Painter, box: Box) -> None:
        people = {who.number: who for who in self.game.state.people}
        free = lowest_free(people)
        numbers = range(1, min(MOST_PEOPLE, max([*people, free])) + 1)
        room = box.h - _PEEK + GAP
        height = room / int(room / (TOUCH + GAP)) - GAP
        for number, place in p.rows(self._people, numbers, box, height, 2):
            if number in people:
                self._draw_person(p, people[number], place)
            elif number == free:
                self._draw_vacancy(p, "person", place)

    def _follow_cards(self) -> None:
        """Whoever is selected out of view, as by their card, is brought into it."""
        state, draft = self.game.state, self.game.draft
        before, self._selected = self._selected, (draft.person, draft.target or draft.unit)
        who, unit = state.person(self._selected[0]), state.unit(self._selected[1])
        if who and who.id != before[0] and who.id not in self._in_view:
            self._people.wanted = who.number - 1
        if unit and unit.id != before[1] and unit.id not in self._in_view:
            self._units.wanted = state.units.index(unit)
        self._in_view = set()

    def _plate(self, p: Painter, member: Person | Unit, box: Box, colour: ink.Colour) -> None:
        self._in_view.add(member.id)
        parts.plate(p, key_of(member), box, partial(self.game.touch, member), colour)

    def _mark(self, p: Painter, member: Person | Unit, box: Box) -> None:
        """Give what is selected a thick edge, and its seat or its people a thin one."""
        state, draft = self.game.state, self.game.draft
        who = member if isinstance(member, Person) else state.person(draft.person)
        if member.id in (draft.person, draft.unit, draft.target):
            p.outline(box, ink.BONE, 3)
        elif who and who.seat and who.seat == (draft.unit if who is member else member.id):
            p.outline(box, ink.DUST, 1.5)

    def _draw_vacancy(self, p: Painter, action: str, box: Box) -> None:
        p.outline(box, ink.RAISED)
        begin = partial(self.game.begin, action)
        parts.tool(p, f"do {action}", box, action_face(action)[0], begin, "plus")

    def _draw_person(self, p: Painter, who: Person, box: Box) -> None:
        tables, state = self.game.tables, self.game.state
        self._plate(p, who, box, ink.NIGHT if who.dead else ink.RAISED)
        portrait, lines = box.inset(3).cut_left(48, 6)
        p.subject(portrait, subject_of(who))
        if who.dead:
            p.fill(portrait, ink.NIGHT, alpha=0.7)
        card = portrait.cut_bottom(16)[0].cut_left(20)[0]
        p.fill(card, ink.NIGHT, alpha=0.8)
        p.text(str(who.number), card, Size.FINE, ink.DUST, align="centre")
        self._mark(p, who, box)
        name, lines = lines.cut_top(lines.h * 0.4)
        p.text(who.name, name, Size.BODY, ink.DUST if who.dead else ink.BONE, bold=True, name=True)
        where, harm = lines.grid(1, 2, 0)
        unit = state.unit(who.seat)
        icon, words = "walk", _("On foot")
        if unit:
            icon, words = "helm" if who.helm else unit.kind, unit.name
        elif who.dead:
            icon, words = "skull", _("Dead")
        elif who.id in state.staying:
            icon, words = "clock", _("Stays behind")
        mark, where = where.cut_left(15, 3)
        p.icon(icon, mark, ink.DUST, 15)
        p.text(words, where, Size.FINE, ink.DUST, name=True)
        chips = [] if who.dead else penalty_chips(tables, state, who)
        named = reasons(pools.penalties(tables, state, who, physical=True))
        if len(chips) == 1 and parts.chips_width(p, [Chip("helm", named)]) <= harm.w:
            chips = [chips[0]._replace(text=named)]
        parts.chips(p, chips, harm, Size.FINE)
