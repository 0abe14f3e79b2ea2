"""A bot that plays a whole trip of Journeys or Convoy. It says what it wants, never how."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from companion.games.travel.asks import Ask
from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.convoy.flows.asks import key_of, living
from companion.games.travel.journey.controller import JourneyController

NAMES = ("Ada", "Bo", "Cyd", "Dov", "Eli")
DESTINY = "destiny button"


class Wish(NamedTuple):
    action: str  # empty for whatever the selection proposes
    select: tuple[str, ...] = ()  # travellers and vehicles, by their cards: "person 2"
    answers: str = ""  # "key=answer, ...", each used once and in order
    cards: bool = False  # show cards to the camera rather than touch


def pairs(answers: str) -> list[tuple[str, str]]:
    found = (each.strip().partition("=") for each in answers.split(",") if each)
    return [(key, answer) for key, _equals, answer in found]


def reply(ask: Ask, wanted: list[tuple[str, str]], random: Random) -> str:
    """Take the wished answer if it fits; otherwise roll, accept the default, or pick at random."""
    wish = next((pair for pair in wanted if pair[0] == ask.key), None)
    if wish:
        wanted.remove(wish)
    answer = wish[1] if wish else ""
    if answer and not ask.objection(answer):
        return answer
    if ask.key == "toss" and (answer == "die" or not ask.chips):
        return random.choice(["toss", str(random.choice(ask.numbers))])
    if ask.key == "anyway":
        return "yes"
    if ask.key == "wins" and ask.options and random.random() < 0.5:
        return str(sum(random.random() < 0.5 for _die in ask.numbers[1:]))
    offered = [option.key for option in ask.options if not option.refusal]
    return ask.default or random.choice([*map(str, ask.numbers[:4])] or offered)


def _challenge(game: JourneyController, leg: int) -> Iterator[Wish]:
    if leg == 1:
        yield Wish("name", answers="location=1, name=Wolves")
        yield Wish("note", answers="location=1, what=leaving, text=Snapping jaws")
        yield Wish("side", answers="location=1, name=Cave")
        yield Wish("forward", cards=True)
        yield Wish("enter 1a", ("person 2",))
        yield Wish("retreat", ("person 3",))
        yield Wish("mark", ("person 1",), "field=handicaps, value=2")
        yield Wish("bypass", ("person 1",), cards=True)
    elif leg == 2:
        yield Wish("forward", ("person 1", "person 3"))
        yield Wish("forward")
        yield Wish("down", ("person 3",))
    elif leg == 3:
        yield Wish("leave")
    while game.state.phase == "challenge":
        yield Wish("forward", answers="xp=5")


def journey(game: JourneyController, random: Random) -> Iterator[Wish]:
    for number, name in enumerate(NAMES[:3]):
        yield Wish("join", answers=f"name={name}, essence={random.randint(1, 3)}", cards=not number)
    yield Wish("buy")
    yield Wish("buy", ("person 1",), f"count={random.randint(4, 8)}", cards=True)
    stacked = "toss=die, toss=die"
    terms = "profit=90, timeline=3, deal=extra, extra=20, patience=1"
    yield Wish("commerce", answers=f"{stacked}, {terms}")
    yield Wish("commerce", answers="offer=illicit, profit=200, timeline=4, surcharge=40")
    yield Wish("leg", answers=stacked, cards=True)
    yield from _challenge(game, 1)
    yield Wish("deliver", answers="contract=1")
    yield Wish("rest", cards=True)
    yield Wish("care", ("person 2",), f"to=person 1, {stacked}")
    yield Wish("break")
    yield Wish("forage", ("person 3",), stacked)
    yield Wish("evade")
    yield Wish("leg")
    yield from _challenge(game, 2)
    yield Wish("danger", answers=f"value={random.randint(2, 5)}")
    yield Wish("give", ("person 1",))
    yield Wish("fast", ("person 2",))
    yield Wish("leg")
    yield from _challenge(game, 3)
    yield Wish("up", ("person 3",))
    yield Wish("caught", answers="fine=30, cargo=kept")
    yield Wish("setback")
    yield Wish("fix", answers=f"what=setbacks, value={game.state.setbacks - 1}, depends=one")
    for _leg in range(game.state.legs_left or 0):
        yield Wish("leg")
        yield from _challenge(game, 4)
    yield Wish("arrive")


def convoy(game: ConvoyController, random: Random) -> Iterator[Wish]:
    for name in NAMES:
        scores = f"str={random.randint(0, 2)}, ref={random.randint(0, 2)}, int=1"
        yield Wish("person", answers=f"name={name}, {scores}")
    car, cart, horse = "medium 1", "medium-trailer 1", "animal 1"
    fuel = random.choice(("traditional", "alternative"))
    yield Wish("", (car,), f"comfortable=2, emergency=4, fuel={fuel}", cards=True)
    yield Wish("add", answers="kind=medium-trailer, comfortable=1, emergency=2")
    yield Wish("add", answers="kind=animal, comfortable=1, emergency=2")
    yield Wish("", (car, cart), "tow=yes")
    yield Wish("", ("person 1", car), cards=True)
    for who, where in ((2, car), (3, car), (4, cart), (5, horse)):
        yield Wish("", (f"person {who}", where))
    yield Wish(
        "drive",
        answers=f"miles={random.choice((40, 50, 75))}, minutes=90, wins=crowding",
        cards=True,
    )
    yield Wish(
        "check",
        ("person 1",),
        "attribute=ref, skill=1, level=2, wins=assist, who=person 1, bonus=3, level=3",
    )
    yield Wish(DESTINY)
    yield Wish("damage", (car,), "part=wheels, effect=disabled, level=2")
    yield Wish("repair", (car,), "way=roll, who=person 4, attribute=int, skill=2")
    if any(unit.damage for unit in game.state.units):
        yield Wish("repair", (car,), "way=done")
    yield Wish("attack", (horse,), "wins=3")
    yield Wish("walk", ("person 5",), cards=True)
    yield Wish("flee", (horse,))
    yield Wish("wait", answers="minutes=45")
    yield Wish("recover", (horse,))
    yield Wish("lead", (horse,), "who=person 5")
    harm = "aftermath=harmed, part=body, effect=usable, level=2"
    yield Wish("crash", (car,), f"level={random.randint(2, 3)}, {harm}, aftermath=unharmed")
    for hurt in [each for each in living(game) if each.injuries][:2]:
        yield Wish("heal", (key_of(hurt),))
    yield Wish("injure", ("person 5",), "injury=minor")
    yield Wish("", ("person 3", cart))
    yield Wish("fix", (cart,), "what=capacity, comfortable=2, emergency=3")
    yield Wish("drive", answers="miles=100, minutes=120")
    yield Wish("settle")
    yield Wish("unhitch", (cart,))
    yield Wish("walk", ("person 3",))
    yield Wish("crash", (cart,), "level=unsurvivable, aftermath=lost")
    yield Wish("end")
