"""A listed game's line, in today's language and not in that of its last move."""

import json
from contextlib import suppress
from functools import lru_cache

import msgspec

from companion.core.game_type import game_types
from companion.problem import Problem
from companion.store.games import Store
from companion.store.shelves import Listed


def reworded(store: Store, listed: Listed) -> Listed:
    """A summary that was stored as words is worded again, from the game's last state."""
    if "detail" in json.loads(listed.summary):
        with suppress(Problem, msgspec.DecodeError):  # a damaged game keeps its place in the list
            game, rules = store.game(listed.id), game_types()[listed.kind]
            *_earlier, last = store.turns(game.id, game.head, game.head)
            state = msgspec.json.decode(last.state, type=rules.state_type)
            summary = rules.summary(_material(game.kind, game.deck), state)
            return listed._replace(summary=summary.summary)
    return listed


@lru_cache(maxsize=8)
def _material(kind: str, text: str) -> object:
    return game_types()[kind].material(text)
