"""A chronicle as a Markdown file."""

import errno
import os
import re
from pathlib import Path

from companion.games.travel.campaigns.account import Passage
from companion.games.travel.campaigns.campaign import Campaign
from companion.games.travel.campaigns.chronicle import chapter, progress
from companion.store.text_file import saving, write_keeping

# Signs that mean something anywhere, and those that would make a link of an address.
_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$@{}^]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_LIST = re.compile(r"^(\d*)([-+.)])")


def _plain(text: str) -> str:
    return _LIST.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))


def _passage(passage: Passage) -> str:
    text = _plain(passage.text)
    return f"**{_plain(passage.lead)}** — {text}" if passage.lead else text


def markdown(campaign: Campaign) -> str:
    trips = campaign.trips
    blocks = [f"# {_plain(campaign.name)}", f"{campaign.rules.title} · {progress(trips)}"]
    for at in range(len(trips)):
        told = chapter(campaign, trips, at)
        blocks += [f"## {_plain(told.heading)}", told.remarks and f"*{_plain(told.remarks)}*"]
        blocks += map(_passage, told.story)
        if told.standing:
            blocks.append(f"### {told.standing_heading}")
            blocks.append("\n".join(f"- {_passage(each)}" for each in told.standing))
    return "\n\n".join(filter(None, blocks)) + "\n"


def file_name(name: str) -> str:
    """Name a chronicle's file with letters and digits only, to suit any stick and shell."""
    return "-".join(["chronicle", *re.findall(r"[^\W_]+", name.lower())]) + ".md"


def save(campaign: Campaign, folder: Path) -> tuple[Path, Path | None]:
    """Write the file. Return its path, and that of any old one that was kept beside it."""
    path = folder / file_name(campaign.name)
    with saving(path):
        if not folder.is_dir():  # as when a stick has been pulled out
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT))
    return path, write_keeping(path, markdown(campaign))
