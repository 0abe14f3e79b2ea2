import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from companion.games.road.deck.file import (
    build_deck,
    load_deck,
    parse_deck,
    practice_deck,
    read_deck,
    write_deck,
)
from companion.games.road.deck.library import empty_deck
from companion.games.road.deck.sheet import csv_rows, format_csv, sheet_document
from companion.games.road.deck.toml_writer import format_deck
from companion.games.road.rules.cards import Deck
from companion.store.text_file import FileError, read_text

NAMES = ["=1+1", "+A", "-B", "@C", "007", "1/2", "March 3", "TRUE", "'Tis", "'=x", 'a "b" ,c;', "É"]
SUBTLE = build_deck(
    {
        "format": 1,
        "name": "=Deck, 2",
        "unofficial": True,
        "road": [{"id": f"R{n:02}", "name": name} for n, name in enumerate(NAMES, 1)],
        "encounter": [{"id": "E02", "trade": "no", "back": "none"}, {"id": "E01", "strength": 0}],
        "finding": [
            {"id": "F01", "tags": [], "keep": False, "sticker": "S03"},
            {"id": "F02", "tags": ["=a", "1-2"], "use": "no", "value": "?", "power": "no"},
            {"id": "F03", "use": "by hand", "keep": True},
        ],
    },
    "test",
)
SHEET = 'kind,id,name,cross\r\ndeck,,Mine,\r\nroad,R01,Café,"moral-1, finding"\r\nland,L01,,\r\n'


def saved(folder: Path, text: str, name: str = "deck.csv") -> Path:
    (folder / name).write_bytes(text.encode())
    return folder / name


def problems_of(text: str) -> list[str]:
    with pytest.raises(FileError) as caught:
        parse_deck(text, "test")
    return caught.value.problems


@pytest.mark.parametrize("deck", [practice_deck(), empty_deck(), SUBTLE, Deck("", {})])
@pytest.mark.parametrize(("name", "separator"), [("a.csv", ","), ("a.CSV", ";"), ("a.toml", ",")])
def test_nothing_is_lost_in_a_file(tmp_path: Path, deck: Deck, name: str, separator: str) -> None:
    write_deck(tmp_path / name, deck, separator)
    back = load_deck(str(tmp_path / name))
    assert (back, back.ids) == (deck, deck.ids)


def test_no_tags_differs_from_unknown_tags() -> None:
    assert not SUBTLE.cards["F01"].tags_unknown
    assert SUBTLE.cards["F03"].tags_unknown


def test_a_spreadsheet_sees_names_as_text() -> None:
    names = [row["name"] for row in csv.DictReader(io.StringIO(format_csv(SUBTLE)))]
    assert names[1:13] == [*(f"'{name}" for name in NAMES[:10]), *NAMES[10:]]


@pytest.mark.slow
@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(some.text(max_size=12) | some.text("'\"=, ;\ta1_/", max_size=8), some.sampled_from(",;"))
def test_any_accepted_text_survives(text: str, separator: str) -> None:
    for entry in ({"name": text}, {"tags": [text]}, {"cross": f"need {text}"}):
        try:
            deck = build_deck({"format": 1, "road": [{"id": "R01", **entry}]}, "test")
        except FileError:
            continue
        problems: list[str] = []
        document = sheet_document(
            csv_rows(format_csv(deck, separator)[1:], "test"), "test", problems
        )
        assert (build_deck(document, "test"), problems) == (deck, [])
        assert parse_deck(format_deck(deck), "test") == deck


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SHEET,
        SHEET.replace("\r\n", "\r"),
        'My "deck,,,\n\n' + SHEET.replace("\r\n", "\n,,,\n\n"),
        "sep=;\nkind;id;name;cross;;\ndeck;;Mine\nroad;R01;Café;moral-1, finding;;\nland;L01",
        "id\tname\tcross\tkind\n\tMine\t\tdeck\nR01\tCafé\tmoral-1, finding\nL01\n",
        ' Kind , ID ,NAME, "Cross" \nDeck,,Mine\n ROAD , r01 , Café , "Morale – 1,Finding" \n,l01',
        SHEET.replace("é", "e\u0301"),
        SHEET + "kind,id,name,cross\r\n",
        SHEET.replace("cross", "cross,Notes").replace('finding"', 'finding",torn corner'),
    ],
)
def test_sheets_as_people_save_them(tmp_path: Path, text: str) -> None:
    assert read_deck(saved(tmp_path, text)) == read_deck(saved(tmp_path, SHEET, "clean.csv"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no row of column names"),
        (SHEET.replace("cross", "cros"), 'column "cros": no such key; did you mean "cross"'),
        (SHEET.replace("cross", "name"), "given twice"),
        (SHEET.replace('"', ""), "line 3, R01: a cell has no column name"),
        (SHEET.replace('finding"', "finding"), "line 3: this is not valid CSV"),
        (SHEET.replace("road", "raod"), 'line 3, R01, kind: .* did you mean "road"'),
        (SHEET + "deck,,Other", "line 5: keep one deck row"),
        (SHEET + ",Total,2", "line 5, Total, id"),
        (SHEET + "land,L02,,finding", "L02, cross: no such key here"),
        ('"kind,id,name"\n"road,R01,"', "all in one cell"),
        ("kind,id,format\ndeck,,2", "update Road Companion"),
        ("id,name\n" + "R01,\n" * 1001, "limit of 1,000 cards"),
        (SHEET + " " * 1_000_000, "limit of 1 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_sheet_names_the_cause(tmp_path: Path, text: str, cause: str) -> None:
    with pytest.raises(FileError, match=cause):
        read_deck(saved(tmp_path, text))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["Gué de la vallée", "Œuf à l’ail", "Ça", "€5", "ÀÉÎÕÜ", "½ × ¼"])
@pytest.mark.parametrize("file", ["deck.csv", "deck.txt", "deck.toml"])
def test_each_encoding_gives_the_same_names(tmp_path, encoding, name, file) -> None:
    for count in (1, 40):
        cards = [{"id": f"R{n:02}", "name": name} for n in range(1, count + 1)]
        deck = build_deck({"format": 1, "name": name, "road": cards}, "test")
        text = format_deck(deck) if file.endswith("toml") else format_csv(deck, "\t")[1:]
        (tmp_path / file).write_bytes(text.encode(encoding))
        assert read_deck(tmp_path / file) == deck


@pytest.mark.parametrize(
    "name",
    ["Gué", "Forêt", "Église", "Sac à dos", "Hôpital", "Boîte", "Maïs", "Canoë", "Cœur", "L’abri"],
)
def test_a_macs_plain_csv_is_refused_and_never_garbled(tmp_path, name) -> None:
    (file := tmp_path / "deck.csv").write_bytes(f"id,name\nR01,{name}\n".encode("mac_roman"))
    with pytest.raises(FileError, match="CSV UTF-8"):
        read_deck(file)


def test_in_unicode_any_letter_is_meant(tmp_path) -> None:
    assert read_deck(saved(tmp_path, "id,name\nR01,Růže\n")).cards["R01"].name == "Růže"


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(some.text(some.characters(codec="utf-8", exclude_characters="\ufeff"), max_size=30))
@pytest.mark.slow
def test_utf_8_is_never_taken_for_anything_else(tmp_path_factory, text: str) -> None:
    assert read_text(saved(tmp_path_factory.getbasetemp(), text, "any.txt")) == text


def test_a_french_sheet_says_yes_and_no_in_french(tmp_path: Path) -> None:
    sheet = "id;keep;use;bypass;tags\nF01;{yes};{no};;{no}\nF02;{no};;;\nR01;;;{no};\n"
    clean = read_deck(saved(tmp_path, sheet.format(yes="yes", no="no")))
    assert (clean.cards["F01"].keep, clean.cards["R01"].line("bypass")) == (True, ())
    for yes, no in (("VRAI", "FAUX"), ("oui", "non"), ("Oui", "Non"), ("TRUE", "FALSE")):
        assert read_deck(saved(tmp_path, sheet.format(yes=yes, no=no))) == clean


def test_a_near_miss_of_no_is_not_taken_for_nothing(tmp_path: Path) -> None:
    with pytest.raises(FileError, match='did you mean "no"'):
        read_deck(saved(tmp_path, "id,bypass\nR01,none\n"))


def test_every_problem_is_reported_at_once() -> None:
    problems = problems_of(
        'format = 1\nname = []\nunofficial = "maybe"\nland = 3\n'
        'road = [{id = "R01", cros = "no"}, {id = "R01"}, {id = "E01", bypass = "lief-1"}]'
    )
    assert [problem.split(":")[0] for problem in problems] == [
        "land",
        "R01, cros",
        "R01, id",
        "road card 3, id",
        "road card 3, bypass",
        "name",
        "unofficial",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('name = "x"', 'it must say "format = 1"'),
        ("format = 2", "update Road Companion"),
        ("format = ", "not valid TOML"),
        ("a = " + "[" * 5000, "not valid TOML"),
        ("format = 0x" + "f" * 5000, "update Road Companion"),
        ("format = 1\nroad = [{id = 0x" + "f" * 5000 + "}]", "write it like R01"),
        ('format = 1\nland = [{id = "L01", roads = 0x' + "f" * 5000 + "}]", "limit of 99"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_toml_names_the_cause(text: str, cause: str) -> None:
    assert cause in problems_of(text)[0]


def test_a_link_is_written_through_and_a_folder_is_refused(tmp_path: Path) -> None:
    (tmp_path / "link.toml").symlink_to(tmp_path / "real.toml")
    write_deck(tmp_path / "link.toml", SUBTLE)
    assert read_deck(tmp_path / "real.toml") == SUBTLE
    with pytest.raises(FileError, match="a folder"):
        write_deck(tmp_path, SUBTLE)
