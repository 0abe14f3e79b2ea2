"""Playing short games on the sample deck, written as moves joined by semicolons."""

from pathlib import Path

from companion.core.replay import replay
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.file import load_deck
from companion.games.road.game import GAME as ROAD
from companion.games.road.rules.moves import parse_move
from companion.store.games import Store

SAMPLE_FILE = Path(__file__).with_name("sample.toml")
SAMPLE = load_deck(str(SAMPLE_FILE))


def opening(*items, who="", mode="survivor", land="L01"):
    """The first morning, carrying exactly these cards."""
    kits = {
        "pytheas": "F01 F06",
        "leopoldine": "F01 F12",
        "hester": "F10 F01",
        "sayadaw": "F01 F02",
    }
    kit = kits.get(who, {"equipped": "F01 F02 F03", "traveller": "F01 F02"}.get(mode, ""))
    finds = "".join(f"find {card}; " for card in kit.split())
    return f"start {mode} {who}; {finds}destination A; land {land}; fix inventory {' '.join(items)}"


def _replayed(script, deck):
    return replay(ROAD, deck, "; ".join(script).replace(";", "\n"))


def played(*script, deck=SAMPLE):
    game = _replayed(script, deck)
    assert game.refusal is None, f"line {game.refused_line}: {game.refusal}"
    return game


def after(*script, deck=SAMPLE):
    return played(*script, deck=deck).summary()


def refusal(*script, deck=SAMPLE):
    """Why the script's last move is refused; all before it must be legal."""
    game = _replayed(script, deck)
    assert game.refused_line == "; ".join(script).count(";") + 1, game.refusal
    return game.refusal


def game_at(*script, store=None, deck=SAMPLE, seed=1):
    """A game that has been given these inputs, one a turn, and has played what was forced."""
    first, *moves = filter(None, map(parse_move, "; ".join(script).split(";")))
    game = RoadController.start(
        store or Store(None), deck, first.args[0], first.args[1:], seed=seed
    )
    for move in moves:
        if str(move) not in (played.line for played in game.last[1:] if game.head == 1):
            game.play(move, may_lose=True)
            assert not game.notice, f"{move}: {game.notice}"
    return game


def lines(game):
    return [played.line for played in game.last]
