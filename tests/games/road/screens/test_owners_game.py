"""From an empty data folder, with the practice deck's values standing for the printed cards."""

from functools import partial

import pytest

from card_markers import Series
from companion.core.replay import replay
from companion.games.road.bot.dealer import Dealer
from companion.games.road.bot.player import decide
from companion.games.road.controller.questions import is_new
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.library import Library
from companion.games.road.demo.autopilot import trade
from companion.games.road.demo.teacher import copy_card
from companion.games.road.game import GAME as ROAD
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import REQUIRED
from companion.games.road.screens.deck.editor import EditorPage
from companion.games.road.screens.play import PlayPage
from companion.games.road.view.play_view import play_view
from companion.games.road.view.preview import key_of
from tests.games.road.screens.owner import replays, show

PRINTED = practice_deck()


def play_input(screen, seed):
    game = screen.page.game
    state, shown = game.state, game.draft.shown
    dealer = Dealer(PRINTED, seed, game.events())
    moves = decide(PRINTED, state, shown if len(shown) == 2 else ())
    if moves and moves[0].verb == "trade":
        if is_new(game.deck, game.draft, wanted := moves[0].args[-1]):
            screen.shell.act(partial(screen.page.teaching.teach, wanted))
        else:
            trade(screen, screen.page, moves[0])
    elif moves and moves[0].verb == "find":
        show(screen, *moves[0].args)
    elif moves:
        if moves[0].verb == "use" and not isinstance(state.prompt, st.RoadFlipped):
            show(screen, moves[0].args[0])
        if game.draft.question:
            return
        # While a line is unknown, its options aren't on the screen yet.
        view = play_view(game)
        offered = {choice.key for choice in ([view.barter.done] if view.barter else view.choices)}
        keys = (key_of(*moves[:count]) for count in range(len(moves), 0, -1))
        screen.touch(next(key for key in keys if key in offered))
    elif isinstance(state.prompt, st.ShowBack):
        screen.show(Series.BACK, dealer.back())
    elif cards := [card for card in dealer.reveal(state) if card not in shown]:
        show(screen, cards[0])
    else:
        screen.touch(play_view(game).choices[0].key)


def check_taught(screen, cards):
    """Whatever the app has learned is what is printed."""
    for card in map(Library(screen.shell.folder).load().cards.get, cards):
        printed = PRINTED.cards[card.id].values
        for key in card.values.keys() & {*REQUIRED[card.kind], "strength", "back"}:
            assert card.values[key] == printed[key], (card.id, key)


def play_game(screen, seed, mode, who, put_off=False):
    """Returns the game, and the cards that were asked about."""
    screen.touch("new")
    screen.page.seed = seed
    screen.touch_all(f"mode {mode}", f"character {who}", "start")
    if not isinstance(screen.page, PlayPage):
        show(screen, next(c.id for c in PRINTED.cards.values() if c.known_as("punk-gang")))
    game, asked = screen.shell.pages[1].game, []
    for _input in range(2000):
        if isinstance(editor := screen.page, EditorPage):
            asked.append(editor.lesson.card.id)
            if put_off and game.draft.question and editor.lesson.whole and not editor.pad:
                screen.touch("close")
            else:
                copy_card(screen, editor, PRINTED.cards[asked[-1]])
        elif game.state.outcome:
            break
        else:
            if not isinstance(game.state.prompt, st.PickDestination):
                check_no_blind_choice(game, put_off)
            play_input(screen, seed)
    assert "Look back" in screen.text
    assert replays(game)
    assert not game.state.amendments
    assert replay(ROAD, PRINTED, game.store.record(game.store.latest())).state == game.state
    check_taught(screen, asked)
    return game, asked


def check_no_blind_choice(game, put_off):
    """Only a Road card or a Land that was put off has choices that ask for their own cost."""
    if not (put_off and isinstance(game.state.prompt, st.RoadFlipped | st.PickLand)):
        chips = (chip for choice in play_view(game).choices for chip in choice.chips)
        assert "unknown" not in [chip.text for chip in chips] or len(game.draft.shown) == 1


@pytest.mark.slow
def test_each_card_is_taught_once_and_the_second_game_asks_nothing_of_it(screen):
    _game, first = play_game(screen, 1, "equipped", "leopoldine")
    screen.shell.act(screen.shell.go_home)
    game, second = play_game(screen, 2, "traveller", "hester")
    assert len({*first, *second}) == len(first) + len(second)
    assert len(game.state.drawn.intersection(first)) > 10


@pytest.mark.slow
def test_with_every_card_put_off_no_choice_is_made_blind(screen):
    play_game(screen, 1, "equipped", "leopoldine", put_off=True)
