"""What an owner meets in a first game with bare cards: early presses, defaults and ways back."""

import pytest

from companion.games.road.deck.library import Library
from companion.games.road.deck.stickers import destination_marker, face_marker
from companion.games.road.learning.card_pictures import picture_of
from companion.games.road.screens.deck.browser import DeckPage
from companion.games.road.screens.deck.editor import EditorPage
from companion.games.road.screens.play import PlayPage
from companion.hardware.buttons import Key
from companion.store.pictures import Pictures
from companion.vision.titles.titles import Title
from tests.games.road.screens.bare import Spot
from tests.games.road.screens.owner import morning, own, replays, show, taught
from tests.games.road.screens.reading import with_pictures

ROADS = ("R36", "R37")
VALUES = ("cross no", "bypass nothing", "turn_around 1")


def focus(screen):
    return screen.shell.stage.painter.focus


def kept_picture(screen, card):
    return picture_of(Library(screen.shell.folder).load(), Pictures(screen.shell.folder), card)


def confirm_before_the_title(screen):
    game, reader = morning(screen), with_pictures(screen)
    reader.title, reader.is_slow = Title("Toll Gate", 2), True
    Spot(screen, reads=False).show("R18")
    screen.press(Key.CONFIRM)
    return game, reader


def answer(screen, reader):
    reader.is_slow = False
    screen.shell.poll()


@pytest.mark.slow
@pytest.mark.parametrize(("before", "after"), [(VALUES, ()), ((), VALUES), (("close",), ())])
def test_a_title_read_after_confirm_names_the_card_and_turns_its_picture(screen, before, after):
    game, reader = confirm_before_the_title(screen)
    corners = kept_picture(screen, "R01").corners
    screen.touch_all(*before)
    answer(screen, reader)
    assert "Toll Gate" in screen.text
    screen.touch_all(*after)

    assert (own(screen, "R01")["name"], game.deck.cards["R01"].name) == ("Toll Gate",) * 2
    assert tuple(kept_picture(screen, "R01").corners) == (*corners[4:], *corners[:4])
    assert replays(game)
    screen.press(Key.UNDO)
    assert (game.state.row, own(screen, "R01")) == ((), {"id": "R01"})
    screen.shell.act(screen.page.redo)
    assert (game.state.row, own(screen, "R01")["name"]) == (("R01",), "Toll Gate")


@pytest.mark.slow
def test_a_title_read_after_undo_names_nothing(screen):
    _game, reader = confirm_before_the_title(screen)
    screen.press(Key.UNDO)
    answer(screen, reader)
    assert own(screen, "R01") == {"id": "R01"}


@pytest.mark.slow
def test_the_destination_card_is_the_default_whatever_its_title(screen):
    screen.touch_all("new", "mode survivor", "start")
    game = screen.page.game
    Spot(screen).show("L01", "Day 6")
    screen.press(Key.CONFIRM)
    assert destination_marker(game.deck) in screen.shell.pictures.all


@pytest.mark.slow
def test_the_destination_card_is_no_default_once_it_is_not_asked_for(screen):
    taught(screen, "A roads 4", "A effect nothing")
    screen.touch_all("new", "mode survivor", "start")
    Spot(screen).show("GD", "Pocket Knife")
    assert (focus(screen), "destination" in screen.keys) == ("other", True)


@pytest.mark.slow
def test_the_card_that_a_mode_leaves_out_is_explained_and_another_is_refused(screen):
    spot = Spot(screen)
    screen.touch_all("new", "mode equipped", "start")
    assert "played without the Punk Gang" in screen.text
    spot.show("F01", "Rope")
    assert "read as Rope" in screen.text
    screen.press(Key.CONFIRM)
    assert not screen.shell.pictures.all
    spot.show("E11", "PUNK GANG")
    screen.press(Key.CONFIRM)
    assert own(screen, "E01")["name"] == "Punk Gang"


def open_as_read(screen, card, others, **otherwise):
    """Show My deck a card that a pile has named."""
    with_pictures(screen, others, named=[card]).reads(card, **otherwise)
    screen.touch("deck")
    screen.shell.scan(face_marker(screen.page.deck, card))
    for _ in range(3):
        screen.shell.poll()


@pytest.mark.parametrize(
    ("card", "fact", "words"),
    [
        ("F08", "F08 power cancel fatality", "Power | cancel"),
        ("F10", "F10 keep true", "Kept | Yes"),
        ("E09", "E09 tags animal", "Animal | Yes"),
        ("R21", "R21 type event", "Type, for scenarios | Event"),
    ],
)
def test_the_check_shows_what_was_not_read_but_is_saved_too(screen, card, fact, words):
    taught(screen, fact)
    others = {"F": ("F11", "F19"), "E": ("E01", "E02"), "R": ROADS}[card[0]]
    open_as_read(screen, card, others, use=None, type=None)
    assert "Is this right?" in screen.text
    assert (words in screen.text, screen.faults()) == (True, [])


def test_a_power_is_mended_on_the_check(screen):
    taught(screen, "F08 power cancel fatality")
    open_as_read(screen, "F08", ("F11", "F19"))
    screen.touch_all("edit power", "more", "power", "power carry+2", "ok", "accept")
    assert own(screen, "F08")["power"] == "carry+2"


def test_with_nothing_to_check_the_keypad_comes_at_once(screen):
    open_as_read(screen, "R21", ROADS, turn_around=None, bypass=None, cross=None, type=None)
    assert isinstance(screen.page, EditorPage)


def test_back_from_the_check_leads_to_where_the_owner_came_from(screen):
    open_as_read(screen, "R21", ROADS)
    screen.touch("close")
    assert (type(screen.page), "cross" in own(screen, "R21")) == (DeckPage, False)

    screen.shell.scan(face_marker(screen.page.deck, "R21"))
    for _ in range(3):
        screen.shell.poll()
    screen.touch_all("by-hand", "as-read", "close")
    assert isinstance(screen.page, EditorPage)


def test_my_deck_turns_to_another_card_unless_a_line_is_half_written(screen):
    open_as_read(screen, "R21", ROADS)
    show(screen, "L01")
    editor = screen.page
    assert (editor.lesson.card.id, len(screen.shell.pages)) == ("L01", 3)
    show(screen, "L01")
    screen.touch("life-1")
    show(screen, "L02")
    assert screen.page is editor
    screen.touch("erase")
    show(screen, "L02")
    assert screen.page.lesson.card.id == "L02"


def test_whole_answers_come_before_pictograms_and_undo_takes_back_an_overshoot(screen):
    screen.touch_all("new", "mode survivor", "start", "destination A", "close")
    show(screen, "L01", "L02")
    passed = []
    for key in (Key.DESTINY, Key.DESTINY, Key.DESTINY, Key.UNDO, Key.UNDO):
        screen.press(key)
        passed.append(focus(screen))
    assert passed == ["effect nothing", "life-1", "energy-1", "life-1", "effect nothing"]
    screen.press(Key.CONFIRM)
    assert own(screen, "L01")["effect"] == "nothing"
    screen.press(Key.UNDO)
    assert (own(screen, "L01"), isinstance(screen.page, PlayPage)) == ({"id": "L01"}, False)
