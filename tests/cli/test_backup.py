import os
import shutil
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from companion.cli.backup import backup, restore
from companion.games.road.deck.library import Library, library_of
from companion.problem import Problem
from companion.store import backups, copies, text_file
from companion.store.database import FILE_NAME
from companion.store.games import Store
from companion.store.pictures import CardPicture, Pictures
from companion.store.sticks import brought_files
from companion.store.text_file import write_text
from tests.games.road.scripts import SAMPLE
from tests.store.stored import add_game, add_games, add_turns, files, heads, tamper

DATA, STICK, NEW = Path("data"), Path("my stick"), Path("new")
FIRST = STICK / "road-companion-backup-1"
SMALL = {
    "my-deck.toml": 'format = 1\nname = "Mine"\nland = [{ id = "L01", roads = 2 }]\n',
    "settings.toml": "[screen]\nrotation = 90\n",
    "characters/zoé.toml": 'name = "Zoé"\nability = "loots"\nweakness = "no-allies"\n',
    "convoy-table.toml": '"rate petrol" = "4"\n',
    "convoy.json": "{}",
}
VERSIONED = [name for name in SMALL if name.endswith("toml")]


@pytest.fixture(autouse=True)
def _data(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    for name, text in SMALL.items():
        write_text(DATA / name, text)
    add_games(DATA, 3)
    STICK.mkdir()


def road(command: str, place: Path, data: Path = DATA, typed: str = "", status: int = 0) -> str:
    app = typer.Typer()
    for each in (backup, restore):
        app.command()(each)
    words = [command, str(place), "--data", str(data)]
    result = CliRunner().invoke(app, words, input=typed, catch_exceptions=False)
    assert result.exit_code == status
    return result.output


def small(folder: Path) -> dict[str, str]:
    return {name: (folder / name).read_text("utf-8") for name in SMALL if (folder / name).exists()}


def test_everything_moves_to_another_device_even_during_play() -> None:
    with closing(Store(DATA)) as store:
        add_game(store, 5)
        assert str(FIRST) in road("backup", STICK)
        with pytest.raises(Problem, match="already running"):
            road("restore", STICK)
    carried = {path for path in files(FIRST) if "versions" not in path.parts}
    assert carried == {FIRST / name for name in (*SMALL, FILE_NAME, "pictures/record")}
    before = files(STICK)
    assert "with 2 games, 1 card known" in road("restore", STICK, NEW)
    assert (small(NEW), heads(NEW), files(STICK)) == (SMALL, [3, 5], before)


def test_whatever_the_app_can_list_travels_and_the_rest_is_named() -> None:
    for name in ("walk.toml.txt", "a/b/walk.toml", "Friend.XLSX", "backups of mine/deck.csv"):
        write_text(DATA / name, name)
    for name in ("a/b/c/deep.toml", "photo.jpg", "voices/en-1/a.onnx.json", "road.log"):
        write_text(DATA / name, name)
    write_text(DATA / "long.txt", " " * 1_000_001)
    backups.back_up(DATA, DATA / "saved")
    assert "Not in the backup: a/b/c, long.txt, photo.jpg, voices/en-1.\n" in road("backup", STICK)
    road("restore", STICK, NEW)

    def listed(folder: Path) -> set[Path]:
        found = brought_files(folder, lambda path: path.suffix != ".log", [])
        return {path.relative_to(folder) for path in found if "games." not in path.name}

    left_out = {"long.txt", "photo.jpg", "voices/en-1/a.onnx.json"}
    assert listed(DATA) - listed(NEW) == set(map(Path, left_out))


def test_a_picture_that_cannot_be_read_is_named() -> None:
    Pictures(DATA).put(5, CardPicture(b"jpeg", (), 1))
    (file,) = DATA.glob("pictures/*.picture")
    file.write_bytes(b"damaged")
    assert f"Not in the backup: pictures/{file.name}." in road("backup", STICK)


@pytest.mark.parametrize("name", [FILE_NAME, "my-deck.toml", "zoé", "-edited-", ".picture"])
def test_a_stick_that_does_not_keep_a_file_gets_no_backup(name, monkeypatch) -> None:
    def give_back_zeros(file: Path) -> None:
        if name in file.name and STICK.name in file.parts:
            size = file.stat().st_size
            file.write_bytes(file.read_bytes()[: size // 2].ljust(size, b"\0"))

    Pictures(DATA).put(5, CardPicture(b"jpeg", (), 1))
    for module in (copies, text_file):
        monkeypatch.setattr(module, "drop_from_cache", give_back_zeros)
    with pytest.raises(Problem, match="the disk did not keep what was written"):
        road("backup", STICK)
    assert not any(STICK.iterdir())


def test_the_earlier_versions_travel_and_join_those_here() -> None:
    Library(DATA).replace(SAMPLE)
    road("backup", STICK)
    road("restore", STICK, NEW)
    assert Library(NEW).earlier() == Library(DATA).earlier() != []
    write_text(NEW / "my-deck.toml", "format = 1\n")
    road("restore", STICK, NEW)
    assert [v.text for v in Library(NEW).earlier()] == ["format = 1\n", SMALL["my-deck.toml"]]


def test_a_restore_can_be_taken_back() -> None:
    road("backup", STICK)
    add_games(DATA, 4)
    write_text(DATA / "my-deck.toml", "format = 1\n")
    assert "replaced-1" in road("restore", STICK)
    assert (heads(DATA), small(DATA)) == ([3], SMALL)
    road("restore", DATA / "replaced-1")
    assert (heads(DATA), (DATA / "my-deck.toml").read_text()) == ([3, 4], "format = 1\n")


def test_the_open_store_goes_on_with_the_restored_games() -> None:
    backups.back_up(DATA, STICK)
    with closing(Store(DATA)) as store:
        add_game(store, 4)
        with store.paused() as folder:
            backups.restore(folder, FIRST)
        assert store.news == ""
        add_game(store, 6)
    (DATA / FILE_NAME).unlink()
    Store(DATA).close()
    assert heads(DATA) == [3, 6]


@pytest.mark.slow
def test_a_restore_cut_short_at_any_step_is_whole_or_not_begun() -> None:
    road("backup", STICK)
    Library(DATA).replace(SAMPLE)
    add_games(DATA, 4)
    states = [([3, 4], small(DATA)), ([3], SMALL)]
    seen, rename = set(), Path.rename
    for step in count():
        folder, calls = shutil.copytree(DATA, Path(str(step))), count()

        def cut(source: Path, target: Path, calls: count = calls, step: int = step) -> Path:
            if next(calls) == step:
                raise KeyboardInterrupt
            return rename(source, target)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Path, "rename", cut)
            try:
                backups.restore(folder, FIRST)
                break
            except KeyboardInterrupt:
                pass
        Store(folder).close()
        seen.add(states.index((heads(folder), small(folder))))
    assert seen == {0, 1}


def test_the_newest_is_the_highest_number() -> None:
    for _backup in range(10):
        road("backup", STICK)
    assert "backup-10," in road("restore", STICK)
    assert "backup-1," in road("restore", FIRST)


def test_play_and_teaching_since_an_older_backup_raise_no_question() -> None:
    road("backup", STICK)
    with closing(Store(DATA)) as store:
        add_turns(store, 1, 2)
        add_game(store)
        library_of(store).replace(SAMPLE)
    road("backup", STICK)
    assert "backup-2, with 2 games" in road("restore", STICK, NEW)


def _new_card() -> None:
    shutil.rmtree(DATA)
    Store(DATA).close()


def _other_games() -> None:
    _new_card()
    for name, text in SMALL.items():
        write_text(DATA / name, text)
    add_games(DATA, 9, 9, seed=8)


@pytest.mark.parametrize(
    "lose",
    [
        _new_card,
        _other_games,
        lambda: write_text(DATA / "my-deck.toml", 'format = 1\nland = [{ id = "L01" }]'),
        lambda: (DATA / "characters/zoé.toml").unlink(),
    ],
)
def test_a_newest_backup_that_lacks_something_is_not_taken_unasked(lose, monkeypatch) -> None:
    road("backup", STICK)
    lose()
    road("backup", STICK)
    with pytest.raises(Problem, match=r"backup-2: .*\n.*backup-1: 1 game, 1 card known"):
        road("restore", STICK, NEW)
    assert not NEW.exists()
    monkeypatch.setitem(restore.__globals__, "_has_terminal", lambda: True)
    assert road("restore", STICK, NEW, typed="\n7\n1\n").count("which number") == 3
    assert (heads(NEW), small(NEW)) == ([3], SMALL)


@pytest.mark.slow
@pytest.mark.parametrize("name", VERSIONED)
@pytest.mark.parametrize("when", ["before", "after"])
def test_a_bad_file_is_named_and_its_last_good_version_is_used(name: str, when: str) -> None:
    if when == "before":
        write_text(DATA / name, "[scr")
    assert (name in road("backup", STICK)) == (when == "before")
    write_text(FIRST / name, "[scr")
    assert name in road("restore", STICK, NEW)
    assert (heads(NEW), small(NEW)) == ([3], SMALL)


def test_with_no_versions_an_older_backup_or_the_file_here_stands_in() -> None:
    for number in (1, 2):
        road("backup", STICK)
        shutil.rmtree(STICK / f"road-companion-backup-{number}" / "versions")
    write_text(STICK / "road-companion-backup-2/my-deck.toml", "form")
    road("restore", STICK / "road-companion-backup-2", NEW)
    assert small(NEW) == SMALL
    shutil.rmtree(FIRST)
    assert "no good version" in road("restore", STICK)
    assert small(DATA) == SMALL


def test_a_bad_deck_with_no_versions_travels_with_the_automatic_backups_copy() -> None:
    shutil.rmtree(DATA / "versions")
    write_text(DATA / "my-deck.toml", "form")
    road("backup", STICK)
    road("restore", STICK, NEW)
    assert small(NEW) == SMALL


def test_a_restore_is_taken_back_whole_even_if_the_deck_file_was_gone() -> None:
    road("backup", STICK)
    Library(DATA).replace(SAMPLE)
    (DATA / "my-deck.toml").unlink()
    road("restore", STICK)
    road("restore", DATA / "replaced-1")
    assert Library(DATA).load() == SAMPLE


def test_a_damaged_games_file_holds_back_neither_a_backup_nor_the_rest_of_a_restore() -> None:
    add_games(DATA, 4)
    tamper(DATA, "UPDATE turns SET data = x'00' WHERE game = 1")
    assert "Nothing is missing" in road("backup", STICK, status=1)
    assert heads(FIRST) == [3, 4]
    tamper(FIRST, "UPDATE turns SET data = x'00' WHERE game = 1")
    assert "1 game is missing" in road("restore", STICK, NEW, status=1)
    assert (heads(NEW), small(NEW)) == ([4], SMALL)


def test_restoring_needs_no_games_file_that_opens() -> None:
    road("backup", STICK)
    tamper(DATA, "PRAGMA user_version = 99")
    newer = (DATA / FILE_NAME).read_bytes()
    road("restore", STICK)
    assert (heads(DATA), (DATA / "replaced-1" / FILE_NAME).read_bytes()) == ([3], newer)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda: tamper(FIRST, "UPDATE turns SET data = x'00'"),
        lambda: (FIRST / FILE_NAME).write_bytes(b""),
        lambda: (FIRST / FILE_NAME).unlink(),
    ],
)
def test_damaged_games_never_replace_good_ones(spoil) -> None:
    road("backup", STICK)
    spoil()
    before = files(DATA)
    assert "damaged" in road("restore", STICK, status=1)
    after = files(DATA)
    del after[DATA / "pictures/record"]  # the backup's, which lists no picture
    assert after == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda: tamper(FIRST, "PRAGMA user_version = 99"), "newer"),
        (lambda: FIRST.rename("elsewhere"), "no backup"),
    ],
)
def test_a_backup_that_is_refused_changes_nothing(spoil, cause: str) -> None:
    road("backup", STICK)
    spoil()
    before = files(DATA)
    with pytest.raises(Problem, match=cause):
        road("restore", STICK)
    assert files(DATA) == before


def test_a_failed_backup_leaves_nothing_that_looks_like_one(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    def no_room(_handle: int) -> None:
        raise OSError(28, "No space left on device")

    with pytest.raises(Problem, match="nothing to back up"):
        road("backup", STICK, Path("mistyped"))
    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(Problem, match="the disk is full"):
        road("backup", STICK)
    assert not any(STICK.iterdir())
