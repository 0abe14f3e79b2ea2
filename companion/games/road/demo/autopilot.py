"""The bot at the screen: it flips simulated cards, touches targets and presses mock buttons."""

from collections.abc import Iterator
from functools import partial
from random import Random

from companion.core.moves import Move
from companion.games.road.bot.player import decide
from companion.games.road.demo.answers import answer
from companion.games.road.demo.simulated_questions import SimulatedQuestion
from companion.games.road.rules import steps as st
from companion.games.road.rules.characters import CHARACTERS, MODES
from companion.games.road.screens.play import PlayPage
from companion.games.road.view.barter import barter, payment_key
from companion.games.road.view.play_view import play_view
from companion.games.road.view.preview import key_of
from companion.hardware.buttons import Key
from companion.ui.robot import Robot, Stuck


def start_game(robot: Robot, seed: int) -> PlayPage:
    """Fill in the new-game page, which must be open."""
    random = Random(seed)
    if robot.shell.stage.find("character "):  # a scenario has its own set-up
        robot.touch(f"mode {random.choice(list(MODES))}")
        robot.touch(f"character {random.choice(['', *CHARACTERS])}")
    robot.press(Key.CONFIRM)
    page = robot.shell.pages[-1]
    if not isinstance(page, PlayPage):
        raise Stuck(getattr(page, "notice", ""))
    return page


def play_game(robot: Robot, page: PlayPage) -> Iterator[None]:
    """Play to the result screen, pausing after each input so that it can be drawn."""
    game = page.game
    while not game.state.outcome:
        before = progress(page)
        play_input(robot, page)
        if progress(page) == before:
            raise Stuck(game.notice or f"nothing came of {game.state.prompt}")
        yield


def progress(page: PlayPage) -> object:
    return page.game.head, page.game.draft, page.shell.pages[-1]


def wants_flip(robot: Robot, page: PlayPage) -> bool:
    game = page.game
    return bool(robot.shell.stage.find("flip")) and not decide(
        game.deck, game.state, game.draft.shown
    )


def play_input(robot: Robot, page: PlayPage) -> None:
    game = page.game
    if isinstance(asking := robot.shell.pages[-1], SimulatedQuestion):
        answer(robot, asking)
        return
    state, view = game.state, play_view(game)
    moves = decide(game.deck, state, game.draft.shown)
    if moves and moves[0].verb == "trade":
        trade(robot, page, moves[0])
    elif moves and moves[0].verb == "destiny":
        robot.press(Key.DESTINY)
    elif moves:
        if moves[0].verb == "use" and key_of(*moves) not in {c.key for c in view.choices}:
            robot.touch(moves[0].args[0], behind="pack")
        robot.choose(key_of(*moves))
    elif game.draft.rolled_six:
        robot.choose(view.choices[0].key)
    elif isinstance(state.prompt, st.Vision) and game.draft.shown:
        robot.choose(f"vision {1 if state.waiting else 'deck'} {game.draft.shown[0]}")
    elif robot.shell.stage.find("flip") and page.cards.camera:
        robot.choose("flip")
        robot.watch(page.cards.camera, partial(progress, page))
    else:
        robot.press(Key.CONFIRM)


def trade(robot: Robot, page: PlayPage, deal: Move) -> None:
    """Touch the card to buy and then a payment, or the cards of a payment that isn't listed."""
    game, head, stage = page.game, page.game.head, robot.shell.stage
    who, *paid, _for, wanted = deal.args
    keys = {ware.key for stall in barter(game).stalls for ware in stall.wares}
    robot.touch(f"{who}:{wanted}" if f"{who}:{wanted}" in keys else wanted)
    payment = payment_key(tuple(paid))
    while game.head == head and not stage.find(payment):
        ready = {card.id for card in barter(game).deals[0].given}
        if not (missing := [card for card in paid if card not in ready]):
            break
        robot.touch(missing[0], behind="pack")
    if game.head == head and stage.find(payment) and barter(game).default != payment:
        robot.choose(payment)
    if game.head == head:
        robot.choose(payment if stage.find(payment) else "deal")
