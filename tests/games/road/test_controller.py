from random import Random

import pytest

from card_markers import Series, marker_of
from companion.core.moves import move
from companion.core.replay import replay
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.amendments import amended
from companion.games.road.deck.file import practice_deck
from companion.games.road.game import GAME as ROAD
from companion.games.road.rules import steps as st
from companion.games.road.view.play_view import play_view
from companion.store.games import Store
from tests.games.road.scripts import SAMPLE, game_at, lines, opening


def choices(game):
    return {choice.key: choice for choice in play_view(game).choices}


def scan(game, card, series=Series.OWN):
    game.scan(marker_of(series, card))


def test_each_action_is_previewed():
    game = game_at(opening(), "road R06")
    assert choices(game)["cross"].refusal == "Needs the Rope"
    assert [chip[:2] for chip in choices(game)["bypass"].chips] == [
        ("energy", "−1"),
        ("encounter", ""),
    ]
    assert play_view(game).default == "bypass"


def test_a_fatal_action_is_marked_and_not_highlighted():
    game = game_at(opening(), "road R10")
    assert {key: c.fatal for key, c in choices(game).items()} == {
        "cross": True,
        "bypass": False,
        "turn": True,
    }
    assert choices(game)["bypass"].note == "Takes Life to 0"
    assert play_view(game).default == "bypass"
    assert choices(game_at(opening(), "road R14"))["bypass"].note.startswith("Fatal, unless")


def test_a_card_with_one_way_plays_itself_unless_there_is_a_rescue():
    assert lines(game_at(opening(), "road R03")) == ["road R03", "cross", "choose 2"]
    assert "use GB" in choices(game_at(opening("GB"), "road R03"))
    assert not game_at(opening(), "fix life 0; road R03").state.outcome


def test_windows_with_nothing_to_decide_close_themselves():
    game = game_at(opening(), "fix destiny 0; road R02; cross; meet E01; back trade")
    assert lines(game) == ["back trade", "face", "pass", "leave"]


def test_passing_asks_again_only_if_something_was_found_since():
    assert lines(game_at(opening("F08"), "road R07; cross; pass")) == ["pass", "leave"]
    game = game_at(opening("F04"), "road R04; cross; meet E02; back trade; face; pass; find F01")
    assert isinstance(game.state.prompt, st.Leaving)


def test_the_day_never_ends_itself_and_food_is_offered_in_the_limit_zone():
    game = game_at(opening("F04", "F11", land="L02"), "road R10; bypass")
    assert list(choices(game)) == ["sleep", "use F04"]
    assert (choices(game)["sleep"].fatal, play_view(game).default) == (True, "use F04")


def test_the_destination_is_shown_before_day_five_ends():
    game = game_at("start survivor; destination B; land L02; fix day 5; fix life 1; road R02; turn")
    assert play_view(game).face.title == "Peak"
    assert choices(game)["sleep"].fatal


def test_the_reaction_shows_both_strengths_and_takes_one_touch():
    game = game_at(opening("F06"), "road R02; cross; meet E01")
    scan(game, "attack", Series.BACK)
    assert [side.figure for side in play_view(game).encounter.sides] == [1, 2]
    assert list(choices(game)) == ["face; fight", "face; refuse", "destiny"]
    game.destiny()
    assert play_view(game).chores == ("Put the top Encounter card under the deck",)
    assert play_view(game, [marker_of(Series.BACK, "attack")]).default == ""
    assert play_view(game, [marker_of(Series.BACK, "trade")]).default == "back trade"
    assert play_view(game).default == ""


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
    game = game_at(opening(), "road R02; turn")
    before = game.state
    scan(game, card, series)
    assert (game.state, game.notice) == (before, notice)


def test_a_card_believed_discarded_can_be_accepted():
    game = game_at(opening(), "road R02; turn")
    scan(game, "R02")
    assert play_view(game).default == ""
    choices(game)["accept"].act()
    assert lines(game) == ["fix return R02", "road R02"]


def test_a_scan_never_spends():
    game = game_at(opening("F04"), "fix life 1")
    scan(game, "F04")
    assert (game.state.life, play_view(game).default) == (1, "use F04")


def test_both_lands_are_kept_through_undo():
    game = game_at("start survivor; destination A")
    scan(game, "L01")
    assert play_view(game).default == ""
    scan(game, "L02")
    choices(game)["land L01 over L02"].act()
    assert play_view(game).chores == ("Discard Diomede", "Deal 5 Road cards")
    game.undo()
    assert play_view(game).chores[0] == "Put 5 Road cards back on their deck"
    assert list(choices(game)) == ["land L01 over L02", "land L02 over L01"]
    assert game.redo_label == "Go to Cerbere"


@pytest.mark.parametrize("move_at_dawn", [move("use", "F04"), move("fix", "life", 3)], ids=str)
def test_drawn_lands_stay_through_a_move_at_dawn_and_its_undo(move_at_dawn):
    game = game_at(opening("F04"), "fix life 1; fix roads 0; sleep")
    scan(game, "L02")
    scan(game, "L03")
    game.play(move_at_dawn)
    assert list(choices(game)) == ["land L02 over L03", "land L03 over L02"]
    assert "Life" in " ".join(play_view(game).summary)
    game.undo()
    assert (game.state.life, game.draft.shown) == (1, ("L02", "L03"))
    game.undo()
    assert (game.state.day, game.draft.shown) == (2, ("L02",))


@pytest.mark.parametrize("seed", range(4))
def test_an_unasked_draw_is_the_same_draw_and_part_of_the_turn(seed):
    script = opening("F01", "F02", "F03"), "road R09"
    asked, unasked = (game_at(*script, seed=seed) for _game in range(2))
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
    asked, unasked = (game_at(*script, deck=deck) for _game in range(2))
    asked.play(move("cross"))
    asked.draw_blind()
    asked.draw_blind()
    unasked.draws_unasked = True
    unasked.play(move("cross"))
    assert (len(unasked.state.inventory), unasked.state) == (3, asked.state)


def test_a_draw_that_leads_to_death_is_never_unasked():
    deck = amended(SAMPLE, [("R15", "cross", "discard, life-9")])
    game = game_at(opening("F01", "F02"), "road R15", deck=deck)
    game.draws_unasked = True
    game.play(move("cross"))
    assert (game.state.prompt, game.state.outcome) == (st.Lose(), None)


def test_undo_never_rerolls_and_seeds_differ():
    lost = set()
    for seed in range(12):
        game = game_at(opening("F01", "F02", "F03"), "road R09; cross", seed=seed)
        game.draw_blind()
        first = lines(game)
        game.undo()
        game.undo()
        game.play(move("cross"))
        game.draw_blind()
        assert lines(game) == first
        lost.add(first[0])
    assert len(lost) == 3


def test_the_blind_discard_is_scanned_or_finished_by_the_app():
    game = game_at(opening(land="L02"), "road R11; cross; fatality X04")
    for card in ("GC", "GA", "GB"):
        scan(game, card)
    assert game.notice == "Enough Green cards are drawn already"
    game.draw_blind()
    assert sorted(lines(game)[0].split()) == ["GA", "GC", "OA", "RA", "thin"]


def test_an_achievement_is_announced_once_and_withdrawn_by_undo():
    game = game_at(opening(), "road R02; cross; meet E09; back attack")
    choices(game)["face; fight"].act()
    assert play_view(game).earned == ("Apocalypse tourist",)
    game.play(move("road", "R01"))
    assert play_view(game).earned == ()
    game.undo()
    game.undo()
    assert "tourist" not in game.store.listing(finished=False)[0].summary


def random_input(random, game):
    view = play_view(game)
    if view.barter:
        cards = [*game.state.inventory, *game.state.allies]
        wares = [ware for stall in view.barter.stalls for ware in stall.wares]
        acts = [
            each.act
            for each in (*(deal.choice for deal in view.barter.deals), view.barter.done, *wares)
        ]
        acts += [lambda: game.touch(random.choice(cards))] * (4 if cards else 0)
    else:
        acts = [choice.act for choice in view.choices if not choice.refusal and not choice.fatal]
        acts += [lambda: game.pick(random.choice(view.pickable))] * (3 if view.pickable else 0)
        if view.pack and random.random() < 0.2:
            acts = [lambda: game.touch(random.choice(view.pack).id)]
    random.choice(acts or [choice.act for choice in view.choices])()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_undo_redo_and_resume_are_exact_at_every_prompt(seed, tmp_path):
    random, store = Random(seed), Store(tmp_path)
    who = ["", "pytheas", "leopoldine", "hester", "sayadaw", ""][seed].split()
    game = RoadController.start(store, practice_deck(), "traveller", who, seed=seed)
    states = [game.state]
    while not game.state.outcome:
        random_input(random, game)
        game.notice = ""
        assert play_view(RoadController(store, store.latest())) == play_view(game)
        if game.head > len(states):
            states.append(game.state)
    assert replay(ROAD, game.deck, store.record(store.latest())).state == game.state
    store.close()
    store = Store(tmp_path)
    game = RoadController(store, store.latest())
    for state in reversed(states[:-1]):
        head = game.head
        while game.head == head:
            assert game.undo_label
            game.undo()
        assert game.state == state
    for state in states[1:]:
        game.redo()
        assert game.state == state
    store.close()


def test_a_fatal_step_behind_a_slash_is_marked():
    seen = "fix fatalities 1; road R15; cross; meet E06; back none; face; vision 1 X02; fix life 0"
    game = game_at(opening("F10", land="L02"), seen)
    assert (choices(game)["fatality X02"].note, play_view(game).default) == ("Fatal", "")


def test_every_card_to_move_is_named():
    game = game_at(opening(), "road R11; cross")
    assert play_view(game).chores == (
        "Put a Fatality face down at the end of the row (×2)",
        "Discard the Curse",
    )
    game.undo()
    assert play_view(game).chores[1] == "Put the last Fatality back on its deck (×2)"
    game = game_at(opening("F12", who="leopoldine"), "use F12; fix roads 0; sleep")
    assert play_view(game).chores == ("Turn the Artisanal Elixir upright",)
