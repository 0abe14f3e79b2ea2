"""Repairing a damaged games file, and telling the player what became of their files."""

from collections.abc import Callable
from functools import partial

from companion.language import _
from companion.ui.popups import MessagePage
from companion.ui.shell import Shell
from companion.ui.waiting import WaitPage


def repair_store(shell: Shell, then: Callable[[], object] | None = None) -> None:
    if shell.store.repair_due:
        shell.go_home()  # an open game may be ahead of the backup that takes the file's place
        title, done = _("Repairing your saved games"), then or partial(tell_news, shell)
        shell.open(WaitPage(shell, title, shell.store.repair, lambda _none: done()))


def tell_news(shell: Shell) -> None:
    if news := shell.store.news:
        shell.open(MessagePage(shell, _("About your saved games"), news, "log"))
    while shell.store.file_news:
        shell.open(MessagePage(shell, _("A file was repaired"), shell.store.file_news.pop(), "log"))
    warn_about_backups(shell)


def warn_about_backups(shell: Shell) -> None:
    if warning := shell.store.take_backup_warning():
        shell.open(MessagePage(shell, _("No automatic backups"), warning, "log"))
