"""A position as numbers that mean the same on any deck: no card is named in them.

The weights were fitted to these very numbers, in this order: after changing one, fit them again.
Each is scaled to about 1 and capped, so that a strange deck looks like an extreme familiar one.
The choices at a prompt differ in little, so the numbers come in parts that are remembered.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import sqrt
from typing import assert_never

from msgspec import Struct

from companion.games.road.bot.hazards import ITEM, TURNING, Means, cheapest, costs_of_card, usual
from companion.games.road.bot.network import Features, packed
from companion.games.road.bot.pack import Gains, stamina
from companion.games.road.bot.unseen import MOST_STRENGTH, EncountersLeft, Unseen
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.characters import Trait
from companion.games.road.rules.limits import FULL
from companion.games.road.rules.state import State

_AMPLE = 9  # points of a gauge, with its food
_BARE = frozenset({ITEM, TURNING})


class RoadAhead(Struct):
    features: Features
    goal_losses: Gains  # what the Destination will take
    drains: Sequence[float]  # by gauge: what the Road cards will take
    supply: Sequence[float]
    roads: int  # this and the next four are bits, for `Hazards.share`
    ways: int
    onward_ways: int  # with no turning around
    fatalities: int
    fatality_ways: int
    fatality_cost: float
    encounters: EncountersLeft


class Gauges(Struct):
    features: Features
    order: Sequence[int]
    fed: Sequence[int]  # the levels that food could give


def days_left(state: State) -> int:
    """The days whose Land or Destination is still to be entered."""
    at_dawn = type(state.steps[-1]) is not st.BetweenCards
    return state.days_to_go + at_dawn


class Outlook:
    def __init__(self, deck: Deck) -> None:
        self._deck, self.unseen = deck, Unseen(deck)
        self._journey = lru_cache(maxsize=64)(self._sum_up_road_ahead)
        self._arrival = lru_cache(maxsize=64)(self._cost_of_arrival)
        self._encounter_features = lru_cache(maxsize=256)(_encounter_features)

    def features(
        self, state: State, pending: Iterable[st.Open] = (), flipping: bool = False
    ) -> Features:
        """Describe a state for the network.

        `pending` is what the card in play has still to bring. With `flipping`, the next card is
        turned before any item is used.
        """
        pack = self.unseen.packs.of(state)
        days, ahead, waiting = days_left(state), state.road_ahead, len(state.waiting)
        if len(state.steps) > 1 and type(deal := state.steps[-2]) is st.Deal:
            ahead += self._roads(deal.card)
        foreseen = state.waiting[0] if waiting else state.next_fatality
        journey = self._journey(
            state.drawn, pack.means, days, ahead, state.road_deck, state.destination, foreseen
        )
        levels = state.life, state.energy, state.moral
        gauges = _gauges(levels, pack.reserve, pack.flexible, journey.goal_losses)
        finds, meets, trades = _to_come(pending, pack.wealth)
        destiny = 0 if state.has_trait(Trait.NO_DESTINY) else state.destiny
        meeting = self._encounter_features(journey.encounters, pack.strength, destiny, meets)

        road, blow, fed = self.unseen.roads.share, self.unseen.fatalities.share, gauges.fed
        skull = state.life + 1, state.energy + 1, state.moral + 1
        deadly_road = road(journey.roads, journey.ways, skull)
        deadly_blow = blow(journey.fatalities, journey.fatality_ways, skull)
        crippling = blow(journey.fatalities, journey.fatality_ways, fed)
        if unwarded := waiting:
            unwarded = min(max(0, waiting - (0 if flipping and not ahead else pack.charms)), 3)
        stranded, (first, second, third) = 0 in fed, gauges.order
        dangers = (
            journey.drains[first],
            journey.drains[second],
            journey.drains[third],
            journey.supply[first] * 3,
            journey.supply[second] * 3,
            deadly_road * 5,
            road(journey.roads, journey.onward_ways, skull) * 3,
            road(journey.roads, journey.ways, fed) * 4,
            road(journey.roads, journey.onward_ways, fed) * 2,
            flipping,
            (deadly_road * 5 if ahead else deadly_blow * 3) if flipping else 0,
            waiting > 0,
            unwarded,
            unwarded * journey.fatality_cost / 2,
            unwarded * crippling * 2,
            deadly_blow * 2,
            crippling * 2,
            stranded / (1 + ahead),
            not (days or ahead or waiting or meets or stranded),
        )
        load = _load(state.day_limit - pack.excess, finds, trades)
        return gauges.features + pack.features + journey.features + meeting + load + packed(dangers)

    def _sum_up_road_ahead(
        self,
        drawn: frozenset[str],
        means: Means,
        days: int,
        ahead: int,
        road_deck: int,
        goal: str,
        foreseen: str,
    ) -> RoadAhead:
        left, roads, fatalities = (
            self.unseen.after(drawn),
            self.unseen.roads,
            self.unseen.fatalities,
        )
        goal_losses, goal_points, goal_roads = self._arrival(goal if days else "", means)
        cards = ahead + goal_roads + left.roads_a_day * max(0, days - 1)
        slack, far = max(-6, min(road_deck + ahead - cards, 14)), min(cards, 30) / 12
        road_cost, life, energy, moral, detours = roads.mean(left.roads, means)
        blow = next_blow = fatalities.mean(left.fatalities, means)[0]
        fatality_bits = left.fatality_bits
        if foreseen in left.fatalities:
            fatality_bits = fatalities.bits([foreseen])
            next_blow = fatalities.mean(frozenset([foreseen]), means)[0]
        features = (
            days == 0,
            days == 1,
            days / 3,
            ahead == 0,
            ahead == 1,
            min(ahead, 9) / 3,
            sqrt(far),
            far,
            goal_points,
            slack / 6,
            (4 - slack) / 3 if slack < 4 else 0,
            (1 - slack) / 2 if slack < 1 else 0,
            road_deck < 2,
            road_cost * 2,
            road_cost * far * 2,
            detours * 2,
            next_blow / 2,
            # What the Rope and its like will save.
            (roads.mean(left.roads, _BARE & means)[0] - road_cost) * far * 5,
            (fatalities.mean(left.fatalities, _BARE & means)[0] - blow) * 2,
        )
        return RoadAhead(
            packed(features),
            goal_losses,
            (life * far * 3, energy * far * 3, moral * far * 3),
            left.supply,
            left.road_bits,
            roads.open(means, road_deck),
            roads.open(means - {TURNING}, road_deck),
            fatality_bits,
            fatalities.open(means, road_deck),
            next_blow,
            left.encounters,
        )

    def _roads(self, territory: str) -> int:
        return usual(self._deck.cards[territory].values.get("roads", "?"))

    def _cost_of_arrival(self, goal: str, means: Means) -> tuple[Gains, float, int]:
        """What the Destination takes from each gauge, its other costs, and its Road cards."""
        if not goal:
            return (0, 0, 0), 0, 0
        way = cheapest(costs_of_card(self._deck.cards[goal], "effect"), means)
        others = max(-1, min((way.points - sum(way.losses)) / 2, 2))
        return way.losses, others, self._roads(goal) + way.roads


@lru_cache(maxsize=8192)
def _gauges(
    levels: Gains, reserve: Gains, flexible: tuple[tuple[Gains, ...], ...], goal_losses: Gains
) -> Gauges:
    stock = stamina(levels, reserve, flexible)
    spare = [max(0, min(stock[g] - goal_losses[g], _AMPLE)) for g in range(3)]
    # The gauge in most danger comes first, so that what is learned of one holds for all.
    order = sorted(range(3), key=lambda g: (spare[g], levels[g]))
    features: list[float] = []
    for g in order:
        # A scale is given as steps, since its last point is worth far more than its first.
        features.extend((levels[g] < 1, levels[g] < 2, levels[g] < 3, levels[g] < 4))
        features.extend((stock[g] < 1, stock[g] < 2, stock[g] < 3))
        features.extend((spare[g] < 1, spare[g] < 2, 2 * 0.7 ** spare[g], spare[g] / 4 - 1))
        features.extend((goal_losses[g] / 2, g == 0))  # fights cost Life
    return Gauges(packed(features), order, [min(points, FULL + 1) for points in stock])


def _encounter_features(
    encounters: EncountersLeft, strength: int, destiny: int, meets: int
) -> Features:
    strength, meets = min(strength, MOST_STRENGTH), min(meets, 3)
    beaten = encounters.attacks * encounters.at_least[strength + 1] * 3
    hurt = encounters.attacks * encounters.at_least[strength] * 3
    fatality, special = encounters.with_fatality * 4, max(-1, min(encounters.special, 1))
    credits = destiny / 2, destiny > 0, destiny > 1
    to_meet = meets, meets * beaten, meets * fatality
    return packed((*credits, beaten, hurt, fatality, special, *to_meet))


@lru_cache(maxsize=1024)
def _load(room: int, finds: int, trades: float) -> Features:
    spare, over = max(0, min(room, 5)), max(0, min(-room, 5))
    return packed((spare / 2, over / 2, over > 0, finds > 0, min(finds, 4) / 2, trades))


def _to_come(pending: Iterable[st.Open], wealth: int) -> tuple[int, int, float]:
    """Count the Findings and Encounters still to draw, and rate what a trader could be offered."""
    finds = meets = 0
    trades = 0.0
    for step in pending:
        match step:
            case st.Leaving() | st.Lighten() | st.Vision() | st.Thin() | st.ByHand():
                pass
            case st.Find():
                finds += step.count
            case st.Meet():
                meets += step.count
            case st.Trading():
                trades = 0.5 + min(wealth, 8) / 8
            case st.Lose() | st.Sacrifice():
                pass  # the judge tries each loss
            case _:
                assert_never(step)
    return finds, meets, trades
