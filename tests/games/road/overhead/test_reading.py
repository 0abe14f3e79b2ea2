"""What cards under an overhead camera mean, with the camera's sightings made up."""

import pytest

from card_markers import Series, cards_of, marker_of
from companion.core.moves import move
from companion.games.road.overhead.memory import remember
from companion.games.road.overhead.play import OverheadPlay
from companion.games.road.overhead.reading import in_view, read_table
from companion.games.road.overhead.view import overhead_view
from companion.games.road.rules import steps as st
from companion.store.errors import StoreError
from companion.vision import Sighting
from companion.vision.report import TableReport
from companion.vision.tracker import Tracker
from tests.games.road.scripts import game_at, lines, opening

DECK, PILE = (100, 100), (300, 100)


class Top:
    """Stickers 32 pixels wide on a table. A back is named by its symbol."""

    def __init__(self, *script, lying=(), back=None):
        self.game, self.tracker, self.table = game_at(*script), Tracker(), TableReport()
        self.tracker.start_over(overhead=True)
        self.overhead = OverheadPlay(self.game, self.table)
        self.cards, self.stale, self.time, self.laid = {}, set(), 0.0, 0
        for card in lying:
            self.put(card)
        if back:
            self.put(back, DECK)
        self.wait(2)

    def put(self, card, at=None):
        self.laid += 1
        at = at or (200 * self.laid, 400)
        self.cards = {place: other for place, other in self.cards.items() if place != at}
        self.cards[at] = card

    def lay(self, card, at=None):
        self.put(card, at)
        self.wait(1)

    def take(self, card):
        (at,) = (place for place, other in self.cards.items() if other == card)
        del self.cards[at]
        return at

    def cover(self, seconds):
        cards, self.cards = self.cards, {}
        self.wait(seconds)
        self.cards = cards
        self.wait(1)

    def wait(self, seconds):
        for _frame in range(round(seconds * 15)):
            self.time += 1 / 15
            seen = [sighting(card, *at) for at, card in self.cards.items()]
            stale = {marker(card) for card in self.stale}
            report = self.tracker.see_overhead(
                seen, lambda s, stale=stale: s.marker not in stale, self.time
            )
            self.table = report._replace(arrived=())
            self.overhead.see(self.table)

    def play(self, *words):
        self.game.play(move(*words))
        assert not self.game.notice
        self.wait(0.1)

    @property
    def view(self):
        self.overhead.follow(self.table)
        return overhead_view(self.overhead)

    @property
    def last(self):
        return lines(self.game)

    def choose(self, key=None):
        key = key or self.view.default
        next(choice for choice in self.view.choices if choice.key == key).act()
        self.wait(0.1)

    def snapshot(self):
        return self.game.head, self.game.draft, self.game.notice, self.view


def marker(card):
    if isinstance(card, int):
        return card
    return marker_of(Series.BACK if card in cards_of(Series.BACK) else Series.OWN, card)


def sighting(card, x, y):
    return Sighting.at(marker(card), [(x, y), (x + 32, y), (x + 32, y + 32), (x, y + 32)])


def test_a_flipped_card_is_played_once():
    top = Top(opening())
    top.lay("R02")
    top.play("turn")
    top.cover(5)
    top.lay("R02", (top.take("R02")[0], 600))
    assert top.last == ["turn"]
    assert top.game.state.row == ("R02",)


@pytest.mark.parametrize(
    "script",
    ["", "road R16; cross", "road R09; cross", "road R07; cross", "road R15; cross", "road R01"],
    ids=["road", "finding", "loss", "trade", "encounter", "decision"],
)
def test_what_lies_there_triggers_nothing_when_covered_moved_or_held(script):
    lying = ["F04", "F08", "E05", "GA", "OA", "R02", "L01"]
    top = Top(opening("F04", "F08", "E05"), "road R02; turn", script, lying=lying, back="none")
    before = top.snapshot()
    top.cover(3)
    for card in lying:
        top.take(card)
        top.wait(3)
        top.lay(card)
    top.lay("GB", top.take("GA"))
    top.wait(3)
    assert top.snapshot() == before


def test_an_uncovered_discard_is_no_news_after_a_restart():
    top = Top(opening(), "road R02; turn; road R15; turn", lying=["R15"])
    before = top.snapshot()
    top.lay("R02", top.take("R15"))
    top.wait(3)
    assert top.snapshot() == before


def test_a_card_that_lay_there_at_the_start_waits_for_confirm():
    top = Top(opening(), lying=["R01"])
    top.cover(3)
    assert top.view.default == "road R01"
    top.choose()
    assert top.last == ["road R01"]


def test_gathering_an_old_pile_plays_nothing():
    top = Top(opening(), "road R16; cross", lying=["F05"])
    top.lay("F06", top.take("F05"))
    top.lay("F07", top.take("F06"))
    assert top.game.state.inventory == ()


def test_reading_the_table_changes_nothing():
    top = Top(opening(), "road R01")
    top.lay("R02")
    top.game.play(move("turn"))
    game, memory, head = top.game, top.overhead.memory, top.game.head
    first, again = (
        read_table(game, in_view(game, remember(memory, game, top.table))) for _ in "12"
    )
    assert first == again
    assert (first.moves, game.head) == ((move("road", "R02"),), head)


def test_a_glimpse_is_no_flip():
    top = Top(opening())
    top.put("R01")
    top.stale = {"R01"}
    top.wait(0.8)
    top.take("R01")
    top.wait(1)
    assert top.game.state.row == ()


def test_a_stalled_camera_and_a_bump_make_nothing_new():
    top = Top(opening("F01", "F02", "F03"), lying=["R01", "F01", "F02", "F03"])
    cards, top.cards = top.cards, {}
    top.wait(2)
    top.cards = {(x + 30, y - 12): card for (x, y), card in cards.items()}
    top.wait(5)
    top.take("R01")
    top.time += 60
    top.wait(0.2)
    top.lay("R01")
    assert top.game.state.row == ()


def test_two_that_fit_are_asked_about_and_the_other_comes_next():
    top = Top(opening())
    top.put("R01")
    top.lay("R02")
    assert ([c.key for c in top.view.choices], top.view.default) == (["road R01", "road R02"], "")
    top.choose("road R02")
    top.play("turn")
    assert top.last == ["road R01"]


def test_findings_that_are_all_due_need_no_question():
    top = Top(opening(), "road R01; cross")
    top.put("F01")
    top.lay("F02")
    assert top.game.state.inventory == ("F01", "F02")


def test_both_lands_are_shown_side_by_side():
    top = Top("start survivor; destination A")
    top.lay("L01")
    top.lay("L03")
    assert [face.title for face in top.view.lands] == ["Cerbere", "Bog"]
    top.game.undo()
    top.wait(4)
    assert (top.game.draft.shown, top.view.default) == (("L01",), "show L03")


def test_laying_out_the_trade_decks_chooses_no_destination():
    top = Top("start survivor")
    top.lay("GA")
    assert isinstance(top.game.state.prompt, st.PickDestination)


def test_searching_for_the_rope_draws_no_finding():
    top = Top("start traveller")
    top.lay("F05")
    top.lay("F01")
    assert top.game.state.inventory == ("F01",)


def test_an_early_flip_waits_for_the_decision_and_keeps_its_chores():
    top = Top(opening(), "road R01", lying=["R01"])
    top.lay("R02")
    top.wait(2)
    assert top.last == ["road R01"]
    assert "Caravan must wait" in top.view.summary[0]
    top.play("turn")
    assert top.last == ["road R02"]
    assert any("2" in chore for chore in top.view.chores)


def test_an_early_fatality_that_kills_is_left_to_the_player():
    top = Top(opening("F11", land="L02"), "fix moral 1; road R11")
    top.lay("X01")
    top.play("cross")
    top.wait(1)
    assert not top.game.state.outcome
    assert top.view.default == ""
    top.choose("use F11")
    assert (top.game.state.moral, top.game.state.outcome) == (0, None)


def test_after_undo_a_card_must_be_shown_anew_or_confirmed():
    top = Top(opening())
    top.lay("R01")
    top.game.undo()
    top.cover(4)
    top.lay("R01", (top.take("R01")[0], 600))
    assert (top.game.state.row, top.view.default) == ((), "road R01")
    top.take("R01")
    top.wait(2)
    top.lay("R01")
    assert top.last == ["road R01"]


def meeting(*script, items=(), card="E06", before="none", after="attack"):
    top = Top(opening(*items), *script, "road R15; cross", back=before)
    top.put(after, DECK)
    top.lay(card)
    return top


@pytest.mark.parametrize("after", ["attack", "none"])
def test_the_reaction_is_the_back_after_the_flip(after):
    top = meeting(after=after)
    assert top.game.state.prompt == st.Reaction("E06", after)


def test_a_back_that_the_watcher_only_remembers_is_not_read():
    top = Top(opening(), "road R15; cross", back="trade")
    top.stale = {"trade"}
    top.lay("E06")
    top.wait(2)
    assert (top.last, top.view.default) == (["meet E06"], "")
    top.lay("attack", DECK)
    assert top.last == ["back attack"]


def test_an_encounter_named_before_its_flip_doesnt_get_the_old_back():
    top = Top(opening(), "road R15; cross", back="trade")
    top.game.pick("E06")
    top.wait(3)
    assert top.last == ["meet E06"]
    top.lay("attack", DECK)
    assert top.last == ["back attack"]


def test_destiny_reads_another_symbol_and_leaves_the_same_one_to_confirm():
    top = meeting()
    top.play("destiny")
    top.wait(3)
    assert top.view.default == ""  # nobody has touched the deck yet
    top.cover(1)
    assert (top.last, top.view.default) == (["destiny"], "back attack")
    top.choose()
    top.lay("none", DECK)  # this time the card goes under before the button is pressed
    top.play("destiny")
    assert top.game.state.prompt == st.Reaction("E06", "none")


def test_after_an_undone_destiny_the_old_symbol_is_still_not_the_new_one():
    top = meeting()
    top.play("destiny")
    top.lay("none", DECK)
    for _turn in range(2):
        top.game.undo()
        top.wait(0.1)
    top.lay("attack", DECK)  # the card is moved back to the top
    top.play("destiny")
    top.wait(3)
    assert (top.last, top.view.default) == (["destiny"], "")


def test_confirm_is_not_asked_for_while_a_new_back_comes_to_rest():
    top = meeting()
    top.play("destiny")
    top.put("none", DECK)
    while top.last == ["destiny"]:
        assert top.view.default == ""
        top.wait(0.1)


def test_an_undone_back_is_not_read_again():
    top = meeting()
    top.game.undo()
    top.cover(2)
    assert (top.last, top.view.default) == (["meet E06"], "back attack")


def test_a_back_that_cant_be_saved_is_tried_once(monkeypatch):
    top, tries = Top(opening(), "road R15; cross"), []
    top.lay("E06")

    def full(*_arguments):
        tries.append(1)
        raise StoreError("The disk is full")

    monkeypatch.setattr(top.game.store, "append", full)
    top.lay("attack", DECK)
    top.wait(2)
    assert (len(tries), top.view.default) == (1, "back attack")


def test_a_second_card_that_lies_face_down_is_never_taken_for_the_deck():
    top = Top(opening("F07"), "road R12; bypass", back="none")
    top.lay("trade", PILE)
    top.put("attack", DECK)
    top.lay("E06")
    assert (top.last, top.view.default) == (["meet E06"], "")
    top.choose("back attack")
    top.choose("face; fight")
    top.take("attack")
    top.lay("E09")
    top.wait(8)
    assert top.last == ["meet E09"]
    top.lay("none", DECK)
    assert top.last[0] == "back none"


def test_reshuffled_discards_count_only_when_they_come_round_again():
    gone = "; ".join(f"fix add E{n:02}; fix remove E{n:02}" for n in range(1, 12) if n != 6)
    top = Top(opening("F07"), gone, "road R12; bypass", back="none")
    top.lay("E09", PILE)
    top.take("none")
    top.lay("E06")
    top.lay("E07")  # the discards are spread out and gathered
    top.take("E07")
    top.lay("E03", top.take("E09"))
    top.take("E03")
    top.lay("trade", DECK)  # in the middle of the shuffle
    top.lay("attack", DECK)
    assert top.last == ["meet E06"]
    top.wait(1)
    top.choose("face; fight")
    assert isinstance(top.game.state.prompt, st.Meet)
    top.lay("E09")
    assert top.game.state.prompt.card == "E09"


def test_a_flip_closes_a_fight_that_is_won_as_one_turn():
    top = meeting(items=["F07"])
    top.wait(1)
    top.lay("R01")
    assert top.last[:2] + top.last[-1:] == ["face", "fight", "road R01"]
    top.game.undo()
    top.wait(3)
    assert isinstance(top.game.state.prompt, st.Reaction)


@pytest.mark.parametrize(
    ("card", "back"),
    [
        ("E07", "attack"),
        ("E06", "attack+fatality"),
        ("E05", "trade"),
        ("E02", "trade"),
        ("E01", "none"),
        ("E06", "none"),
    ],
    ids=["a lost fight", "a Fatality", "an ally", "a trade not yet seen", "a theft", "a Vision"],
)
def test_a_flip_never_skips_a_decision(card, back):
    top = meeting(items=["F07"], card=card, after=back)
    top.wait(1)
    top.lay("R01")
    assert top.game.state.prompt == st.Reaction(card, back)


@pytest.mark.parametrize(("road", "card"), [("R04", "F01"), ("R15", "R01")])
def test_a_flip_never_closes_a_trade(road, card):
    top = Top(opening("F07"), f"road {road}; cross; meet E02; back trade; face")
    top.lay(card)
    assert top.game.state.prompt == st.Trading()
    top.play("pass")
    assert card in top.game.state.drawn


def test_a_flip_from_before_a_window_doesnt_close_it():
    top = Top(opening("F07"), "road R15; cross; meet E06")
    top.lay("R01")
    top.play("back", "attack")
    top.wait(3)
    assert top.game.state.prompt == st.Reaction("E06", "attack")


@pytest.mark.parametrize(("life", "day"), [(1, 2), (0, 1)])
def test_the_next_lands_end_a_day_unless_that_is_fatal(life, day):
    top = Top(opening("F04", land="L02"), f"road R02; turn; fix life {life}")
    top.put("L01")
    top.lay("L03")
    assert (top.game.state.day, len(top.view.lands)) == (day, 2 * (day - 1))


def test_a_foreseen_fatality_is_played_only_when_flipped_again():
    top = Top(opening(land="L02"), "fix fatalities 1; road R15; cross; meet E06; back none; face")
    top.lay("X01")
    top.choose("vision 1 X01")
    top.cover(3)
    assert top.game.state.moral == 4
    top.take("X01")
    top.wait(2)
    top.lay("X01")
    assert top.game.state.moral == 2


def test_the_random_loss_and_the_blind_discard_are_named_and_never_seen():
    top = Top(opening("F01", "F02", land="L02"), "fix fatalities 1; road R09; cross")
    top.lay("F01")
    top.take("F01")
    top.wait(3)
    top.game.touch("F02")
    assert top.game.state.inventory == ("F01",)
    top.lay("X04")
    top.lay("GC")
    assert (top.game.draft.shown, top.view.default) == ((), "blind")
    top.choose()
    assert top.last[0].startswith("thin")


@pytest.mark.parametrize(
    ("script", "card", "name", "key", "then"),
    [
        ("road R02; turn", "R01", "Shopping Center", "correction", "road R01"),
        ("road R02; turn", "X01", "Gloom", "correction", "fatality X01"),
        ("road R02; turn", "F05", "Hammer", "correction", "fix add F05"),
        ("road R02", "R01", "Shopping Center", "correction", "fix card R01"),
        ("road R02; turn; fix roads 1", "R02", "Caravan", "accept", "fix return R02"),
    ],
)
def test_a_hint_names_the_card_and_offers_the_correction(script, card, name, key, then):
    top = Top(opening(land="L02"), script)
    head = top.game.head
    top.lay(card)
    top.wait(2)
    assert name in top.view.summary[0]
    assert (top.game.head, top.game.notice) == (head, "")
    assert top.view.default != key
    top.choose(key)
    assert top.last[0] == then


def test_a_hint_offers_the_back_that_the_deck_really_shows():
    top = meeting()
    top.lay("none", DECK)
    assert "now shows" in top.view.summary[0]
    top.choose("correction")
    top.play("destiny")
    top.wait(2)
    assert top.last == ["destiny"]
    assert top.game.turns(top.game.head - 1, 99)[0].line == "back none"


def test_a_card_of_another_deck_gets_a_hint_and_a_character_none():
    top = Top(opening())
    before = top.snapshot()
    top.lay(marker_of(Series.CHARACTER, "hester"))
    top.wait(2)
    assert top.snapshot() == before
    top.lay(marker_of(Series.PRACTICE, "R01"))
    top.wait(2)
    assert "practice deck" in top.view.summary[0]


def test_an_item_that_helps_is_one_touch_and_never_highlighted():
    top = Top(opening("F04", "F11"), "fix life 2")
    assert ([choice.key for choice in top.view.choices], top.view.default) == (["use F04"], "")
