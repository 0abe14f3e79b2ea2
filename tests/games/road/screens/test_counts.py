"""Trophies and statistics count the real cards, the practice deck and the bot apart."""

from companion.games.road.deck.file import practice_deck
from companion.games.road.screens.play import open_game
from tests.games.road.scripts import SAMPLE
from tests.ui.tours.bot_game import win


def test_each_group_has_its_own_statistics(screen):
    for deck, simulated, games in ((SAMPLE, False, 1), (practice_deck(), False, 2)):
        for _game in range(games):
            win(screen, deck, simulated)
    for _game in range(3):
        win(screen, practice_deck(), simulated=True)
    screen.touch_all("games", "statistics")
    assert "Games: 1 " in screen.text
    for group, games in (("practice", 2), ("demo", 3)):
        screen.touch(f"group {group}")
        assert f"Games: {games} " in screen.text
    screen.touch("close")
    assert screen.text.count("· Demo") == 3


def test_a_trophy_won_with_corrections_is_marked_and_stays_in_its_group(screen):
    screen.shell.act(lambda: open_game(screen.shell, win(screen, practice_deck())))
    assert "with corrections" in screen.text
    screen.touch_all("home", "trophies")
    assert "Victory (with corrections)" in screen.text
    screen.touch("group real")
    assert "Achievements: 0 of 23" in screen.text


def test_a_mode_promises_no_cards_that_a_character_replaces(screen):
    screen.touch("new")
    assert "Gas Mask" in screen.text
    screen.touch("character sayadaw")
    assert "Gas Mask" not in screen.text
    assert "The character's own cards. No Punk Gang." in screen.text
