"""Saving a chronicle from the screen, to a USB stick or the data folder."""

from functools import partial
from pathlib import Path

from companion.games.travel.campaigns.campaign import Campaign
from companion.games.travel.campaigns.markdown import save
from companion.language import _
from companion.ui.popups import MessagePage
from companion.ui.save_to import ask_where_to_save
from companion.ui.shell import Shell

_OWN_FOLDER = "chronicles"


def open_export(shell: Shell, campaign: Campaign) -> None:
    folder = campaign.store.folder
    own_folder = folder / _OWN_FOLDER if folder else None
    title = _("Save the chronicle as Markdown")
    ask_where_to_save(shell, title, own_folder, partial(_save, shell, campaign))


def _save(shell: Shell, campaign: Campaign, folder: Path) -> None:
    path, kept = save(campaign, folder)
    text = _("It is {file}.").format(file=path)
    if kept:
        text += " " + _("The file that was there is now {file}.").format(file=kept.name)
    shell.open(MessagePage(shell, _("Chronicle saved"), text, "check"))
