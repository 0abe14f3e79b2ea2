from random import Random

import pytest

from card_markers import Series, marker_of
from companion.road import steps as st
from companion.road.moves import move
from companion.store.deck_file import practice_deck
from companion.store.games import Store
from companion.table.road.amendments import amended
from companion.table.road.replay import replay
from companion.table.road.table import RoadTable
from companion.table.road.view import play_view
from tests.games import SAMPLE, lines, opening, table_at


def choices(table):
    return {choice.key: choice for choice in play_view(table).choices}


def scan(table, card, series=Series.OWN):
    table.scan(marker_of(series, card))


def test_each_action_is_previewed():
    table = table_at(opening(), "road R06")
    assert choices(table)["cross"].refusal == "The Raised Bridge needs the Rope"
    assert [chip[:2] for chip in choices(table)["bypass"].chips] == [
        ("energy", "−1"),
        ("encounter", ""),
    ]
    assert play_view(table).default == "bypass"


def test_a_fatal_action_is_marked_and_not_highlighted():
    table = table_at(opening(), "road R10")
    assert {key: c.fatal for key, c in choices(table).items()} == {
        "cross": True,
        "bypass": False,
        "turn": True,
    }
    assert choices(table)["bypass"].note == "Into the limit zone"
    assert play_view(table).default == "bypass"
    assert choices(table_at(opening(), "road R14"))["bypass"].note.startswith("Fatal, unless")


def test_a_card_with_one_way_plays_itself_unless_there_is_a_rescue():
    assert lines(table_at(opening(), "road R03")) == ["road R03", "cross", "choose 2"]
    assert "use GB" in choices(table_at(opening("GB"), "road R03"))
    assert not table_at(opening(), "fix life 0; road R03").state.outcome


def test_windows_with_nothing_to_decide_close_themselves():
    table = table_at(opening(), "fix destiny 0; road R02; cross; meet E01; back trade")
    assert lines(table) == ["back trade", "face", "pass", "leave"]


def test_passing_asks_again_only_if_something_was_found_since():
    assert lines(table_at(opening("F08"), "road R07; cross; pass")) == ["pass", "leave"]
    table = table_at(opening("F04"), "road R04; cross; meet E02; back trade; face; pass; find F01")
    assert isinstance(table.state.prompt, st.Leaving)


def test_the_day_never_ends_itself_and_food_is_offered_in_the_limit_zone():
    table = table_at(opening("F04", "F11", land="L02"), "road R10; bypass")
    assert list(choices(table)) == ["sleep", "use F04"]
    assert (choices(table)["sleep"].fatal, play_view(table).default) == (True, "use F04")


def test_the_destination_is_shown_before_day_five_ends():
    table = table_at(
        "start survivor; destination B; land L02; fix day 5; fix life 1; road R02; turn"
    )
    assert play_view(table).face.title == "Peak"
    assert choices(table)["sleep"].fatal


def test_the_reaction_shows_both_strengths_and_takes_one_touch():
    table = table_at(opening("F06"), "road R02; cross; meet E01")
    scan(table, "attack", Series.BACK)
    assert play_view(table).reaction[2:] == (1, 2)
    assert list(choices(table)) == ["face; fight", "face; refuse", "destiny"]
    table.destiny()
    assert play_view(table).chores == ("Put the top Encounter card under the deck",)
    assert play_view(table, [marker_of(Series.BACK, "attack")]).default == ""
    assert play_view(table, [marker_of(Series.BACK, "trade")]).default == "back trade"
    assert play_view(table).default == ""


@pytest.mark.parametrize(
    ("card", "series", "notice"),
    [
        ("F02", Series.OWN, "The Gas Mask is a Finding, not a Road card"),
        ("R02", Series.OWN, "The Caravan has already been discarded"),
        ("R01", Series.PRACTICE, "That card is from the practice deck, not from your own"),
        ("J01", Series.JOURNEY, "That sticker is not on a card of this game"),
        ("attack", Series.BACK, ""),
    ],
)
def test_a_wrong_card_changes_nothing_and_says_why(card, series, notice):
    table = table_at(opening(), "road R02; turn")
    before = table.state
    scan(table, card, series)
    assert (table.state, table.notice) == (before, notice)


def test_a_card_believed_discarded_can_be_accepted():
    table = table_at(opening(), "road R02; turn")
    scan(table, "R02")
    assert play_view(table).default == ""
    choices(table)["accept"].act()
    assert lines(table) == ["fix return R02", "road R02"]


def test_a_scan_never_spends():
    table = table_at(opening("F04"), "fix life 1")
    scan(table, "F04")
    assert (table.state.life, play_view(table).default) == (1, "use F04")


def test_both_lands_are_kept_through_undo():
    table = table_at("start survivor; destination A")
    scan(table, "L01")
    assert play_view(table).default == ""
    scan(table, "L02")
    choices(table)["land L01 over L02"].act()
    assert play_view(table).chores == ("Discard Diomede", "Deal 5 Road cards")
    table.undo()
    assert play_view(table).chores[0] == "Put 5 Road cards back on their deck"
    assert list(choices(table)) == ["land L01 over L02", "land L02 over L01"]
    assert table.redo_label == "Go to Cerbere"


@pytest.mark.parametrize("move_at_dawn", [move("use", "F04"), move("fix", "life", 3)], ids=str)
def test_drawn_lands_stay_through_a_move_at_dawn_and_its_undo(move_at_dawn):
    table = table_at(opening("F04"), "fix life 1; fix roads 0; sleep")
    scan(table, "L02")
    scan(table, "L03")
    table.play(move_at_dawn)
    assert list(choices(table)) == ["land L02 over L03", "land L03 over L02"]
    assert "Life" in " ".join(play_view(table).summary)
    table.undo()
    assert (table.state.life, table.draft.shown) == (1, ("L02", "L03"))
    table.undo()
    assert (table.state.day, table.draft.shown) == (2, ("L02",))


@pytest.mark.parametrize("seed", range(4))
def test_an_unasked_draw_is_the_same_draw_and_part_of_the_turn(seed):
    script = opening("F01", "F02", "F03"), "road R09"
    asked, unasked = (table_at(*script, seed=seed) for _table in range(2))
    asked.play(move("cross"))
    asked.draw_blind()
    unasked.draws_unasked = True
    unasked.play(move("cross"))
    assert lines(unasked) == ["cross", *lines(asked)]
    unasked.undo()
    assert len(unasked.state.inventory) == 3


def test_two_unasked_losses_in_one_turn_are_those_of_two_turns():
    deck = amended(SAMPLE, [("R15", "cross", "discard, discard")])
    script = opening("F01", "F02", "F03", "F05", "F06"), "road R15"
    asked, unasked = (table_at(*script, deck=deck) for _table in range(2))
    asked.play(move("cross"))
    asked.draw_blind()
    asked.draw_blind()
    unasked.draws_unasked = True
    unasked.play(move("cross"))
    assert (len(unasked.state.inventory), unasked.state) == (3, asked.state)


def test_a_draw_that_leads_to_death_is_never_unasked():
    deck = amended(SAMPLE, [("R15", "cross", "discard, life-9")])
    table = table_at(opening("F01", "F02"), "road R15", deck=deck)
    table.draws_unasked = True
    table.play(move("cross"))
    assert (table.state.prompt, table.state.outcome) == (st.Lose(), None)


def test_undo_never_rerolls_and_seeds_differ():
    lost = set()
    for seed in range(12):
        table = table_at(opening("F01", "F02", "F03"), "road R09; cross", seed=seed)
        table.draw_blind()
        first = lines(table)
        table.undo()
        table.undo()
        table.play(move("cross"))
        table.draw_blind()
        assert lines(table) == first
        lost.add(first[0])
    assert len(lost) == 3


def test_the_blind_discard_is_scanned_or_finished_by_the_app():
    table = table_at(opening(land="L02"), "road R11; cross; fatality X04")
    for card in ("GC", "GA", "GB"):
        scan(table, card)
    assert table.notice == "Enough Green cards are drawn already"
    table.draw_blind()
    assert sorted(lines(table)[0].split()) == ["GA", "GC", "OA", "RA", "thin"]


def test_an_achievement_is_announced_once_and_withdrawn_by_undo():
    table = table_at(opening(), "road R02; cross; meet E09; back attack")
    choices(table)["face; fight"].act()
    assert play_view(table).earned == ("Apocalypse tourist",)
    table.play(move("road", "R01"))
    assert play_view(table).earned == ()
    table.undo()
    table.undo()
    assert "tourist" not in table.store.listing(finished=False)[0].summary


def random_input(random, table):
    view = play_view(table)
    if view.barter:
        cards = [*table.state.inventory, *table.state.allies]
        wares = [ware for stall in view.barter.stalls for ware in stall.wares]
        acts = [
            each.act for each in (view.barter.deal, view.barter.done, *view.barter.payments, *wares)
        ]
        acts += [lambda: table.touch(random.choice(cards))] * (4 if cards else 0)
    else:
        acts = [choice.act for choice in view.choices if not choice.refusal and not choice.fatal]
        acts += [lambda: table.pick(random.choice(view.pickable))] * (3 if view.pickable else 0)
        if view.pack and random.random() < 0.2:
            acts = [lambda: table.touch(random.choice(view.pack).id)]
    random.choice(acts or [choice.act for choice in view.choices])()


@pytest.mark.parametrize("seed", range(6))
def test_undo_redo_and_resume_are_exact_at_every_prompt(seed, tmp_path):
    random, store = Random(seed), Store(tmp_path)
    who = ["", "pytheas", "leopoldine", "hester", "sayadaw", ""][seed].split()
    table = RoadTable.start(store, practice_deck(), "traveller", who, seed=seed)
    states = [table.state]
    while not table.state.outcome:
        random_input(random, table)
        table.notice = ""
        assert play_view(RoadTable(store, store.latest())) == play_view(table)
        if table.head > len(states):
            states.append(table.state)
    assert replay(table.deck, store.record(store.latest())).state == table.state
    store.close()
    store = Store(tmp_path)
    table = RoadTable(store, store.latest())
    for state in reversed(states[:-1]):
        head = table.head
        while table.head == head:
            assert table.undo_label
            table.undo()
        assert table.state == state
    for state in states[1:]:
        table.redo()
        assert table.state == state
    store.close()


def test_a_fatal_step_behind_a_slash_is_marked():
    seen = "fix fatalities 1; road R15; cross; meet E06; back none; face; vision 1 X02; fix life 0"
    table = table_at(opening("F10", land="L02"), seen)
    assert (choices(table)["fatality X02"].note, play_view(table).default) == ("Fatal", "")


def test_every_card_to_move_is_named():
    table = table_at(opening(), "road R11; cross")
    assert play_view(table).chores == (
        "Put a Fatality face down at the end of the row (×2)",
        "Discard the Curse",
    )
    table.undo()
    assert play_view(table).chores[1] == "Put the last Fatality back on its deck (×2)"
    table = table_at(opening("F12", who="leopoldine"), "use F12; fix roads 0; sleep")
    assert play_view(table).chores == ("Turn the Artisanal Elixir upright",)
