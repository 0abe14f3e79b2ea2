"""A sensible player. It looks one decision ahead, and sees only what a person would."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from companion.core.moves import Move, move
from companion.games.road.bot.judge import FAINT, LOST, Judge
from companion.games.road.bot.network import Network
from companion.games.road.bot.outlook import days_left
from companion.games.road.bot.reactions import harmless, reactions
from companion.games.road.bot.trader import deals, swap
from companion.games.road.controller.decisions import decisions
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.characters import Trait
from companion.games.road.rules.effects import Amount
from companion.games.road.rules.foresight import Foresight, branches, foresee
from companion.games.road.rules.limits import FULL
from companion.games.road.rules.state import State

_CROSS, _BYPASS, _TURN, _DESTINY, _SLEEP, _PASS, _LEAVE = map(
    move, ("cross", "bypass", "turn", "destiny", "sleep", "pass", "leave")
)
_LOW = 2  # below this level it may be worth wasting part of an item
_RESCUE_USES, _RESCUE_WIDTH = 4, 4


def decide(deck: Deck, state: State, lands: Sequence[str] = ()) -> tuple[Move, ...]:
    """The bot's moves at this prompt; none when it is ready for the next card to be revealed."""
    way = Bot(deck).way(state, lands)
    return way.moves if way else ()


def land_moves(lands: Sequence[str]) -> list[Move]:
    """For each Land that was drawn, the move that chooses it."""
    return [move("land", a, *(w for b in lands if b != a for w in ("over", b))) for a in lands]


class Bot:
    """Chooses moves. It studies the deck when it is made, so keep one for many games."""

    def __init__(self, deck: Deck, network: Network | None = None) -> None:
        self.deck, self.judge = deck, Judge(deck, network)
        self._items = self.judge.outlook.unseen.packs.items
        self._cancel_roads, self._charms = (
            frozenset(c.id for c in deck.cards.values() if c.values.get("power") == power)
            for power in ("cancel road", "cancel fatality")
        )
        self._uses_count = any(c.what == "use" for rule in deck.scenario.rules for c in rule.when)
        self._turned_down: State | None = None
        self._answers: dict[type, Callable[[State, Any], Foresight | None]] = {
            st.BetweenCards: self._between_cards,
            st.RoadFlipped: self._road,
            st.Reaction: self._reaction,
            st.Trading: self._trade,
            st.Leaving: self._trade,
            st.Lighten: self._lighten,
            st.Story: self._story,
        }
        others = (st.StartingCard, st.Choose, st.Attack, st.Ally, st.Sacrifice, st.ByHand)
        self._answers |= dict.fromkeys(others, self._any_decision)

    def way(self, state: State, lands: Sequence[str] = ()) -> Foresight | None:
        """What the bot does here, or None when a card or a die comes next."""
        step = state.prompt
        if answer := self._answers.get(type(step)):
            return answer(state, step)
        if lands and isinstance(step, st.PickLand):
            return self._best(foresee(self.deck, state, [land]) for land in land_moves(lands))
        return None

    def goal(self, state: State) -> str:
        """The Destination to take when the die leaves the choice."""
        return max(
            self.deck.ids[Kind.DESTINATION],
            key=lambda letter: self.judge.position(replace(state, destination=letter)),
        )

    def _ways(self, state: State, openings: Iterable[Move]) -> list[Foresight]:
        return [way for first in openings for way in branches(self.deck, state, first)]

    def _best(self, ways: Iterable[Foresight]) -> Foresight | None:
        possible = [way for way in ways if not way.refusal]
        possible = [way for way in possible if not way.fatal] or possible
        if len(possible) == 1:
            return possible[0]
        return max(possible, key=self.judge.way, default=None)

    def _any_decision(self, state: State, step: st.Step) -> Foresight | None:
        return self._best(decisions(self.deck, state))

    def _story(self, state: State, step: st.Story) -> Foresight | None:
        best = self._any_decision(state, step)
        return (best and best.fatal and self._rescue(state, best.moves[0])) or best

    def _road(self, state: State, step: st.RoadFlipped) -> Foresight | None:
        # The rules would refuse a missing action too, but putting that into words takes time.
        card = self.deck.cards[step.card].values
        openings = [action for action in (_CROSS, _BYPASS) if card.get(action.verb)]
        openings += [move("use", c) for c in state.inventory if c in self._cancel_roads]
        ways, detour = self._ways(state, openings), card.get("turn_around")
        plain = not state.plot.scenario and any(_cheap(state, way, detour) for way in ways)
        if detour != "no" and not plain:
            ways += self._ways(state, [_TURN])
        return self._best(ways) or self._any_decision(state, step)

    def _reaction(self, state: State, step: st.Reaction) -> Foresight | None:
        ways = reactions(self.deck, state)
        # Trying every other reaction is slow, so it is only done to avoid harm or to find help.
        if state.lowest and any(map(harmless, ways)):
            return self._best(ways)
        return self._best(ways + self._ways(state, [_DESTINY] if state.destiny else []))

    def _lighten(self, state: State, step: st.Lighten) -> Foresight | None:
        heavy = [item for item in state.items(self.deck) if item.values.get("weight") != 0]
        least_missed = max(heavy, key=lambda item: self.judge.position(swap(state, [item.id])))
        openings = [move("drop", least_missed.id)]
        if step.dawn:
            openings += [move("use", item.id) for item in heavy if item.values.get("use")]
        return self._best(self._ways(state, openings))

    def _trade(self, state: State, step: st.Trading | st.Leaving) -> Foresight | None:
        # The last chance to trade is mostly the same as the first, which was just turned down.
        stall = replace(state, steps=(), encounter_discards=())
        if stall != self._turned_down:
            points, best = max(deals(self.deck, self.judge, state), default=(LOST, _PASS))
            if points > LOST and points > self.judge.position(state):
                return foresee(self.deck, state, [best])
            self._turned_down = stall
        return foresee(self.deck, state, [_PASS if isinstance(step, st.Trading) else _LEAVE])

    def _between_cards(self, state: State, step: st.BetweenCards) -> Foresight | None:
        uses = [move("use", card) for card in state.inventory if self._may_help_now(state, card)]
        if state.road_ahead:
            return self._before_flip(state, uses)
        if not state.waiting:
            night = foresee(self.deck, state, [_SLEEP])
            quiet = not uses and not night.fatal and type(night.state.prompt) is not st.Choose
            return night if quiet else self._before(state, _SLEEP, uses) or night
        uses += [move("use", card, 1) for card in state.inventory if card in self._charms]
        if foreseen := state.waiting[0]:
            return self._before(state, move("fatality", foreseen), uses)
        return self._before_flip(state, uses)

    def _may_help_now(self, state: State, card: str) -> bool:
        """A quick test of whether an item may be worth using now, before the slow comparison."""
        item, levels = self._items[card], (state.life, state.energy, state.moral)
        if card in state.used:
            return False
        if self._uses_count and item.gains:
            return True
        blow_next = not state.road_ahead and bool(state.waiting or days_left(state) == 1)
        for gains in item.gains:
            for level, gain in zip(levels, gains, strict=True):
                if gain > 0 and (
                    level < _LOW + blow_next or (level == _LOW and level + gain <= FULL)
                ):
                    return True
        # Some are ready again at dawn.
        return item.does_more or (not state.road_ahead and state.has_trait(Trait.DAILY_ELIXIR))

    def _before_flip(self, state: State, uses: Sequence[Move]) -> Foresight | None:
        """The item to use before an unseen card is turned, if any helps."""
        best, most = None, self.judge.position(state, flipping=True) if uses else LOST
        for way in self._ways(state, uses):
            if not way.refusal and (chance := self.judge.way(way, flipping=True)) > most:
                best, most = way, chance
        return best

    def _before(self, state: State, blow: Move, uses: Sequence[Move]) -> Foresight | None:
        """The item to use before `blow`, a move whose effect is known, if any helps."""
        if not state.inventory:
            return None
        best, most = None, self._after(state, blow)
        if most <= FAINT:
            return self._rescue(state, blow)
        for way in self._ways(state, uses):
            if not way.refusal and (chance := self._then(way, blow)) > most:
                best, most = way, chance
        return best

    def _after(self, state: State, blow: Move) -> float:
        ways = [way for way in branches(self.deck, state, blow) if not way.refusal]
        return max(map(self.judge.way, ways)) if ways else self.judge.position(state)

    def _then(self, use: Foresight, blow: Move) -> float:
        """The chance after an item's use, and after the blow if that still comes next."""
        after = use.state
        if type(after.prompt) is not st.BetweenCards or after.road_ahead:
            return self.judge.way(use)
        return self._after(after, blow)

    def _rescue(self, state: State, blow: Move) -> Foresight | None:
        """Find up to four items that together survive a fatal move, and return the first use."""

        def uses(state: State) -> list[Foresight]:
            cards = [card for card in state.inventory if card not in state.used]
            moves = [move("use", card) for card in cards if self._items[card].gains]
            moves += [move("use", card, 1) for card in cards if card in self._charms]
            return [way for way in self._ways(state, moves) if not way.refusal and not way.fatal]

        plans = [(way, way) for way in uses(state)]  # each with its first use and its last
        hope = self._best(first for first, _last in plans)
        for _use in range(_RESCUE_USES):
            chances = [self._then(last, blow) for _first, last in plans]
            if chances and max(chances) > FAINT:
                return plans[chances.index(max(chances))][0]
            plans.sort(key=lambda plan: -self.judge.way(plan[1]))
            plans = [(one, way) for one, last in plans[:_RESCUE_WIDTH] for way in uses(last.state)]
        return hope


def _cheap(before: State, way: Foresight, detour: Amount | None) -> bool:
    """Whether a way plainly costs less than turning around, which then need not be weighed."""
    end = way.end
    if not end or end.lowest < _LOW or way.cut_short or not isinstance(detour, int):
        return False
    cost = before.life + before.energy + before.moral - end.life - end.energy - end.moral
    cost += end.road_ahead - before.road_ahead + 3 * (len(end.waiting) - len(before.waiting))
    cost += sum(type(step) in (st.Meet, st.Lose) for step in way.ahead)
    return cost < detour and not end.outcome and way.moves[0].verb != "use"
