"""What the screen says of a reaction."""

from collections import Counter
from dataclasses import replace

import pytest

from companion.games.road.deck.amendments import amended
from companion.games.road.deck.file import practice_deck
from companion.games.road.rules.cards import Kind
from companion.games.road.view.play_view import play_view
from tests.games.road.scripts import SAMPLE, game_at, opening

ENCOUNTERS = SAMPLE.ids[Kind.ENCOUNTER]


def meet(card, back, *items, deck=SAMPLE, then=""):
    script = f"road R15; cross; meet {card}; back {back}; {then}"
    return play_view(game_at(opening(*items), script, deck=deck))


@pytest.mark.parametrize(
    ("items", "worth", "verdict", "button"),
    [
        (["F01"], 1, "You can't pay: you are 3 short", "Move on"),
        (["F01", "F05"], 4, "You can pay", "Trade"),
    ],
)
def test_a_trade_shows_the_colour_the_price_and_whether_it_can_be_paid(
    items, worth, verdict, button
):
    view = meet("E01", "trade", *items)
    ours, theirs = view.encounter.sides
    assert (ours.figure, theirs.icon, theirs.figure) == (worth, "red", 4)
    assert [share.card.id for share in theirs.shares] == ["RA"]
    assert (view.encounter.verdict[0].text, view.choices[0].label) == (verdict, button)


@pytest.mark.parametrize(
    ("card", "back", "headline", "sides"),
    [
        ("E01", "attack+fatality", "The Thief attacks", True),
        ("E05", "trade", "The Wandering Child offers to join you", True),
        ("E07", "trade", "The Bear has nothing to trade", False),
        ("E01", "none", "The Thief has a special reaction", False),
    ],
)
def test_each_reaction_says_what_they_want(card, back, headline, sides):
    view = meet(card, back).encounter
    assert (view.headline, bool(view.sides), bool(view.effect)) == (headline, sides, not sides)
    assert ("fatality" in [chip.icon for chip in view.verdict]) == ("fatality" in back)


def counts(view):
    prospects = view.encounter.prospects
    return [each.backs for each in prospects.each], prospects.backs


def test_destiny_counts_the_backs_under_the_top_card():
    deck = practice_deck()
    script = "road R04; cross; meet E01; back trade"
    view = play_view(game_at(opening(land="L03"), script, deck=deck))
    backs = Counter(deck.cards[card].values["back"][:2] for card in deck.ids[Kind.ENCOUNTER][1:])
    assert counts(view) == ([backs["at"], backs["tr"] - 1, backs["no"]], 18)


def test_backs_that_were_never_seen_are_not_guessed():
    assert counts(meet("E01", "attack")) == ([0, 0, 0], 9)
    deck = amended(SAMPLE, [("E02", "back", "trade+fatality"), ("E03", "back", "none")])
    view = meet("E01", "attack", deck=deck, then="destiny; back none")
    assert counts(view) == ([0, 1, 0], 8)
    assert (
        view.encounter.prospects.note == "1 of the 8 backs adds a Fatality. 7 backs are not known."
    )


def test_a_back_that_went_under_a_short_deck_is_known_for_sure():
    cards = {c.id: c for c in SAMPLE.cards.values() if c.id not in ENCOUNTERS[3:]}
    view = meet("E01", "attack", deck=replace(SAMPLE, cards=cards), then="destiny; back none")
    assert counts(view) == ([1, 0, 0], 1)


def test_with_no_credit_nothing_is_promised():
    game = game_at(opening("F05"), "fix destiny 0; road R15; cross; meet E01; back attack")
    view = play_view(game)
    assert (view.encounter.prospects, view.instruction) == (None, "Face the Thief")


def test_the_result_of_a_fight_stays_for_its_turn_only():
    game = game_at(opening("F07"), "road R15; cross; meet E01; back attack; face; fight")
    fight = play_view(game).fight
    assert (fight.foe.id, fight.verdict.text, fight.ours, fight.theirs) == ("E01", "You win", 3, 2)
    game.pick("R04")
    game.undo()
    assert play_view(game).fight is None


def test_destiny_calls_a_gift_a_gift():
    view = play_view(game_at(opening(), "road R15; cross; meet E02; back attack"))
    assert [chip.text for chip in view.encounter.prospects.each[2].outcome] == ["Gift B"]
