"""The group's table as the GM fills it in: a tab for each of its tables, and a plate for a cell."""

from functools import partial

from companion.art import palette as ink
from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.games.travel.asks import Ask, Option
from companion.games.travel.group_table import Entries, GroupTable
from companion.games.travel.group_table_file import about, brief
from companion.games.travel.group_table_form import Cell, Row, Section
from companion.games.travel.screens.table_entry import converse, enter
from companion.language import _, spoken
from companion.ui import parts
from companion.ui.geometry import CORNER, GAP, TOUCH, Box
from companion.ui.lists import ListPage
from companion.ui.paint import Painter
from companion.ui.popups import MessagePage
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size
from companion.ui.writer import Align

_TABS, _TOOL, _HEAD, _FOOT, _SEAM = 112, 88, 38, 38, 4
_SHOWN = 70  # letters of a text in its cell


def _word(value: str) -> str:
    return {"yes": _("Yes"), "no": _("No"), "usual": _("Usual")}.get(value, value)


def _shown(cell: Cell, value: str) -> str:
    return value if cell.longest else _word(value)


def _columns(section: Section, box: Box) -> list[Box]:
    """The rows' titles first. Numbers need less room there than names."""
    count, numbered = len(section.columns), section.rows[0].title.isdecimal()
    if count == 1:
        box = box._replace(w=box.w - 24)  # clear of the next row's title
    wide = min(240, box.w * 0.66) if count == 1 else 152
    title, rest = box.cut_left(96 if numbered else wide, _SEAM)
    return [title, *rest.grid(count, gap=_SEAM)]


class TablePage(ShellPage):
    """Each change is saved at once."""

    ignores_cards = True

    def __init__(self, shell: Shell, table: GroupTable) -> None:
        super().__init__(shell)
        self.table, self._tab = table, 0
        self._at = "close"  # the highlight waits where the GM last was
        self._changes: list[tuple[int, Entries]] = []  # the tab of each, and what takes it back
        self._news = ""
        self._in_view: list[str] = []
        self._laid_out: tuple[object, list[Section]] = (None, [])

    @property
    def _sections(self) -> list[Section]:
        """The sections are kept: they are slow to lay out, and a drag draws on every frame."""
        if self._laid_out[0] != (key := (list(self.table.written), spoken())):
            self._laid_out = key, self.table.form.sections(self.table.written)
        return self._laid_out[1]

    def moment(self) -> object:
        return self._tab

    def update(self) -> None:
        self.table.reload()

    def draw(self, p: Painter) -> None:
        p.highlight(self._at)
        sections = self._sections
        section = sections[self._tab]
        tools, body = self.frame(p, _("The group's table"), 3 * _TOOL + 2 * GAP)
        self._draw_tools(p, section, tools)
        tabs, body = body.cut_left(_TABS, 10)
        for number, (each, place) in enumerate(zip(sections, tabs.grid(1, 5), strict=False)):
            key = f"tab {each.key}"
            tab = Choice(key, each.title, partial(self._turn_to, number, key))
            parts.tab(p, tab, place, number == self._tab)
        foot, body = body.cut_bottom(_FOOT, _SEAM)
        colour = ink.AMBER if self._news else ink.DUST
        p.text(self._news or section.hint, foot, Size.NOTE, colour, name=bool(self._news))
        self._draw_section(p, section, body)
        self._in_view = [target.key for target in p.targets]

    def _draw_tools(self, p: Painter, section: Section, box: Box) -> None:
        mistakes, add, undo = box.grid(3)
        if self.table.trouble:
            p.fill(mistakes, ink.BLOOD, CORNER)
            parts.tool(p, "mistakes", mistakes, _("Mistakes"), self._open_mistakes, "danger")
        if adding := section.add:
            ask = partial(self._add, section)
            parts.button(
                p, "add", add, _("Add"), lambda: converse(self.shell, adding(), ask), "plus"
            )
        parts.tool(p, "undo", undo, _("Undo"), self._take_back, "undo", live=bool(self._changes))

    def _draw_section(self, p: Painter, section: Section, box: Box) -> None:
        across = 2 if len(section.columns) == 1 and len(section.rows) > 4 else 1
        head, box = box.cut_top(_HEAD, 2)
        for part in head.grid(across):
            corner, *places = _columns(section, part)
            align: Align = "left" if section.rows[0].icon else "centre"
            p.text(section.corner, corner, Size.NOTE, ink.AMBER, align=align, valign="bottom")
            for name, place in zip(section.columns, places, strict=True):
                p.text(name, place, Size.NOTE, ink.AMBER, align="centre", valign="bottom")
        for row, place in p.rows(self.scroll, section.rows, box, TOUCH, across):
            title, *places = _columns(section, place)
            self._draw_title(p, section, row, title)
            for cell, where in zip(row.cells, places, strict=True):
                if cell:
                    self._draw_cell(p, cell, where, partial(self._edit, section, row, cell))

    def _draw_title(self, p: Painter, section: Section, row: Row, box: Box) -> None:
        if len(row.cells) > 1:
            parts.tool(p, f"row {row.keys[0]}", box, "", partial(self._open_row, section, row))
        if not row.icon:
            p.text(row.title, box, Size.HEAD, bold=True, align="centre")
            return
        mark, words = box.inset(4, 2).cut_left(28, 8)
        p.icon(row.icon, mark, ink.DUST, 28)
        p.text(row.title, words, Size.BODY, bold=True, name=True)

    def _draw_cell(self, p: Painter, cell: Cell, box: Box, edit: parts.Act) -> None:
        """A gap is hollow, and shows faintly what holds without it."""
        key, wrong = f"cell {cell.key}", cell.key in self.table.mistakes
        value = self.table.known.get(cell.key) or self.table.written.get(cell.key, "")
        if value or p.focus == key:
            parts.plate(
                p, key, box, edit, ink.BLOOD if wrong else ink.RAISED if value else ink.NIGHT
            )
        else:
            p.panel(box, ink.NIGHT, ink.RAISED, 1)
            p.target(key, box, edit)
        inside = box.inset(6, 3)
        if wrong:
            mark, inside = inside.cut_left(16, 2)
            p.icon("danger", mark, ink.BONE, 16)
        if not value:
            p.text(_word(cell.usual) or "–", inside, Size.BODY, ink.DUST, align="centre")
        elif cell.longest or wrong:
            start = value if len(value) <= _SHOWN else f"{value[:_SHOWN]}…"
            p.text(start, inside, Size.NOTE, align="centre", name=True)
        else:
            p.text(_word(value), inside, Size.HEAD, bold=True, align="centre")

    def _turn_to(self, tab: int, at: str) -> None:
        if tab != self._tab:
            self.scroll.to(0)
        self._tab, self._at, self._news = tab, at, ""

    def _change(self, entries: Entries, news: str = "") -> None:
        if (before := self.table.change(entries)) != entries:
            self._changes.append((self._tab, before))
        self._news = news
        self._reveal(entries)

    def _reveal(self, entries: Entries) -> None:
        """Scroll to their row, unless it is in view."""
        keys, rows = {f"cell {key}" for key in entries}, self._sections[self._tab].rows
        if keys.isdisjoint(self._in_view):
            places = (n for n, row in enumerate(rows) if not entries.keys().isdisjoint(row.keys))
            self.scroll.wanted = next(places, None)

    def _take_back(self) -> None:
        if not self._changes:
            self._news = _("Nothing has been changed")
            return
        tab, before = self._changes[-1]
        self.table.change(before)
        self._changes.pop()
        self._turn_to(tab, "undo")
        self._reveal(before)
        self._news = _("The last change is taken back")

    def _remove(self, name: str, *keys: str) -> None:
        news = _("Removed: {name}. Undo, at the top, brings it back.").format(name=name)
        self._change(dict.fromkeys(keys, ""), news)

    def _edit(self, section: Section, row: Row, cell: Cell) -> None:
        """Yes and No go round with each touch. All else has a page."""
        self._at, table = f"cell {cell.key}", self.table
        now, name = table.known.get(cell.key, ""), _name(section, row, cell)
        if not cell.numbers and not cell.longest:
            turns = ["", *(word for word in cell.words if word != cell.usual), ""]
            self._change({cell.key: turns[turns.index(now if now in turns else "") + 1]})
            return
        others = [Option(word, _word(word), "check") for word in cell.words]
        if cell.key in table.written:
            others.append(Option("", _("Remove"), "discard"))
        if cell.longest:
            now = table.written.get(cell.key, "")[: cell.longest]
        numbers = cell.above(table.known).numbers
        usual = now or cell.usual or (str(numbers[0]) if numbers else "")
        title = f"{name} ({cell.unit})" if cell.unit else name
        ask = Ask("", title, tuple(others), numbers, not numbers, usual, longest=cell.longest)

        def done(value: str) -> None:
            if value:
                self._change({cell.key: value})
            elif cell.key in table.written:
                self._remove(name, cell.key)
            # It may have been raised above what it is a floor for.
            for other in filter(None, row.cells):
                if why := table.mistakes.get(other.key):
                    self._news = about(_name(section, row, other), why)

        enter(self.shell, ask, done)

    def _add(self, section: Section, row: Row) -> None:
        """A row is there once it has an entry, so its first cell is asked at once."""
        self._edit(section, row, next(filter(None, row.cells)))

    def _open_row(self, section: Section, row: Row) -> None:
        self._at, written = f"row {row.keys[0]}", self.table.written
        facts = [
            _("{name}: {value}").format(name=name, value=_shown(cell, written[cell.key]))
            for name, cell in zip(section.columns, row.cells, strict=True)
            if cell and cell.key in written
        ]
        title = _row_name(section, row)
        choices = [Choice("keep", _("Back"), lambda: None, "left")]
        if rename := row.rename:
            move = partial(self._move, row)
            choices.append(
                Choice("rename", _("Rename"), lambda: converse(self.shell, rename(), move), "edit")
            )
        if facts:
            remove = partial(self._remove, title, *row.keys)
            choices.append(Choice("remove", _("Remove"), remove, "discard"))
        text = " · ".join(facts) or _("Touch a cell of this row to fill it in.")
        self.shell.open(MessagePage(self.shell, title, text, row.icon or "book", choices))

    def _move(self, old: Row, new: Row) -> None:
        written = self.table.written
        if new.keys == old.keys:
            return
        if any(key in written for key in new.keys):
            raise Refusal(_("The name {name} is taken"), name=new.title)
        values = {to: written.get(key, "") for key, to in zip(old.keys, new.keys, strict=True)}
        self._change(dict.fromkeys(old.keys, "") | values)

    def _open_mistakes(self) -> None:
        shell, mistakes = self.shell, self.table.mistakes
        if self.table.fault:
            shell.open(MessagePage(shell, _("Mistakes"), self.table.fault, "danger"))
            return

        def choice(key: str) -> Choice:
            choices = [
                Choice("keep", _("Back"), lambda: None, "left"),
                Choice("remove", _("Remove"), partial(self._remove, brief(key), key), "discard"),
            ]
            page = MessagePage(
                shell, _("Not used in play"), about(key, mistakes[key]), "danger", choices
            )
            return Choice(
                f"mistake {key}", brief(key), partial(shell.open, page), note=str(mistakes[key])
            )

        shell.open(ListPage(shell, _("Mistakes"), list(mistakes), choice))


def _row_name(section: Section, row: Row) -> str:
    return row.title if row.icon else f"{section.corner} {row.title}"


def _name(section: Section, row: Row, cell: Cell) -> str:
    return f"{_row_name(section, row)} · {section.columns[row.cells.index(cell)]}"
