"""Long work on a thread of its own, while the screen shows how far it has got."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from companion.art import palette as ink
from companion.hardware.buttons import Key
from companion.language import _
from companion.store.copies import Report
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

T = TypeVar("T")


class WaitPage(ShellPage, Generic[T]):
    """A page that takes no input and draws none below it, as the work may close the games."""

    ignores_cards = True

    def __init__(
        self, shell: Shell, title: str, work: Callable[[Report], T], done: Callable[[T], object]
    ) -> None:
        super().__init__(shell)
        self.title, self._done = title, done
        self.share = self._drawn = 0.0
        worker = ThreadPoolExecutor(1, "waiting")
        self._work = worker.submit(work, lambda share: setattr(self, "share", share))
        worker.shutdown(wait=not shell.setup.threaded)

    def draw(self, p: Painter) -> None:
        self._drawn = self.share
        title, rest = p.screen.middle(600, 220).cut_top(64, 16)
        bar, advice = rest.cut_top(28, 16)
        p.text(self.title, title, Size.TITLE, ink.AMBER, bold=True, align="centre")
        p.fill(bar, ink.RAISED, 8)
        p.fill(bar._replace(w=max(16, bar.w * self.share)), ink.AMBER, 8)
        text = _("{percent}% done. Leave the power on.").format(percent=int(100 * self.share))
        p.text(text, advice, Size.HEAD, ink.DUST, align="centre", valign="top")

    def update(self) -> None:
        if self._work.done():
            self.shell.remove(self)
            self._done(self._work.result())

    def tick(self) -> bool:
        if self._work.done():
            self.shell.act(lambda: None)
        return abs(self.share - self._drawn) >= 0.01

    def press(self, key: Key) -> bool:
        return True

    def live_keys(self) -> set[Key]:
        return set()

    def back(self) -> None:
        return

    def closed(self) -> None:
        wait([self._work])  # quitting must not close the store under it
