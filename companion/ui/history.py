"""The lists of open, finished and deleted games, and what can be done with each game."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.art import palette as ink
from companion.core.views import Choice
from companion.language import _, pgettext
from companion.store.shelves import ALL, Filter, Listed
from companion.ui import parts
from companion.ui.game_lines import GameLine, deck_filters, game_line
from companion.ui.game_options import name_choice
from companion.ui.game_screens import game_screens
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.lists import MenuPage
from companion.ui.paint import Painter
from companion.ui.scroll import Scroll
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

_ROW, _IN_VIEW = 76, 5


class GamesPage(ShellPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.tab = "open" if shell.store.count(finished=False) else "finished"
        self.only, self._deck_name = ALL, _("All decks")

    def closed(self) -> None:
        self.shell.store.back_up_soon()

    def draw(self, p: Painter) -> None:
        title = f"{_('Games')} · {self._deck_name}"
        store, finished, deleted = self.shell.store, self.tab == "finished", self.tab == "deleted"
        listing = partial(store.listing, finished=finished, deleted=deleted, only=self.only)
        count = store.count(finished=finished, deleted=deleted, only=self.only)
        # From within a long list, Destiny would reach the tabs only by way of every game.
        p.highlight(f"game {listing(most=1)[0].id}" if 0 < count <= _IN_VIEW else "close")
        _tools, body = self.frame(p, title, 0)
        rail, body = body.cut_left(134, 14)
        *tabs, decks, statistics = rail.grid(1, 5)
        names = {
            "open": pgettext("games", "Open"),
            "finished": _("Finished"),
            "deleted": _("Deleted"),
        }
        for (key, label), box in zip(names.items(), tabs, strict=True):
            parts.tab(p, Choice(key, label, partial(self._turn_to, key)), box, key == self.tab)
        parts.tool(p, "decks", decks, _("Filter"), self._choose_deck, "search")
        parts.tool(p, "statistics", statistics, _("Statistics"), self._open_statistics, "chart")
        if not count:
            none = _("No games yet") if self.only == ALL else _("No games with this deck")
            none = _("Deleted games wait here, and can be brought back") if deleted else none
            p.text(none, body.inset(40), Size.HEAD, ink.DUST, align="centre")
        games: dict[int, Listed] = {}
        for at, box in p.rows(self.scroll, range(count), body, _ROW * p.emphasis):
            if at not in games:
                games = dict(enumerate(listing(skip=at, most=_IN_VIEW + 2), at))
            self._draw_game(p, games[at], box)

    def _draw_game(self, p: Painter, game: Listed, box: Box) -> None:
        more, box = box.cut_right(TOUCH, GAP)
        options = partial(self.shell.open, OptionsPage(self.shell, game.id))
        act = options if game.abandoned or game.deleted else partial(_open, self.shell, game)
        parts.plate(p, f"game {game.id}", box, act)
        _draw_line(p, game_line(self.shell.store, game), box)
        parts.tool(p, f"options {game.id}", more, "", options, "menu")

    def _turn_to(self, tab: str) -> None:
        self.tab, self.scroll = tab, Scroll()

    def _choose_deck(self) -> None:
        def choose(only: Filter, name: str) -> None:
            self.only, self._deck_name, self.scroll = only, name, Scroll()

        choices = [
            Choice(
                f"deck {n}", name, partial(choose, only, name), "check" if only == self.only else ""
            )
            for n, (only, name) in enumerate(deck_filters(self.shell.store).items())
        ]
        self.shell.open(MenuPage(self.shell, _("Which deck's games?"), choices))

    def _open_statistics(self) -> None:
        if figures := next(iter(game_screens().values())).statistics(self.shell.store):
            self.shell.open(StatisticsPage(self.shell, figures))


class StatisticsPage(ShellPage):
    def __init__(self, shell: Shell, figures: Callable[[Painter, Box], None]) -> None:
        super().__init__(shell)
        self._figures = figures

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        self._figures(p, self.frame(p, _("Statistics"))[1])


class OptionsPage(ShellPage):
    """One game's options. The page stays open, and each button turns into its own undoing."""

    def __init__(self, shell: Shell, game: int) -> None:
        super().__init__(shell)
        self.game = game

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        game = self.shell.store.listed(self.game)
        _tools, body = self.frame(p, _("Deleted game") if game.deleted else _("This game"))
        line, body = body.cut_top(96, 10)
        p.fill(line, ink.PANEL, 8)
        _draw_line(p, game_line(self.shell.store, game), line)
        top, bottom = body.cut_top(2 * 110 + GAP)[0].grid(1, 2)
        if game.deleted:
            text = _("This game is listed only under Deleted. Statistics and trophies ignore it.")
            p.text(text, top.inset(40, 0), Size.HEAD, ink.DUST, align="centre")
        else:
            label = _("Open") if game.outcome else _("Continue")
            go_on = Choice("continue", label, partial(_open, self.shell, game), "cross")
            _draw_row(p, [go_on, name_choice(self.shell, self.shell.store, game)], top)
        _draw_row(p, list(self._changes(game)), bottom)

    def _changes(self, game: Listed) -> Iterator[Choice]:
        abandon = partial(self.shell.store.set_abandoned, game.id, not game.abandoned)
        delete = partial(self.shell.store.set_deleted, game.id, not game.deleted)
        if game.deleted:
            note = _("With all of its moves")
            yield Choice("restore", _("Bring it back"), delete, "undo", note=note)
            return
        if game.abandoned:
            note = _("Back among the open games")
            yield Choice("reopen", _("Take it up again"), abandon, "undo", note=note)
        elif not game.outcome:
            yield Choice("abandon", _("Abandon"), abandon, "close", note=_("Neither won nor lost"))
        yield Choice("delete", _("Delete"), delete, "discard", note=_("It can be brought back"))


def _draw_row(p: Painter, choices: list[Choice], box: Box) -> None:
    for choice, place in zip(choices, box.grid(len(choices)), strict=True):
        parts.choice(p, choice, place)


def _open(shell: Shell, game: Listed) -> None:
    if game.abandoned:
        shell.store.set_abandoned(game.id, False)
    game_screens()[game.kind].open_listed(shell, shell.store.game(game.id))


def _draw_line(p: Painter, line: GameLine, box: Box) -> None:
    mark, box = box.inset(10, 4).cut_left(30, 10)
    p.icon(line.icon, mark, ink.ACCENTS.get(line.icon, ink.DUST), 28)
    side, box = box.cut_right(132, 8)
    title, note = box.cut_top(box.h * 0.42)
    p.text(line.title, title, Size.BODY, bold=True, name=True)
    p.text(line.note, note, Size.NOTE, ink.DUST, valign="top", name=True)
    verdict, day = side.cut_top(title.h if line.date else side.h)
    parts.chips(p, [line.verdict], verdict, Size.BODY, "right")
    p.text(line.date, day, Size.NOTE, ink.DUST, align="right", valign="top")
