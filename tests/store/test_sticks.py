import os
import re
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from companion.games.road.deck.file import practice_deck, write_deck
from companion.games.road.deck.library import Library, empty_deck
from companion.games.road.deck.shared import shared_decks
from companion.store import sticks
from companion.store.text_file import write_text


def test_sticks_are_mounts_with_or_without_a_user(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    mounted = [tmp_path / "pi" / "MY STICK", tmp_path / "usb0"]
    for folder in (*mounted, tmp_path / "cdrom"):
        folder.mkdir(parents=True)
    monkeypatch.setattr(sticks, "MOUNT_FOLDERS", (tmp_path, tmp_path / "absent"))
    monkeypatch.setattr(os.path, "ismount", lambda path: Path(path) in mounted)
    assert sticks.usb_sticks() == mounted


def test_only_decks_near_the_top_are_found(tmp_path: Path) -> None:
    data, stick = tmp_path / "data", tmp_path / "stick"
    Library(data).replace(empty_deck())
    decks = [data / "friend.toml", stick / "DECK.CSV", stick / "games" / "road" / "deck.toml"]
    for path in (*decks, stick / "._DECK.CSV", stick / "a" / "b" / "c" / "deep.toml"):
        write_deck(path, practice_deck())
    write_text(data / "settings.toml", "[screen]\nrotation = 90\n")
    write_text(stick / "bills.csv", "date,sum\n")
    os.mkfifo(stick / "pipe.csv")
    (stick / "loop").symlink_to(stick)
    assert shared_decks(data, [stick, tmp_path / "pulled out"]) == decks


def test_the_time_that_a_stick_takes_to_mount_is_not_counted(tmp_path, monkeypatch):
    (tmp_path / "decks").mkdir()
    (deck := tmp_path / "decks/deck.csv").touch()
    clock, scandir = [100.0], os.scandir

    def mount_and_list(folder):
        if folder == tmp_path:
            clock[0] += 3
        return scandir(folder)

    monkeypatch.setattr(sticks, "monotonic", lambda: clock[0])
    monkeypatch.setattr(os, "scandir", mount_and_list)

    assert sticks.brought_files(None, lambda _path: True, [tmp_path]) == [deck]


@pytest.mark.parametrize(
    ("partition_type", "mounted"),
    [
        ("c12a7328-f81f-11d2-ba4b-00a0c93ec93b", False),  # EFI, in a GPT
        ("0xef", False),
        ("0x1c", False),  # hidden FAT32
        ("ebd0a0a2-b9e5-4433-87c0-68b6b72699c7", True),  # data, in a GPT
        ("0xc", True),
        ("0xe", True),
        ("0x1", True),
        ("0x7", True),  # exFAT
        ("", True),  # a stick with no partition table
    ],
)
def test_the_kiosk_mounts_no_hidden_partition(partition_type, mounted):
    rules = Path(__file__).parents[2] / "deploy/system/etc/udev/rules.d/90-road-companion.rules"
    (rule,) = (line for line in rules.read_text().replace("\\\n", "").split("\n") if "@%k" in line)
    device = {"ID_FS_TYPE": "vfat", "ID_PART_ENTRY_TYPE": partition_type}

    # In udev, a pattern is a list of globs with | between them.
    passes = [
        any(fnmatchcase(device[key], glob) for glob in pattern.split("|")) == (test == "==")
        for key, test, pattern in re.findall(r'ENV\{(\w+)\}([=!]=)"(.*?)"', rule)
    ]

    assert all(passes) == mounted
