import os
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
