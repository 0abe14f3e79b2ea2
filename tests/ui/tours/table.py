"""The play screen's harder moments: set-up, long names, long turns and whole journeys."""

from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.amendments import amended
from companion.games.road.deck.file import practice_deck
from companion.games.road.screens.play import open_game
from companion.hardware.buttons import Key
from tests.games.road.scripts import SAMPLE, game_at, opening
from tests.ui.tours.bot_game import bot_game
from tests.ui.tours.lookups import LONG_NAME
from tests.ui.tours.road import KIT, MOMENTS, seat


def sit(screen, game):
    screen.shell.act(lambda: open_game(screen.shell, game))
    return game


def table(screen):
    store = screen.shell.store
    sit(screen, RoadController.start(store, practice_deck(), "equipped", ["hester"], seed=1))
    yield "set-up"
    game = seat(screen, "start survivor; destination A")
    screen.shell.act(lambda: [game.pick(land) for land in ("L03", "L01")])
    screen.touch("land L03 over L01")
    yield "checklist"
    long = amended(SAMPLE, [(card, "name", LONG_NAME) for card in ("R06", "F04", "OA")])
    sit(screen, game_at(opening(*KIT), "road R06", store=store, deck=long))
    screen.touch("cross")
    yield "long-name"
    sit(screen, game_at(opening(*KIT), "road R07; cross", store=store, deck=long))
    screen.touch("OA")
    yield "trade-without-pictures"
    screen.press(Key.CONFIRM)
    yield "dealt"
    long = amended(SAMPLE, [("E01", "name", LONG_NAME)])
    trader = "road R04; cross; meet E01; back trade+fatality"
    sit(
        screen,
        game_at(opening(*KIT, "GC", "F03", "F09", "F10", "F11"), trader, store=store, deck=long),
    )
    yield "long-named-trader"
    sit(screen, bot_game(store, 2))
    screen.press(Key.CONFIRM)
    yield "ending-with-a-note"
    seat(screen, MOMENTS["lost"])
    yield "ending"
