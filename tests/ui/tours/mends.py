"""Mending the past, and the question before Redo is discarded."""

from companion.core.moves import move
from companion.games.road.controller.past import Past
from companion.games.road.deck.amendments import amended
from companion.games.road.screens.mend_page import MendPage
from companion.games.road.screens.play import open_game
from companion.games.road.view.log import log_entries
from companion.hardware.buttons import Key
from tests.ui.tours.bot_game import bot_game
from tests.ui.tours.visit import visit


def _propose(screen, game, card, key, text):
    past = Past(game)
    change = past.revalued([amended(game.deck, [(card, key, text)]).cards[card]])
    screen.shell.act(lambda: screen.shell.open(MendPage(screen.shell, past, change)))


def mends(screen):
    game = bot_game(screen.shell.store, 2)
    screen.shell.act(lambda: open_game(screen.shell, game))
    last_entry = log_entries(game.deck, game.past())[-1]
    yield from visit(screen, "finished-moment", "log", f"line {last_entry.at}")
    while game.state.outcome or game.state.day > 2:
        game.undo()
    screen.shell.act(lambda: None)
    screen.press(Key.UNDO)
    screen.shell.act(lambda: game.play(move("fix", "day", 2)))
    yield "give-up-redo"
    screen.touch("discard")
    moves = game.past()
    at = next(n for n, played in enumerate(moves) if played.line in ("cross", "bypass"))
    road, action = moves[at].state.card, moves[at].line
    screen.touch_all("menu", "log", "day 1")
    yield "log-to-mend"
    screen.touch(f"line {at}")
    yield "moment"
    yield from visit(screen, "other-choices", "choice")
    yield from visit(screen, "other-cards", "drawn")
    screen.touch_all("close", "close")
    land = next(played.state.land for played in moves if played.state.land)
    _propose(screen, game, land, "roads", "0")
    yield "mend-misfit"
    screen.touch("go on")
    yield "mended-from-there"
    yield from visit(screen, "moment-of-a-mend", "menu", "log", f"line {len(game.past()) - 1}")
    screen.press(Key.UNDO)
    yield "mend-undone"
    _propose(screen, game, road, action, "life-5")
    yield "mend-fatal"
    screen.touch("close")
    last = next(played for played in reversed(moves) if played.line in ("cross", "bypass"))
    road, action = last.state.card, last.line
    line = game.deck.cards[road].line(action)[0]
    _propose(screen, game, road, action, ", ".join(map(str, ("energy-1", "moral+1", *line))))
    yield "mend"
    screen.touch("accept")
    yield "mended"
    yield from visit(screen, "mended-log", "menu", "log")
    yield from visit(screen, "correct", "menu", "correct")
