"""Ignored cards, waiting pictures, the Destination card and piles, on the real screens."""

import pytest

from companion.games.road.deck.file import practice_deck
from companion.games.road.learning.service import Learning
from companion.games.road.screens.deck.editor import EditorPage
from companion.games.road.screens.learning.new_card_page import NewCardPage
from companion.games.road.screens.play import PlayPage
from companion.hardware.buttons import Key
from companion.hardware.status import Status
from companion.vision.faces.kept_photo import photo_of
from companion.vision.report import UnknownCard
from tests.games.road.learning.box import imported
from tests.games.road.screens.bare import Spot
from tests.games.road.screens.owner import morning, own, play
from tests.games.road.screens.test_bare_cards import adopt, learn_pile, pictures


@pytest.mark.slow
def test_an_ignored_card_says_so_and_one_touch_or_undo_takes_that_back(screen):
    game, spot = morning(screen), Spot(screen)
    spot.show("R06", "Raised Bridge")
    screen.touch("nothing")
    assert (game.notice, game.undo_label) == ("This card is ignored", "Always ignore it")
    screen.press(Key.UNDO)
    assert not screen.shell.pictures.all
    screen.touch_all("menu", "redo")
    spot.show("R06", "Raised Bridge")
    assert (type(screen.page), game.notice) == (PlayPage, "This card is ignored")
    screen.touch("unignore")
    spot.wait(1.5)
    assert isinstance(screen.page, NewCardPage)


@pytest.mark.slow
def test_a_waiting_picture_is_asked_about_when_its_card_is_shown(screen):
    _game, spot = morning(screen), Spot(screen)
    spot.show("R06", "Destroyed Church")
    screen.touch_all("learn", "close")
    spot.clear()
    imported(learning := Learning.of(screen.shell.store), R01="Destroyed Road", R02="Ruined Church")
    screen.shell.act(screen.shell.go_home)
    screen.touch_all("new", "mode survivor", "start", "destination A")
    play(screen, "land L01")
    spot.show("R06")
    screen.press(Key.CONFIRM)
    assert (type(screen.page), len(learning.waiting())) == (NewCardPage, 1)
    screen.touch_all("is R02", "close")
    assert (screen.page.game.state.row, list(pictures(screen))) == (("R02",), ["R02"])


@pytest.mark.slow
def test_a_waiting_picture_is_given_its_card_in_my_deck(screen):
    learn_pile(screen, "F05").clear()
    imported(Learning.of(screen.shell.store), F07="Mallet")
    screen.touch_all("close", "finding")
    (tile,) = (key for key in screen.keys if key.isdecimal())
    screen.touch_all(tile, "pick", "F07")
    assert list(pictures(screen)) == ["F07"]


@pytest.mark.slow
def test_the_destination_card_is_learned_and_its_rows_are_taught_beside_it(screen):
    screen.shell.scanner.status = Status(True, "Webcam")
    screen.touch_all("new", "mode survivor", "start")
    assert "Show the Destination card" in screen.text
    game, spot = screen.page.game, Spot(screen)
    spot.show("L05", "Destinations")
    screen.press(Key.CONFIRM)
    for letter in "AB":
        assert (f"row {letter}" in screen.text, "photo" in screen.keys) == (True, True)
        screen.touch_all("effect nothing", "roads 3")
    screen.touch("close")
    assert (own(screen, "B")["roads"], game.state.destination) == (3, "")
    assert "Show the Destination card" not in screen.text
    spot.show("L05", seconds=2)
    assert "row C" in screen.text


def test_the_starting_rope_can_be_picked_by_its_name(screen):
    screen.touch_all("new", "mode equipped", "start")
    assert "E02" not in screen.text
    screen.press(Key.CONFIRM)
    screen.shell.act(lambda: screen.page.game.pick("RA"))
    screen.touch("close")
    assert (type(screen.page), screen.page.game.draft.question) == (PlayPage, None)
    screen.touch("pick")
    assert ("Rope" in screen.text, "F02" in screen.text) == (True, False)
    screen.touch("rope")
    assert (type(screen.page), own(screen, "F01")["name"]) == (EditorPage, "Rope")


@pytest.mark.slow
def test_my_deck_counts_the_cards_of_a_pile(screen):
    learn_pile(screen, "F05", "F14")
    assert "Learned: Crowbar" in screen.text
    screen.touch("close")
    assert ("2 of 124 known" in screen.text, "2/25" in screen.text) == (True, True)


def before_its_title(screen, card):
    """Press Confirm while the title is still being read."""
    game, spot = screen.page.game, Spot(screen)
    answers, spot.reader.answers = spot.reader.answers, list
    spot.show(card, practice_deck().cards[card].name)
    screen.press(Key.CONFIRM)
    page, spot.reader.answers = screen.page, answers
    spot.wait(0.3)
    return game, page


def test_confirm_does_not_wait_for_the_title(screen):
    morning(screen)
    game, page = before_its_title(screen, "R06")
    screen.touch("close")
    assert isinstance(page, EditorPage)
    assert game.deck.cards[game.state.card].name == "Raised Bridge"


def test_an_early_confirm_takes_effect_once_the_title_has_named_a_card_of_the_deck(screen):
    adopt(screen, "as-is")
    screen.touch_all("new", "mode survivor", "start", "destination A")
    play(screen, "land L01")
    game, page = before_its_title(screen, "E03")
    assert (type(page), "E03" in game.state.drawn) == (NewCardPage, True)


def show_unsure(screen, number):
    """What the camera reports of a card that may be the first that was learned."""
    shell = screen.shell
    marker, picture = next(iter(shell.pictures.all.items()))
    photo, now = photo_of(picture), shell.table.now + 1
    card = UnknownCard(number, photo, True, photo.corners, (marker,), 1, True, now, now)
    for later in (0, 2):
        shell.table = shell.table._replace(now=now + later, unknown_cards=(card,))
        shell.scan()
    return marker


@pytest.mark.slow
def test_an_unsure_card_in_a_pile_can_be_called_known_which_teaches_or_new(screen):
    learn_pile(screen, "F05").clear()
    marker = show_unsure(screen, 901)
    screen.touch("is F01")
    assert len(screen.shell.pictures.views[marker]) == 2
    show_unsure(screen, 902)
    screen.touch("new")
    screen.shell.titles.poll()
    assert list(pictures(screen)) == ["F01", "F02"]
