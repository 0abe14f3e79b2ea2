from dataclasses import replace

import pytest

from companion.core.moves import move
from companion.core.replay import replay
from companion.games.road.controller.changing import accept, propose
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.past import Past
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.file import parse_deck, practice_deck
from companion.games.road.deck.lesson import changed, without
from companion.games.road.game import GAME
from companion.games.road.rules import steps as st
from companion.games.road.rules.plot import ending as ending_of
from companion.games.road.rules.plot import without_secrets
from companion.games.road.rules.state import Outcome
from companion.games.road.scenarios.shelf import bundled
from companion.games.road.view.play_view import play_view
from companion.games.road.view.scenario_words import story_so_far
from companion.store.games import Store
from tests.games.road.scenarios.tales import METER, beat, choices, ending, game_of, play, rule

MORNING = "land L03"  # four Road cards, and no effect
NIGHT = "fix roads 0; sleep"
MEET = f"{MORNING}; road R37; cross; meet"


def told(game):
    return getattr(game.state.prompt, "beat", "")


def labels(game):
    return {c.label: ([chip[:2] for chip in c.chips], c.refusal) for c in play_view(game).choices}


def test_the_set_up_gives_the_character_kit_gauges_and_destination():
    set_up = (
        '[setup]\ncharacter = "Hester"\nkit = "torch"\nlife = 2\ndestiny = 0\ndestination = "e"\n'
    )
    state = game_of(set_up=set_up).state

    assert (state.mode, state.character.name, state.inventory) == ("traveller", "Hester", ("F03",))
    assert (state.life, state.energy, state.destiny, state.destination) == (2, 4, 0, "E")
    assert (state.prompt, state.waiting) == (st.PickLand(), ())


def test_a_destination_that_the_deck_lacks_is_rolled_for():
    deck = practice_deck()
    deck = replace(deck, cards={name: card for name, card in deck.cards.items() if name != "C"})
    assert game_of(deck=deck).state.prompt == st.PickDestination()


def test_limits_change_the_days_the_load_and_the_gauges():
    game = game_of("[limits]\ndays = 2\nweight = -2\nenergy = 2\n", script="land L06")  # energy+1
    assert (game.state.energy, game.state.day_limit) == (2, 4)
    play(game, NIGHT)
    assert game.state.land == "C"
    assert play(game, f"fix fatalities 0; {NIGHT}").state.outcome is Outcome.WON
    assert game.summary(game.state).summary.count('"achievements":[]') == 1


@pytest.mark.parametrize(
    ("when", "not_yet", "then"),
    [
        ("dawn 3", f"{MORNING}; {NIGHT}; land L06", NIGHT),
        ("dusk", f"{MORNING}; fix roads 1; road R09", "bypass"),
        ("road obstacle", f"{MORNING}; road R09; bypass; road R11", "turn"),
        ("cross location", f"{MORNING}; road R10; bypass; road R09; cross", "find F05"),
        (
            "encounter animal",
            f"{MEET} E12; back none; face; find F05; road R24; cross; meet E09; back none",
            "face",
        ),
        ("fight lost", f"{MEET} E10; back attack; face", "fight"),
        ("item weapon", f"{MORNING}; road R09; cross; find F04; road R12; cross", "find F05"),
        ("use novel", f"{MORNING}; fix inventory F04 F10; use F04", "use F10"),
        ("limit zone energy", f"{MORNING}; fix moral 0; fix energy 2; road R11", "bypass"),
        ("fatality / dawn 5", f"{MORNING}; fix roads 0; fix fatalities 1", "fatality X01"),
    ],
)
def test_a_beat_waits_for_its_cue_and_for_the_card_to_be_over(when, not_yet, then):
    game = game_of(beat("it", when), script=not_yet)
    assert told(game) == ""
    assert told(play(game, then)) == "it"


def test_a_beat_is_told_once_and_never_plays_itself():
    game = game_of(beat("it", "road", 'effect = "moral-1"'), script=f"{MORNING}; road R09; bypass")
    assert (told(game), game.state.moral) == ("it", 4)
    play(game, "story it; road R10; bypass")
    assert (told(game), game.state.moral) == ("", 3)


def test_a_choice_costs_its_line_and_comes_back_later():
    ask = beat("ask", "start", choices('effect = "life-1, finding", sets = "kind"', ""))
    later = beat("thanks", "dawn", 'if = "kind"') + beat("curse", "dawn", 'if = "not kind"')
    game = game_of(ask, later, script=f"story ask 1; find F05; {MORNING}; {NIGHT}")
    assert (game.state.life, game.state.inventory, told(game)) == (3, ("F05",), "thanks")
    assert told(game_of(ask, later, script=f"story ask 2; {MORNING}; {NIGHT}")) == "curse"


def test_a_beat_that_the_one_before_has_ruled_out_is_dropped_for_good():
    first, second = beat("a", "road", 'sets = "done"'), beat("b", "road", 'if = "not done"')
    game = game_of(first, second, script=f"{MORNING}; road R09; bypass; story a")
    assert (told(game), game.state.plot.due) == ("", frozenset())


def test_choices_show_their_costs_and_why_they_are_closed():
    ways = choices('effect = "need rope"', 'effect = "discard"', 'effect = "moral-1", meter = 1')
    game = game_of(METER, beat("ask", "start", ways))
    assert labels(game) == {
        "Choice 1": ([], "Needs the Rope"),
        "Choice 2": ([], "You carry nothing"),
        "Choice 3": ([("meter", "+1"), ("moral", "−1")], ""),
    }
    assert play_view(game).default == ""


def test_an_item_can_be_used_before_a_fatal_beat():
    blow = beat("blow", "limit zone", 'effect = "life-1"')
    game = game_of(blow, script=f"{MORNING}; fix add F19; fix life 0")
    assert [c.key for c in play_view(game).choices] == ["story blow", "use F19"]
    assert play(game, "use F19; story blow").state.outcome is None


def test_a_rule_holds_each_time_and_shows_in_previews():
    game = game_of(
        METER, "vital = true\n", rule("turn", "meter = -1"), script=f"{MORNING}; road R11"
    )
    assert labels(game)["Turn around"][0] == [("road", "+2"), ("meter", "−1")]
    play(game, "turn; road R09")
    assert [c.label for c in play_view(game).choices if c.fatal] == ["Turn around"]
    assert play(game, "turn").state.outcome is Outcome.STORY


@pytest.mark.parametrize(("meter", "end"), [(2, "short"), (3, "rich"), (4, "richer")])
def test_arriving_wins_only_with_the_goal_and_the_first_ending_that_fits_is_told(meter, end):
    ends = ending("richer", "won", "meter > 3") + ending("rich", "won")
    ends += ending("died", "lost", "not arrived") + ending("short", "lost")
    script = f"{MORNING}; {NIGHT}; fix fatalities 0; fix meter {meter}; {NIGHT}"
    game = game_of("[limits]\ndays = 2\n", METER, "goal = 3\n", ends, script=script)
    assert ending_of(game.deck.scenario, game.state).id == end


def test_a_choice_may_end_the_game_and_says_so():
    game = game_of(beat("ask", "start", choices('ends = "lost"', 'ends = "won"', "")))
    assert [c.note for c in play_view(game).choices] == ["Fatal", "The scenario is won", ""]
    assert play(game, "story ask 2").state.outcome is Outcome.WON


def test_secrets_are_drawn_evenly_and_stay_the_same_for_a_game():
    top = 'secrets = ["mill / dam / barn"]'
    drawn = [min(game_of(top=top, seed=seed).state.plot.flags) for seed in (*range(60), 0)]
    assert drawn[0] == drawn[-1]
    assert min(map(drawn.count, ("mill", "dam", "barn"))) >= 12


def test_nothing_that_a_player_sees_tells_two_secret_futures_apart():
    def seen(secret, price):
        game = game_of(
            METER,
            rule("dawn", f'meter = -1\nif = "{secret}-known"'),
            beat("ask", "road", choices(f'sets = "{secret}"', 'effect = "moral-1"')),
            beat(
                secret, "now", f'if = "{secret}"\neffect = "life-{price}"\nsets = "{secret}-known"'
            ),
            ending(secret, "won"),
            top=f'secrets = ["{secret}-a / {secret}-b"]',
            script=f"{MORNING}; road R09",
        )
        views = []
        for script in ("", "bypass"):
            play(game, script)
            known = without_secrets(game.deck, game.state)
            views += [play_view(game), story_so_far(game.deck, game.state), known]
        return views

    assert seen("trap", 9) == seen("gift", 0)


def test_undo_takes_a_choice_back_with_its_flags():
    game = game_of(METER, beat("ask", "start", choices('sets = "kind", meter = 1', "")))
    before = game.state
    play(game, "story ask 1").undo()
    assert (game.state, game.redo_label) == (before, "Choice 1")


def test_a_stored_game_keeps_its_own_copy_through_teaching_and_replays_with_it(tmp_path):
    store = Store(tmp_path)
    tale = beat("ask", "road", choices('effect = "moral-1"', "")).replace(
        "Text of", "{0} \\\" ''' é"
    )
    game = game_of(tale, store=store, script=f"{MORNING}; road R09; bypass; story ask 1")
    game.teach(changed(game.deck.cards["R01"], {"name": "Mall"}))
    stored = store.latest()
    deck = parse_deck(stored.deck, "copy")

    assert RoadController(store, stored).deck.scenario == game.deck.scenario
    assert not GAME.replays_alone(deck)
    assert replay(GAME, deck, store.record(stored)).state == game.state
    assert "no scenario" in replay(GAME, practice_deck(), store.record(stored)).refusal
    store.close()


def test_a_record_of_a_bundled_scenario_replays_by_itself():
    done = replay(
        GAME, practice_deck(), "Scenario The-Ledger 7\nfind F01\nfind F02\nfind F04\nSTORY Book 1"
    )
    assert (
        done.summary().items() >= {"meter": done.state.meter, "beats": ["book"], "moral": 3}.items()
    )
    assert GAME.replays_alone(replace(practice_deck(), scenario=bundled()["the-ledger"]))


def test_an_authors_braces_are_only_text():
    odd = beat("ask", "start").replace('title = "ask"', 'title = "{card} {"')
    game = game_of(
        METER.replace("Lead", "{0}"), odd, "meter = 1\n", script="story ask; fix meter 1"
    )
    assert game.log()[-3:] == ["A scene of the story: “{card} {”", "{0} +1", "Corrected: {0} 1"]


def test_a_road_cards_type_is_asked_for_and_is_no_correction():
    deck = with_card(practice_deck(), without(practice_deck().cards["R09"], ["type"]))
    game = game_of(
        METER, rule("bypass location", "meter = 1"), deck=deck, script=f"{MORNING}; road R09"
    )
    game.lessons.ask_ahead()
    assert (game.draft.question.card, game.draft.question.key) == ("R09", "type")
    game.teach(changed(deck.cards["R09"], {"type": "location"}))
    game.lessons.go_on()
    assert (play(game, "bypass").state.meter, game.state.tally.corrected) == (3, False)


def _mended(game, line, *moves):
    past = Past(game)
    change = past.rechosen([played.line for played in past.moves].index(line), moves)
    proposal = propose(past, change)
    accept(past, change, proposal.replayed)
    return proposal


def test_changing_a_choice_replays_the_story_that_follows():
    ask = beat("ask", "start", choices('sets = "kind"', ""))
    later = beat("thanks", "road", 'if = "kind"\nmeter = 1') + beat(
        "curse", "road", 'if = "not kind"\nmeter = -1'
    )
    game = game_of(
        METER,
        ask,
        later,
        script=f"story ask 1; {MORNING}; road R09; bypass; story thanks; road R10",
    )

    assert _mended(game, "story ask 1", move("story", "ask", 2)).misfit is None
    assert (list(game.state.plot.told), game.state.meter, game.state.card) == (
        ["ask", "curse"],
        1,
        "R10",
    )
    assert "Lead 1, not 3" in game.log()


def test_a_change_never_answers_one_beat_with_the_choice_made_for_another():
    two = choices('effect = "life-1"', "")
    game = game_of(
        beat("a", "bypass", two),
        beat("b", "turn", two),
        script=f"{MORNING}; road R09; bypass; story a 1; road R10",
    )

    assert _mended(game, "bypass", move("turn")).misfit.move == move("road", "R10")
    assert (told(game), game.state.life) == ("b", 4)


@pytest.mark.parametrize(("weapon", "taken"), [("F04", "face; refuse"), ("F14", "face; fight")])
def test_confirm_takes_no_fight_that_costs_more_than_refusing(weapon, taken):
    script = f"{MEET} E12; fix add {weapon}; back attack"
    assert play_view(game_of(METER, rule("fight", "meter = -1"), script=script)).default == taken
