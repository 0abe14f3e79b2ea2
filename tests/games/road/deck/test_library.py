"""The owner's deck through edits, imports and accidents."""

from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from companion.games.road.deck.amendments import amended
from companion.games.road.deck.file import parse_deck, read_deck
from companion.games.road.deck.library import Library, empty_deck, library_of
from companion.games.road.deck.toml_writer import edit_deck, format_deck
from companion.store.games import Store
from companion.store.text_file import FileError
from tests.games.road.scripts import SAMPLE

COMMENTED = """# Our box, 2nd printing
FORMAT = 1
name = "Ours"  # and nobody else's

land = [
  # the first two
  { id = "l01", roads = 2 },  # torn corner
  { id = "L02" }  # lent to Jo
]

[[Road]]  # the ford
id = "R01"
"Turn Around" = 1  # hard to read
bypass = "no"

# check this one
[[Road]]
id = "R02"
"""
COMMENTS = [line[line.index("#") :] for line in COMMENTED.splitlines() if "#" in line]


def changed(deck, *values):
    return amended(deck, [value.split(" ", 2) for value in values])


def teach(library, *values):
    library.teach(deck := library.load(), changed(deck, *values))


def opened(folder):
    """The library and the news of a start of the app."""
    with closing(Store(folder)) as store:
        return library_of(store), " ".join(store.file_news)


@pytest.fixture
def library(tmp_path):
    Library(tmp_path).replace(changed(empty_deck(), "R01 turn_around 1", "L01 roads 2"))
    return opened(tmp_path)[0]


@pytest.mark.parametrize("spoilt", [None, b"", b" \n", bytes(500), b"format = 1\nroad = [{"])
def test_at_start_up_the_last_good_version_comes_back(tmp_path, library, spoilt):
    teach(library, "R02 turn_around 3")
    text = library.read()
    library.path.unlink()
    if spoilt is not None:
        library.path.write_bytes(spoilt)
    assert "last good version of my-deck.toml is back (3 cards known" in opened(tmp_path)[1]
    assert (library.path.read_text(), opened(tmp_path)[1]) == (text, "")
    aside = [path.read_bytes() for path in tmp_path.glob("damaged-*/my-deck.toml")]
    assert aside == ([] if spoilt is None else [spoilt])


def test_a_flipped_bit_among_accents_is_damage_and_not_an_edit(tmp_path, library):
    teach(library, "R02 name Forêt")
    good = library.path.read_bytes()
    library.path.write_bytes(good.replace(b"For", b"F\xefr"))
    assert "is damaged, or the file was not saved as UTF-8" in opened(tmp_path)[1]
    assert library.path.read_bytes() == good
    library.path.write_bytes(b"\xef\xbb\xbf" + good)  # as Notepad may save it
    assert (opened(tmp_path)[1], library.read()) == ("", good.decode())


def test_no_cut_goes_unnoticed(tmp_path):
    Library(tmp_path).save(COMMENTED)
    whole, pointed_out = Library(tmp_path).load(), 0
    for cut in range(0, len(COMMENTED), 3):
        (tmp_path / "my-deck.toml").write_text(COMMENTED[:cut])
        (library := Library(tmp_path)).recover()
        if library.loss:
            pointed_out += 1
            library.undo_loss(library.loss)
        assert read_deck(library.path).cards == whole.cards
    assert pointed_out > 10


def test_a_spoilt_file_with_no_good_version_is_left_to_be_repaired(tmp_path):
    (tmp_path / "my-deck.toml").write_text("format = ")
    library, _news = opened(tmp_path)
    with pytest.raises(FileError, match="not valid TOML"):
        library.teach(empty_deck(), SAMPLE)
    assert library.path.read_text() == "format = "


def test_a_version_that_the_disk_has_changed_is_passed_over(tmp_path, library):
    before = library.load()
    teach(library, "R02 turn_around 3")
    newest = tmp_path / "versions/my-deck.toml" / library.newest().file_name
    newest.write_text(newest.read_text().replace("= 3", "= 7"))
    library.path.unlink()
    assert library.load() == before


def test_a_loss_is_pointed_out_until_it_is_answered(tmp_path, library):
    for text in (library.read().replace(", roads = 2", ""), 'format = 1\nname = "Stub"'):
        library.path.write_text(text)
        opened(tmp_path)
    again = opened(tmp_path)[0]
    assert (len(again.loss.cards), "roads = 2" in again.loss.before.text) == (124, True)
    again.accept_loss()
    assert opened(tmp_path)[0].loss is None


def test_forgetting_a_card_in_the_app_is_no_loss(tmp_path, library):
    library.teach(library.load(), empty_deck())
    assert (opened(tmp_path)[0].loss, library.load()) == (None, empty_deck())


def test_an_edit_is_not_overwritten_by_the_next_card_taught(library):
    shown = library.load()
    library.path.write_text(library.read().replace("turn_around = 1", "turn_around = 4"))
    library.teach(shown, changed(shown, "R01 bypass no"))
    assert read_deck(library.path) == changed(shown, "R01 turn_around 4", "R01 bypass no")


@pytest.mark.parametrize("by", ["editor", "import"])
def test_a_copy_from_before_the_teaching_is_merged_with_it(tmp_path, library, by):
    start = library.load()
    teach(library, "R02 turn_around 3", "L01 roads 5", "R03 turn_around 1", "R04 name mill")
    teach(library, "R02 turn_around 2", "R04 cross no")
    theirs = changed(start, "R05 cross no", "R03 turn_around 6", "R04 name ford")
    for _save in range(2):
        if by == "editor":
            library.path.write_text(format_deck(theirs))
        else:
            Library(tmp_path).replace(theirs)
        library.take_in()
        assert read_deck(library.path) == changed(theirs, "R02 turn_around 2", "L01 roads 5")
        assert library.merged == ("R02", "L01")


def test_version_1_after_a_merge_is_the_deck_from_before_it(tmp_path, library):
    start = library.load()
    teach(library, "R02 turn_around 3")
    before = library.read()
    Library(tmp_path).replace(changed(start, "R05 cross no"))
    library.take_in()
    assert library.earlier()[0].text == before


def test_a_loss_can_be_undone_without_the_gains_that_came_with_it(library):
    before = library.load()
    library.path.write_text('format = 1\nroad = [{ id = "R01", cross = "no" }]')
    library.take_in()
    assert library.loss.gains
    library.undo_loss(library.loss, keeping_gains=True)
    assert (library.load(), library.loss) == (changed(before, "R01 cross no"), None)


@pytest.mark.parametrize(
    ("after", "lost"),
    [
        (["R03 name Ford", "R03 cross no", "R02 name Mill", "R02 bypass no"], None),
        (["R03 name Ford", "R03 cross no", "R04 name Mill", "R04 bypass no"], None),
        (["R02 name Old Ford", "R02 cross no", "R03 name Mill", "R03 bypass no"], None),
        (["R03 name Ford", "R02 name Mill", "R02 bypass no"], ("R02",)),
        (["R02 name Mill", "R02 bypass no", "R02 cross no"], ("R02",)),
    ],
)
def test_a_loss_follows_the_cards_names(tmp_path, library, after, lost):
    start = library.load()
    teach(library, "R02 name Ford", "R02 cross no", "R03 name Mill", "R03 bypass no")
    Library(tmp_path).replace(changed(start, *after))
    loss = opened(tmp_path)[0].loss
    assert (loss and loss.cards) == lost


def test_what_the_editor_has_seen_can_be_deleted_there(library):
    teach(library, "R02 turn_around 3")
    for text in (library.read() + "# seen\n", library.read().replace(", turn_around = 3", "")):
        library.path.write_text(text)
        library.take_in()
    assert (library.load().cards["R02"].values, library.loss.cards) == ({}, ("R02",))


def test_going_back_from_another_program_undoes_teaching(tmp_path, library):
    before = library.load()
    teach(library, "R02 turn_around 3")
    Library(tmp_path).revert(library.earlier()[0])
    library.take_in()
    assert (library.load(), library.loss) == (before, None)


@pytest.mark.parametrize("fixed", ["while open", "after quitting", "never"])
def test_teaching_goes_on_while_the_file_is_halfway_through_an_edit(tmp_path, library, fixed):
    start, text = library.load(), library.read()
    library.path.write_text(halfway := text.replace("roads = 2", "roads ="))
    for number in range(2, 20):
        teach(library, f"R{number:02} turn_around 3")
    taught = changed(start, *(f"R{number:02} turn_around 3" for number in range(2, 20)))
    assert (library.path.read_text(), library.load()) == (halfway, taught)
    assert "not valid TOML" in library.trouble
    if fixed != "never":
        library.path.write_text(text.replace("roads = 2", "roads = 4"))
        taught = changed(taught, "L01 roads 4")
    library = library if fixed == "while open" else opened(tmp_path)[0]
    library.take_in()
    assert (read_deck(library.path), library.trouble, library.loss) == (taught, "", None)


@pytest.mark.slow
def test_versions_are_thinned_but_never_the_last_with_a_key_or_before_an_import(tmp_path):
    library = Library(tmp_path)
    library.save('format = 1\nland = [{ id = "L01" }]')
    for value in ("L01 roads 1", "L01 name rare", "L01 roads 2"):
        teach(library, value)
    rare = library.read()
    (library := Library(tmp_path)).save('format = 1\nland = [{ id = "L01", roads = 1 }]')
    for number in range(150):
        teach(library, f"L01 roads {number % 90}")
    replaced = library.read()
    library.replace(changed(library.load(), "L01 roads 99"))
    for number in range(150):
        teach(library, f"L01 effect life+{number % 90}")
    texts = [version.text for version in library.versions()]
    assert {rare, replaced} <= set(texts)
    assert 12 < len(texts) == len(list(tmp_path.glob("versions/*/*"))) < 30


def test_teaching_and_importing_keep_the_comments(tmp_path):
    (tmp_path / "my-deck.toml").write_text(COMMENTED)
    library = Library(tmp_path)
    teach(library, "R01 turn_around 2", "R01 cross life-1", "R02 bypass no", "L02 roads 3")
    library.replace(deck := changed(library.load(), "L01 roads 9"))
    assert [comment for comment in COMMENTS if comment not in library.read()] == []
    assert (read_deck(library.path), '"Turn Around" = 2' in library.read()) == (deck, True)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(
    some.sampled_from([COMMENTED, COMMENTED.replace("\n", "\r\n"), "format = 1", COMMENTED[:-1]]),
    some.lists(some.sampled_from(["R01", "R02", "R03", "L01", "L02", "L03", "F01"]), unique=True),
    some.sets(some.sampled_from(["name", "turn_around", "bypass", "roads", "tags"])),
)
def test_any_deck_can_be_written_into_any_file(text, ids, keys):
    cards = [SAMPLE.cards[card] for card in ids]
    cards = [replace(c, values={k: v for k, v in c.values.items() if k in keys}) for c in cards]
    deck = replace(SAMPLE, cards={card.id: card for card in cards})
    back = parse_deck(edit_deck(text, parse_deck(text, "old"), deck), "new")
    assert (back, back.ids) == (deck, deck.ids)
