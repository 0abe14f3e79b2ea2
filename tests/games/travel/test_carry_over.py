"""What a finished trip hands on, replayed from the next one's text alone."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from companion.core.moves import move
from companion.core.refusal import Refusal
from companion.core.replay import replay
from companion.games.travel.convoy.game import GAME as CONVOY
from companion.games.travel.convoy.rules.state import EFFECTS, FUELS, TOPICS
from companion.games.travel.journey.game import GAME as JOURNEY
from companion.games.travel.journey.rules.state import SHEET
from tests.games.travel.trips import Trip

NAMES = ("Ada", "none", "card", 'a "b" #c', "back\\slash\\", "{who}", "Zoé 雪", "-1", "coins", "Bo")
THINGS = ("Car", "allowed", "model", "Old Mule", "Cart", "rate", "Van")
RECORDS = Path(__file__).parents[2] / "records"


def journey_moves(random, _state):
    pick, who, count = random.choice, random.choice(NAMES), random.choice((1, 2, 7, 99))
    return pick(
        [
            [("join", who, "essence", count)],
            [("join", who, "essence", 0)],
            [("part", who, "dead")],
            [("buy", who, count)] * 2,
            [("mark", who, pick(SHEET), count)],
            [("fast", who, "on")],
            [("down", who), ("carry", who)],
            [("up", who)],
            [("setback", count)],
            [("rest",), ("break",)],
            [("commerce", 7), ("sign", "profit", 999_999, "timeline", 99), ("decline",)],
            [("leg",), ("challenge", 3), ("dismiss",), ("deliver", 1)],
        ]
    )


def convoy_moves(random, state):
    pick, count = random.choice, random.randint(1, 6)
    who = pick([each.name for each in state.people] or NAMES)
    unit, other = (pick([each.name for each in state.units] or THINGS) for _each in range(2))
    kind = pick(("animal", "medium", "medium", "rig", "small-trailer", "large-trailer"))
    anyone, injury = pick((who, unit)), pick(("minor", "medium", "fatal"))
    return pick(
        [
            [("person", pick(NAMES), "str", count, "ref", -2, "int", 0)],
            [("add", kind, pick(THINGS), 1, count, *pick(((), ("model", pick(NAMES)))))],
            [(pick(("drop", "kill", "stay")), anyone)] * (count < 4),
            [("skill", who, pick(("Ride/Pilot", *NAMES)), "ref", count)],
            [("note", anyone, pick(TOPICS), pick(('"' * 60, *NAMES)))],
            [(pick(("seat", "helm")), who, unit)],
            [("hitch", unit, pick((who, other)), "allowed"), ("lead", unit, who)],
            [("damage", unit, "Engine", "disabled", "cl", 2), ("hitch", unit, other, "allowed")],
            [("damage", unit, pick(NAMES[:3]), pick(EFFECTS), "cl", count)],
            [("mend", unit, "Engine"), ("flee", unit)],
            [("injure", anyone, injury)],
            [("power", unit, pick(FUELS), *pick(((), ("rate", count)))), ("rate", pick(FUELS), 0)],
            [("helm", who, unit), ("drive", 7 * count, "in", 50), ("fix", "skip", "all")],
        ]
    )


def finished(rules, first, some_moves, last, seed):
    random, trip = Random(seed), Trip(rules, first)
    for _turn in range(random.randint(0, 150)):
        for words in some_moves(random, trip.state):
            with suppress(Refusal):
                trip.state = rules.apply(trip.tables, trip.state, move(*words))[0]
    return trip.play(last).state


def carried_on(rules, first, state):
    record = "\n".join([first, *map(str, rules.carry_over(state))])
    done = replay(rules, rules.material(rules.bundled()), record)
    assert done.refusal is None, record
    assert rules.carry_over(done.state) == rules.carry_over(state)
    return done


def roster(state):
    """With names in place of ids, which are a trip's own."""
    names = {0: ""} | {each.id: each.name for each in state.members}
    people = [replace(p, id=0, seat=names[p.seat]) for p in state.people if not p.dead]
    units = [replace(u, id=0, behind=names[u.behind], crowded_for=0) for u in state.units]
    return people, units, state.rates


def test_any_party_arrives_in_the_next_record_as_it_was():
    seen = set()
    for seed in range(150):
        first = "journey domestic legs open danger 0 coins 900"
        old = finished(JOURNEY, first, journey_moves, "return", seed)
        new = carried_on(JOURNEY, "journey international legs 2 danger 1 coins 0", old).state
        fresh = {"fasting": False, "carried": False, "fed": False}
        assert new.party == tuple(replace(each, **fresh) for each in old.party)
        assert (new.coins, new.tally, new.danger, new.contracts) == (old.coins, 0, 1, ())
        seen |= {"rich"} if old.coins > 999_999 else set()
        seen |= {field for t in old.party for field in SHEET if getattr(t, field) > 99}
        seen |= {"gap" for at, each in enumerate(old.party, 1) if each.number != at}
    assert seen >= {"rich", "gap", "handicaps", "supplies"}


@pytest.mark.slow
def test_any_convoy_arrives_in_the_next_record_as_it_was():
    verbs, broken_tower = set(), False
    for seed in range(150):
        old = finished(CONVOY, "convoy fuel", convoy_moves, "end", seed)
        new = carried_on(CONVOY, "convoy", old).state
        assert roster(new) == roster(old)
        assert (new.minutes, new.miles, new.staying, new.checks) == (0, 0, (), ())
        assert not any(unit.crowded_for for unit in new.units)
        verbs |= {each.args[0] for each in CONVOY.carry_over(old)}
        broken_tower |= any(u.disabled and t.disabled for u in old.units for t in old.following(u))
    assert (len(verbs), broken_tower) == (16, True)


@pytest.mark.parametrize("path", sorted(RECORDS.glob("[cj]*.record")), ids=lambda path: path.stem)
def test_it_takes_one_line_of_the_log(path):
    rules, text = {"c": CONVOY, "j": JOURNEY}[path.name[0]], path.read_text()
    old = replay(rules, rules.material(rules.bundled()), text).state
    first = "convoy" if rules is CONVOY else "journey domestic legs 1 danger 0 coins 0"
    done = carried_on(rules, first, old)
    told = rules.story(done.material, done.state, done.events)[1:]
    names = ", ".join(each.name for each in rules.members(old))
    assert [line for line in told if "capacity" not in line] == [f"From the last trip: {names}"]


def test_it_is_refused_under_way_and_on_a_card_that_is_in_use():
    sheet = "supplies 0 handicaps 0 essence 0 xp 0"
    party = Trip(JOURNEY, "journey domestic legs 2 danger 0 coins 0; join Ada essence 0")
    party.refuses(f"bring traveller Bo card 1 {sheet}", "Card 1 is in use")
    party.refuses(f"bring traveller ada card 2 {sheet}", "is taken")
    party.play("leg; challenge 3; dismiss").refuses("bring coins 5", "under way")
    convoy = Trip(CONVOY, "convoy; add small A 1 1; add small B 1 1")
    convoy.refuses("bring card B 1", "Card 1 is in use")
    convoy.refuses("bring end", "is not one of")
    convoy.play("wait 1").refuses("bring card B 3", "under way")
