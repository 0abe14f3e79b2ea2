"""Watching the deck file while the app is open, and saying what has become of it."""

from contextlib import suppress
from functools import partial

from companion.core.views import Choice
from companion.games.road.deck.library import Library, Loss
from companion.games.road.learning.service import Learning
from companion.games.road.screens.deck.browser import StickerPage
from companion.games.road.screens.deck.editor import EditorPage
from companion.language import _, ngettext
from companion.store.text_file import FileError
from companion.ui.page import Page
from companion.ui.popups import MessagePage
from companion.ui.shell import Shell
from companion.ui.waiting import WaitPage

_NAMED = 6  # cards, in a notice


class DeckWatch:
    def __init__(self, shell: Shell, library: Library) -> None:
        self.shell, self.library = shell, library
        self._stamp: object = None
        self._told = (library.revision, "", False)
        self._page: Page | None = None
        library.changed.clear()
        self._learning = Learning(shell.store.pictures, library)
        self._follow_pictures()
        shell.before_arrival.append(self._make_way)

    def _make_way(self, marker: int) -> None:
        if not any(isinstance(page, StickerPage) for page in self.shell.pages):
            with suppress(FileError):  # the move that follows says that nothing can be saved
                self._learning.make_way(marker)

    def _follow_pictures(self) -> None:
        with suppress(FileError):  # a deck that can't be read has its own notice
            self._learning.follow()

    def look(self) -> None:
        shell, library = self.shell, self.library
        before, self._stamp = self._stamp, None
        with suppress(OSError):
            stat = library.path.stat()
            self._stamp = stat.st_mtime_ns, stat.st_size
        # An editor empties the file for a moment as it saves, so the file must have come to rest.
        if self._stamp != before or any(isinstance(page, WaitPage) for page in shell.pages):
            return
        with suppress(FileError):  # on a full disk, the next look tries again
            library.take_in()
        self._follow_pictures()
        if (state := (library.revision, library.trouble, library.loss is not None)) != self._told:
            self._told = state
            shell.act(self._tell)

    def _tell(self) -> None:
        if self._page:
            self.shell.remove(self._page)
        changed, self.library.changed = self.library.changed, set()
        for page in self.shell.pages:
            if isinstance(page, EditorPage) and page.lesson.card.id in changed:
                self.shell.close(page)  # its answers would be mixed with the file's
        self._page = self._notice()
        if self._page:
            self._page.ignores_cards = True  # a passing card must not close it unread
            self.shell.open(self._page)

    def _notice(self) -> Page | None:
        shell, library = self.shell, self.library
        merged, library.merged = library.merged, ()
        if library.trouble:
            text = _("{file} can't be used, and has no good version. The cause: {why}")
            if library.newest():
                text = _(
                    "{file} can't be used just now. Play goes on with its last good version, and"
                    " what you teach is kept. The cause: {why}"
                )
            text = text.format(file=library.name, why=library.trouble)
            return MessagePage(shell, _("About your deck"), text, "log")
        if library.loss:
            return self._loss_notice(library.loss)
        if merged:
            text = _("{file} was changed. It was merged with what you taught meanwhile ({cards}).")
            text = text.format(file=library.name, cards=_listed(merged))
            return MessagePage(shell, _("About your deck"), text, "check")
        return None

    def _loss_notice(self, loss: Loss) -> Page:
        library, count = self.library, len(loss.cards)
        text = ngettext(
            "{count} card is gone from {file}, or has lost values ({cards}).",
            "{count} cards are gone from {file}, or have lost values ({cards}).",
            count,
        ).format(count=count, file=library.name, cards=_listed(loss.cards))
        now, before = library.describe(library.read()), library.describe(loss.before.text)
        choices = [
            Choice("go-back", _("Go back"), partial(library.undo_loss, loss), "undo", note=before),
            Choice("accept", _("Leave as it is"), library.accept_loss, "check", note=now),
        ]
        if loss.gains:
            both = partial(library.undo_loss, loss, keeping_gains=True)
            choices.insert(0, Choice("both", _("Keep both"), both, note=_("Lost and new cards")))
        return MessagePage(self.shell, _("Your deck has lost cards"), text, "log", choices)


def _listed(cards: tuple[str, ...]) -> str:
    return ", ".join(cards[:_NAMED]) + ("…" if len(cards) > _NAMED else "")
