"""Estimates what the face-down cards will cost, for the bot's judgement. No rule uses this."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from companion.games.road.rules.cards import Card, Kind
from companion.games.road.rules.effects import GAUGES, Amount, Effect, Option
from companion.games.road.rules.limits import FULL

# What an option may ask for besides a tag. No tag has a space in it.
ALLY, ITEM, TURNING = "an ally", "an item", "turning around"
Means = frozenset[str]

_USUAL_QUESTION = 2
# Roughly what one of each costs, where a point of a gauge costs 1.
_POINTS = {
    "encounter": 0.3,
    "finding": -0.65,
    "gift": -0.8,
    "fatality": 2.2,
    "road": 0.55,
    "shortcut": -0.55,
    "discard": 0.8,
    "discard if any": 0.7,
    "sacrifice": 0.4,
    "market": -0.4,
    "gauges to 1": 4.0,
}
MOST_ROADS = 8


class Cost(NamedTuple):
    """The rough cost of one way past a card."""

    points: float = 0.0
    losses: tuple[int, ...] = (0, 0, 0)  # by gauge; a gain is below 0
    roads: int = 0
    needs: Means = frozenset()


def usual(amount: Amount) -> int:
    return _USUAL_QUESTION if amount == "?" else amount


def cost_of(option: Option, kind: Kind) -> Cost:
    points, losses, roads, needs = 0.0, [0, 0, 0], 0, set()
    for effect in option:
        verb, count = effect.verb, min(usual(effect.amount), MOST_ROADS)
        if verb in GAUGES:
            count = 1 if effect.amount == "?" else count  # it is least when it matters most
            losses[GAUGES.index(verb)] += count if effect.loss else -count
        elif verb == "need":
            needs.add(effect.name)
        elif verb == "sacrifice":
            needs.add(ALLY)
        elif verb == "discard" and kind is Kind.ROAD:
            needs.add(ITEM)
        elif verb == "road":
            roads += count
        points += _POINTS.get(verb, 0) * count
    life, energy, moral = (max(-FULL, min(loss, FULL + 1)) for loss in losses)
    points = max(-FULL, min(points + life + energy + moral, 2 * FULL))
    return Cost(points, (life, energy, moral), roads, frozenset(needs))


def costs_of_card(card: Card, *keys: str) -> list[Cost]:
    """The cost of each known way past a card."""
    found = [cost_of(option, card.kind) for key in keys for option in card.values.get(key, ())]
    if (back := card.values.get("turn_around", "no")) != "no":
        found.append(cost_of((Effect("road", back), Effect("need", name=TURNING)), card.kind))
    return found


def cheapest(ways: Iterable[Cost], means: Means) -> Cost:
    return min((way for way in ways if way.needs <= means), default=Cost())


class Hazards:
    """A deck of Road cards or Fatalities. One that isn't taught is taken to be like the others.

    The bot asks hundreds of times a game how many cards it could get past, so each way past a card
    is one bit of an integer. A card's bits lie side by side, under a spare one that stands for the
    card: adding ones to them carries into it if any is set.
    """

    def __init__(self, cards: Iterable[Card], *keys: str) -> None:
        self._ways = {card.id: costs_of_card(card, *keys) for card in cards if not card.missing}
        self._bits: dict[str, int] = {}
        self._ones = place = 0
        self._by_needs: dict[Means, int] = {}
        by_loss = [[0] * (FULL + 3) for _gauge in GAUGES]  # from a gain to a sure skull
        by_roads = [0] * (MOST_ROADS + 1)
        for card, ways in self._ways.items():
            for way in ways or [Cost()]:
                bit, place = 1 << place, place + 1
                self._ones |= bit
                self._by_needs[way.needs] = self._by_needs.get(way.needs, 0) | bit
                by_roads[min(way.roads, MOST_ROADS)] |= bit
                for bits, loss in zip(by_loss, way.losses, strict=True):
                    bits[max(-1, loss) + 1] |= bit
            self._bits[card], place = 1 << place, place + 1
        # At each level, the ways that leave the gauge above 0.
        self._life, self._energy, self._moral = ([*accumulate(bits[:-1], or_)] for bits in by_loss)
        self._roads: list[int] = [*accumulate(by_roads, or_)]
        self.needs: Means = frozenset().union(*self._by_needs)
        self.open = lru_cache(maxsize=1024)(self._open)
        self.mean = lru_cache(maxsize=256)(self._mean)
        self._cheapest = lru_cache(maxsize=256)(self._each_cheapest)
        self._ids = frozenset(self._ways)

    def left(self, gone: frozenset[str]) -> frozenset[str]:
        return self._ids - gone

    def bits(self, cards: Iterable[str]) -> int:
        return sum(map(self._bits.__getitem__, cards))

    def _open(self, means: Means, road_deck: int) -> int:
        met = sum(bits for needs, bits in self._by_needs.items() if needs <= means)
        return met & self._roads[min(road_deck, MOST_ROADS)]

    def share(self, cards: int, ways: int, levels: Sequence[int]) -> float:
        """How many of these cards take a gauge to 0 or lower, whichever open way is taken.

        A level is from 0 to one above full: add 1 to ask about the skull.
        """
        life, energy, moral = levels
        ways &= self._life[life] & self._energy[energy] & self._moral[moral]
        stuck = cards & ~(ways + self._ones)
        return stuck.bit_count() / cards.bit_count() if stuck else 0

    def _each_cheapest(self, means: Means) -> Mapping[str, Sequence[int]]:
        best = {card: cheapest(ways, means) for card, ways in self._ways.items()}
        # Whole numbers, whose sum is the same in whatever order a set gives them.
        return {c: (round(100 * way.points), *way.losses, way.roads) for c, way in best.items()}

    def _mean(self, cards: frozenset[str], means: Means) -> Sequence[float]:
        """The mean points, loss of each gauge and added Road cards, taking the cheapest ways."""
        if not (count := len(cards)):
            return (0, 0, 0, 0, 0)
        rows = map(self._cheapest(means).__getitem__, cards)
        points, life, energy, moral, roads = map(sum, zip(*rows, strict=True))
        return points / count / 100, life / count, energy / count, moral / count, roads / count
