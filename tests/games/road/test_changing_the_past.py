"""Changing an earlier move, with no screen."""

import json
from contextlib import closing
from random import Random

import pytest
from typer.testing import CliRunner

from companion.bench.storage import new_bot_game, play_turn
from companion.cli import app
from companion.core.replay import replay
from companion.games.road.controller.changing import accept, propose
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.past import Past
from companion.games.road.controller.summary import Summary
from companion.games.road.deck.amendments import amended
from companion.games.road.deck.file import parse_deck
from companion.games.road.game import GAME as ROAD
from companion.games.road.rules.cards import REQUIRED
from companion.games.road.rules.moves import parse_move
from companion.games.road.view import changes as words
from companion.games.road.view.play_view import play_view
from companion.store.games import Store
from tests.games.road.scripts import after, game_at, opening, refusal


def place(past, line):
    return [played.line for played in past.moves].index(line)


def value(game, text):
    past, (card, key, written) = Past(game), text.split(" ", 2)
    return past, past.revalued([amended(game.deck, [(card, key, written)]).cards[card]])


def card(game, line, other):
    past = Past(game)
    return past, past.redrawn(place(past, line), line.split()[1], other)


def choice(game, line, *others):
    past = Past(game)
    return past, past.rechosen(place(past, line), [*map(parse_move, others)])


def changed_to(past, change, way="replayed"):
    """Accept a change, and return what its page would have said."""
    proposal = propose(past, change)
    rewrite = getattr(proposal, way)
    said = words.misfit_words(past, proposal), *words.outcome(past, rewrite)
    accept(past, change, rewrite)
    assert replayed(past.game) == past.game.state
    return said


def record(game):
    return game.store.record(game.store.game(game.stored.id))


def replayed(game):
    stored = game.store.game(game.stored.id)
    done = replay(ROAD, parse_deck(stored.deck, "game"), record(game))
    assert done.refusal is None
    return done.state


FITS = "All the later moves still fit."
TWO_CARDS = "road R01; bypass; road R16; cross; find F04"


def test_a_value_counts_from_when_its_card_turned_up():
    game = game_at(opening(), TWO_CARDS)
    said = changed_to(*value(game, "R01 bypass moral-1"))
    assert said == (FITS, "Energy 4, not 3", "Moral 3, not 4")
    assert game.log()[-3:] == ["Change to day 1: the values of Shopping Center", *said[1:]]
    assert play_view(game).summary == tuple(game.log()[-3:])
    assert (game.undo_label, game.state.inventory) == ("Change to an earlier move", ("F04",))
    assert value(game, "R01 bypass moral-1")[1] is None


def test_a_second_change_replaces_the_first_and_both_stay_in_the_log():
    game = game_at(opening(), TWO_CARDS)
    changed_to(*value(game, "R01 bypass moral-1"))
    assert changed_to(*value(game, "R01 bypass energy-1"))[1:] == (
        "Energy 3, not 4",
        "Moral 4, not 3",
    )
    assert sum("Change to day" in line for line in game.log()) == 2
    assert "fix value" not in record(game)


def test_a_card_that_was_only_discarded_unused_has_nothing_to_change():
    game = game_at("start survivor; destination A; land L01 over L03")
    assert value(game, "L03 effect life-1")[1] is None


def test_later_moves_follow_a_misread_item():
    game = game_at(opening(), "fix life 2", TWO_CARDS, "use F04")
    assert changed_to(*card(game, "find F04", "F13")) == (FITS, "Life 2, not 3")
    assert "use F13" in record(game)
    assert "F04" not in game.state.drawn


def test_forced_moves_come_and_go():
    game = game_at(opening("F02"), "road R05; cross; choose 1; road R15; bypass")
    assert changed_to(*value(game, "F02 tags no")) == (FITS, "Life 3, not 4")
    assert changed_to(*value(game, "R05 cross market 1 1 1")) == (FITS, "Life 4, not 3")


def test_an_item_that_was_never_used_comes_back():
    game = game_at(opening("F04"), "use F04; road R15; bypass")
    past = Past(game)
    assert past.other_choices(place(past, "use F04"))[1] == [()]
    assert "You now have: Tin Can" in changed_to(*choice(game, "use F04"))
    assert play_view(game).chores == ("Keep with your items: Tin Can",)


def test_a_misfit_is_named_and_the_game_can_go_on_from_there():
    game = game_at(opening("F01"), "road R01; cross; find F04; find F05; find F06; find F07")
    game.play(parse_move("fix value F01 weight 0"))
    said = changed_to(*choice(game, "cross", "bypass"))
    assert said[0] == (
        "Day 1: “Take Tin Can” no longer fits."
        " The game now asks for something else: Flip the next Road card."
    )
    assert said[-1] == "4 cards to put back"
    logged = words.in_full(game.deck, game.last[-1])[-1]
    assert logged.endswith("in the order drawn: Tin Can, Hammer, Brass Knuckles, Saucepan")
    assert (game.state.inventory, game.state.energy) == (("F01",), 3)
    assert game.deck.cards["F01"].weight == 0


def test_only_the_difference_keeps_every_move():
    game = game_at(opening(), TWO_CARDS)
    before = record(game)
    said = changed_to(*value(game, "R01 bypass encounter, moral-2"), "corrected")
    assert said[1:] == ("Energy 4, not 3", "Moral 2, not 4")
    fixes = "fix value R01 bypass encounter, moral-2\nfix energy 4\nfix moral 2\nfix past\n"
    assert record(game) == before + fixes
    assert value(game, "R01 bypass encounter, moral-2")[1] is None
    assert changed_to(*value(game, "R01 cross nothing"), "corrected")[1:] == (
        "Your gauges and cards stay as they are",
    )


@pytest.mark.parametrize(
    ("line", "way", "moral"),
    [
        ("encounter, moral-1", "corrected", 3),
        ("moral-1", "replayed", 3),
        ("energy-1", "replayed", 4),
    ],
)
def test_a_difference_counts_once_however_often_its_value_is_changed(line, way, moral):
    game = game_at(opening(), TWO_CARDS)
    for cost in (2, 3):
        changed_to(*value(game, f"R01 bypass encounter, moral-{cost}"), "corrected")
        assert game.state.level("moral") == 4 - cost
    changed_to(*value(game, f"R01 bypass {line}"), way)
    assert game.state.level("moral") == moral


def test_a_difference_is_kept_as_one_by_later_changes_and_a_figure_set_by_hand_as_it_is():
    game = game_at(opening(), "road R15; bypass", TWO_CARDS, "fix energy 2")
    changed_to(*value(game, "R01 bypass encounter, energy-1, moral-1"), "corrected")
    assert changed_to(*value(game, "R15 bypass moral-2, energy-1")) == (FITS, "Moral 1, not 3")
    assert changed_to(*value(game, "R15 bypass nothing")) == (FITS, "Moral 3, not 1")


def test_a_random_loss_is_never_drawn_again():
    game = game_at(opening("F01", "F02", "F05"), "road R01; bypass; road R09; cross")
    game.draw_blind()
    kept = game.state.inventory
    changed_to(*value(game, "R01 bypass discard if any"))  # which now comes first
    game.draw_blind()
    assert game.state.inventory == kept


def test_a_change_may_end_the_game_and_undo_opens_it_again():
    game = game_at(opening(), TWO_CARDS)
    said = changed_to(*value(game, "R01 bypass life-5"))
    assert "The game would be over by then: Your wounds were too much" in said[0]
    assert [listed.outcome for listed in game.store.listing(finished=True)] == ["life"]
    game.undo()
    assert (game.store.count(finished=True), game.state.inventory) == (0, ("F04",))


def test_an_achievement_goes_with_the_move_that_earned_it():
    meeting = "road R15; cross; meet E07; back attack; face; sacrifice E05; road R16"
    game = game_at(opening("E05"), meeting)

    def earned():
        return json.loads(game.store.listing(finished=False)[0].summary)["achievements"]

    assert earned() == ["survive"]
    changed_to(*choice(game, "sacrifice E05", "refuse"))
    assert (earned(), game.state.allies) == ([], ("E05",))


def test_the_moves_before_a_change_are_not_played_again(monkeypatch):
    game = game_at(opening(), TWO_CARDS)
    past, change = card(game, "find F04", "F05")
    monkeypatch.setattr("companion.games.road.rules.lines._move", lambda *_: None)  # a rule's fix
    accept(past, change, propose(past, change).replayed)
    assert (game.state.energy, game.state.inventory) == (3, ("F05",))


def test_the_land_and_the_destination_can_be_corrected():
    game = game_at(opening(), "fix land L03; fix destination B")
    state = game.state
    assert (state.land, state.destination, state.drawn, state.energy) == ("L03", "B", {"L03"}, 4)
    chosen = game_at("start survivor; destination A; land L01 over L02; fix land L02")
    assert chosen.state.drawn == {"L01", "L02"}
    last_night = opening(), "fix day 5; fix roads 0"
    assert after(*last_night, "fix destination B; sleep")["life"] == 2
    assert game_at(*last_night, "sleep; fix destination B").state.land == "B"
    assert refusal(*last_night, "sleep; fix land L02") == "No Land has been chosen for today"
    assert refusal("start survivor; fix destination B") == "Choose your Destination first"
    assert "not a Land" in refusal(opening(), "fix land R01")


def any_change(past, random):
    """One that the page of a random moment offers."""
    deck = past.game.deck
    while True:
        at, how = random.randrange(1, len(past.moves)), random.randrange(3)
        about = random.choice(past.cards(at) or [""])
        if how == 0 and about:
            kind = deck.cards[about].kind
            key, other = random.choice(REQUIRED[kind]), deck.cards[random.choice(deck.ids[kind])]
            key = "weight" if key == "type" else key
            values = {**deck.cards[about].values, key: other.values[key]}
            if change := past.revalued([type(other)(about, kind, values)]):
                return change
        elif how == 1 and (found := past.stand_ins(at, about))[1]:
            return past.redrawn(found[0], about, random.choice(found[1]))
        elif how == 2 and (found := past.other_choices(at))[1]:
            return past.rechosen(found[0], random.choice(found[1]))


def reopened(store):
    return RoadController(store, store.latest())


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_any_change_of_a_bots_game_exports_restarts_and_is_one_undo(tmp_path, seed):
    random, road = Random(seed), CliRunner().invoke
    with closing(Store(tmp_path)) as store:
        new_bot_game(store, seed)
    for _change in range(3):
        with closing(Store(tmp_path)) as store:
            game = reopened(store)
            for _turn in range(random.randrange(4, 25)):
                if not game.state.outcome:
                    play_turn(game)
            if game.state.outcome:
                game.undo()
            past, old = Past(game), (game.state, record(game), game.log())
            proposal = propose(past, change := any_change(past, random))
            rewrite = random.choice([proposal.replayed, proposal.corrected or proposal.replayed])
            assert all((words.heading(past, proposal), *words.outcome(past, rewrite)))
            assert words.misfit_words(past, proposal)
            assert record(game) == old[1]  # a preview stores nothing
            accept(past, change, rewrite)
            new = game.state, record(game), game.log()
            assert game.state == rewrite.moves[-1].state == replayed(game)
            assert game.past()[: rewrite.kept] == past.moves[: rewrite.kept]
            assert play_view(game).summary[0] == words.heading(past, proposal)
        (file := tmp_path / "record.txt").write_text(
            road(app, ["export", "--data", str(tmp_path)]).stdout
        )
        told = json.loads(road(app, ["replay", "--json", str(file)]).stdout)
        assert told.items() >= ROAD.public_state(game.deck, game.state).items()
        with closing(Store(tmp_path)) as store:
            game = reopened(store)
            assert (game.state, record(game), game.log()) == new
            (listed,) = store.listing(finished=bool(game.state.outcome))
            assert Summary(**json.loads(listed.summary)).corrected
            game.undo()
            assert (game.state, record(game), game.log()) == old
            assert play_view(game).summary == ("Undone: Change to an earlier move",)
            game = reopened(store)
            game.redo()
            assert (game.state, record(game), game.log()) == new


@pytest.mark.parametrize("line", ["cross", "choose 1"])
def test_wrong_choice_offers_the_other_option_of_the_same_action(line):
    road = "fix value R16 cross energy-1 / life-2; road R16; cross; choose 1"
    game = game_at(opening(), road)
    past = Past(game)
    at, ways = past.other_choices(place(past, line))
    offered = {words.choice_words(past, at, way): way for way in ways}
    assert "Cross through (1)" not in [label for label, _note in offered]
    changed_to(past, past.rechosen(at, offered["Cross through (2)", "Life −2"]))
    assert (game.state.level("life"), game.state.level("energy")) == (2, 4)
    assert "“Cross through (2)”, not “Cross through (1)”" in play_view(game).summary[0]
