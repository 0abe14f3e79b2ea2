"""Changing the past, and the question before Redo is discarded."""

from companion.core.moves import move
from companion.games.road.controller.past import Past
from companion.games.road.deck.amendments import amended
from companion.games.road.screens.change_page import RoadChangePage
from companion.games.road.screens.play import open_game
from companion.games.road.view.log import log_entries
from companion.hardware.buttons import Key
from tests.ui.tours.bot_game import bot_game
from tests.ui.tours.visit import visit


def _propose(screen, game, card, key, text):
    past = Past(game)
    change = past.revalued([amended(game.deck, [(card, key, text)]).cards[card]])
    screen.shell.act(lambda: screen.shell.open(RoadChangePage(screen.shell, past, change)))


def changes(screen):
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
    yield "log-to-change"
    screen.touch(f"line {at}")
    yield "moment"
    yield from visit(screen, "other-choices", "choice")
    yield from visit(screen, "other-cards", "drawn")
    screen.touch_all("close", "close")
    land = next(played.state.land for played in moves if played.state.land)
    _propose(screen, game, land, "roads", "0")
    yield "change-misfit"
    screen.touch("go on")
    yield "changed-from-there"
    yield from visit(screen, "moment-of-a-change", "menu", "log", f"line {len(game.past()) - 1}")
    screen.press(Key.UNDO)
    yield "change-undone"
    _propose(screen, game, road, action, "life-5")
    yield "change-fatal"
    screen.touch("close")
    last = next(played for played in reversed(moves) if played.line in ("cross", "bypass"))
    road, action = last.state.card, last.line
    line = game.deck.cards[road].line(action)[0]
    _propose(screen, game, road, action, ", ".join(map(str, ("energy-1", "moral+1", *line))))
    yield "change"
    screen.touch("accept")
    yield "changed"
    yield from visit(screen, "changed-log", "menu", "log")
    yield from visit(screen, "correct", "menu", "correct")
