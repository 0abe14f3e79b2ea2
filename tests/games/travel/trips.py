"""Playing record lines through the rules of either travel game."""

import pytest

from companion.core.moves import parse_move
from companion.core.refusal import Refusal


class Trip:
    def __init__(self, rules, lines):
        self.rules, self.tables = rules, rules.material(rules.bundled())
        self.state, self.events = rules.state_type(), []
        self.play(lines)

    def play(self, lines):
        """Moves are separated by semicolons."""
        self.events = []
        for move in filter(None, map(parse_move, lines.split(";"))):
            self.state, events = self.rules.apply(self.tables, self.state, move)
            self.events += events
        return self

    def refuses(self, line, reason):
        with pytest.raises(Refusal, match=reason):
            self.rules.apply(self.tables, self.state, parse_move(line))

    @property
    def told(self):
        return " | ".join(self.rules.story(self.tables, self.state, self.events))

    def __getitem__(self, name):
        everyone = getattr(self.state, "party", None) or self.state.members
        return next(each for each in everyone if each.name == name)


def do(game, action, *answers):
    """The lines of the last turn, after these answers. Only the last may be refused."""
    if action:
        game.begin(action)
    for answer in answers:
        assert not game.notice
        game.answer(str(answer))
    return [played.line for played in game.last]
