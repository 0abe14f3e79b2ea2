"""The bot as an owner: it copies a printed card into the editor, in the order of asking."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.games.road.rules.cards import LINES, Card, Price
from companion.games.road.rules.effects import Effect
from companion.games.road.screens.deck.editor import EditorPage
from companion.games.road.view.lesson_rows import value_key
from companion.ui.robot import Robot, Stuck


def copy_card(robot: Robot, editor: EditorPage, printed: Card) -> int:
    """Give what the editor asks for until it closes, and return how many touches that took."""
    touches = 0
    for key in _Hands(robot, editor, printed):
        if not robot.shell.stage.find(key):
            raise Stuck(f'{printed.id}: there is no "{key}" to touch')
        robot.touch(key)
        touches += 1
    return touches


class _Hands:
    """The keys that teach a card, each worked out after the one before has been touched."""

    def __init__(self, robot: Robot, editor: EditorPage, printed: Card) -> None:
        self._shell, self._editor, self._printed = robot.shell, editor, printed

    def _sees(self, key: str) -> bool:
        return self._shell.stage.find(key) is not None

    def __iter__(self) -> Iterator[str]:
        editor = self._editor
        while self._shell.pages[-1] is editor:
            lacking = editor.lesson.lacking
            if editor.pad:
                yield self._name()
            elif not lacking or lacking == ["name"]:
                yield "ok"
            elif lacking[0] in LINES:
                yield from self._line(lacking[0])
            else:
                yield from self._value(lacking[0])

    def _name(self) -> str:
        tags = self._printed.values.get("tags", ())
        keys = (self._printed.name, *(f"is {tag}" for tag in tags), *tags, "none")
        return next(filter(self._sees, keys), "close")

    def _value(self, key: str) -> Iterator[str]:
        value = self._printed.values[key]
        if not self._sees(value_key(key, value)):
            yield f"trade {value.colour}" if isinstance(value, Price) else f"{key} more"
        yield value_key(key, value)

    def _line(self, key: str) -> Iterator[str]:
        printed, lesson = self._printed, self._editor.lesson
        line = printed.line(key)
        if key == "use" and not line and printed.power != "no":
            yield from ("power", f"power {printed.power}")
            return
        if key == "use" and printed.keep and not lesson.card.values.get("keep"):
            yield "keep"
        if self._sees(value_key(key, line)):
            yield value_key(key, line)
            return
        if lesson.key != key:
            yield key
        for number, option in enumerate(line):
            if number and lesson.line[-1]:
                yield "/"
            for at, effect in enumerate(option, 1):
                yield from self._step(effect, or_else=at == len(option) and number < len(line) - 1)

    def _step(self, effect: Effect, *, or_else: bool) -> Iterator[str]:
        if effect.verb == "need":
            yield from (*self._reach("need"), f"{effect} /" if or_else else str(effect))
        elif effect.verb == "gift":
            yield from (*self._reach("gift"), str(effect))
        elif effect.verb == "market":
            yield from (*self._reach("market"), *(f"price {n}" for n in effect.prices))
        else:
            for _count in range(1 if effect.amount == "?" else effect.amount):
                yield from self._reach(str(replace(effect, amount=1)))
            yield from self._reach("?") if effect.amount == "?" else ()

    def _reach(self, key: str) -> tuple[str, ...]:
        return (key,) if self._sees(key) else ("steps", key)
