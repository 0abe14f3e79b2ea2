"""What selecting someone may change on a trip's screen, and what it may not."""

from itertools import combinations

import pytest

from tests.games.travel.convoy.convoys import PEOPLE
from tests.games.travel.test_screens import begin

PARTY = "join Ada essence 0; join Bo essence 0; join Cyd essence 0; join Dov essence 0; down Dov;"
CHAIN = f"{PARTY} carry Dov; leg; challenge 7 5; enter 1 Ada Bo; enter 2 Ada; enter 3 Ada"
CONVOY = f"""{PEOPLE} add medium Car 2 4; add small Bike 1 2; add small-trailer Cart 0 0;
add animal Horse 1 2; helm Ada Car; seat Bo Car; hitch Cart Bike; injure Bo minor; kill Dov;
damage Car Engine disabled cl 3; skill Ada shooting ref 1""".replace("\n", " ")
MEMBERS = ("person 1", "person 3", "person 4", "medium 1", "small 1", "small-trailer 1", "animal 1")


def controls(screen):
    targets = screen.shell.stage.painter.targets
    return {each.key: each.box for each in targets if each.key != "news"}


def under_each(screen, selections):
    """The controls with nothing selected, and with each selection."""
    found = [controls(screen)]
    for keys in selections:
        for key in keys.split(","):
            screen.touch_at(*controls(screen)[key].centre)
        found.append(controls(screen))
        assert screen.faults() == []
        screen.shell.act(screen.page.game.cancel)
    return found


@pytest.mark.parametrize(
    "lines", [PARTY, f"{PARTY} up Dov; leg; challenge 1; dismiss", f"{PARTY} rest", CHAIN]
)
def test_in_a_journey_no_selection_moves_or_replaces_a_control(screen, lines):
    begin(screen, "journey", lines)
    usual, *others = under_each(screen, [f"person {number}" for number in range(1, 5)])
    assert all(usual.items() <= each.items() for each in others)


def test_a_travellers_own_actions_are_under_their_portrait(screen):
    game = begin(screen, "journey", PARTY)
    screen.touch("person 4")
    assert {"do up", "do mark"} <= set(screen.keys)
    screen.touch("do up")
    assert game.last[0].line == "up Dov"


def test_in_a_convoy_a_control_has_one_place_whatever_is_selected(screen):
    begin(screen, "convoy", CONVOY)
    pairs = (
        "person 3,small 1",
        "person 3,animal 1",
        "person 3,small-trailer 1",
        "small 1,medium 1",
    )
    for one, other in combinations(under_each(screen, MEMBERS + pairs), 2):
        assert [key for key in one if other.get(key, one[key]) != one[key]] == []


def test_in_a_convoy_what_a_selection_brings_to_the_bar_is_never_done_at_once(screen):
    game = begin(screen, "convoy", CONVOY)
    head, usual = game.head, [game.find(key).verb for key in game.bar()]
    for member in game.state.members:
        game.touch(member)
        draft = game.draft
        for key, verb in zip(game.bar(), usual, strict=False):
            if game.find(key).verb != verb:
                game.choose(key)
                assert game.head == head, key
                game.redraft(draft)
        game.cancel()
    screen.touch_all("person 2", "do walk", "do walk")
    assert game.last[0].line == "walk Bo"


def test_a_refusal_that_comes_from_the_selection_names_it(screen):
    game = begin(screen, "convoy", CONVOY)

    def refusals():
        return {each.key: game.prospect(each).refusal for each in game.actions() if each.listed}

    usual = refusals()
    for member in game.state.members:
        game.touch(member)
        new = [why for key, why in refusals().items() if why and why != usual[key]]
        assert [why for why in new if member.name not in why] == []
        game.cancel()
    screen.touch_all("medium 1", "more")
    assert "with Car selected" in screen.text
    screen.touch("do heal")
    assert game.ask.title == "The injury of Bo"
