"""What the story says after a choice, and about a meter that is full."""

import pytest

from companion.games.road.controller.controller import RoadController
from companion.games.road.rules.plot import without_secrets
from companion.games.road.scenarios.shelf import bundled
from companion.games.road.view.play_view import play_view
from companion.games.road.view.scenario_words import story_so_far
from companion.games.road.view.spoken import aloud
from companion.language import LANGUAGES
from tests.games.road.scenarios.tales import METER, beat, choices, deck_of, game_of, play, rule
from tests.games.road.scenarios.test_files import found

FIRST = beat("first", "start", choices('sets = "kind", reply = "He nods."', ""))
BY_FLAG = 'reply = [{ if = "kind", text = "He knows you." }, { text = "He stares." }]'
SECOND = beat("second", "start", choices(BY_FLAG))


def reply(game):
    return (told := play_view(game).reply) and told.text


@pytest.mark.parametrize(
    ("choice", "replies"), [(1, ["He nods.", "He knows you."]), (2, [None, "He stares."])]
)
def test_the_first_reply_that_fits_is_told(choice, replies):
    game = game_of(FIRST, SECOND)
    told = [reply(play(game, move)) for move in (f"story first {choice}", "story second")]
    assert told == replies


def test_a_reply_takes_no_input_and_stays_until_the_next_one():
    game = game_of(FIRST, script="story first 1")
    assert reply(RoadController(game.store, game.store.game(game.stored.id))) == "He nods."
    assert "He nods." in aloud(game.deck, game.state, play_view(game), game.last).news
    assert reply(play(game, "land L03")) is None
    while game.state.plot.told:
        game.undo()
    assert (reply(game), game.state.plot.replies) == (None, {})


def test_the_story_so_far_keeps_the_reply_that_was_told_and_not_one_that_fits_later():
    game = game_of(SECOND, FIRST, script="story second; story first 1")
    texts = " ".join(entry.text for entry in story_so_far(game.deck, game.state).entries)
    assert ("He stares." in texts, "He knows you." in texts) == (True, False)


def test_the_odds_are_told_no_reply():
    game = game_of(FIRST, SECOND, script="story first 1")
    assert "He " not in repr(without_secrets(game.deck, game.state))


@pytest.mark.parametrize(
    "written",
    ['"Yes."', '{ en = "Yes.", fr = "Oui." }', '{ text = "Yes." }', '[{ Text = "Yes." }]'],
)
def test_a_reply_may_be_written_in_any_of_these_ways(written):
    (answer,) = deck_of(beat("a", "start", choices(f"reply = {written}"))).scenario.beats[0].answers
    assert [str(each.text) for each in answer.replies] == ["Yes."]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("3", "choice 1, reply: write some text in quotes"),
        (f'"{"a" * 201}"', "choice 1, reply: "),
        ('[{ if = "day > 2" }]', "choice 1, reply 1, text: it is missing"),
        ('[{ if = "knid", text = "Hm." }]', 'choice 1, reply 1, if: nothing sets "knid"'),
        ('[{ text = "Hm." }, { text = "Ha." }]', "choice 1, reply 2: it is unreachable"),
    ],
)
def test_a_mistake_in_a_reply_is_named_with_its_place(written, said):
    (mistake,) = found(beat("a", "start", choices(f"reply = {written}")))
    assert said in mistake


@pytest.mark.parametrize("name", bundled())
def test_every_bundled_choice_always_has_a_reply_in_every_language(name):
    for answer in (a for each in bundled()[name].beats for a in each.answers if a.label.texts):
        assert not any(answer.replies[-1].condition)
        assert all(each.text.texts.keys() == set(LANGUAGES) for each in answer.replies)


def test_a_choice_that_cannot_raise_a_full_meter_says_so():
    gift, by_rule = beat("gift", "start", choices("meter = 1", "")), rule("turn", "meter = 1")
    game = game_of(METER.replace("start = 2", "start = 4"), by_rule, gift)

    def chips():
        return [[chip.text for chip in c.chips if chip.icon == "meter"] for c in view().choices]

    def view():
        return play_view(game)

    assert chips() == [["Lead full"], []]
    play(game, "story gift 1")
    assert "The “Lead” meter is already full" in view().summary
    play(game, "land L03; road R06")
    assert chips()[2] == ["Lead full"]
