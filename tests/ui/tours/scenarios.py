"""Choosing a scenario, and each of the beats and endings that come with the app."""

from dataclasses import replace

from msgspec import structs

from companion.core.game_type import Played
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.lesson import without
from companion.games.road.rules import steps as st
from companion.games.road.rules.events import Answered
from companion.games.road.rules.moves import parse_move
from companion.games.road.rules.state import Outcome, Plot
from companion.games.road.scenarios.shelf import bundled
from companion.games.road.screens.play import open_game
from tests.ui.tours.road import with_odds
from tests.ui.tours.visit import visit

OPENING = "find F01; find F04; story door 1; land L03"


def opened(screen, name, script="", deck=None):
    deck = replace(deck or practice_deck(), scenario=bundled()[name])
    game = RoadController.start(screen.shell.store, deck, "", seed=1)
    for move in filter(None, map(parse_move, script.split(";"))):
        if str(move) not in (played.line for played in game.last):
            game.play(move)
            assert not game.notice, game.notice
    screen.shell.act(lambda: open_game(screen.shell, game))
    return game


def _put(screen, game, *events, **changes):
    game.last = [Played("story", events, structs.replace(game.state, **changes))]
    screen.shell.stage.redraw()


def scenario(screen):
    folder = screen.shell.folder / "scenarios"
    folder.mkdir()
    (folder / "draft.toml").write_text('format = 1\n[[beat]]\nwhen = "down"\n')
    screen.touch("new")
    yield "new-game-modes"
    screen.touch("scenario")
    yield "scenarios"
    screen.touch("scenario draft")
    yield "scenario-mistake"
    screen.touch("close")
    for name in bundled():
        screen.touch(f"scenario {name}")
        yield f"new-{name}"
        screen.touch("scenario")
    opened(screen, "the-pump-keeper", "find F01; find F04")
    yield "beat"
    with_odds(screen, 2)
    yield "beat-odds"
    yield from visit(screen, "about-the-odds", "about odds")
    screen.touch_all("odds", "story door 1")
    yield "reply"
    game = opened(screen, "the-pump-keeper", f"{OPENING}; road R11")
    screen.shell.stage.step_among(["turn"], [])
    yield "scenario-road"
    yield from visit(screen, "story-so-far", "menu", "story")
    game = opened(screen, "the-pump-keeper", f"{OPENING}; road R09; cross; find F05")
    yield "beat-after-a-card"
    screen.shell.act(lambda: game.play(parse_move("fix meter 1")))
    yield "meter-low"
    screen.touch("story boots 1")
    yield "reply-and-beat"
    with_odds(screen, 2)
    yield "three-choices-odds"
    screen.touch("odds")
    screen.shell.act(lambda: game.play(parse_move("fix life 0")))
    yield "beat-in-the-limit-zone"
    game = opened(screen, "the-pump-keeper", f"{OPENING}; road R09; cross; find F05")
    screen.shell.act(lambda: game.play(parse_move("fix meter 1")))
    screen.shell.act(lambda: game.play(parse_move("story boots 2"), parse_move("story fever 3")))
    screen.shell.act(lambda: game.play(parse_move("road R11")))
    screen.touch("turn")
    yield "ending"
    screen.touch("save story")
    yield "save-story"
    deck = practice_deck()
    untyped = with_card(deck, without(deck.cards["R09"], ["type"]))
    opened(screen, "the-pump-keeper", f"{OPENING}; road R09", untyped)
    yield "road-type"


def every_passage(screen):
    """The name of each, with the screen showing it."""
    for name, scenario in bundled().items():
        game = opened(screen, name)
        for beat in scenario.beats:
            _put(screen, game, steps=(st.Story(beat.id), st.BetweenCards()), road_ahead=2)
            yield f"{name}-{beat.id}"
            for at, answer in enumerate(beat.answers):
                for reply in range(len(answer.replies)):
                    plot = Plot(name, told={beat.id: at}, replies={beat.id: reply})
                    _put(screen, game, Answered(beat.id, at), steps=(st.BetweenCards(),), plot=plot)
                    yield f"{name}-{beat.id}-reply-{at + 1}-{reply + 1}"
        for ending in scenario.endings:
            outcome = Outcome.WON if ending.result == "won" else Outcome.STORY
            meter = dict(ending.condition.figures).get("meter", [1])[-1]
            plot = Plot(name, ending.condition.flags)
            _put(screen, game, steps=(), outcome=outcome, plot=plot, meter=meter, day=4)
            yield f"{name}-ending-{ending.id}"
