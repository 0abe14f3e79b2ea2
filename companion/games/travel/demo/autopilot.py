"""The bot at the screen: it touches targets, presses mock buttons and shows simulated cards."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from companion.games.travel.asks import Ask
from companion.games.travel.cards import Card, cards, marker_for
from companion.games.travel.demo import bot
from companion.games.travel.journey.rules.state import SIDE_LETTERS
from companion.games.travel.screens.trip_page import TripPage
from companion.hardware.buttons import Key
from companion.ui.robot import Robot, Stuck


def play_trip(
    robot: Robot, wishes: Callable[[Any, Random], Iterator[bot.Wish]], random: Random
) -> Iterator[TripPage[Any] | None]:
    """Play a whole trip from its filled-in new page, pausing after each input."""
    yield None
    robot.press(Key.CONFIRM)
    page = robot.shell.pages[-1]
    if not isinstance(page, TripPage):
        raise Stuck("the trip did not start")
    yield page
    game = page.game
    for wish in wishes(game, random):
        yield from _grant(robot, page, wish)
        wanted = bot.pairs(wish.answers)
        while ask := game.ask:
            _answer(robot, ask, bot.reply(ask, wanted, random))
            _check(page)
            yield None


def _check(page: TripPage[Any]) -> None:
    if page.game.notice:
        raise Stuck(page.game.notice)


def _grant(robot: Robot, page: TripPage[Any], wish: bot.Wish) -> Iterator[None]:
    """Select, then call up the action."""
    game, card = page.game, Card("action", wish.action)
    for key in wish.select:
        if wish.cards:
            kind, number = key.split()
            person = Card("traveller", number=int(number))
            _show(robot, page, person if kind == "person" else Card("unit", kind, int(number)))
        else:
            robot.touch(key, behind="")
        yield
    if wish.action == bot.DESTINY:
        robot.press(Key.DESTINY)
    elif wish.action.startswith("enter "):
        robot.touch(wish.action.replace("enter", "place").rstrip(SIDE_LETTERS))
    elif wish.cards and card in cards(game.kind).values():
        _show(robot, page, card)
    elif wish.action:
        robot.choose(f"do {wish.action}")
    if game.draft.proposed:
        yield
        robot.press(Key.CONFIRM)
    _check(page)
    yield


def _show(robot: Robot, page: TripPage[Any], card: Card) -> None:
    game = page.game
    if page.simulation is None:
        raise Stuck("the bot needs a simulated table")
    page.simulation.lay(marker_for(game.kind, card))
    robot.watch(page.simulation, lambda: (game.draft, game.notice))


def _answer(robot: Robot, ask: Ask, answer: str) -> None:
    stage = robot.shell.stage
    if ask.text:
        for letter in answer.lower():
            robot.touch("space" if letter == " " else f"key {letter}")
        robot.press(Key.CONFIRM)
    elif stage.find(f"answer {answer}") or not ask.numbers:
        robot.choose(f"answer {answer}")
    else:
        if stage.find("keypad"):
            robot.touch("keypad")
        key_in(robot, answer)


def key_in(robot: Robot, digits: str) -> None:
    for digit in digits:
        robot.touch(digit)
    robot.press(Key.CONFIRM)
