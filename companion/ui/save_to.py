"""Asking where to save a file that the player wants to keep: on a USB stick or on this device."""

import errno
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.core.views import Choice
from companion.language import _
from companion.store.sticks import usb_sticks
from companion.store.text_file import saving
from companion.ui.lists import MenuPage
from companion.ui.shell import Shell


def ask_where_to_save(
    shell: Shell, title: str, own_folder: Path | None, save: Callable[[Path], object]
) -> None:
    """`save` is given the chosen folder, which exists. `own_folder` is the one on this device."""

    def to_stick(stick: Path) -> None:
        with saving(stick):
            if not stick.is_dir():  # it has been pulled out
                raise OSError(errno.ENOENT, os.strerror(errno.ENOENT))
        save(stick)

    def to_device(folder: Path) -> None:
        with saving(folder):
            folder.mkdir(parents=True, exist_ok=True)
        save(folder)

    choices = []
    for stick in usb_sticks():
        label = _("USB stick {name}").format(name=stick.name)
        choices.append(Choice(f"to {stick}", label, partial(to_stick, stick), "redo"))
    if not choices:
        why = _("Plug one in, and try again")
        choices.append(Choice("to stick", _("No USB stick"), lambda: None, "redo", refusal=why))
    if own_folder:
        choices.append(
            Choice("to device", _("This device"), partial(to_device, own_folder), "home")
        )
    shell.open(MenuPage(shell, title, choices))
