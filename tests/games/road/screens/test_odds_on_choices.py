import re
import time
from dataclasses import replace
from itertools import islice
from multiprocessing import active_children

import pytest

from tests.ui.screen import Screen  # isort: skip

from companion.games.road.bot.dealer import Dealer
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.file import parse_deck
from companion.games.road.deck.library import library_of
from companion.games.road.demo.autopilot import play_game, start_game
from companion.games.road.odds import guesswork
from companion.games.road.rules.cards import Kind
from companion.games.road.rules.moves import parse_move
from companion.games.road.screens.play import open_game
from companion.hardware.buttons import Key
from companion.store.errors import StoreError
from tests.games.road.bot.positions import deck_of, foe, item, land, road
from tests.games.road.screens.test_three_buttons import take
from tests.games.road.scripts import opening
from tests.ui import gallery
from tests.ui.tours.road import MOMENTS, AnswersAtOnce, half_taught, seat, with_odds

WORKER = "companion.games.road.odds.adviser.OddsWorker"
DAWN = ("destination A",)
FLIPPED = (*DAWN, "land L01 over L02", "road R01")
FORK = road("life-9", "nothing", 1)
DECK = deck_of(road=[FORK, *[road("nothing")] * 30, road("life-9")])


@pytest.fixture
def screen():
    with Screen() as screen:
        yield screen


def seated(screen, deck, *lines, seed=1):
    game = RoadController.start(screen.shell.store, deck, "survivor", seed=seed, simulated=True)
    screen.shell.act(lambda: open_game(screen.shell, game))
    for line in lines:
        game.play(parse_move(line))
        assert not game.notice
    return game


def ask(screen):
    screen.touch("odds")
    screen.shell.poll()
    screen.shell.poll()


def on(screen, key):
    """The words on one target."""
    box = screen.shell.stage.find(key).box
    return [w.text for w in screen.shell.stage.painter.written if box.contains(*w.box.centre)]


def figures(screen, key):
    return [int(found[1]) for text in on(screen, key) if (found := re.match(r"(\d+)\s?%", text))]


def ticked(screen):
    painter = screen.shell.stage.painter
    ticks = [box for name, box in painter.symbols if name == "check" and box.w == 10]
    return [t.key for t in painter.targets if any(t.box.contains(b.right, b.bottom) for b in ticks)]


def wait_for(screen, done):
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.01)
        screen.shell.poll()


def advised(screen):
    return [game.advised for game in screen.shell.store.listing(finished=False)] == [True]


def test_figures_come_on_the_choices_and_mark_the_game(screen):
    seated(screen, DECK, *FLIPPED)
    screen.shell.poll()
    assert screen.page.adviser.worker is None
    screen.touch("odds")
    assert "%" not in screen.text
    assert not advised(screen)
    wait_for(screen, lambda: figures(screen, "bypass"))
    assert advised(screen)
    assert figures(screen, "cross") == [0, 0]
    assert screen.faults() == []


def test_the_statistics_are_behind_a_touch_that_the_buttons_reach(screen):
    seated(screen, DECK, *FLIPPED)
    with_odds(screen, 40)
    assert "interval" not in screen.text
    take(screen, "about odds", 14)
    assert "Survive today: impossible." in screen.text
    assert re.search(r"Win the game: \d+% \(\d+ to \d+\)", screen.text)


def test_an_estimate_is_shown_only_where_its_interval_is_narrow(screen):
    roads = [
        road("nothing", "moral-1"),
        road("nothing"),
        road("nothing"),
        road("life-9"),
        *[{}] * 8,
    ]
    seated(screen, deck_of(road=roads), *FLIPPED)
    with_odds(screen, 60)
    day, win = screen.page.adviser.advice.odds.chances[0]
    assert day.exact
    assert win.high - win.low > 0.3
    assert (figures(screen, "cross"), "?" in on(screen, "cross")) == ([100], True)
    assert "Teach more" in screen.text


@pytest.mark.parametrize("keys", [["odds"], ["menu", "odds"], ["menu", "home", "leave"], ["cross"]])
def test_the_child_stops_when_they_are_turned_off_or_the_game_is_left_or_over(screen, keys):
    seated(screen, DECK, *FLIPPED)
    others = set(active_children())
    ask(screen)
    worker = screen.page.adviser.worker
    screen.touch_all(*keys)
    wait_for(screen, lambda: worker.finished)
    assert set(active_children()) <= others
    assert "Survive today" not in screen.text


def test_they_stay_on_and_an_input_neither_waits_for_them_nor_shows_the_old_ones(screen):
    game = seated(screen, DECK, *FLIPPED)
    with_odds(screen)
    first = screen.page.adviser.worker
    screen.press(Key.CONFIRM)
    assert game.last[0].line == "bypass"
    assert "%" not in screen.text
    assert (first.finished, screen.page.adviser.worker) == (True, None)
    with_odds(screen)
    assert figures(screen, "sleep")
    game.undo()  # behind the screen's back, as from a page that lies over it
    screen.shell.stage.redraw()
    assert "%" not in screen.text


@pytest.mark.slow
@pytest.mark.parametrize("moment", sorted(MOMENTS.keys() - {"won", "lost"}))
def test_no_choice_moves_or_loses_a_word_and_each_open_one_has_figures(screen, moment):
    seat(screen, MOMENTS[moment])
    painter = screen.shell.stage.painter
    before = {t.key: (t.box, on(screen, t.key)) for t in painter.targets if t.key != "card"}
    with_odds(screen, 1)
    for key, (box, words) in before.items():
        assert screen.shell.stage.find(key).box == box
        assert screen.page.face(key) or set(words) <= set(on(screen, key))
    for moves in screen.page.adviser.advice.question.choices:
        if (key := "; ".join(map(str, moves))) in before:
            assert len(figures(screen, key)) == 2
    assert "%" in screen.text
    assert gallery.faults(screen) == []


@pytest.mark.slow
@pytest.mark.parametrize("rounds", [1, 2, 4, 8])
def test_the_tick_is_never_beside_a_figure_lower_than_another_on_the_screen(screen, rounds):
    for moment in ("road-options", "attack", "ally"):
        seat(screen, MOMENTS[moment].replace("fix inventory", "fix day 2; fix inventory"))
        with_odds(screen, rounds)
        shown = [row for key in screen.keys if (row := figures(screen, key))]
        assert ("Suggested" in screen.text) == bool(ticked(screen))
        for key in ticked(screen):
            assert figures(screen, key) == [max(column) for column in zip(*shown, strict=True)]


@pytest.mark.slow
def test_the_three_buttons_ask_and_still_have_them_where_destiny_is_spent(screen, monkeypatch):
    monkeypatch.setattr(WORKER, lambda question: AnswersAtOnce(1, question))
    game = seat(screen, MOMENTS["back"])
    take(screen, "odds", 14)
    take(screen, "back attack", 3)
    screen.shell.poll()
    screen.shell.poll()
    assert figures(screen, "destiny")
    screen.press(Key.DESTINY)
    assert game.state.destiny == 3
    take(screen, "odds", 14)
    assert not screen.page.adviser.on


def test_the_hidden_order_does_not_change_the_odds(screen, monkeypatch):
    asked, orders = [], []
    monkeypatch.setattr(WORKER, Recorder(asked))
    deck = deck_of(
        road=[road("encounter"), *[FORK] * 9], encounter=[foe("attack"), foe("none")] * 3
    )
    for seed in (1, 2):
        game = seated(screen, deck, *FLIPPED, "meet E01", "back attack", seed=seed)
        orders.append(Dealer(deck, seed, game.events()).top(game.state, Kind.ROAD, 9))
        ask(screen)
    assert orders[0] != orders[1]
    assert asked[0] == asked[1]  # and the question is all that the child process is told


class Recorder:
    """A worker that ends without an answer."""

    finished = True

    def __init__(self, asked):
        self.asked = asked

    def __call__(self, question):
        self.asked.append(question)
        return self

    def poll(self):
        return None

    stop = poll


def test_a_worker_that_dies_is_reported(screen, monkeypatch):
    monkeypatch.setattr(WORKER, Recorder([]))
    seated(screen, DECK, *FLIPPED)
    ask(screen)
    screen.shell.poll()
    assert "could not be worked out" in screen.text
    assert "…" not in on(screen, "bypass")


def test_it_counts_what_it_lacks_and_gives_only_what_is_certain(screen):
    deck = deck_of(road=[FORK, *[{}] * 9], fatality=[{"effect": "by hand", "name": "Flood"}])
    seated(screen, deck, *FLIPPED)
    ask(screen)
    assert screen.page.adviser.worker is None
    assert "teach more cards: 3 Road cards." in screen.text
    assert "by hand: Flood" in screen.text
    assert [figures(screen, key) for key in ("cross", "bypass", "turn")] == [[0, 0], [100], []]
    assert screen.faults() == []


def test_an_estimate_says_so_and_no_stand_in_reaches_the_game_or_the_disk(tmp_path, monkeypatch):
    guesses, guessed_deck = [], guesswork.guessed_deck
    monkeypatch.setattr(
        guesswork, "guessed_deck", lambda *a: guesses.append(guessed_deck(*a)) or guesses[-1]
    )
    with Screen(tmp_path) as screen:
        store, deck = screen.shell.store, replace(half_taught(), unofficial=False)
        library_of(store).replace(deck)
        game = RoadController.start(store, deck, "survivor", seed=1, own=True)
        for line in ("destination A", "land L03", "road R06"):
            game.play(parse_move(line))
        screen.shell.act(lambda: open_game(screen.shell, game))
        text, file = store.game(game.stored.id).deck, library_of(store).path.read_bytes()
        with_odds(screen)
        assert "estimates: 55 cards" in screen.text
        assert on(screen, "turn").count("?") == 2
        assert not guesses[0].cards["R40"].missing
        screen.touch("turn")
        game.play(parse_move("road R40"))
        game.play(parse_move("cross"))
        assert game.draft.question.card == "R40"
        assert game.deck.cards["R40"].values == {}
        assert game.deck == parse_deck(text, "game") == library_of(store).load()
        assert store.game(game.stored.id).deck == text
        assert library_of(store).path.read_bytes() == file


def test_no_figure_is_shown_if_the_game_cannot_be_marked(screen, monkeypatch):
    def fail(_game):
        raise StoreError("The disk is full")

    game = seated(screen, DECK, *FLIPPED)
    monkeypatch.setattr(game.store, "mark_advised", fail)
    with_odds(screen)
    assert "The disk is full" in screen.text
    assert "%" not in screen.text


def test_wares_have_figures_and_the_best_deal_goes_onto_the_balance(screen):
    stock = [item(), item(tags=["rope"]), item(), {}]
    roads = [road("finding, market 1 9 9"), *[road("need rope / life-9")] * 9]
    game = seated(screen, deck_of(road=roads, finding=[item()], trade=stock), *FLIPPED, "find F01")
    with_odds(screen, 20)
    assert [len(figures(screen, card)) for card in ("GA", "GB", "GC", "GD")] == [1, 1, 1, 0]
    assert ticked(screen) == ["GB", "best deal"]
    assert screen.faults() == []
    screen.touch("best deal")
    with_odds(screen, 20)
    assert (game.state.inventory, ticked(screen)) == (("F01",), ["pay F01"])
    screen.press(Key.CONFIRM)
    assert game.state.inventory == ("GB",)


def test_an_item_has_figures_in_the_pack_and_on_its_uses_with_no_new_start(screen):
    deck = deck_of(road=[FORK] * 9, finding=[item(use="life+1")], land=[land(0, "finding")] * 10)
    game = seated(screen, deck, *DAWN, "land L01 over L02", "find F01", "sleep")
    game.pick("L03")
    game.pick("L04")
    with_odds(screen)
    worker = screen.page.adviser.worker
    assert [len(figures(screen, key)) for key in ("land L04 over L03", "F01")] == [2, 1]
    screen.touch("F01")
    screen.shell.poll()
    assert len(figures(screen, "use F01")) == 2
    assert screen.page.adviser.worker is worker


def test_the_choices_behind_more_get_their_figures_there(screen, monkeypatch):
    monkeypatch.setattr(WORKER, lambda question: AnswersAtOnce(1, question))
    seat(screen, f"{MOMENTS['crowded']}; fix add GD; fix add OC; fix add OD; fix add OE")
    screen.touch_all("odds", "more")
    for _frame in range(3):
        screen.shell.poll()
    assert figures(screen, "drop OE")


@pytest.mark.slow
def test_a_game_with_odds_fits_in_french_with_large_text(screen, monkeypatch):
    monkeypatch.setattr(WORKER, lambda question: AnswersAtOnce(1, question))
    screen.touch_all("settings", "screen.language", "screen.large_text", "close", "demo")
    screen.page.seed = 3
    page = start_game(screen, 3)
    screen.touch("odds")
    for _input in islice(play_game(screen, page), 25):
        for _frame in range(3):
            screen.shell.poll()
        assert gallery.faults(screen) == []


def test_a_choice_whose_figures_are_hidden_is_not_suggested(screen):
    roads = [road("nothing", "moral-1"), road("nothing"), road("nothing"), road("life-9")]
    seated(screen, deck_of(road=[*roads, *[{}] * 8]), *FLIPPED)
    with_odds(screen, 60)
    worker = screen.page.adviser.worker
    worker.latest = worker.latest._replace(suggested=0, rounds=400)
    with_odds(screen)
    assert screen.page.adviser.advice.odds.suggested == 0
    assert "?" in on(screen, "cross")
    assert ticked(screen) == []
    assert "Too unsure to suggest one" in screen.text


def test_an_item_keeps_its_name_beside_its_figure(screen):
    game = seat(screen, f"{opening('F05', 'OB')}; fix life 2")
    with_odds(screen, 1)
    assert figures(screen, "OB")
    assert game.deck.cards["OB"].title in on(screen, "OB")
    assert "Your odds if you use no item" in screen.text
    assert gallery.faults(screen) == []


def test_a_trade_keeps_its_balance_and_its_instruction(screen, monkeypatch):
    drawn = []
    monkeypatch.setattr("companion.games.road.screens.barter.balance", lambda *a: drawn.append(a))
    seat(screen, MOMENTS["trade"])
    for instruction in ("Touch a card that you want", "Make the deal"):
        with_odds(screen, 1)
        drawn.clear()
        screen.shell.stage.redraw()
        assert drawn
        assert instruction in screen.text
        assert "Survive today" in screen.text
        screen.touch("OA")
