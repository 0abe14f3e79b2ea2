"""A sensible player. It looks one decision ahead, and sees only what a person would."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from companion.core.moves import Move, move
from companion.games.road.bot.judge import LOST, Judge
from companion.games.road.bot.trader import deals, swap
from companion.games.road.controller.decisions import decisions
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.characters import Trait
from companion.games.road.rules.foresight import Foresight, branches, foresee
from companion.games.road.rules.state import LAST_DAY, State

_CROSS, _BYPASS, _TURN, _FACE, _DESTINY, _SLEEP, _PASS, _LEAVE = map(
    move, ("cross", "bypass", "turn", "face", "destiny", "sleep", "pass", "leave")
)
_DAILY_USE = 2.5  # makes up for the loss of something that is ready again at dawn


def decide(deck: Deck, state: State, lands: Sequence[str] = ()) -> tuple[Move, ...]:
    """The bot's moves at this prompt; none when it is ready for the next card to be revealed."""
    way = Bot(deck).way(state, lands)
    return way.moves if way else ()


def land_moves(lands: Sequence[str]) -> list[Move]:
    """Taking each of the Lands that are drawn, over the other."""
    return [move("land", a, *(w for b in lands if b != a for w in ("over", b))) for a in lands]


class Bot:
    """Keep one for many games: it studies the deck once."""

    def __init__(self, deck: Deck) -> None:
        self.deck, self.judge = deck, Judge(deck)
        self._cancel_roads, self._charms = (
            frozenset(c.id for c in deck.cards.values() if c.values.get("power") == power)
            for power in ("cancel road", "cancel fatality")
        )
        self._turned_down: State | None = None
        self._answers: dict[type, Callable[[State, Any], Foresight | None]] = {
            st.BetweenCards: self._between_cards,
            st.RoadFlipped: self._road,
            st.Reaction: self._reaction,
            st.Trading: self._trade,
            st.Leaving: self._trade,
            st.Lighten: self._lighten,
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

        def arrival(letter: str) -> float:
            # Foresight passes over the Vision, and so runs on into the last day.
            eve = replace(state, destination=letter, day=LAST_DAY, steps=(st.Vision(), st.Arrive()))
            return self.judge.way(foresee(self.deck, eve, []))

        return max(self.deck.ids[Kind.DESTINATION], key=arrival)

    def _ways(self, state: State, openings: Iterable[Move]) -> list[Foresight]:
        return [way for first in openings for way in branches(self.deck, state, first)]

    def _best(self, ways: Iterable[Foresight]) -> Foresight | None:
        possible = [way for way in ways if not way.refusal]
        if len(possible) == 1:
            return possible[0]
        return max(possible, key=self.judge.way, default=None)

    def _any_decision(self, state: State, step: st.Step) -> Foresight | None:
        return self._best(decisions(self.deck, state))

    def _road(self, state: State, step: st.RoadFlipped) -> Foresight | None:
        # The rules would refuse a missing action too, but putting that into words takes time.
        card = self.deck.cards[step.card].values
        openings = [action for action in (_CROSS, _BYPASS) if card.get(action.verb)]
        if card.get("turn_around") != "no":
            openings.append(_TURN)
        openings += [move("use", c) for c in state.inventory if c in self._cancel_roads]
        return self._best(self._ways(state, openings)) or self._any_decision(state, step)

    def _reaction(self, state: State, step: st.Reaction) -> Foresight | None:
        faced = self._best(self._ways(state, [_FACE]))
        if faced and (not state.destiny or self.judge.way(faced) >= self.judge.position(state)):
            return faced
        return self._best(filter(None, (faced, *self._ways(state, [_DESTINY]))))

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
            if points > self.judge.position(state):
                return foresee(self.deck, state, [best])
            self._turned_down = stall
        return foresee(self.deck, state, [_PASS if isinstance(step, st.Trading) else _LEAVE])

    def _between_cards(self, state: State, step: st.BetweenCards) -> Foresight | None:
        if state.road_ahead:
            return self._use(state, self._wanted(state))
        if state.waiting:
            return self._before_fatality(state)
        night = foresee(self.deck, state, [_SLEEP])
        if night.fatal:
            return self._rescue(state, _SLEEP) or night
        if state.has_trait(Trait.DAILY_ELIXIR):
            daily = [i.id for i in state.items(self.deck) if i.known_as("elixir")]
            return self._use(state, [move("use", card) for card in daily], _DAILY_USE) or night
        return night

    def _before_fatality(self, state: State) -> Foresight | None:
        uses = self._wanted(state)
        charms = [move("use", card, 1) for card in state.inventory if card in self._charms]
        if foreseen := state.waiting[0]:
            flip = move("fatality", foreseen)
            blow = self._best(self._ways(state, [flip]))
            if blow and self.judge.way(blow) >= self.judge.position(state):
                charms = []
            elif blow and blow.fatal and (rescue := self._rescue(state, flip, charms)):
                return rescue
        return self._use(state, uses + charms)

    def _wanted(self, state: State) -> list[Move]:
        return [move("use", card) for card in self.judge.tempting(state)]

    def _use(self, state: State, uses: Sequence[Move], bonus: float = 0) -> Foresight | None:
        best = self._best(self._ways(state, uses)) if uses else None
        if best and self.judge.way(best) + bonus > self.judge.position(state):
            return best
        return None

    def _rescue(self, state: State, blow: Move, others: Sequence[Move] = ()) -> Foresight | None:
        """Something to use before a move that would lose the game. Nothing is worth saving."""

        def hope(way: Foresight) -> tuple[bool, int, float]:
            after = way.state
            safe = any(not then.fatal for then in branches(self.deck, after, blow) if then.end)
            zeros = (after.life, after.energy, after.moral).count(0)
            return safe or way.moves[0] in others, -zeros, self.judge.way(way)

        uses = [*others, *(move("use", card) for card in state.inventory)]
        ways = [way for way in self._ways(state, uses) if not way.refusal and not way.fatal]
        return max(ways, key=hope, default=None)
