"""The cards that haven't turned up, counted as a player with a good memory would count them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import fsum

from msgspec import Struct

from companion.games.road.bot.hazards import Hazards, cheapest, costs_of_card, usual
from companion.games.road.bot.pack import Packs
from companion.games.road.rules.cards import BACKS, Card, Deck, Kind

MOST_STRENGTH = 9
_USUAL_ROADS = 4


@dataclass(frozen=True, eq=False)
class EncountersLeft:
    """A summary of the cards left in the Encounter deck."""

    backs: Counter[str]
    attacks: float
    with_fatality: float
    special: float  # its mean cost, in points
    at_least: Sequence[float]  # by Strength: the share that are as strong or stronger


class CardsLeft(Struct):
    roads: frozenset[str]
    road_bits: int
    fatalities: frozenset[str]
    fatality_bits: int
    encounters: EncountersLeft
    supply: Sequence[float]  # by gauge: what a Finding restores on average
    roads_a_day: float


class Unseen:
    def __init__(self, deck: Deck) -> None:
        def cards(kind: Kind) -> list[Card]:
            return [deck.cards[card] for card in deck.ids[kind]]

        self._deck = deck
        self.roads = Hazards(cards(Kind.ROAD), "cross", "bypass")
        self.fatalities = Hazards(cards(Kind.FATALITY), "effect")
        self.packs = Packs(deck, self.roads.needs | self.fatalities.needs)
        self._specials = {
            card.id: cheapest(costs_of_card(card, "special"), frozenset()).points
            for card in cards(Kind.ENCOUNTER)
        }
        self._encounters = frozenset(deck.ids[Kind.ENCOUNTER])
        self._findings = frozenset(c.id for c in cards(Kind.FINDING) if not c.missing)
        self._lands = frozenset(c.id for c in cards(Kind.LAND) if "roads" in c.values)
        self.after = lru_cache(maxsize=64)(self._after)
        self._road_bits = lru_cache(maxsize=8)(self.roads.bits)
        self._encounter_summary = lru_cache(maxsize=64)(self._count_encounters)
        self._supply = lru_cache(maxsize=64)(self._mean_supply)
        self._day = lru_cache(maxsize=64)(self._usual_day)

    def _after(self, drawn: frozenset[str]) -> CardsLeft:
        roads, fatalities = self.roads.left(drawn), self.fatalities.left(drawn)
        return CardsLeft(
            roads,
            self._road_bits(roads),
            fatalities,
            self.fatalities.bits(fatalities),
            # These two decks are used again when they run out.
            self._encounter_summary(self._encounters - drawn or self._encounters),
            self._supply(self._findings - drawn),
            self._day(self._lands - drawn or self._lands),
        )

    def _count_encounters(self, cards: frozenset[str]) -> EncountersLeft:
        met = [self._deck.cards[card].values for card in cards]
        backs = Counter([values["back"] for values in met if "back" in values] or BACKS)
        strengths = [0.0] * (MOST_STRENGTH + 2)
        for values in met:
            if strength := usual(values.get("strength", 0)):
                strengths[min(strength, MOST_STRENGTH)] += 1 / len(met)
        total = backs.total()
        return EncountersLeft(
            backs,
            (backs["attack"] + backs["attack+fatality"]) / total,
            (backs["trade+fatality"] + backs["attack+fatality"]) / total,
            fsum(map(self._specials.__getitem__, cards)) / max(1, len(met)),
            [*accumulate(reversed(strengths))][::-1],
        )

    def _mean_supply(self, cards: frozenset[str]) -> Sequence[float]:
        uses = [gains for card in cards for gains in self.packs.items[card].gains]
        by_gauge = zip((0, 0, 0), *uses, strict=True)
        return [
            sum([gain for gain in gains if gain > 0]) / max(1, len(cards)) for gains in by_gauge
        ]

    def _usual_day(self, cards: frozenset[str]) -> float:
        roads = [usual(self._deck.cards[card].values["roads"]) for card in cards]
        # Of two Lands, the shorter is taken more often than not.
        return (3 * sum(roads) / len(roads) + min(roads)) / 4 if roads else _USUAL_ROADS
