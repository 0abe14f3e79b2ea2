"""Sums up what the player carries, for the bot. An unknown value counts as nothing."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from companion.games.road.bot.hazards import ALLY, ITEM, TURNING, Means, cost_of, usual
from companion.games.road.bot.network import Features, packed
from companion.games.road.rules.cards import ITEMS, Card, Deck
from companion.games.road.rules.characters import Character, Trait
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.state import State

Gains = tuple[int, ...]  # by gauge

_NOBODY = State(0, 0, (), life=usual("?"))


class Item(Struct):
    gains: tuple[Gains, ...]  # for each option of its use
    does_more: bool  # than move gauges
    weight: int
    value: int
    power: str
    tags: Means  # those that some card needs


class Pack(Struct):
    reserve: Gains
    flexible: tuple[tuple[Gains, ...], ...]  # items with a choice of gauge
    means: Means
    strength: int
    excess: int  # its weight, less what Backpacks add to the limit
    wealth: int
    charms: int
    features: Features


class Packs:
    def __init__(self, deck: Deck, needed: Means) -> None:
        self._deck = deck
        cards = deck.cards.values()
        self.items = {card.id: _item(card, needed) for card in cards if card.kind in ITEMS}
        self._fighters = {card.id for card in cards if "strength" in card.values}
        self._fighters -= {c.id for c in cards if c.kind in ITEMS and "type" not in c.values}
        self._sum = lru_cache(maxsize=1024)(self._sum_up)
        self._strength = lru_cache(maxsize=1024)(self._usual_strength)

    def of(self, state: State) -> Pack:
        return self._sum(state.inventory, state.used, state.allies, state.character)

    def _sum_up(
        self,
        inventory: tuple[str, ...],
        used: frozenset[str],
        allies: tuple[str, ...],
        who: Character | None,
    ) -> Pack:
        traits = (who.ability, who.weakness) if who else ()
        life = energy = moral = weight = wealth = others = 0
        flexible, powers = [], []
        means = set() if Trait.NEVER_TURNS in traits else {TURNING}
        for card in inventory:
            item = self.items[card]
            weight += item.weight
            wealth += item.value
            means |= item.tags
            if card in used:
                continue
            powers.append(item.power)
            others += item.does_more
            if len(item.gains) > 1:
                flexible.append(item.gains)
            elif item.gains:
                gains = item.gains[0]
                life, energy, moral = life + gains[0], energy + gains[1], moral + gains[2]
        if inventory:
            means.add(ITEM)
        if allies:
            means.add(ALLY)
        strength = self._strength(
            tuple(filter(self._fighters.__contains__, inventory)), allies, who
        )
        daily = Trait.DAILY_ELIXIR in traits and any(
            self._deck.cards[card].known_as("elixir") for card in inventory
        )
        backpacks, charms = powers.count("carry+2"), powers.count("cancel fatality")
        features = (
            min(len(inventory), 8) / 4,
            min(wealth, 16) / 8,
            min(len(flexible), 2),
            min(others, 2),
            min(backpacks, 2),
            min(charms, 2),
            min(powers.count("cancel road"), 2),
            "finds+1" in powers,
            min(len(allies), 2),
            daily,
            Trait.LOOTS in traits,
            Trait.OFFERS in traits,
            Trait.NEVER_TURNS in traits,
        )
        return Pack(
            (max(0, life), max(0, energy), max(0, moral)),
            tuple(flexible),
            frozenset(means),
            strength,
            weight - 2 * backpacks,
            wealth,
            charms,
            packed(features),
        )

    def _usual_strength(
        self, weapons: tuple[str, ...], allies: tuple[str, ...], who: Character | None
    ) -> int:
        known = tuple(filter(self._fighters.__contains__, allies))
        return replace(_NOBODY, character=who, inventory=weapons, allies=known).strength(self._deck)


def _item(card: Card, needed: Means) -> Item:
    values = card.values
    line = values.get("use", ())
    return Item(
        tuple(tuple(-loss for loss in cost_of(option, card.kind).losses) for option in line),
        any(effect.verb not in GAUGES for option in line for effect in option),
        values.get("weight", 0),
        usual(values.get("value", 0)),
        values.get("power", ""),
        needed.intersection(values.get("tags", ())),
    )


def stamina(gauges: Gains, reserve: Gains, flexible: tuple[tuple[Gains, ...], ...]) -> list[int]:
    """Each gauge's level plus what the pack can restore. An item with options helps the lowest."""
    levels = [level + gain for level, gain in zip(gauges, reserve, strict=True)]
    for options in flexible:
        gains = max(options, key=lambda gains: -sum(map(_want, levels, gains)))
        levels = [max(0, level + gain) for level, gain in zip(levels, gains, strict=True)]
    return levels


def _want(level: int, gain: int) -> float:
    return 0.5 ** (level + gain)
