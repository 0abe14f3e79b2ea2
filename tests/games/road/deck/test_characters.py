import pytest
from msgspec.structs import replace

from companion.games.road.deck.character_files import CharacterFile, load_character, save_character
from companion.games.road.rules.characters import CHARACTERS, Character, Trait
from companion.store.games import Store
from companion.store.text_file import FileError, write_text

JO = Character("Jo", (("gas-mask",), ()), Trait.STRONG_BACK, Trait.NO_ALLIES, "Walks.")
FILE = """name = "Jo"
story = "Walks."
starting_cards = ["gas-mask", "any"]
ability = "strong-back"
weakness = "no-allies"
"""


@pytest.mark.parametrize("who", [JO, *CHARACTERS.values()])
def test_any_character_goes_through_a_file_unchanged(tmp_path, who):
    assert load_character(save_character(tmp_path, who)) == who


def test_a_namesake_never_overwrites_and_a_name_never_leaves_the_folder(tmp_path):
    who = Character("../Jo", (), Trait.LOOTS, Trait.NO_ALLIES)
    paths = {save_character(tmp_path, who), save_character(tmp_path, JO)}
    assert {path.relative_to(tmp_path).as_posix() for path in paths} == {
        "characters/jo.toml",
        "characters/jo-2.toml",
    }


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + FILE.replace("\n", "\r\n"),
        FILE.replace("ability", "Ability").replace("strong-back", " Strong Back "),
        FILE.replace('["gas-mask", "any"]', '"Gas Mask; ANY"'),
    ],
)
def test_a_file_as_people_type_it(tmp_path, text):
    (tmp_path / "jo.toml").write_text(text, newline="")
    assert load_character(tmp_path / "jo.toml") == JO


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("strong-back", "flying", "must be one of: loots"),
        ('"Jo"', '""', "1 to 24 letters"),
        ('"Jo"', "3", "in quotes"),
        ('"any"', '"any", "any", "any", "any"', "4 cards at most"),
        ("Walks.", "x" * 401, "limit of 400"),
        ('"Walks."', "Walks.", "line 2"),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, cause):
    (tmp_path / "jo.toml").write_text(FILE.replace(old, new))
    with pytest.raises(FileError, match=cause):
        load_character(tmp_path / "jo.toml")


def test_a_change_keeps_the_comments_and_the_version_before(tmp_path):
    write_text(path := tmp_path / "characters/jo.toml", text := f"# For Sundays\n{FILE}")
    save_character(tmp_path, replace(JO, story="Runs."), path)
    assert path.read_text() == text.replace("Walks.", "Runs.")
    assert [v.text for v in CharacterFile(tmp_path, "characters/jo.toml").earlier()] == [text]


def test_a_spoilt_one_comes_back_and_a_deleted_one_only_when_asked(tmp_path):
    path = save_character(tmp_path, JO)
    path.write_text("")
    Store(tmp_path).close()
    assert load_character(path) == JO
    path.unlink()
    Store(tmp_path).close()
    assert not path.exists()
    file = CharacterFile(tmp_path, "characters/jo.toml")
    file.revert(file.earlier()[0])
    assert load_character(path) == JO
