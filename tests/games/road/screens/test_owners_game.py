"""From an empty data folder, with the practice deck's values standing for the printed cards.

Run with -s to see the touches that the cards took.
"""

from collections import Counter
from statistics import mean

import pytest

from card_markers import Series
from companion.core.replay import replay
from companion.games.road.bot.dealer import Dealer
from companion.games.road.bot.player import decide
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.library import Library
from companion.games.road.demo.autopilot import trade
from companion.games.road.game import GAME as ROAD
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import REQUIRED, Kind
from companion.games.road.screens.deck.editor import EditorPage
from companion.games.road.view.play_view import play_view
from companion.games.road.view.preview import key_of
from tests.games.road.screens.owner import answer, replays, show

PRINTED = practice_deck()


def play_input(screen, seed):
    game = screen.page.game
    state, shown = game.state, game.draft.shown
    dealer = Dealer(PRINTED, seed, game.events())
    moves = decide(PRINTED, state, shown if len(shown) == 2 else ())
    if moves and moves[0].verb == "trade":
        trade(screen, screen.page, moves[0])
    elif moves and moves[0].verb == "find":
        show(screen, *moves[0].args)
    elif moves:
        if moves[0].verb == "use" and not isinstance(state.prompt, st.RoadFlipped):
            show(screen, moves[0].args[0])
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


def report(label, touches):
    most, within = max(touches.values()), sum(n <= 10 for n in touches.values())
    figures = f"mean {mean(touches.values()):.1f}, most {most}, {within} within 10"
    print(f"{label}: {len(touches)} cards, {figures}")


@pytest.mark.parametrize(
    ("seed", "mode", "who"), [(1, "equipped", "leopoldine"), (2, "traveller", "hester")]
)
def test_a_whole_game_teaches_each_card_as_it_appears(screen, seed, mode, who):
    assert not Library(screen.shell.folder).path.exists()
    screen.touch_all("new", f"mode {mode}", f"character {who}", "start")
    if mode == "equipped":
        show(screen, next(c.id for c in PRINTED.cards.values() if c.known_as("punk-gang")))
    game, touches = screen.page.game, Counter()
    for _input in range(2000):
        if isinstance(screen.page, EditorPage):
            card = screen.page.lesson.card.id
            touches[card] += answer(screen, PRINTED)
        elif game.state.outcome:
            break
        else:
            play_input(screen, seed)
    assert "Look back" in screen.text
    assert replays(game)
    assert replay(ROAD, PRINTED, game.store.record(game.store.latest())).state == game.state
    check_taught(screen, touches)
    report(f"Game to day {game.state.day}", touches)


def test_every_card_can_be_taught_whole_with_no_keyboard(screen):
    screen.touch("deck")
    touches = Counter()
    while "teach" in screen.keys:
        screen.touch("teach")
        while isinstance(screen.page, EditorPage):
            card = screen.page.lesson.card.id
            touches[card] += answer(screen, PRINTED)
    assert "124 of 124 taught" in screen.text
    check_taught(screen, PRINTED.cards)
    for kind in Kind:
        report(kind, {card: touches[card] for card in PRINTED.ids[kind]})
    for card in (card for card, count in touches.items() if count > 10):
        line = PRINTED.cards[card].line("cross")
        assert len(line) > 1, f"{card} is an ordinary card"
        assert sum(map(len, line)) > 3, f"{card} is an ordinary card"
