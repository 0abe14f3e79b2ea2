import pytest

from companion.games.road.view.achievement_words import achievement_words
from tests.games.road.scripts import after, opening

WIN = "fix day 6; fix roads 0; fix fatalities 0; sleep"
LAST = "fix day 6; fix roads {}"


def crowd(wins):
    """Twelve attacks, of which so many are won."""
    cards = [*range(1, 8), 9, 10, 11, 8, 1]
    beaten = [n for n, card in enumerate(cards) if card != 8][:wins]
    moves = (
        f"meet E{card:02}; back attack; face; fix life 4; {'fight' if n in beaten else 'refuse'}"
        for n, card in enumerate(cards)
    )
    return opening("RA", "F07"), "road R12; cross", *moves


def animals(last):
    met = "meet {}; back trade; face".format
    return (
        *(opening(), "road R12; bypass", met("E07"), met("E09"), "road R02; cross", met("E10")),
        *("decline; road R15; cross", met(last), WIN),
    )


def fatalities(cancelled):
    seventh = "use F10 1" if cancelled else "fatality X07"
    first = "fatality X01; fatality X02; choose 2; fatality X03; fatality X04; thin GA GB OA RA"
    then = "fatality X06; choose 1; fix life 4; fatality X05; fix roads 0"
    return opening("F10", land="L02"), "road R11; bypass", first, then, seventh, WIN


def carrying(count):
    return opening(*[f"F{n:02}" for n in range(1, count + 1)])


BEAR = "road R02; cross; meet E07; back attack; face; fight"
CAT = "road R02; cross; meet E09; back attack; face; fight"
THIEF = "road R02; cross; meet E01; back attack; face"
BARTER = "road R07; cross; trade market GB for OA"
DOOM = "fix day 6; fix roads 0; fix moral 1; fix fatalities {}; fatality X01"

# For each: a game that earns it, and one that just misses.
CASES = {
    "victory": ((opening(), WIN), (opening(mode="traveller"), WIN)),
    "dont-scare-me": ((opening(), "fix life 3", WIN), (opening(), "fix life 3; fix moral 3", WIN)),
    "tough": (crowd(10), crowd(9)),
    "invincible": ((opening("RA", "F07"), WIN), (opening("RA", "F05", "F06"), WIN)),
    "zoologist": (animals("E11"), animals("E06")),
    "small-family": ((opening("E05", "E10"), WIN), (opening("E05"), WIN)),
    "destiny": ((opening(), WIN), (opening(), "fix destiny 3", WIN)),
    "i-like-my-steak-well-cooked": (
        (opening("F07", "F13"), WIN),
        (opening("F07", "F13"), "use F13", WIN),
    ),
    "the-heavy-breed": ((opening("F08"), WIN), (opening("F08"), "fix life 0", WIN)),
    "literary": ((opening("GB", "F11"), "use F11; road R10; cross"), (opening("GB", "F11"),)),
    "unlucky": (
        (opening(), LAST.format(1), "road R10; bypass; sleep"),
        (opening(), LAST.format(2), "road R10; bypass; road R02; turn; sleep"),
    ),
    "fatality": ((opening(), DOOM.format(1)), (opening(), DOOM.format(2))),
    "the-bearskin": ((opening("RA", "F06"), BEAR, WIN), (opening("RA"), BEAR, WIN)),
    "atheist-in-good-faith": ((opening("GB"), BARTER), (opening("GB"), "road R01; use GB", BARTER)),
    "that-was-close": (fatalities(cancelled=False), fatalities(cancelled=True)),
    "collector": ((carrying(10),), (carrying(9), "fix add E05")),
    "survive": ((opening("E05"), THIEF, "sacrifice E05"), (opening("E05"), THIEF, "fight")),
    "apocalypse-tourist": ((opening(), CAT), (opening("F06"), CAT)),
    "way-of-the-samurai": ((opening("RA"), WIN), (opening("RA"), "fix remove RA", WIN)),
    **{
        who: ((opening(who=who), WIN), (opening(who=who), "fix life 0", WIN))
        for who in ("pytheas", "leopoldine", "hester", "sayadaw")
    },
}


def test_all_twenty_three_have_words_and_a_test():
    assert len(CASES) == 23
    assert list(CASES) == list(achievement_words())


@pytest.mark.parametrize("name", CASES)
def test_it_is_earned_and_just_missed(name):
    earning, missing = CASES[name]
    assert name in after(*earning)["achievements"]
    assert name not in after(*missing)["achievements"]


def test_unlucky_needs_day_six():
    assert after(opening(), "fix day 5; fix roads 1; road R10; cross")["achievements"] == []
    assert after(opening(), LAST.format(1), "road R10; cross")["achievements"] == ["unlucky"]
