"""What every page does, the frame that most of them share, and the stack that they lie in."""

from abc import ABC, abstractmethod

from companion.core.lookups import Link
from companion.core.views import Choice, Face, Meanings
from companion.hardware.buttons import Key
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.scroll import Scroll
from companion.ui.stage import Stage
from companion.vision.report import TableReport

BACK, TOOLS = 72, 3 * TOUCH + 2 * GAP  # the widths of the two ends of the title bar


class Page(ABC):
    """A whole screen. The shell redraws it after every input."""

    ignores_cards = False  # something is half entered here, and a card must not close it
    plays = False  # it is a game's own page

    def __init__(self, shell: "PageStack") -> None:
        self.shell = shell
        self.scroll = Scroll()  # of its list, if it has one

    @abstractmethod
    def draw(self, p: Painter) -> None: ...

    def moment(self) -> object:
        """Something that changes whenever the page's targets come to mean something new."""
        return None

    def back(self) -> None:
        self.shell.close(self)

    def close_with(self, choice: Choice) -> None:
        self.back()
        choice.act()

    def undo(self) -> None:
        self.back()

    def redo(self) -> None:
        return

    def type(self, letters: str) -> bool:
        """Take text from a real keyboard, where "\\b" erases; say whether the page wants it."""
        return False

    def press(self, key: Key) -> bool:
        """Say whether the page takes a button for itself, in place of its usual meaning."""
        return False

    def tick(self) -> bool:
        """Called every frame while the page is on top; say whether to redraw it."""
        return False

    def closed(self) -> None:
        """Called when the page has been closed, in whatever way."""
        return

    def face(self, key: str) -> Face | None:
        """The card that a target stands for, for a long press to explain."""
        below = self.shell.below(self)
        return below.face(key) if below else None

    def meanings(self) -> Meanings:
        """What a long press says of a symbol. The games share some, but not what they mean."""
        below = self.shell.below(self)
        return below.meanings() if below else {}

    def rules_for(self, symbol: str) -> Link | None:
        """Where its meaning leads on to, in a game that has a rules reference."""
        below = self.shell.below(self)
        return below.rules_for(symbol) if below else None

    def about(self, card: str) -> Link | None:
        """What a game can tell of a card, beyond the meanings of its symbols."""
        below = self.shell.below(self)
        return below.about(card) if below else None

    def live_keys(self) -> set[Key]:
        """The buttons that would do something now, besides Confirm."""
        return {Key.DESTINY, Key.UNDO} if self.shell.below(self) else {Key.DESTINY}

    def update(self) -> None:
        """Called after every input, before the page is drawn."""
        return

    def next_page(self) -> "Page | None":
        """A question that must be answered before this page goes on. The shell opens it."""
        return None

    def confirm_nothing(self) -> None:
        """Confirm was pressed with nothing highlighted."""
        self.shell.hint = _("Touch a choice, or press Destiny to highlight one")

    def destiny(self) -> None:
        """Outside play it moves the highlight on, so that the three buttons reach everything."""
        self.shell.stage.step()

    def see(self, table: TableReport) -> bool:
        """Take the camera's report, with one arrival at most; say whether it meant anything."""
        return any(map(self.scan, table.arrived))

    def scan(self, marker: int) -> bool:
        """The same for a page that needs only the arrival. It reaches the game below."""
        below = None if self.ignores_cards else self.shell.below(self)
        if meant := below is not None and below.see(self.shell.table):
            self.shell.remove(self)
        return meant

    def frame(self, p: Painter, title: str, tools: float = TOOLS) -> tuple[Box, Box]:
        """Draw Back and the title. Returns that much of the bar's right end, and the body."""
        bar, body = p.screen.inset(10, 8).cut_top(TOUCH, 8)
        corner, bar = bar.cut_left(BACK, 14)
        parts.tool(p, "close", corner, _("Back"), self.back, "left")
        end, bar = bar.cut_right(tools, 8)
        parts.title(p, title, bar)
        return end, body


class PageStack:
    """The pages that are open. The last one is on top."""

    stage: Stage

    def __init__(self) -> None:
        self.pages: list[Page] = []
        self.table = TableReport()  # the camera's latest
        self.hint = ""  # it stands in for the page's title until the next input

    def open(self, page: Page) -> None:
        self._keep([*self.pages, page])

    def close(self, page: Page) -> None:
        """Close a page and all that lie over it. The first page always stays."""
        if page in self.pages[1:]:
            self._keep(self.pages[: self.pages.index(page)])

    def remove(self, page: Page) -> None:
        self._keep([other for other in self.pages if other is not page or other is self.pages[0]])

    def below(self, page: Page) -> Page | None:
        return self.pages[self.pages.index(page) - 1] if page in self.pages[1:] else None

    def _keep(self, pages: list[Page]) -> None:
        gone, self.pages = [page for page in self.pages if page not in pages], pages
        for page in reversed(gone):
            page.closed()
