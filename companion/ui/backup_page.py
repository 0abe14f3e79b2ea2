"""Backing up to a USB stick or a folder, and restoring from one."""

from functools import partial
from pathlib import Path

from companion.core.views import Choice
from companion.language import _
from companion.store import backups
from companion.store.copies import Report
from companion.store.settings import load_settings
from companion.store.sticks import usb_sticks
from companion.ui.lists import ListPage, MenuPage
from companion.ui.popups import MessagePage
from companion.ui.shell import Shell
from companion.ui.versions import open_files
from companion.ui.waiting import WaitPage

_OWN_FOLDER = "saved"


def open_backups(shell: Shell, folder: Path) -> None:
    places = {stick: _("USB stick {name}").format(name=stick.name) for stick in usb_sticks()}
    places[folder / _OWN_FOLDER] = _("This device")
    choices = []
    for place, name in places.items():
        act = partial(_back_up, shell, folder, place)
        choices.append(Choice(f"to {place}", _("Back up"), act, "redo", note=name))
        if found := backups.backups_in(place):
            act = partial(_list, shell, folder, found)
            choices.append(Choice(f"from {place}", _("Restore…"), act, "undo", note=name))
    if found := backups.replaced_in(folder):
        act, note = partial(_list, shell, folder, found), _("What a restore replaced")
        choices.append(Choice("replaced", _("Restore…"), act, "undo", note=note))
    note = _("Of your deck, characters and tables")
    act = partial(open_files, shell, folder)
    choices.append(Choice("versions", _("Earlier versions"), act, "log", note=note))
    shell.open(MenuPage(shell, _("Backups"), choices))


def _back_up(shell: Shell, folder: Path, place: Path) -> None:
    def tell(done: backups.Done) -> None:
        _tell_problems(shell, done)
        text = _("{contents}, in {folder}.").format(
            contents=backups.contents(done.folder or place), folder=done.folder
        )
        if place != folder / _OWN_FOLDER:
            text += " " + _("You can pull the stick out.")
        shell.open(MessagePage(shell, _("Backed up"), f"{text} {done.left_out}".strip(), "check"))

    shell.open(WaitPage(shell, _("Backing up"), partial(backups.back_up, folder, place), tell))


def _list(shell: Shell, folder: Path, found: list[Path]) -> None:
    def choice(backup: Path) -> Choice:
        label = _("Backup {number}").format(number=backup.name.rpartition("-")[2])
        act = partial(_ask, shell, folder, backup)
        return Choice(f"from {backup}", label, act, "undo", note=backups.contents(backup))

    shell.open(ListPage(shell, _("Restore which backup?"), found, choice))


def _ask(shell: Shell, folder: Path, backup: Path) -> None:
    label = _("Restore backup {number}").format(number=backup.name.rpartition("-")[2])
    note = _("{contents}. What it replaces is kept aside").format(contents=backups.contents(backup))
    choices = [
        Choice(
            "stay", _("Keep what is here"), lambda: None, "check", note=backups.contents(folder)
        ),
        Choice("restore", label, partial(_restore, shell, folder, backup), "undo", note=note),
    ]
    shell.open(MenuPage(shell, _("Replace your games and deck?"), choices))


def _restore(shell: Shell, folder: Path, backup: Path) -> None:
    def work(report: Report) -> backups.Done:
        with shell.store.paused():
            return backups.restore(folder, backup, report)

    def tell(done: backups.Done) -> None:
        shell.store.pictures.reload()
        _tell_problems(shell, done)
        shell.change("screen", "language", load_settings(folder).screen.language)
        text = f"{backups.contents(folder)}."
        if done.folder:
            text += " " + _("What it replaced is in {folder}.").format(folder=done.folder)
        shell.open(MessagePage(shell, _("Restored"), text, "check"))

    shell.go_home()  # an open game would go on from a state that is no longer stored
    shell.open(WaitPage(shell, _("Restoring"), work, tell))


def _tell_problems(shell: Shell, done: backups.Done) -> None:
    for problem in done.problems:
        shell.open(MessagePage(shell, _("A file is damaged"), problem, "log"))
