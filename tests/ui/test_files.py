"""What the screens do about the owner's files: edits, accidents, backups and repairs."""

from dataclasses import replace
from threading import Event

from tests.ui.screen import Screen  # isort: skip (it opens the window)

from card_markers import Series
from companion.games.road.deck.amendments import amended
from companion.games.road.deck.file import read_deck, write_deck
from companion.games.road.deck.library import Library, empty_deck, library_of
from companion.games.road.screens.deck import adopt
from companion.hardware.buttons import Key
from companion.store import auto_backup, backups
from companion.store.database import FILE_NAME
from companion.ui.launch import begin_where_left
from companion.ui.waiting import WaitPage
from tests.games.road.screens.owner import morning, own, show
from tests.games.road.scripts import SAMPLE


def look(screen):
    for _time in range(2):
        screen.app.look_at_files()


def test_a_file_that_has_lost_cards_is_pointed_out_and_one_press_goes_back(screen):
    library = library_of(screen.shell.store)
    library.replace(SAMPLE)
    look(screen)
    assert len(screen.shell.pages) == 1
    library.path.write_text('format = 1\nroad = [{ id = "R01" }]')
    screen.app.look_at_files()
    assert len(screen.shell.pages) == 1  # an editor may be in the middle of saving
    look(screen)
    assert "Your deck has lost cards" in screen.text
    screen.press(Key.CONFIRM)
    look(screen)
    assert (library.load(), len(screen.shell.pages)) == (SAMPLE, 1)


def test_a_game_plays_on_through_an_edit_and_takes_it_in(screen):
    game, library = morning(screen), library_of(screen.shell.store)
    text = library.read()
    library.path.write_text(text[:-9])
    look(screen)
    assert "Play goes on with its last good version" in screen.text
    screen.touch("close")
    show(screen, "R01")
    screen.touch_all("turn_around 2", "close")
    assert (own(screen, "R01")["turn_around"], library.path.read_text()) == (2, text[:-9])

    library.path.write_text(text.replace('"R02"', '"R02", name = "Ford"'))
    look(screen)
    assert "merged with what you taught meanwhile (R01)" in screen.text
    screen.touch("close")
    assert (game.deck.cards["R02"].title, own(screen, "R01")["turn_around"]) == ("Ford", 2)


def test_an_import_survives_a_card_that_is_half_taught_on_the_screen(screen):
    screen.touch("deck")
    screen.show(Series.OWN, "R01")
    Library(screen.shell.folder).replace(amended(empty_deck(), [("R01", "cross", "life-1")]))
    screen.touch_all("turn_around 2", "bypass no")
    assert own(screen, "R01") == {"id": "R01", "turn_around": 2, "bypass": "no", "cross": "life-1"}


def test_an_editor_closes_when_its_card_is_changed_outside(screen):
    library = library_of(screen.shell.store)
    screen.touch("deck")
    screen.show(Series.OWN, "R01")
    screen.touch("turn_around 2")
    for card, stays in (("R02", True), ("R01", False)):
        Library(library.folder).replace(amended(library.load(), [(card, "name", "Ford")]))
        look(screen)
        assert hasattr(screen.page, "lesson") == stays


def test_my_deck_goes_back_to_an_earlier_version(screen):
    for deck in (SAMPLE, empty_deck()):
        library_of(screen.shell.store).replace(deck)
    screen.touch_all("deck", "versions", "version 1", "revert", "close")
    look(screen)
    assert f"of {len(SAMPLE.cards)} known" in screen.text
    assert library_of(screen.shell.store).load() == SAMPLE


def test_start_up_repairs_the_games_and_the_deck_and_says_so(tmp_path):
    with Screen(tmp_path) as screen:
        head = morning(screen).head
    (tmp_path / "my-deck.toml").unlink()
    (tmp_path / FILE_NAME).write_bytes(b"junk" * 2000)
    with Screen(tmp_path) as screen:
        screen.shell.act(lambda: begin_where_left(screen.shell))
        for notice in ("my-deck.toml is back", "newest good backup was restored"):
            assert notice in screen.text
            screen.press(Key.CONFIRM)
        assert screen.page.game.head == head


def test_a_restore_shows_what_each_backup_holds(screen):
    folder, store = screen.shell.folder, screen.shell.store
    morning(screen)
    first = backups.back_up(folder, folder / "saved").folder
    screen.shell.act(screen.shell.go_home)
    library_of(store).replace(SAMPLE)
    screen.touch_all("settings", "backups", f"from {folder / 'saved'}")
    assert "1 game, 1 card taught" in screen.text
    screen.touch_all(f"from {first}", "restore")
    look(screen)
    assert "Restored" in screen.text
    assert (library_of(store).load(), store.count(finished=False)) == (Library(first).load(), 1)
    screen.touch_all(
        "close", "settings", "backups", "replaced", f"from {folder}/replaced-1", "restore"
    )
    assert library_of(store).load() == SAMPLE


def test_long_work_shows_its_progress_and_takes_no_input(screen):
    shell, halfway, finish, results = screen.shell, Event(), Event(), []
    shell.setup = replace(shell.setup, threaded=True)

    def work(report):
        report(0.5)
        halfway.set()
        return finish.wait(60)

    shell.act(lambda: shell.open(WaitPage(shell, "Working", work, results.append)))
    halfway.wait(60)
    for key in Key:
        screen.press(key)
    screen.key(27)
    assert ("50% done" in screen.text, screen.keys, results) == (True, [], [])
    finish.set()
    screen.page.closed()
    shell.poll()
    assert (results, len(shell.pages)) == ([True], 1)


def test_my_deck_is_saved_to_a_stick_for_a_friend(screen, tmp_path_factory, monkeypatch):
    stick = tmp_path_factory.mktemp("stick")
    monkeypatch.setattr(adopt, "usb_sticks", lambda: [stick])
    screen.touch_all("deck", "adopt", f"to {stick}")
    assert "no cards to share" in screen.text
    library_of(screen.shell.store).replace(SAMPLE)
    screen.touch_all("close", "adopt", f"to {stick}")
    assert "road-deck-1.csv holds your deck" in screen.text
    assert read_deck(stick / "road-deck-1.csv").cards == SAMPLE.cards
    screen.touch_all("close", "adopt", str(stick / "road-deck-1.csv"))
    assert "Go by the names" in screen.text


def test_adopting_by_names_says_what_it_did_and_what_is_to_come(screen):
    theirs = ["R01 name Ford", "R01 turn_around 2", "R02 name Mill", "R03 name Cave"]
    friend = amended(empty_deck(), [value.split() for value in theirs])
    write_deck(file := screen.shell.folder / "friend.toml", friend)
    library_of(screen.shell.store).replace(amended(empty_deck(), [["R09", "name", "Ford"]]))
    screen.touch_all("deck", "adopt", str(file), "by-names")
    assert "1 of your cards has been filled in. The values of 2 cards are ready" in screen.text


def test_the_home_screen_says_once_that_automatic_backups_have_stopped(screen, monkeypatch):
    monkeypatch.setattr(auto_backup, "_SPARE_ROOM", 10**18)
    screen.shell.act(screen.shell.go_home)
    assert "The disk is nearly full" in screen.text
    screen.touch("close")
    assert len(screen.shell.pages) == 1
