"""Going back to an earlier version of the deck, a character or a group's table."""

from functools import partial
from pathlib import Path

from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.language import _
from companion.store.settings import SettingsFile
from companion.store.small_files import versioned_files
from companion.store.versions import Version, VersionedFile
from companion.ui.lists import ListPage, MenuPage
from companion.ui.popups import MessagePage
from companion.ui.shell import Shell


def open_files(shell: Shell, folder: Path) -> None:
    def choice(file: VersionedFile) -> Choice:
        act = partial(open_versions, shell, file)
        return Choice(file.name, file.title, act, "log", note=file.name)

    files = [f for f in versioned_files(folder) if f.earlier() and not isinstance(f, SettingsFile)]
    if not files:
        raise Refusal(_("There is no earlier version yet"))
    shell.open(ListPage(shell, _("Earlier versions"), files, choice))


def open_versions(shell: Shell, file: VersionedFile) -> None:
    def choice(numbered: tuple[int, Version]) -> Choice:
        number, version = numbered
        note = _("Version {number}, {origin}").format(number=number, origin=version.origin.label)
        act = partial(_ask, shell, file, version)
        return Choice(f"version {number}", file.describe(version.text), act, note=note)

    if not (earlier := list(enumerate(file.earlier(), 1))):
        raise Refusal(_("There is no earlier version yet"))
    shell.open(ListPage(shell, _("Versions, the newest first"), earlier, choice))


def _ask(shell: Shell, file: VersionedFile, version: Version) -> None:
    now = "" if (text := file.good_text()) is None else file.describe(text)
    back, then = partial(_revert, shell, file, version), file.describe(version.text)
    choices = [
        Choice("stay", _("Keep what is here"), lambda: None, "check", note=now),
        Choice("revert", _("Go back"), back, "undo", note=then),
    ]
    shell.open(MenuPage(shell, file.title, choices))


def _revert(shell: Shell, file: VersionedFile, version: Version) -> None:
    text = f"{file.describe(version.text)}."
    if not file.fault() and file.path.exists():
        text += " " + _("What it replaced is now the first of the earlier versions.")
    shell.store.watched.get(file.name, file).revert(version)
    shell.open(MessagePage(shell, _("Brought back"), text, "check"))
