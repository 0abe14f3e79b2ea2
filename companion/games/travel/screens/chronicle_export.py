"""Saving a chronicle from the screen, to a USB stick or the data folder."""

from functools import partial
from pathlib import Path

from companion.core.views import Choice
from companion.games.travel.campaigns.campaign import Campaign
from companion.games.travel.campaigns.markdown import save
from companion.language import _
from companion.store.sticks import usb_sticks
from companion.store.text_file import saving
from companion.ui.lists import MenuPage
from companion.ui.popups import MessagePage
from companion.ui.shell import Shell

_OWN_FOLDER = "chronicles"


def open_export(shell: Shell, campaign: Campaign) -> None:
    choices = [
        Choice(
            f"to {stick}",
            _("USB stick {name}").format(name=stick.name),
            partial(_save, shell, campaign, stick),
            "redo",
        )
        for stick in usb_sticks()
    ]
    if not choices:
        why = _("Plug one in, and choose Export again")
        choices.append(Choice("to stick", _("No USB stick"), lambda: None, "redo", refusal=why))
    if folder := campaign.store.folder:
        here = partial(_save_here, shell, campaign, folder / _OWN_FOLDER)
        choices.append(Choice("to device", _("This device"), here, "home"))
    shell.open(MenuPage(shell, _("Save the chronicle as Markdown"), choices))


def _save_here(shell: Shell, campaign: Campaign, folder: Path) -> None:
    with saving(folder):
        folder.mkdir(exist_ok=True)
    _save(shell, campaign, folder)


def _save(shell: Shell, campaign: Campaign, folder: Path) -> None:
    path, kept = save(campaign, folder)
    text = _("It is {file}.").format(file=path)
    if kept:
        text += " " + _("The file that was there is now {file}.").format(file=kept.name)
    shell.open(MessagePage(shell, _("Chronicle saved"), text, "check"))
