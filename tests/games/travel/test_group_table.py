import pytest

from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.group_table import GroupTable
from companion.games.travel.journey.controller import JourneyController
from companion.store.games import Store


def table(folder, kind="convoy", text=None):
    if text is not None:
        (folder / f"{kind}-table.toml").write_text(text)
    game = ConvoyController if kind == "convoy" else JourneyController
    return GroupTable(folder, game.form(game.rules.material(game.rules.bundled())))


def test_a_change_keeps_the_comments(tmp_path):
    (file := tmp_path / "convoy-table.toml").write_text(
        '# Agreed in May\n"rate electric" = 4  # low\n'
    )
    table(tmp_path).change({"rate electric": "5", "rate alternative": "3"})
    assert (
        file.read_text()
        == '# Agreed in May\n"rate electric" = "5"  # low\n"rate alternative" = "3"\n'
    )


@pytest.mark.parametrize("spoilt", [None, "", "rate = "])
def test_a_spoilt_table_is_played_from_its_last_good_version_and_comes_back(tmp_path, spoilt):
    table(tmp_path).change(entries := {"rate electric": "5"})
    (file := tmp_path / "convoy-table.toml").unlink()
    if spoilt is not None:
        file.write_text(spoilt)
    figures = table(tmp_path)
    assert (figures.known, file.name in figures.trouble) == (entries, True)
    Store(tmp_path).close()
    figures = table(tmp_path)
    assert (figures.known, figures.trouble) == (entries, "")


def test_forgetting_the_last_entry_is_no_accident(tmp_path):
    for value in ("5", ""):
        table(tmp_path).change({"rate electric": value})
    Store(tmp_path).close()
    assert table(tmp_path).known == {}


def test_an_edit_made_while_the_app_is_open_is_taken_in_and_kept(tmp_path):
    store, figures = Store(tmp_path), table(tmp_path)
    (file := tmp_path / "convoy-table.toml").write_text(text := '"rate electric" = 7\n')
    assert (figures.reload(), figures.known) == ("", {"rate electric": "7"})
    store.close()
    file.write_text("")
    assert ("it is empty" in figures.reload(), figures.reload()) == (True, "")
    Store(tmp_path).close()
    assert file.read_text() == text


RELEASED = {
    "journey": {
        **{"profit 2": "80", "timeline 2": "0", "illicit-profit 10": "999999"},
        **{"illicit-timeline 1": "99", "surcharge 1": "40", "challenge 120": "Les Trois Ponts"},
    },
    "convoy": {
        **{"comfortable bus": "10", "emergency bus": "99", "comfortable rig": "2"},
        **{"comfortable small-trailer": "0", "emergency large-trailer": "0", "rate electric": "0"},
        **{"tow person medium-trailer": "no", "tow rig medium-trailer": "yes"},
    },
}


@pytest.mark.parametrize("kind", RELEASED)
def test_every_kind_of_entry_that_the_first_release_saved_is_read_and_shown(tmp_path, kind):
    found = table(tmp_path, kind, "".join(f'"{k}" = "{v}"\n' for k, v in RELEASED[kind].items()))
    assert (found.known, found.trouble) == (RELEASED[kind], "")
    shown = {key for s in found.form.sections(found.known) for row in s.rows for key in row.keys}
    assert shown >= found.known.keys()


@pytest.mark.parametrize(
    ("kind", "line", "key", "value"),
    [
        ("journey", '" PROFIT  2" = " 080"', "profit 2", "80"),
        ("journey", "Illicit_Time-line_3 = 2.0", "illicit-timeline 3", "2"),
        ("journey", '"Challenge\u00a07" = " Rope  bridge"', "challenge 7", "Rope bridge"),
        ("convoy", '"Tow Medium Medium Trailer" = true', "tow medium medium-trailer", "yes"),
        ("convoy", '"Rate Electric Car" = "Usual"', "rate electric car", "usual"),
        ("convoy", '"emergency small Motorbike" = 2', "emergency motorbike", "2"),
        ("convoy", '"Emergency  LARGE War wagon" = 9', "emergency large War wagon", "9"),
        ("convoy", '"emergency small trailer" = 0', "emergency small-trailer", "0"),
        ("convoy", '"emergency Small trailer Cart" = 0', "emergency small-trailer Cart", "0"),
    ],
)
def test_capitals_and_spacing_are_harmless(tmp_path, kind, line, key, value):
    found = table(tmp_path, kind, line)
    assert (found.known, found.trouble) == ({key: value}, "")
    found.change({key: ""})
    assert not (tmp_path / f"{kind}-table.toml").read_text().strip()


def test_a_model_is_one_however_its_name_is_spelt(tmp_path):
    text = '"comfortable large War wagon" = 6\n"emergency large war-WAGON" = 9\n'
    found = table(tmp_path, text=text)
    assert list(found.known) == ["comfortable large War wagon", "emergency large War wagon"]
    found.change({"emergency large War wagon": "8"})
    assert (tmp_path / "convoy-table.toml").read_text() == text.replace("9", '"8"')


@pytest.mark.parametrize(
    ("kind", "lines", "told"),
    [
        (
            "journey",
            '"proffit 2" = 8',
            '"proffit 2": there is no such entry. Did you mean "profit 2"?',
        ),
        ("journey", '"profit 11" = 8', '"profit 11": there is no such entry'),
        ("journey", '"challenge 3 - 5" = "Bog"', "there is no such entry"),
        ("convoy", '"emergency small-trailor" = 1', 'Did you mean "emergency small-trailer"?'),
        ("journey", '"timeline 2" = 100', "a whole number from 0 to 99, not 100"),
        ("journey", '"profit 2" = "1,5"', "a whole number from 0 to 999999, not 1,5"),
        ("journey", '"profit 2" = 8\nProfit_2 = 9', "written twice, with different values"),
        (
            "convoy",
            '"comfortable car" = 0',
            '"comfortable car": write a whole number from 1 to 99, not 0',
        ),
        ("convoy", '"full drive" = "maybe"', 'write "yes" or "no", not maybe'),
        ("convoy", '"rate electric horse" = 1\nx = 1', "1 more mistake"),
    ],
)
def test_a_mistake_is_named_and_spoils_nothing_else(tmp_path, kind, lines, told):
    good = list(RELEASED[kind])[4]
    found = table(tmp_path, kind, f'{lines}\n"{good}" = 3\n')
    assert found.reload().endswith(told)
    assert found.known == {good: "3"}
    found.change({good: "1"})
    assert (tmp_path / f"{kind}-table.toml").read_text().startswith(lines)


def test_an_emergency_capacity_below_the_comfortable_one_is_a_mistake(tmp_path):
    found = table(tmp_path, text='"emergency car" = 3\n"comfortable car" = 4')
    assert found.known == {"comfortable car": "4"}
    assert found.trouble.endswith('"emergency car": write a whole number from 4 to 99, not 3')


def test_a_list_or_a_section_is_named(tmp_path):
    assert '"car": write a whole number' in table(tmp_path, text="[car]\nemergency = 3").trouble
