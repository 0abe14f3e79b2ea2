"""The screens of a game of The Road."""

from dataclasses import replace
from functools import partial
from unittest.mock import patch

from card_markers import Series
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.library import empty_deck
from companion.games.road.demo.overhead_autopilot import play_game
from companion.games.road.odds.worker import trials_for
from companion.games.road.rules.steps import PickLand
from companion.games.road.screens.play import open_game
from companion.hardware.buttons import Key
from companion.ui.recovery import recover
from tests.games.road.scripts import game_at, opening
from tests.hardware.tables import table_with
from tests.ui.tours.bot_game import bot_game, win
from tests.ui.tours.visit import visit

KIT = ("F02", "F04", "F05", "F07", "E06")
ATTACK = "road R04; cross; meet E10; back attack"

# Moments of the practice deck, by cards whose values the rulebook fixes where that matters.
MOMENTS = {
    "destination": "start survivor",
    "traveller": "start traveller",
    "flip": opening(*KIT),
    "road": f"{opening(*KIT)}; fix life 3; fix energy 1; fix fatalities 1; road R06",
    "road-options": f"{opening('GB')}; fix life 0; road R05",
    "back": f"{opening(*KIT)}; road R04; cross; meet E01",
    "attack": f"{opening('F06', 'F04')}; road R04; cross; meet E01; back attack+fatality",
    "offer": f"{opening(*KIT, who='sayadaw')}; {ATTACK}",
    "ally": f"{opening(*KIT)}; road R04; cross; meet E05; back trade",
    "trade-reaction": f"{opening(*KIT)}; road R29; cross; find F06; meet E01; back trade",
    "too-dear": f"{opening('F06')}; fix destiny 1; road R04; cross; meet E18; back trade+fatality",
    "special": f"{opening(*KIT)}; fix life 1; road R29; cross; find F06; meet E18; back none",
    "fight": f"{opening(*KIT)}; {ATTACK}",
    "no-destiny": f"{opening(*KIT)}; fix destiny 0; {ATTACK}",
    "trade": f"{opening(*KIT)}; road R07; cross",
    "trade-terms": f"{opening('F04', 'F05')}; road R07; cross",
    "trader": f"{opening(*KIT)}; road R04; cross; meet E01; back trade; face",
    "trader-terms": f"{opening('F04', 'F05')}; road R04; cross; meet E01; back trade; face",
    "lose": f"{opening(*KIT)}; road R04; cross; meet E01; back none; face",
    "heavy": f"{opening(*KIT)}; fix add F13; fix add F23; fix add F18; fix add F19",
    "crowded": f"{opening(*KIT, 'F13', 'F23', 'F18', 'GA', 'GC')}; fix life 2",
    "crowded-offers": f"{opening(*KIT, 'GC', 'GD', 'OC', 'OD', who='sayadaw')}; {ATTACK}",
    "vision": f"{opening()}; road R04; cross; meet E07; back none; face",
    "fatality": f"{opening('F08', 'F02')}; fix roads 0; fix fatalities 2; fatality X03",
    "limit-zone": f"{opening(*KIT)}; fix life 0; fix roads 0",
    "achievement": f"{opening('E06')}; road R04; cross; meet E10; back attack; face; sacrifice E06",
    "won": f"{opening('RA', 'RD')}; fix day 6; fix inventory RA; fix roads 0; sleep",
    "lost": f"{opening()}; fix moral 1; fix roads 0; fix fatalities 1; fatality X01",
}


def seat(screen, script, deck=None):
    # The Land is one without a Finding or an Encounter at dawn, and the day is set by hand.
    script = script.replace("land L01", "land L03")
    game = game_at(script, store=screen.shell.store, deck=deck or practice_deck())
    screen.shell.act(lambda: open_game(screen.shell, game))
    return game


def play(screen):
    for name, script in MOMENTS.items():
        seat(screen, script)
        yield name
    seat(screen, f"{opening()}; fix moral 1; fix roads 0; fix fatalities 1")
    screen.show(Series.PRACTICE, "X01")
    yield "lethal"
    seat(screen, MOMENTS["fight"])
    screen.press(Key.CONFIRM)
    yield "answering"
    screen.press(Key.CONFIRM)
    screen.press(Key.UNDO)
    screen.show(Series.PRACTICE, "F01")
    yield "fight-undone"
    seat(screen, "start survivor; destination A")
    screen.show(Series.PRACTICE, "L01")
    screen.show(Series.PRACTICE, "L02")
    yield "lands"
    seat(screen, MOMENTS["trade"])
    screen.touch("OA")
    yield "deal"
    screen.touch("F02")
    yield "own-payment"
    seat(screen, MOMENTS["trader"])
    screen.touch("RB")
    yield "trader-deal"
    seat(screen, f"{opening(*KIT, 'GC', 'GD', 'OC', 'OD')}; road R07; cross")
    screen.touch("RB")
    yield "many-payments"
    seat(screen, f"{opening(*KIT)}; fix life 2")
    screen.touch("F04")
    yield "item"
    screen.press(Key.CONFIRM)
    screen.press(Key.UNDO)
    yield "undone"
    screen.show(Series.PRACTICE, "F01")
    yield "wrong-card"
    for name, keys in {
        "pick": ["pick"],
        "trade-decks": ["menu", "decks"],
        "menu": ["menu"],
        "corrections": ["menu", "correct"],
        "rescan": ["menu", "correct", "rescan", "F04"],
        "set-gauge": ["set life"],
        "keypad": ["menu", "correct", "roads", "7"],
    }.items():
        yield from visit(screen, name, *keys)
    seat(screen, MOMENTS["road"])
    screen.hold("card")
    yield "help"
    recover(screen.shell, RuntimeError("An error for the gallery"))
    yield "recovery"


def history(screen):
    seat(screen, MOMENTS["road"])
    win(screen, practice_deck())
    *_, game = (bot_game(screen.shell.store, seed) for seed in range(4))
    screen.shell.act(lambda: open_game(screen.shell, game))
    yield from visit(screen, "log", "log")
    screen.touch_all("log", "day 2")
    yield "log-day"
    screen.touch("close")
    yield from visit(screen, "review", "review", "chart")
    screen.touch("home")
    yield from visit(screen, "open-games", "games")
    yield from visit(screen, "finished-games", "games", "finished")
    yield from visit(screen, "statistics", "games", "statistics", "group practice")
    yield from visit(screen, "achievements", "trophies", "group practice")
    screen.shell.act(lambda: open_game(screen.shell, win(screen, practice_deck())))
    yield "won-with-corrections"


def with_odds(screen, rounds=5):
    """Turn them on, and have them answered in this process, the same each time."""
    with patch("companion.games.road.odds.adviser.OddsWorker", partial(AnswersAtOnce, rounds)):
        if not screen.page.adviser.on:
            screen.touch("odds", behind="menu")
        for _frame in range(3):
            screen.shell.poll()


class AnswersAtOnce:
    finished = False

    def __init__(self, rounds, question):
        trials = trials_for(question)
        for _round in range(rounds):
            trials.play_round()
        self.latest = trials.odds() if rounds else None

    def poll(self):
        return self.latest

    def stop(self):
        self.finished = True


def half_taught():
    """The practice deck, with no values on the second half of each kind."""
    deck = practice_deck()
    blank = {card for ids in deck.ids.values() for card in ids[len(ids) // 2 + 1 :]}
    cards = {c.id: replace(c, values={}) if c.id in blank else c for c in deck.cards.values()}
    return replace(deck, cards=cards)


def odds(screen):
    seat(screen, MOMENTS["road"])
    with_odds(screen, 0)
    yield "odds-waiting"
    seat(screen, MOMENTS["road"])
    with_odds(screen, 40)
    yield "odds-road"
    crowds = ("crowded-offers", "crowded")
    for moment in ("destination", "flip", "road-options", "attack", "limit-zone", *crowds, "trade"):
        seat(screen, MOMENTS[moment])
        with_odds(screen, 2)
        yield f"odds-{moment}"
    screen.touch("OA")
    with_odds(screen)
    yield "odds-deal"
    seat(screen, f"{opening(*KIT, 'F13', 'F23', 'F18', 'GA', 'GC', 'GD', 'OC', 'OD', 'OE')}")
    with_odds(screen, 1)
    yield from visit(screen, "odds-more", "more")
    seat(screen, f"{opening(*KIT[2:])}; fix day 4; fix life 2; fix roads 0; sleep")
    screen.shell.act(lambda: [screen.page.game.pick(land) for land in ("L01", "L02")])
    with_odds(screen)
    yield "odds-lands"
    seat(screen, f"{opening(*KIT[1:])}; fix day 4; fix life 2", half_taught())
    with_odds(screen)
    yield "odds-estimate"
    own = replace(half_taught(), unofficial=False)  # so its cards have no pictures
    seat(screen, f"{opening(*KIT[1:], 'F10', 'GC')}; fix day 2; fix life 2", own)
    with_odds(screen, 2)
    yield "odds-own-pack"
    seat(screen, MOMENTS["trade"], own)
    with_odds(screen, 2)
    yield "odds-own-trade"
    screen.touch("OA")
    with_odds(screen, 2)
    yield "odds-own-deal"
    game = RoadController.start(screen.shell.store, empty_deck(), "survivor", seed=1)
    screen.shell.act(lambda: open_game(screen.shell, game))
    with_odds(screen)
    yield "odds-lacking"


def overhead(screen):
    shell = screen.shell
    shell.change("camera", "placement", "overhead")
    game = RoadController.start(shell.store, practice_deck(), "survivor", seed=1, simulated=True)
    shell.act(lambda: open_game(shell, game))
    inputs = play_game(screen, screen.page)
    while not isinstance(game.state.prompt, PickLand) or not game.draft.shown:
        next(inputs)
    yield "overhead-lands"
    for _input in range(3):
        next(inputs)
    yield "overhead"
    yield from visit(screen, "overhead-camera", "camera")
    yield from visit(screen, "overhead-settings", "menu", "settings")
    needy = f"{opening(*KIT, 'F08', 'GC', 'OC', 'OD', 'OE')}; fix life 1; fix energy 1; fix moral 1"
    seat(screen, f"{needy}; fix fatalities 2")
    yield "overhead-items"
    seat(screen, f"{needy}; fix roads 0")
    yield "overhead-evening"
    screen.touch("sleep")
    shell.act(lambda: [screen.page.game.pick(land) for land in ("L01", "L02")])
    yield "overhead-dawn"
    seat(screen, f"{opening(*KIT)}; fix roads 0; fix fatalities 1")
    shell.act(lambda: screen.page.game.pick("X07"))
    yield "overhead-blind"
    shell.change("camera", "placement", "spot")
    screen.see(table_with(5)[:, ::-1], 0)
    shell.stage.redraw()
    yield "mirrored"
