"""After a change of language, nothing on the screen is left in the old one."""

import re
from itertools import islice

import pytest

from card_markers import Series
from companion.games.road.deck.file import practice_deck
from companion.games.road.demo.autopilot import play_game, start_game
from companion.hardware.buttons import Key
from companion.hardware.scanner import Scanner
from companion.hardware.simulated.spot_camera import SpotCamera
from companion.ui.game_screens import autoplay, new_page
from tests import catalogue
from tests.games.road.screens.test_overhead_play import Above
from tests.games.road.screens.test_play import seat
from tests.games.road.scripts import SAMPLE, opening
from tests.games.travel.test_screens import begin
from tests.hardware.test_scanner import eventually
from tests.ui.tours import road
from tests.ui.tours.bot_game import win


def words(*texts):
    return set(re.findall(r"[^\W\d]{3,}", re.sub(r"\{.*?\}", " ", " ".join(texts)).lower()))


@pytest.fixture(scope="module")
def english():
    """The words that only the English messages have. An owner's cards keep their names."""
    sources, french = set(), set()
    for message in filter(lambda message: message.id, catalogue.french()):
        sources |= words(*message.id) if message.pluralizable else words(message.id)
        french |= words(*message.string) if message.pluralizable else words(message.string)
    names = words(*(card.title for card in SAMPLE.cards.values()), SAMPLE.name)
    return sources - french - names - {"companion", "road"}


@pytest.fixture
def left_over(screen, english):
    """Changes to French and back, and gives the English that was on the French screen."""

    def speak(language):
        screen.shell.act(lambda: screen.shell.change("screen", "language", language))

    def change(*then):
        assert words(screen.text) & english
        speak("fr")
        screen.touch_all(*then)
        found = words(screen.text) & english
        speak("en")
        return found

    return change


@pytest.mark.parametrize("then", [[], ["settings", "camera"]], ids=["home", "camera"])
@pytest.mark.parametrize("camera", ["not yet open", "off", "working"])
def test_the_statuses_of_camera_and_buttons(screen, left_over, camera, then):
    shell = screen.shell
    if camera == "working":
        shell.scanner = Scanner(lambda: SpotCamera(1, frozenset))
    if camera != "not yet open":
        before = shell.scanner.status
        shell.scanner.start()
        assert eventually(lambda: shell.scanner.status != before)
        shell.scanner.close()  # so that no later frame words it anew

    assert left_over(*then) == set()


@pytest.mark.slow
def test_the_screens_of_the_road_and_their_notices(screen, left_over):
    for moment, script in road.MOMENTS.items():
        road.seat(screen, script)
        screen.show(Series.PRACTICE, "L01")
        assert left_over() == set(), moment
    screen.press(Key.CONFIRM)
    assert screen.page.game.notice
    assert left_over() == set()
    screen.press(Key.UNDO)
    assert left_over() == set()


@pytest.mark.slow
def test_a_game_on_the_simulated_table(screen, left_over):
    screen.touch("demo")
    screen.page.seed = 1
    for _input in islice(play_game(screen, start_game(screen, 1)), 0, 24, 3):
        assert left_over() == set()


@pytest.mark.slow
@pytest.mark.parametrize("card", ["X01", "F20"], ids=["not due", "not in the deck"])
def test_an_overhead_hint(screen, left_over, card):
    above = Above(screen)
    seat(screen, opening())
    above.wait(2)
    above.lay(card, seconds=3)

    assert screen.page.cards.overhead.reading.hint.text
    assert left_over() == set()


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["journey", "convoy"])
def test_a_trip_and_its_questions(screen, left_over, kind):
    shell = screen.shell
    shell.act(lambda: shell.open(new_page(kind, shell, shell.store, simulated=True, seed=1)))
    for _input in islice(autoplay(kind, screen, 1, lambda _line: None), 4, 60, 4):
        state, answers = screen.page.game.state, screen.page.game.draft.answers
        typed = [unit.name for unit in getattr(state, "units", ())]
        typed += (answer for key, answer in answers if key in ("name", "text"))
        for place in getattr(state, "chain", ()):
            typed += (place.name, *place.sides, place.about, place.entering, place.leaving)
        assert left_over() <= words(*typed)  # what a player typed is part of the game


@pytest.mark.parametrize(
    "then", [["open"], ["finished"], ["decks"], ["statistics"], ["finished", "options 2"]], ids=str
)
def test_games_that_were_stored_in_english(screen, left_over, then):
    win(screen, practice_deck())
    begin(screen, "journey", "return", simulated=False)
    begin(screen, "convoy", simulated=False)
    screen.shell.act(screen.shell.go_home)

    assert left_over("games", *then) == set()
