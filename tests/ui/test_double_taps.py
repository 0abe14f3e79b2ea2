"""An input that comes before the screen can have been read does nothing."""

from random import Random

import pytest

from card_markers import Series
from companion.games.road.deck.library import library_of
from companion.hardware.buttons import Key
from companion.store.games import Store
from companion.ui.double_tap import SECONDS, DoubleTapGuard
from companion.ui.game_screens import autoplay, new_page
from companion.ui.robot import Robot
from tests.games.road.scripts import lines, opening
from tests.ui.tours.road import seat


class Clock:
    def __init__(self, screen):
        self.now = 0.0
        screen.shell.stage.guard = DoubleTapGuard(lambda: self.now)
        screen.shell.stage.redraw()
        self.look()

    def look(self):
        self.now += SECONDS + 0.01


class Stutterer(Robot):
    """The bot, making every input twice but for those that are meant to be repeated."""

    def __init__(self, screen):
        super().__init__(screen.shell, screen.buttons)
        self.clock, self.random = Clock(screen), Random(1)

    def _twice(self, make):
        stage = self.shell.stage
        self.clock.look()
        before = stage.painter.moment
        make()
        if stage.painter.moment != before:
            self.clock.now += self.random.uniform(0, SECONDS - 0.01)
            after = stage.painter.moment
            make()
            assert stage.painter.moment == after

    def press(self, key):
        self._twice(lambda: Robot.press(self, key))

    def touch_at(self, x, y):
        self._twice(lambda: Robot.touch_at(self, x, y))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["road", "journey", "convoy"])
def test_a_whole_game_of_double_taps_is_the_game_of_single_ones(screen, kind):
    shell, records = screen.shell, []
    for hands in (lambda: screen, lambda: Stutterer(screen)):
        shell.act(shell.go_home)
        shell.act(lambda: shell.open(new_page(kind, shell, Store(None), simulated=True, seed=5)))
        records.append([])
        list(autoplay(kind, hands(), 5, records[-1].append))
    assert records[0] == records[1]
    assert len(records[0]) > 30


def test_destiny_and_confirm_wait_for_what_the_camera_has_just_brought(screen):
    game, clock = seat(screen, f"{opening()}; road R02; cross; meet E01"), Clock(screen)
    screen.show(Series.BACK, "attack")
    for key in (Key.DESTINY, Key.CONFIRM):
        screen.press(key)
    assert lines(game) == ["back attack"]
    clock.look()
    screen.press(Key.DESTINY)
    assert lines(game) == ["destiny"]


def test_undo_is_as_quick_as_the_finger(screen):
    game, _clock = seat(screen, f"{opening()}; road R02; turn; road R15; turn"), Clock(screen)
    head = game.head
    screen.touch_all("undo", "undo")
    screen.press(Key.UNDO)
    assert game.head == head - 3
    screen.press(Key.CONFIRM)
    assert game.head == head - 3


def test_typing_and_counting_up_are_as_quick_as_the_finger(screen):
    screen.touch_all("new", "own", "create", "name")
    clock = Clock(screen)
    screen.touch_all("key a", "key n", "key n", "key a", "ok")
    assert screen.page.who.name == "Anna"
    screen.shell.act(screen.shell.go_home)
    clock.look()
    screen.touch("deck")
    screen.show(Series.OWN, "R01")
    clock.look()
    screen.touch("cross no")
    screen.touch("life-1")  # it would write another line than when the finger set off
    clock.look()
    screen.touch_all("energy-1", "energy-1", "energy-1", "turn_around 2")
    assert "energy-3" in library_of(screen.shell.store).read()
    assert "life" not in library_of(screen.shell.store).read()


@pytest.mark.slow
def test_after_destiny_confirm_shows_a_new_back_in_the_guide(screen):
    screen.touch("guide")
    page = screen.shell.pages[1]

    def confirm():
        flips, before = (
            screen.shell.stage.painter.focus == "flip",
            (page.game.head, page.game.draft),
        )
        screen.press(Key.CONFIRM)
        if flips:
            screen.watch(page.cards.camera, lambda: (page.game.head, page.game.draft) != before)

    while not lines(page.game)[0].startswith("back") or screen.page is not page:
        confirm()
    screen.press(Key.DESTINY)
    assert (lines(page.game), screen.shell.stage.painter.focus) == (["destiny"], "flip")


def test_a_setting_changes_once_and_an_item_is_needed_once(screen):
    screen.touch("settings")
    clock = Clock(screen)
    screen.touch_all("screen.large_text", "screen.large_text")
    assert screen.shell.settings.screen.large_text
    clock.look()
    screen.touch("close")
    clock.look()
    screen.touch("deck")
    screen.show(Series.OWN, "R01")
    for key in ("need", "need torch", "need", "need torch", "close"):
        clock.look()
        screen.touch(key)
    assert 'cross = "need torch"' in library_of(screen.shell.store).read()
