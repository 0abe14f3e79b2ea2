import pytest

from companion.games.travel.group_table import GroupTable
from companion.store.games import Store


def test_a_change_keeps_the_comments(tmp_path):
    (file := tmp_path / "convoy-table.toml").write_text(
        '# Agreed in May\n"rate petrol" = 4  # low\n'
    )
    GroupTable(tmp_path, "convoy").change({"rate petrol": "5", "rate diesel": "3"})
    assert file.read_text() == '# Agreed in May\n"rate petrol" = "5"  # low\n"rate diesel" = "3"\n'


@pytest.mark.parametrize("spoilt", [None, "", "rate = "])
def test_a_spoilt_table_is_played_from_its_last_good_version_and_comes_back(tmp_path, spoilt):
    GroupTable(tmp_path, "convoy").change(entries := {"rate petrol": "5"})
    (file := tmp_path / "convoy-table.toml").unlink()
    if spoilt is not None:
        file.write_text(spoilt)
    figures = GroupTable(tmp_path, "convoy")
    assert (figures.known, file.name in figures.trouble) == (entries, True)
    Store(tmp_path).close()
    figures = GroupTable(tmp_path, "convoy")
    assert (figures.known, figures.trouble) == (entries, "")


def test_forgetting_the_last_entry_is_no_accident(tmp_path):
    for value in ("5", ""):
        GroupTable(tmp_path, "convoy").change({"rate petrol": value})
    Store(tmp_path).close()
    assert GroupTable(tmp_path, "convoy").known == {}


def test_an_edit_made_while_the_app_is_open_is_taken_in_and_kept(tmp_path):
    store, figures = Store(tmp_path), GroupTable(tmp_path, "convoy")
    (file := tmp_path / "convoy-table.toml").write_text(text := '"rate petrol" = 7\n')
    assert (figures.reload(), figures.known) == ("", {"rate petrol": "7"})
    store.close()
    file.write_text("")
    assert ("it is empty" in figures.reload(), figures.reload()) == (True, "")
    Store(tmp_path).close()
    assert file.read_text() == text
