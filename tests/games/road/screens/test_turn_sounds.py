"""The one sound that each input of a game is given."""

import pytest

from card_markers import Series
from companion.core.moves import parse_move
from companion.hardware.buttons import Key
from tests.games.road.screens.test_play import seat
from tests.games.road.scripts import opening
from tests.games.travel.test_screens import begin

MEET = "road R15; cross; meet"
NIGHT = "fix roads 0; fix fatalities 1"


def listen(screen):
    heard, sounds = [], screen.shell.sounds
    sounds.muted, sounds._queue = False, heard.append
    return heard


@pytest.mark.slow
@pytest.mark.parametrize(
    ("items", "script", "sound"),
    [
        ("", "road R01; bypass", "energy down"),
        ("", "road R03", "life down"),
        ("", "road R15; bypass", None),
        ("GA", "fix energy 2; use GA", "energy up"),
        ("F11", "fix moral 2; use F11", "moral up"),
        ("F04", "fix life 2; fix energy 2; use F04", "life up"),
        ("", "road R16; cross; find F01", "find"),
        ("F05", "road R07; cross; trade market F05 for GA", "trade"),
        ("", f"{MEET} E01", "encounter"),
        ("F05 F07", f"{MEET} E01; back attack; face; fight", "fight won"),
        ("", f"{MEET} E01; back attack; face", "fight lost"),
        ("", f"{MEET} E01; back attack; destiny", "destiny"),
        ("", "road R11; cross", "fatality"),
        ("", f"{NIGHT}; fatality X07", "fatality"),
        ("GA", "fix roads 0; fix energy 3; sleep", "dawn"),
        ("", "road R14; cross", "danger"),
        ("", "fix life 0; road R14; cross", "danger"),
        ("", "fix life 0; road R01; bypass", "energy down"),
        ("E10", f"{MEET} E07; back attack; face; sacrifice E10", "achievement"),
        ("", "road R10; cross", "defeat"),
        ("GA", "fix day 6; fix roads 0; fix energy 3; sleep", "victory"),
    ],
)
def test_a_turn_is_heard_by_what_matters_most_in_it(screen, items, script, sound):
    *before, last = script.split(";")
    heard, game = listen(screen), seat(screen, opening(*items.split()), *before)
    assert heard == []  # opening a game is not playing its last turn

    screen.shell.act(lambda: game.play(parse_move(last)))
    screen.shell.act(lambda: None)

    assert (game.notice, heard) == ("", [sound] if sound else [])


def test_a_card_undo_redo_and_a_refusal(screen):
    heard = listen(screen)
    seat(screen, opening())

    screen.show(Series.OWN, "R01")
    screen.touch("bypass")
    screen.press(Key.UNDO)
    screen.shell.act(screen.page.redo)
    screen.show(Series.OWN, "X01")

    assert heard == ["read", "energy down", "undo", "energy down", "refusal"]


def test_undo_on_a_trip_and_with_nothing_to_undo(screen):
    begin(screen, "journey", "return", simulated=False)
    heard = listen(screen)

    screen.press(Key.UNDO)
    screen.press(Key.UNDO)

    assert heard == ["undo", "refusal"]
