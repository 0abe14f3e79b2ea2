"""Changing an earlier move of a trip, corrections, narration and absences."""

from functools import partial

from companion.ui.game_screens import resume
from tests.games.travel.campaigns import trip
from tests.games.travel.test_trip_changes import CAR, CROWDED, LATE


def _show(screen, lines):
    store = screen.shell.store
    game = trip(store, lines)
    screen.shell.act(partial(resume, screen.shell, store, store.game(game.stored.id)))


def _line(screen, start):
    """The key of the log's line for the first move that begins so."""
    moves = screen.page.game.past()
    return f"line {next(at for at, played in enumerate(moves) if played.line.startswith(start))}"


def _steps(screen, prefix, *steps):
    for name, *keys in steps:
        screen.touch_all(*keys)
        yield f"{prefix}-{name}"


def journey(screen):
    _show(
        screen,
        f"{LATE}; join Cyd essence 3; sitout Cyd; fast Ada on;"
        ' narrate "The ford is in flood"; setback',
    )
    yield from _steps(
        screen,
        "journey-change",
        ("traveller", "person 1"),
        ("contract", "person 1", "contract 1"),
        ("correct", "close", "figure fix"),
        ("depends", "answer setbacks", "answer 3"),
        ("corrected", "answer all"),
        ("back", "do back"),
        ("narrate", "cancel", "do narrate"),
        ("log", "cancel", "log"),
        ("move", _line(screen, "sign")),
        ("figure", "word 3"),
        ("preview", "1", "ok"),
        ("misfit", "close", "close", _line(screen, "leg"), "remove"),
        ("roll", "close", "close", _line(screen, "commerce")),
        ("tosses", "choice"),
        ("plan", "close", "close", "line 0"),
    )


def convoy(screen):
    _show(
        screen,
        f"{CROWDED}; injure Bo serious; handling Car fuel 1; skill Ada ride/pilot ref 2;"
        " combat Ada ref skill 2; assist Ada bonus 3 cl 3 wins 4; roll wins 2",
    )
    yield from _steps(
        screen,
        "convoy-change",
        ("shot",),
        ("heal", "person 2", "do heal", "answer 1"),
        ("cause", "cancel", "person 2", "do injure", "answer minor"),
        ("dice", "cancel", "do handling"),
        ("correct", "cancel", "do fix"),
        ("fuel", "answer owed"),
        ("corrected", "ok"),
        ("move", "log", _line(screen, "drive")),
        ("preview", "word 2", "4", "5", "ok"),
        ("changed", "accept"),
        ("person", "log", _line(screen, "person")),
        ("score", "word 2"),
    )
    _show(screen, f"{CAR} drive 250 in 360; fix owed 750 Car; drive 100 in 240")
    screen.touch_all("more", "do fix", "answer miles", "2", "0", "0", "ok")
    yield "convoy-change-distance"
