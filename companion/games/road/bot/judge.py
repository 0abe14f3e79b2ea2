"""How good a position looks to the bot. These are opinions, in points; the rules are elsewhere."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from companion.games.road.bot.gaps import effects
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import BACKS, ITEMS, Card, Deck, Kind
from companion.games.road.rules.characters import Character, Trait
from companion.games.road.rules.effects import GAUGES, Amount, Line, Option
from companion.games.road.rules.foresight import Foresight, stays_open
from companion.games.road.rules.state import FULL, LAST_DAY, Outcome, State

Gains = tuple[int, ...]  # by gauge

LOST = -1000.0
# By a gauge's level plus what the pack can restore: each point is worth less than the one below.
_STAMINA = (-4.5, 0.0, 3.0, 5.1, 6.5, 7.6, 8.4, 9.0, 9.4, 9.7)
_AMPLE = len(_STAMINA) - 1
# By the level alone, since food is no help in mid-card. Below 0 is the skull.
_MARGIN = dict.fromkeys(range(-FULL, 0), LOST) | dict(enumerate((-2.9, -1.1, -0.1, *[0.0] * 6)))
_NO_WAY_OUT = 40.0  # of the limit zone, when no Road card is ahead
_ROAD = 0.6
_SPARE = 5.5  # Road cards to keep for a wrong turn
_SHORT = 0.35
_FATALITY = 8.5
_DESTINY = 1.6
_FIND = 3.2
_FINDS = (0.0, 1.0, 1.75, 2.4, 3.0)  # by their number: not all of them can be carried
_MEET = 0.6  # what an Encounter brings, before its dangers
_TRADE_VALUE = 0.15
_WEIGHT = 0.11
_OVERWEIGHT = 1.1
_ARMED = 2.8  # for beating every Encounter
_ALLY = 0.8
_NEED = 52.0  # for a tag that every Road card and Fatality needs
_POWERS = {"carry+2": 1.0, "finds+1": 0.5, "cancel road": 2.2, "cancel fatality": 5.0}
_OTHER_USE = 0.6
_DAILY = 7.0
_USUAL_QUESTION = 2  # what "?" tends to be
_MOST_STRENGTH = 12


class Item(NamedTuple):
    gains: tuple[Gains, ...]  # for each option of its use
    weight: int
    barter: float
    unused: float  # lost when it is used
    lasting: float  # over a whole journey


class Pack(NamedTuple):
    """All that is carried, summed up."""

    reserve: Gains
    flexible: tuple[tuple[Gains, ...], ...]  # items with a choice of gauge
    worth: float
    strength: int


class Judge:
    """Reads only what the player sees. A value that isn't known counts for nothing."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        cards = list(deck.cards.values())
        hazards = [card for card in cards if card.kind in (Kind.ROAD, Kind.FATALITY)]
        needs = Counter(tag for card in hazards for tag in _needs(card))
        self._tags = {tag: _NEED * count / len(hazards) for tag, count in needs.items()}
        self.items = {card.id: self._item(card) for card in cards if card.kind in ITEMS}
        met = [card for card in cards if card.kind is Kind.ENCOUNTER]
        self._strengths = {card.id: _usual(card.values.get("strength", 0)) for card in met}
        self._defeats = [
            sum(_defeat(ours, theirs) for theirs in self._strengths.values()) / max(1, len(met))
            for ours in range(_MOST_STRENGTH + 1)
        ]
        backs = [card.values["back"] for card in met if "back" in card.values] or BACKS
        self._attacks = sum("attack" in back for back in backs) / len(backs)
        self._omens = sum("fatality" in back for back in backs) / len(backs)
        lands = sorted(_usual(c.values.get("roads", 0)) for c in cards if c.kind is Kind.LAND)
        self._roads_a_day = lands[len(lands) // 2] + 0.5 if lands else 0
        self._pack = lru_cache(maxsize=4096)(self._sum_up)
        self._weapons = {card.id for card in cards if card.values.get("type") == "weapon"}
        self._strength = lru_cache(maxsize=4096)(self._usual_strength)

    def _item(self, card: Card) -> Item:
        values = card.values
        line: Line = values.get("use", ())
        power = _POWERS.get(values.get("power", ""), 0.0)
        spends = values.get("power", "").startswith("cancel")
        others = any(e.verb not in GAUGES for option in line for e in option)
        return Item(
            tuple(map(_gains, line)),
            values.get("weight", 0),
            _TRADE_VALUE * _usual(values.get("value", 0)) - _WEIGHT * values.get("weight", 0),
            power * spends + _OTHER_USE * others,
            power * (not spends) + sum(self._tags.get(tag, 0) for tag in values.get("tags", ())),
        )

    def pack(self, state: State) -> Pack:
        return self._pack(state.inventory, state.used, state.allies, state.day, state.character)

    def _sum_up(
        self,
        inventory: tuple[str, ...],
        used: frozenset[str],
        allies: tuple[str, ...],
        day: int,
        character: Character | None,
    ) -> Pack:
        deck, state = self._deck, State(0, 0, (), character=character, day=day, inventory=inventory)
        life = energy = moral = weight = 0
        flexible = []
        worth = lasting = 0.0
        for card in inventory:
            item = self.items[card]
            lasting += item.lasting + item.barter
            weight += item.weight
            if card in used:
                continue
            worth += item.unused
            if len(item.gains) > 1:
                flexible.append(item.gains)
            elif item.gains:
                gains = item.gains[0]
                life, energy, moral = life + gains[0], energy + gains[1], moral + gains[2]
        if character and state.has_trait(Trait.DAILY_ELIXIR):
            lasting += _DAILY * any(item.known_as("elixir") for item in state.items(deck))
        strength = self._strength(
            tuple(filter(self._weapons.__contains__, inventory)), allies, character
        )
        lasting += _ALLY * len(allies) - _ARMED * self._defeats[strength]
        if weight > state.day_limit:
            worth -= _OVERWEIGHT * max(0, weight - state.weight_limit(deck))
        reserve = max(0, life), max(0, energy), max(0, moral)
        return Pack(reserve, tuple(flexible), worth + lasting * _to_come(day), strength)

    def _usual_strength(
        self, weapons: tuple[str, ...], allies: tuple[str, ...], character: Character | None
    ) -> int:
        state = State(0, 0, (), character=character, inventory=weapons, allies=allies)
        return min(replace(state, life=_USUAL_QUESTION).strength(self._deck), _MOST_STRENGTH)

    def tempting(self, state: State) -> list[str]:
        """The items that might be better used now than kept: a quick look, to spare a long one."""
        life, energy, moral = state.life, state.energy, state.moral
        now = _MARGIN[life] + _MARGIN[energy] + _MARGIN[moral]
        cards = []
        for card in state.inventory:
            item = self.items[card]
            for gains in item.gains if card not in state.used else ():
                then = (
                    _MARGIN[life + gains[0]]
                    + _MARGIN[energy + gains[1]]
                    + _MARGIN[moral + gains[2]]
                )
                if item.unused or then - now > max(0, item.barter):
                    cards.append(card)
                    break
        return cards

    def position(self, state: State) -> float:
        if state.outcome:
            return -LOST if state.outcome is Outcome.WON else LOST
        pack = self.pack(state)
        life, energy, moral = stamina = _stamina(state, pack)
        ahead, day = state.road_ahead, state.day
        points = (
            _STAMINA[life]
            + _STAMINA[energy]
            + _STAMINA[moral]
            + _MARGIN[state.life]
            + _MARGIN[state.energy]
            + _MARGIN[state.moral]
            + pack.worth
            + _DESTINY * _to_come(day) * state.destiny
            - _FATALITY * len(state.waiting)
            - _ROAD * ahead
        )
        if 0 in stamina:
            points -= _NO_WAY_OUT * stamina.count(0) / (1 + ahead)
        if (short := self._roads_a_day * (LAST_DAY - day) + _SPARE - state.road_deck) > 0:
            points -= _SHORT * short * short
        return points

    def way(self, way: Foresight) -> float:
        """The position that a way leads to, with a guess at each card still to be drawn."""
        end = way.end or way.state
        points = self.position(end)
        if end.outcome:
            # Until the blow has fallen, a card on the way may still save the day.
            return points + (not way.state.outcome)
        for step in way.ahead:
            if stays_open(step):
                points += self._guess(end, step)
        if isinstance(prompt := end.prompt, st.ShowBack):
            points += self._meeting(end, prompt.card)
        return points

    def _guess(self, state: State, step: st.Open) -> float:
        match step:
            case st.Leaving() | st.Lighten() | st.Vision() | st.Thin() | st.ByHand():
                return 0.0
            case st.Find():
                hope = 3.0 if 0 in _stamina(state, self.pack(state)) else 1.0
                return _FIND * hope * _FINDS[min(step.count, len(_FINDS) - 1)]
            case st.Meet():
                return self._meeting(state) * step.count
            case st.Lose():
                bare = self.position(replace(state, inventory=()))
                return (bare - self.position(state)) / max(1, len(state.inventory))
            case st.Sacrifice():
                return -2 * _ALLY
            case st.Trading():
                return _TRADE_VALUE * len(state.inventory)
            case _:
                assert_never(step)

    def _meeting(self, state: State, card: str = "") -> float:
        """A reaction that is still to be shown, of this Encounter or of any."""
        pack = self.pack(state)
        life = _stamina(state, pack)[0]
        if state.life == 0:
            wound = _NO_WAY_OUT
        else:
            wound = (
                _STAMINA[life]
                - _STAMINA[life - 1]
                + _NO_WAY_OUT * (life == 1) / (2 + state.road_ahead)
            )
        defeat = (
            _defeat(pack.strength, self._strengths[card]) if card else self._defeats[pack.strength]
        )
        risk = self._attacks * defeat * wound + self._omens * _FATALITY
        return _MEET - risk * (0.7 if state.destiny > 1 else 1)


def _stamina(state: State, pack: Pack) -> Gains:
    life, energy, moral = pack.reserve
    levels = life + state.life, energy + state.energy, moral + state.moral
    for options in pack.flexible:
        lowest = levels.index(min(levels))
        gains = options[0]
        for option in options:
            if option[lowest] > gains[lowest]:
                gains = option
        levels = (
            max(0, levels[0] + gains[0]),
            max(0, levels[1] + gains[1]),
            max(0, levels[2] + gains[2]),
        )
    if levels[0] > _AMPLE or levels[1] > _AMPLE or levels[2] > _AMPLE:
        return tuple(min(level, _AMPLE) for level in levels)
    return levels


def _to_come(day: int) -> float:
    """The share of its worth that something lasting still has."""
    return (LAST_DAY + 2 - day) / LAST_DAY


def _defeat(ours: int, theirs: int) -> float:
    return 1.0 if ours < theirs else 0.8 if ours == theirs > 0 else 0.0


def _usual(amount: Amount) -> int:
    return _USUAL_QUESTION if amount == "?" else amount


def _gains(option: Option) -> Gains:
    def gain(gauge: str) -> int:
        amounts = (e for e in option if e.verb == gauge)
        return sum((1 if e.amount == "?" else e.amount) * (-1 if e.loss else 1) for e in amounts)

    return tuple(max(-FULL, min(gain(gauge), FULL)) for gauge in GAUGES)


def _needs(card: Card) -> list[str]:
    return [effect.name for effect in effects(card) if effect.verb == "need"]
