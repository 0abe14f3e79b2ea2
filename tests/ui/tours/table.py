"""The play screen's harder moments: set-up, long names, long turns and whole journeys."""

from dataclasses import replace

from companion.core.moves import move
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.amendments import amended, with_card
from companion.games.road.deck.file import practice_deck
from companion.games.road.screens.play import open_game
from companion.hardware.buttons import Key
from tests.games.road.scripts import SAMPLE, game_at, opening
from tests.ui.tours.bot_game import bot_game
from tests.ui.tours.lookups import LONG_NAME
from tests.ui.tours.road import KIT, MOMENTS, seat
from tests.ui.tours.scenarios import OPENING, opened
from tests.ui.tours.visit import visit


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
    blank = replace(practice_deck(), unofficial=False)
    for card in ("RA", "RC", "RD", "RE"):
        blank = with_card(blank, replace(blank.cards[card], values={}))
    seat(screen, MOMENTS["trader"], blank)
    yield "blank-wares"
    yield from visit(screen, "teach-wares", "face up")
    pack = "fix inventory F03 F04 F06 F08 F17 F18 F19 F20 F22 GC GD"
    opened(screen, "the-pump-keeper", f"{OPENING}; {pack}; road R04; cross; meet E01; back trade")
    yield "reaction-with-a-meter"
    screen.touch_all("face", "RA")
    yield "trade-with-a-meter"
    screen.shell.act(lambda: screen.page.game.play(move("fix", "life", -1)))
    yield from visit(screen, "review-with-a-meter", "review")
    sit(screen, bot_game(store, 2))
    screen.press(Key.CONFIRM)
    yield "ending-with-a-note"
    seat(screen, MOMENTS["lost"])
    yield "ending"
