"""Small scenarios, played on the practice deck."""

from dataclasses import replace

from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.file import practice_deck
from companion.games.road.rules.moves import parse_move
from companion.games.road.scenarios.file import parse_scenario
from companion.store.games import Store

HEAD = 'format = 1\ntitle = "Tale"\ngoal = "Arrive"\n'
SET_UP = '[setup]\nmode = "survivor"\ndestination = "C"\n'
METER = '[meter]\nname = "Lead"\nstart = 2\nmost = 4\n'


def beat(name, when, more=""):
    words = f'title = "{name}"\ntext = "Text of {name}."'
    return f'[[beat]]\nid = "{name}"\nwhen = "{when}"\n{words}\n{more}\n'


def rule(when, more):
    return f'[[rule]]\nwhen = "{when}"\ntext = "A rule."\n{more}\n'


def ending(name, result, condition=""):
    words = f'title = "{name}"\ntext = "So."'
    return f'[[ending]]\nid = "{name}"\nresult = "{result}"\nif = "{condition}"\n{words}\n'


def choices(*tables):
    rows = (f'{{ label = "Choice {n}"{", " * bool(t)}{t} }}' for n, t in enumerate(tables, 1))
    return f"choice = [{', '.join(rows)}]"


def text_of(*parts, top="", set_up=SET_UP):
    text = "".join((HEAD, top, "\n", set_up, *parts))
    text += beat("never", "item unicorn") * ("[[beat]]" not in text)
    return text + ending("end", "won") * ("[[ending]]" not in text)


def deck_of(*parts, deck=None, **keys):
    scenario = parse_scenario(text_of(*parts, **keys), "tale", "tale")
    return replace(deck or practice_deck(), scenario=scenario)


def play(game, script):
    for move in filter(None, map(parse_move, script.split(";"))):
        game.play(move)
        assert not game.notice, f"{move}: {game.notice}"
    return game


def game_of(*parts, script="", store=None, seed=1, **keys):
    game = RoadController.start(store or Store(None), deck_of(*parts, **keys), "", seed=seed)
    return play(game, script)
