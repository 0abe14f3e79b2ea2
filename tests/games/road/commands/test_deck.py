import os
from pathlib import Path

import pytest
from typer.testing import CliRunner, Result

from companion.games.road.commands.deck import app
from companion.games.road.deck.file import practice_deck, read_deck, write_deck
from companion.games.road.deck.library import Library, empty_deck
from companion.problem import Problem
from companion.store.text_file import FileError
from tests.games.road.scripts import SAMPLE
from tests.store.stored import files

DATA = Path("data")


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


def deck(*words: str) -> Result:
    return CliRunner().invoke(app, [*words, "--data", str(DATA)], catch_exceptions=False)


def test_the_practice_deck_goes_through_a_spreadsheet() -> None:
    deck("export", "practice", "a.csv", "--semicolons")
    deck("import", "a.csv", "b.toml")
    assert Path("a.csv").read_text("utf-8-sig").startswith("kind;id;name;")
    assert read_deck(Path("b.toml")) == practice_deck()
    assert deck("check", "a.csv").exit_code == deck("check", "practice").exit_code == 0


def test_the_template_is_filled_in_and_each_replaced_deck_is_kept() -> None:
    deck("export", "own", "a.csv")
    assert read_deck(Path("a.csv")) == empty_deck()
    assert not DATA.exists()
    template = Path("a.csv").read_text("utf-8")
    for name in ("Mill", "Ford", "Ford", "Well"):
        Path("a.csv").write_text(template.replace("R01,", f"R01,{name}"), "utf-8")
        said = deck("import", "a.csv", "own").output
    assert "road deck revert 1" in said
    assert "No longer in your deck: Ford." in said
    assert deck("history").output.splitlines() == [
        "  1  1 card known, 0 in full; imported",
        "  2  1 card known, 0 in full; imported",
    ]
    titles = []
    for number in "212":
        deck("revert", number)
        titles.append(Library(DATA).load().cards["R01"].title)
    assert titles == ["Mill", "Well", "Ford"]
    for number in "03":
        with pytest.raises(Problem, match=f"no version {number}"):
            deck("revert", number)


def test_a_deck_that_is_gone_or_spoilt_is_never_taken_for_an_empty_one() -> None:
    write_deck(Path("a.toml"), SAMPLE)
    deck("import", "a.toml", "own")
    for spoil in (Path.unlink, lambda path: path.write_text("form")):
        spoil(Library(DATA).path)
        assert "last good version" in deck("export", "own", "b.csv").output
        assert read_deck(Path("b.csv")) == SAMPLE
        with pytest.raises(FileError, match=r"my-deck\.toml"):
            deck("check", "own")
    assert "damaged-1" in deck("revert", "1").output
    assert (read_deck(Library(DATA).path), deck("history").output[:9]) == (SAMPLE, "Your deck")


def test_a_failed_import_leaves_the_deck_alone(monkeypatch: pytest.MonkeyPatch) -> None:
    Library(DATA).replace(empty_deck())
    before = files(DATA)
    Path("bad.csv").write_text("id,cross\nR01,lief-1\n")
    Path("good.csv").write_text("id,cross\nR01,life-1\n")

    def no_room(_handle: int) -> None:
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_room)
    for file, cause in (("bad.csv", "life"), ("practice", "unofficial"), ("good.csv", "No space")):
        with pytest.raises(Problem, match=cause):
            deck("import", file, "own")
    assert files(DATA) == before
    assert Library(DATA).load() == empty_deck()


def test_check_reports_values_and_what_is_wrong_between_cards() -> None:
    Path("a.csv").write_text(
        "id,cross,type,value,weight,tags,sticker\n"
        "R01,need rop / gift GB,,,,,S01\nR02,enrgy-1,,,,,S01\nR03,,,,,,E01\nR04,,,,,,R05\nR05\n"
        "F01,,other,1,1,rope\nOA,,other,1,1,,OB\nL01\n"
    )
    result = deck("check", "a.csv")
    for words in (
        'R02, cross: "enrgy-1" is not a step; did you mean "energy"?',
        'R01, cross: no Finding or Trade card has the tag "rop"; did you mean "rope"?',
        "R01, cross: there is no Trade card GB",
        "R02, sticker: S01 is on R01 too",
        "R03, sticker: E01 is for another kind of card",
        "R04, sticker: R05 is on R05 too",
        "OA, sticker: Trade stickers follow colour and letter",
        "destination: there is none",
        "Not known yet: R01, turn_around, bypass",
        "35 fewer than the box",
        "8 problems.",
    ):
        assert words in result.output
    assert result.exit_code == 1


def test_a_need_that_an_untaught_card_may_supply_is_only_a_note() -> None:
    Path("a.csv").write_text("id,cross\nR01,need rope\nF01\nL01\nA\n")
    result = deck("check", "a.csv")
    assert "Note: R01, cross" in result.output
    assert result.exit_code == deck("check", "own").exit_code == 0
