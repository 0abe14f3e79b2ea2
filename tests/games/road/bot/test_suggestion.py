"""What is suggested, against the figures as the screen writes them."""

from hypothesis import given, settings
from hypothesis import strategies as some

from companion.games.road.bot.rates import certain, rate
from companion.games.road.odds.figures import Chances, interval, percent, suggest

CHANCES = some.one_of(
    some.booleans().map(certain),
    # Few rounds make ties, and many make figures that differ only before they are rounded.
    some.sampled_from((1, 3, 400, 2500)).flatmap(
        lambda rounds: some.integers(0, rounds).map(lambda hits: rate(hits, rounds))
    ),
    some.integers(990, 1030).map(lambda hits: rate(hits, 2500)),
)
FIGURES = some.lists(some.builds(Chances, CHANCES, CHANCES), min_size=1, max_size=5)


def of(*rows):
    return [Chances(rate(day, 1000), rate(win, 1000)) for day, win in rows]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(FIGURES, some.integers(0, 4))
def test_no_choice_shows_more_than_the_suggested_one_in_either_column(chances, favourite):
    chosen = suggest(chances, favourite % len(chances))
    for other in chances if chosen is not None else ():
        assert percent(other.day) <= percent(chances[chosen].day)
        assert percent(other.win) <= percent(chances[chosen].win)


@settings(derandomize=True, deadline=None, database=None)
@given(CHANCES)
def test_a_figure_lies_in_its_interval_and_only_a_certain_one_is_0_or_100(chance):
    low, high = interval(chance)
    assert low <= percent(chance) <= high
    assert (percent(chance) in (0, 100)) == chance.exact


def test_the_favourite_stands_unless_the_figures_speak_against_it():
    assert suggest(of((900, 400), (800, 300)), 0) == 0
    assert suggest(of((904, 404), (896, 396)), 1) == 1  # they are shown alike
    assert suggest(of((900, 400), (800, 400)), 1) == 0
    assert suggest(of((900, 400), (800, 300)), 1) is None  # the lead isn't convincing yet
    assert suggest(of((800, 400), (900, 300)), 0) is None
    assert suggest([Chances(certain(False), certain(False))] * 2, 0) is None
