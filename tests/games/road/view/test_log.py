"""The log, card by card."""

import pytest

from companion.games.road.view.log import SET_UP, log_entries, notable_moves
from companion.store.games import Store
from tests.games.road.scripts import game_at, opening
from tests.ui.tours.bot_game import bot_game

MEET = "road R15; cross; meet"


def entries(*script, items=()):
    """Those that follow the opening."""
    start = len(game_at(opening(*items)).past())
    game = game_at(opening(*items), *script)
    return [entry for entry in log_entries(game.deck, game.past()) if entry.at >= start]


def test_a_cost_is_logged_with_its_card_and_after_what_came_between():
    field = "fix value R16 cross finding, encounter, moral-1; road R16; cross"
    log = entries(field, "find F01; drop F13; meet E01; back attack; face", items=["F08", "F13"])
    assert [(entry.card.id, entry.text) for entry in log[1:]] == [
        ("R16", "You cross the Field."),
        ("F01", "You find the Rope."),
        ("F13", "You drop the Raw Meat."),
        ("E01", "The Thief beats you, 2 against 0. You lose 1 Life."),
        ("R16", "Field: You lose 1 Moral."),
    ]
    assert log[-1].at == log[1].at


@pytest.mark.parametrize(
    ("script", "text"),
    [
        ("road R06", "You come to the Raised Bridge."),
        ("road R03", "You cross the Darkness. You lose 1 Life."),
        (f"{MEET} E07; back none; face", "You meet the Bear. You lose 2 Life and 1 Energy."),
        (f"{MEET} E05; back trade; face; recruit", "The Wandering Child joins you."),
        (
            f"{MEET} E05; back trade; face; decline",
            "The Wandering Child offers to join you. You decline.",
        ),
        (
            f"{MEET} E01; back none; destiny; back attack; destiny; back trade+fatality; face",
            "The Thief attacks. You spend 2 Destiny. The Thief offers to trade."
            " A Fatality awaits you. You can't pay the price, so there is no deal.",
        ),
        (
            f"{MEET} E02; back trade; face; trade E02 F01 F02 for GA GC",
            "You trade the Rope and the Gas Mask for the Bread and the Soap.",
        ),
        ("fix roads 0; fix fatalities 1; fatality X01", "Gloom strikes. You lose 2 Moral."),
    ],
)
def test_an_entry_is_a_few_plain_sentences(script, text):
    assert entries(script, items=["F01", "F02"])[-1].text == text


def test_an_attack_is_told_before_the_fatality_that_it_brings():
    log = entries(f"{MEET} E01; back attack+fatality; face; refuse", items=["F05"])
    assert log[-1].text.startswith("The Thief attacks. A Fatality awaits you. You refuse")


def test_an_entry_opens_at_the_decision_on_its_card():
    game = game_at(opening("F05"), f"{MEET} E01; back attack; face; refuse")
    moves = game.past()
    opened = [moves[entry.at].line for entry in log_entries(game.deck, moves)]
    assert opened[-2:] == ["cross", "refuse"]


def test_the_destinations_penalty_opens_the_last_day():
    game = game_at("start survivor; destination B; land L02; fix day 5; fix roads 0; sleep")
    log = log_entries(game.deck, game.past())
    assert [entry.day for entry in log[:3]] == [SET_UP, SET_UP, 1]
    assert log[-1][1:4] == (
        6,
        log[1].card,
        "You draw near to Peak. You lose 2 Life. 1 Road card lies ahead.",
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 2])
def test_a_whole_game_leaves_no_loss_out_and_every_entry_can_be_opened(seed):
    game = bot_game(Store(None), seed)
    moves = game.past()
    log = log_entries(game.deck, moves)
    assert {entry.at for entry in log} <= set(notable_moves(moves))
    losses = [event for event in game.events() if getattr(event, "by", 0) < 0]
    assert sum(len(entry.losses) for entry in log) == len(losses)
