"""The screens around the game: characters, history, the guide, settings and recovery."""

import logging

import pytest
from kivy.base import ExceptionManager

from companion.core.replay import replay
from companion.games.road.deck.character_files import character_files, load_character
from companion.games.road.deck.file import practice_deck
from companion.games.road.game import GAME as ROAD
from companion.games.road.screens.play import open_game
from companion.hardware.buttons import Key
from companion.store.games import Store
from companion.store.settings import load_settings
from companion.ui.app import Recovery
from companion.ui.entry import NumberPage
from companion.ui.launch import begin_where_left
from tests.games.road.scripts import game_at, lines, opening
from tests.ui.screen import Screen
from tests.ui.tours.games import first_day

WIN = "fix day 6; fix roads 0; sleep"


def test_a_character_is_created_saved_and_carried_by_the_record(screen):
    screen.touch_all("new", "deck practice", "own", "create", "name", "key j", "key o", "ok")
    screen.touch_all(
        "ability", "brawler", "weakness", "never-turns", "kit", "torch", "save", "start"
    )
    game = screen.page.game
    assert lines(game) == [
        "start equipped custom name=Jo ability=brawler weakness=never-turns kit=torch",
        "find F03",
    ]
    assert replay(ROAD, practice_deck(), game.store.record(game.stored)).state == game.state
    assert [load_character(path) for path in character_files(screen.shell.folder)] == [
        game.state.character
    ]


def test_a_spoilt_character_file_names_its_mistake(screen):
    (screen.shell.folder / "characters").mkdir()
    (screen.shell.folder / "characters/jo.toml").write_text('name = "Jo"\nabilty = "loots"')
    screen.touch_all("new", "own", "jo.toml")
    assert 'did you mean "ability"' in screen.text


def test_history_marks_games_and_counts_wins_and_defeats(screen):
    store = screen.shell.store
    won = game_at(opening(who="hester"), WIN, store=store)
    lost = game_at(
        "start traveller; find F01; find F02; destination A; land L01; road R10; cross", store=store
    )
    store.mark_advised(lost.stored.id)
    screen.touch("games")
    assert "Survivor · Hester | Day 6 · Sample · corrected | Won" in screen.text
    assert "Traveller | Day 1, Life · Sample · odds shown | Lost" in screen.text
    screen.touch("statistics")
    for row in ("Survivor | 1 / 1", "Traveller | 0 / 1", "Hester | 1 / 1", "Life | 1 / 1"):
        assert row in screen.text
    screen.touch_all("close", f"game {won.stored.id}", "next")
    assert "New game: Survivor, Hester" in screen.text
    screen.press(Key.CONFIRM)
    assert "You start with the Lucky Charm" in screen.text


def test_the_gallery_shows_progress_and_undo_withdraws_an_achievement(screen):
    game = game_at(opening("RA"), WIN, store=screen.shell.store)
    screen.touch("trophies")
    assert "4 of 23" in screen.text
    assert "4/7 | Invincible" in screen.text
    game.undo()
    screen.touch_all("close", "trophies")
    assert "0 of 23" in screen.text


@pytest.mark.slow
@pytest.mark.parametrize("dodges", [False, True])
def test_the_guide_leads_through_a_first_day(screen, dodges):
    screen.touch("guide")
    page, told = screen.shell.pages[1], {}
    for tip in first_day(screen, page, dodges):
        assert screen.faults() == []
        told[tip.title] = page.game.state.day
    basics = {"A Land for today", "Three ways past", "Friend or foe?", "Findings", "Nightfall"}
    assert basics | {"What “?” means", "Barter"} <= {tip for tip in told if told[tip] == 1}
    assert (told["A fight"], told["Trouble ahead"]) == (1, 1 + dodges)
    assert ("Fatalities" in told, list(told)[-1]) == (not dodges, "One day down")
    assert screen.shell.store.latest() is None


def test_settings_take_effect_and_are_saved(screen):
    screen.touch_all("settings", "sound.muted", "screen.language")
    assert "Réglages" in screen.text
    saved = load_settings(screen.shell.folder)
    assert (saved.screen.language, saved.sound.muted) == ("fr", True)


def test_two_buttons_on_one_pin_are_refused(screen):
    screen.touch_all("settings", "buttons.undo", "1", "7", "ok")
    assert "both on GPIO 17" in screen.text


def test_a_backup_is_made_and_restored(screen):
    store, saved = screen.shell.store, screen.shell.folder / "saved"
    game = game_at(opening(), store=store)
    screen.touch_all("settings", "backups", f"to {saved}", "close")
    game.pick("R01")
    screen.touch_all(
        "backups", f"from {saved}", f"from {next(saved.iterdir())}", "restore", "close", "continue"
    )
    assert "Flip the next Road card." in screen.text


def test_a_damaged_store_is_repaired_and_the_player_told(tmp_path):
    Store(tmp_path).close()
    (tmp_path / "games.sqlite3").write_bytes(b"not a database" * 100)
    with Screen(tmp_path) as screen:
        screen.shell.act(lambda: begin_where_left(screen.shell))
        assert "damaged" in screen.text


def test_an_unexpected_error_is_logged_and_the_game_goes_on(screen, caplog):
    game = game_at(opening(), "road R01", store=screen.shell.store)
    open_game(screen.shell, game)
    with caplog.at_level(logging.ERROR):
        verdict = Recovery(screen.shell).handle_exception(KeyError("oops"))
    assert verdict == ExceptionManager.PASS
    assert "oops" in caplog.text
    assert "Something went wrong" in screen.text
    screen.press(Key.CONFIRM)
    assert "Choose an action for the Shopping Center." in screen.text


def test_the_u_key_is_undo_on_a_number_keypad_too(screen):
    home = screen.page
    screen.shell.act(lambda: screen.shell.open(NumberPage(screen.shell, "XP", range(99), print)))
    screen.app._key_down(None, ord("u"), 0, "u", [])
    assert screen.page is home
