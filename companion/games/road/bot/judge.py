"""The bot's opinion of a position: its chance of winning, from what the player sees."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.core.moves import move
from companion.games.road.bot.meter import meter_holds
from companion.games.road.bot.network import Network, fitted
from companion.games.road.bot.outlook import Outlook, days_left
from companion.games.road.bot.reactions import reactions
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import BACKS, Deck
from companion.games.road.rules.foresight import Foresight, stays_open
from companion.games.road.rules.state import Outcome, State

LOST, WON = 0.0, 1.0
FAINT = 1e-12  # less than any position that isn't lost


class Judge:
    def __init__(self, deck: Deck, network: Network | None = None) -> None:
        self._deck, self._network, self.outlook = deck, network or fitted(), Outlook(deck)

    def position(
        self, state: State, pending: Sequence[st.Open] = (), flipping: bool = False
    ) -> float:
        """The chance of winning from a state. `Outlook.features` explains the arguments."""
        if state.outcome:
            return WON if state.outcome is Outcome.WON else LOST
        for place, step in enumerate(pending):
            if type(step) in (st.Lose, st.Sacrifice):
                return self._loss(state, step, [*pending[:place], *pending[place + 1 :]])
        chance = self._network.chance(self.outlook.features(state, pending, flipping))
        meter = self._deck.scenario.meter
        return chance * meter_holds(meter, state) if meter else chance

    def way(self, way: Foresight, flipping: bool = False) -> float:
        """The chance of winning after some moves, counting the cards that they leave to draw."""
        end = way.end or way.state
        if way.fatal:
            # Until the blow has fallen, a card on the way may still save the day.
            return LOST if way.state.outcome else FAINT
        if type(end.prompt) is st.ShowBack:
            return self._any_back(end)
        pending = still_open(way)
        if _only_the_last_night_is_left(end) and st.Meet not in map(type, pending):
            meter = self._deck.scenario.meter
            return meter_holds(meter, end) if meter else WON
        return self.position(end, pending, flipping and not pending)

    def _loss(self, state: State, step: st.Open, rest: Sequence[st.Open]) -> float:
        if type(step) is st.Sacrifice:
            return self.position(replace(state, allies=state.allies[1:]), rest)
        # Only the first loss is tried in every way, or a line of them would take for ever.
        rest = [later for later in rest if type(later) is not st.Lose]
        packs = [tuple(c for c in state.inventory if c != lost) for lost in state.inventory] or [()]
        return sum(self.position(replace(state, inventory=p), rest) for p in packs) / len(packs)

    def _any_back(self, state: State) -> float:
        """The mean chance of winning over the reactions that the Encounter deck may still show."""
        backs = self.outlook.unseen.after(state.drawn).encounters.backs
        total = 0.0
        for back in filter(backs.get, BACKS):
            ways = reactions(self._deck, state, move("back", back))
            total += backs[back] * (max(map(self.way, ways)) if ways else self.position(state))
        return total / backs.total()


def still_open(way: Foresight) -> list[st.Open]:
    return [step for step in way.ahead if stays_open(step)]


def _only_the_last_night_is_left(state: State) -> bool:
    """Whether nothing is left to do but end the last day."""
    if state.road_ahead or state.waiting or len(state.steps) != 1:
        return False
    return not days_left(state) and state.lowest > 0
