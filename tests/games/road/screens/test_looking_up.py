"""Touching a thing on the play screen looks it up."""

import pytest

from card_markers import Series
from companion.games.road.screens.play import PlayPage
from companion.hardware.buttons import Key
from companion.ui.double_tap import DoubleTapGuard
from companion.ui.geometry import TOUCH
from tests.games.road.scripts import lines, opening
from tests.ui.tours.lookups import FORESEEN, MALL, touch_words
from tests.ui.tours.road import KIT, MOMENTS, seat

BUSY = f"{opening(*KIT, who='sayadaw')}; {MALL}"
ON_THE_ROAD = f"{opening(*KIT)}; road R06"  # a reaction takes the road's place


@pytest.mark.parametrize(
    ("script", "thing", "words"),
    [
        (ON_THE_ROAD, "Last Harbour", "Penalty | Moral −2"),
        (ON_THE_ROAD, "Salt Flats", "No effect"),
        (BUSY, "Sayadaw", "Uses no weapon"),
        (BUSY, "Still to come", "2. Shopping Center | Moral −1"),
        (ON_THE_ROAD, "in deck", "Discards"),
        (BUSY, "Weight", "Tomorrow's limit: 6"),
        (BUSY, "Strength", "Wounded Dog"),
        (ON_THE_ROAD, "Strength", "Wounded Dog"),
        (BUSY, "Thief", "Red 4"),
        (FORESEEN, "Poison Cloud", "Needs the Gas Mask"),
        (MOMENTS["achievement"], "Achievement:", "Achievements in this game"),
    ],
    ids=lambda value: value[:14],
)
def test_a_touch_looks_up_and_plays_nothing(screen, script, thing, words):
    game = seat(screen, script)
    before = game.head, game.draft
    touch_words(screen, thing)
    assert words in screen.text
    screen.press(Key.UNDO)
    assert (type(screen.page), game.head, game.draft) == (PlayPage, *before)


@pytest.mark.slow
def test_what_can_be_looked_up_is_large_enough_and_covers_no_button(screen):
    for script in (BUSY, FORESEEN, *MOMENTS.values()):
        seat(screen, script)
        painter = screen.shell.stage.painter
        assert all(min(box.w, box.h) >= TOUCH for box, _link in painter.links)
        for key, box, _act in painter.targets:
            box = box.inset(1, 27 if key == "card" else 1)  # the card lends its ends
            points = [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
            assert not any(painter.link_at(*point) for point in points), (script, key)


def test_a_symbol_leads_to_its_rules_and_on_to_all(screen):
    seat(screen, MOMENTS["attack"])
    screen.touch_at(*dict(screen.shell.stage.painter.symbols[::-1])["attack"].centre)
    screen.touch("entry 0")
    assert "Fights and allies" in screen.text
    screen.touch("entry 4")
    assert "Winning and losing" in screen.text


def test_the_menu_has_the_rules_and_a_shown_card_closes_them(screen):
    game = seat(screen, opening())
    screen.touch_all("menu", "rules", "entry 2")
    assert "wavy arrow" in screen.text
    screen.show(Series.PRACTICE, "R01")
    assert (type(screen.page), lines(game)) == (PlayPage, ["road R01"])


def test_the_second_tap_of_a_double_tap_looks_nothing_up(screen):
    screen.shell.stage.guard = DoubleTapGuard(lambda: 0)
    seat(screen, ON_THE_ROAD)
    touch_words(screen, "Last Harbour")
    assert isinstance(screen.page, PlayPage)


@pytest.mark.parametrize("placement", ["spot", "overhead"])
def test_a_rescue_is_offered_before_the_flip_and_the_buttons_reach_it(screen, placement):
    screen.shell.change("camera", "placement", placement)
    game = seat(screen, f"{opening('F19')}; fix life 1; road R05; cross")
    assert "Life is at 0. Using the Bandage now would help." in screen.text
    assert screen.shell.stage.painter.focus != "use F19"
    screen.press(Key.DESTINY)
    screen.press(Key.CONFIRM)
    assert (game.state.life, "at 0" in screen.text) == (1, False)


def test_destiny_at_choose_a_land_repeats_no_instruction(screen):
    seat(screen, "start survivor; destination A")
    screen.show(Series.PRACTICE, "L01")
    screen.show(Series.PRACTICE, "L02")
    screen.press(Key.DESTINY)
    assert screen.shell.stage.painter.focus == "land L02 over L01"
    assert "Choose a Land" in screen.text
    assert "Draw two Lands" not in screen.text
