"""Overhead play and the camera's set-up, from frames to the real screens."""

import numpy as np
import pytest

from card_markers import Series, marker_of
from companion.games.road.demo.autopilot import start_game
from companion.games.road.demo.overhead_autopilot import play_game
from companion.games.road.demo.overhead_frames import Hand, Side, Sprite, TableTop
from companion.games.road.demo.overhead_table import OverheadTable
from companion.games.road.rules import steps as st
from companion.hardware.buttons import Key
from companion.store.settings import WHOLE_PICTURE, load_settings
from companion.ui.camera_page import CameraPage
from companion.ui.game_screens import autoplay, new_page
from companion.ui.page import Page
from tests.games.road.screens.test_play import seat
from tests.games.road.scripts import lines, opening


class Above:
    def __init__(self, screen, *cards):
        screen.shell.change("camera", "placement", "overhead")
        self.screen, self.top, self.cards, self.frames, self.laid = screen, TableTop(1), {}, 0, 0
        self.lay(*cards, seconds=0)

    def lay(self, *cards, seconds=0.7):
        for card in cards:
            marker = marker_of(Series.BACK if card.islower() else Series.OWN, card)
            row, column = divmod(self.laid, 7)
            self.cards[card] = Sprite(
                Side(card, "road", marker), 80 + 80j + 85 * column + 110j * row
            )
            self.laid += 1
        self.top.lay(list(self.cards.values()))
        self.wait(seconds)

    def take(self, card):
        del self.cards[card]
        self.lay(seconds=2.5)

    def wait(self, seconds, hand=None):
        for _frame in range(round(seconds * 15)):
            self.frames += 1
            self.screen.see(self.top.frame(hand).copy(), self.frames / 15)

    def cover(self, card):
        self.wait(2.5, Hand(self.cards[card].at + 20 - 110j))
        assert self.cards[card].side.marker not in self.screen.shell.scanner.present
        self.wait(0.7)


@pytest.mark.slow
def test_the_demo_plays_a_whole_game_on_the_overhead_table(screen):
    screen.shell.change("camera", "placement", "overhead")
    screen.touch("demo")
    screen.page.seed = 3
    page = start_game(screen, 3)
    assert isinstance(page.cards.camera, OverheadTable)
    for _ in play_game(screen, page):
        assert screen.faults() == []
        assert page.game.notice == ""
    assert page.game.state.outcome


def test_the_demo_changes_tables_with_the_placement(screen):
    screen.touch("demo")
    page = start_game(screen, 1)
    screen.touch_all("camera", "overhead")
    assert "area" not in screen.keys
    screen.touch("close")
    assert isinstance(page.cards.camera, OverheadTable)
    screen.touch_all("camera", "spot", "close")
    assert not isinstance(page.cards.camera, OverheadTable)


@pytest.mark.slow
def test_cards_that_lie_there_close_no_page_and_wake_no_screen(screen):
    above, heard = Above(screen, "F04", "GA", "R02", "none"), []
    game = seat(screen, opening("F04"), "road R02; turn")
    screen.shell.sounds.play = heard.append
    screen.touch_all("menu", "decks")
    page, dimmer = screen.page, screen.shell.dimmer
    later = dimmer.clock() + 301
    dimmer.clock = lambda: later
    above.wait(2)
    above.cover("F04")
    above.take("R02")
    above.lay("R02", "GB")
    assert (screen.page, dimmer.dimmed, heard) == (page, True, [])
    assert (lines(game), game.draft.selected, game.notice) == (["turn"], "", "")
    above.lay("R01")
    assert (screen.page.game, dimmer.dimmed, heard) == (game, False, ["read"])
    assert lines(game) == ["road R01"]


@pytest.mark.slow
def test_a_card_flipped_during_a_teaching_question_is_played_after_it(screen):
    above = Above(screen)
    screen.touch_all("new", "mode survivor", "start", "destination A", "close")
    game = screen.page.game
    above.wait(2)
    above.lay("L01", "L02")
    screen.touch_all("effect nothing", "roads 5")
    above.lay("R07")
    screen.touch("close")
    assert screen.faults() == []
    screen.touch("land L01 over L02")
    above.wait(0.1)
    screen.touch("close")
    assert game.state.prompt == st.RoadFlipped("R07")


@pytest.mark.slow
def test_a_waiting_card_is_played_by_the_cameras_report_and_never_by_tick(screen):
    above = Above(screen)
    game = seat(screen, opening(), "road R01")
    above.wait(2)
    above.lay("R02")
    screen.touch("turn")
    screen.page.tick()
    assert lines(game) == ["turn"]
    screen.shell.poll()
    assert lines(game) == ["road R02"]


@pytest.mark.slow
def test_undo_then_confirm_and_a_hint_on_the_screen(screen):
    above = Above(screen)
    game = seat(screen, opening(land="L02"))
    above.wait(2)
    above.lay("R02")
    screen.press(Key.UNDO)
    above.cover("R02")
    assert (game.state.row, screen.faults()) == ((), [])
    screen.press(Key.CONFIRM)
    screen.touch("turn")
    above.lay("R01", seconds=2.7)
    assert "The Shopping Center lies face up" in screen.text
    assert screen.faults() == []
    screen.touch("correction")
    above.wait(0.1)
    assert lines(game) == ["road R01"]


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_blind_draw_takes_no_touch_unless_it_is_set_to_be_by_hand(screen, by_hand):
    Above(screen)
    game = seat(screen, opening("F01", "F02"), "road R09")
    if by_hand:
        screen.touch_all("menu", "settings", "play.draw_by_hand", "close")
    screen.touch("cross")
    assert (game.state.prompt == st.Lose()) is by_hand
    assert len(game.state.inventory) == 1 + by_hand
    assert load_settings(screen.shell.folder).play.draw_by_hand is by_hand


def test_every_choice_of_a_full_pack_is_one_touch_away(screen):
    Above(screen)
    pack = "F01", "F02", "F03", "F04", "F05", "F06", "F07", "F08", "F11", "F13"
    game = seat(screen, opening(*pack))
    assert {f"drop {card}" for card in pack} <= set(screen.keys)
    assert screen.faults() == []
    screen.touch("drop F08")
    assert "F08" not in game.state.inventory


@pytest.mark.slow
def test_an_item_is_used_at_dawn_with_one_touch_and_the_lands_stay(screen):
    above = Above(screen)
    game = seat(screen, opening("F04"), "fix life 1; fix roads 0")
    assert "draw tomorrow's two Lands" in screen.text
    above.wait(2)
    above.lay("L02", "L03")
    screen.touch("use F04")
    above.wait(0.5)
    screen.touch("land L03 over L02")
    assert (game.state.life, game.state.land, game.state.day) == (2, "L03", 2)


@pytest.mark.slow
def test_any_page_gets_each_showing_once_and_nothing_that_lay_there(screen):
    class Plain(Page):
        def draw(self, p):
            self.frame(p, "Plain")

        def scan(self, marker):
            scans.append(marker)
            return True

    above, scans = Above(screen, "F01", "F02"), []
    screen.shell.open(Plain(screen.shell))
    above.wait(2)
    above.lay("F03")
    above.cover("F03")
    above.take("F01")
    above.lay("F01")
    assert scans == [marker_of(Series.OWN, card) for card in ("F03", "F01")]


@pytest.mark.slow
def test_a_card_that_a_picker_takes_is_not_played_as_well(screen):
    above = Above(screen)
    game = seat(screen, opening(), "road R02")
    above.wait(2)
    screen.touch_all("menu", "correct", "card")
    above.lay("R15")
    screen.touch("turn")
    above.wait(0.5)
    assert (game.state.row, lines(game)) == (("R15",), ["turn"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("corners", "area"),
    [(((0.5, 0.8), (0.01, 0.06)), (0, 0.06, 0.5, 0.8)), (((0.99, 0.5),) * 2, (0.9, 0.5, 1, 0.6))],
)
def test_the_area_is_set_by_two_touches_and_saved(screen, corners, area):
    above = Above(screen, "F01")
    screen.shell.act(lambda: screen.shell.open(CameraPage(screen.shell)))
    assert screen.faults() == []
    above.wait(1.2)
    assert all(word in screen.text for word in ("in view", "Sharp", "Bright", "Glare"))
    screen.touch("area")
    for x, y in corners:
        assert screen.faults() == []
        box = screen.shell.stage.find("picture").box
        screen.touch_at(box.x + x * box.w, box.y + y * box.h)
    assert load_settings(screen.shell.folder).camera.area == screen.shell.scanner.area == area
    above.wait(1.7)
    assert bool(screen.shell.scanner.present) is (area[0] == 0)
    screen.touch("whole")
    assert screen.shell.scanner.area == WHOLE_PICTURE


@pytest.mark.slow
def test_a_covered_lens_takes_nothing_from_the_table(screen):
    above, noise = Above(screen, "F01", "none"), np.random.default_rng(0)
    game, shell = seat(screen, opening("F01")), screen.shell
    above.wait(2)
    lying, (deck,) = shell.table.in_view, shell.table.piles
    black = [noise.normal(16, 4, above.top.frame().shape).astype(np.uint8) for _ in range(3)]
    for number in range(8 * 15):
        above.frames += 1
        screen.see(black[number % 3], above.frames / 15)
    assert (len(lying), shell.table.in_view) == (1, lying)
    assert screen.page.cards.overhead.memory.encounters.pile(shell.table) == deck
    above.lay("R02")
    assert game.state.row == ("R02",)


def test_the_demo_of_a_journey_keeps_its_scan_spot(screen):
    shell = screen.shell
    shell.change("camera", "placement", "overhead")
    shell.act(lambda: shell.open(new_page("journey", shell, shell.store, simulated=True, seed=1)))
    heard = []
    shell.sounds.play = heard.append
    assert any("read" in heard for _input in autoplay("journey", screen, 1, lambda _line: None))
