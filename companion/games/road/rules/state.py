"""A game at one prompt: immutable, and complete enough to store and resume."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from companion.games.road.rules.cards import Card, Deck, Kind, Price
from companion.games.road.rules.characters import Character, Trait
from companion.games.road.rules.effects import Amount
from companion.games.road.rules.limits import FULL, Limits
from companion.games.road.rules.steps import Start, Step

SKULL = -1
MARKET = "market"


class Outcome(StrEnum):
    WON = "won"
    LIFE = "life"
    ENERGY = "energy"
    MORAL = "moral"
    LIMIT_ZONE = "limit-zone"
    NO_ROAD = "no-road"
    STORY = "story"  # lost by a scenario's own terms


class Offer(Struct, frozen=True):
    who: str  # an Encounter's id, or MARKET
    prices: tuple[Price, ...]
    taken: int = 0


class Amendment(NamedTuple):
    """A card's value that was corrected during the game, in the words of a deck file."""

    card: str
    key: str
    text: str


class Tally(Struct, frozen=True, omit_defaults=True):
    """What achievements need to remember."""

    fights_won: int = 0
    fatalities: int = 0
    sacrifices: int = 0
    most_findings: int = 0
    corrected: bool = False
    met: frozenset[str] = frozenset()
    beaten: frozenset[str] = frozenset()
    hurt_by: frozenset[str] = frozenset()
    traded_unused: frozenset[str] = frozenset()
    emptied_by: dict[str, str] = {}  # gauge: the card that last took it to 0 or the skull


class Plot(Struct, frozen=True, omit_defaults=True):
    """How far a scenario has come."""

    scenario: str = ""  # its id
    flags: frozenset[str] = frozenset()
    due: frozenset[str] = frozenset()  # beats that wait for the card in play to be over
    told: dict[str, int] = {}  # by beat and in order, the answer to it, from 0
    replies: dict[str, int] = {}  # by beat, which of its answer's replies was told, from 0


class State(Struct, frozen=True, omit_defaults=True):
    road_deck: int
    fatality_deck: int
    steps: tuple[Step, ...]
    # These are stored only where they differ, so a default never changes.
    outcome: Outcome | None = None
    mode: str = ""
    character: Character | None = None
    day: int = 1
    life: int = FULL
    energy: int = FULL
    moral: int = FULL
    destiny: int = FULL
    destination: str = ""
    land: str = ""
    card: str = ""  # the card being resolved, or the last one
    row: tuple[str, ...] = ()  # the Road and Fatality cards flipped today
    road_ahead: int = 0
    waiting: tuple[str, ...] = ()  # face-down Fatalities: "" unless a Vision showed it
    next_fatality: str = ""  # the top of the deck, if a Vision showed it
    inventory: tuple[str, ...] = ()
    used: frozenset[str] = frozenset()
    allies: tuple[str, ...] = ()
    drawn: frozenset[str] = frozenset()  # every card known to have left its deck
    encounter_discards: tuple[str, ...] = ()
    top_back: str = ""  # the symbol last seen on top of the Encounter deck, if it is still there
    offers: tuple[Offer, ...] = ()
    amendments: tuple[Amendment, ...] = ()  # the caller keeps its deck in step with these
    tally: Tally = Tally()
    limits: Limits = Limits()
    plot: Plot = Plot()
    meter: int = 0

    @property
    def prompt(self) -> Step | None:
        return self.steps[0] if self.steps else None

    @property
    def lowest(self) -> int:
        return max(0, min(self.life, self.energy, self.moral))

    @property
    def days_to_go(self) -> int:
        """The number of days left after today."""
        return self.limits.days - self.day

    def level(self, gauge: str) -> int:
        return int(getattr(self, gauge))

    def count(self, amount: Amount) -> int:
        return self.lowest if amount == "?" else amount

    def has_trait(self, trait: Trait) -> bool:
        who = self.character
        return who is not None and trait in (who.ability, who.weakness)

    def in_play(self, card: str) -> bool:
        return card == self.land or any(getattr(step, "card", "") == card for step in self.steps)

    def left(self, deck: Deck, kind: Kind) -> list[str]:
        """The cards of a kind that haven't turned up."""
        return [card for card in deck.ids[kind] if card not in self.drawn]

    def any_left(self, deck: Deck, kind: Kind) -> bool:
        return not self.drawn.issuperset(deck.ids[kind])

    def for_sale(self, deck: Deck, colour: str) -> list[str]:
        return [c for c in self.left(deck, Kind.TRADE) if deck.cards[c].colour == colour]

    def items(self, deck: Deck) -> list[Card]:
        return [deck.cards[card] for card in self.inventory]

    def weight(self, deck: Deck) -> int:
        return sum([deck.cards[card].weight for card in self.inventory])

    def weight_limit(self, deck: Deck) -> int:
        return self.day_limit + 2 * [item.power for item in self.items(deck)].count("carry+2")

    @property
    def day_limit(self) -> int:
        limit = self.limits.load(self.day)
        if self.character:
            limit += self.has_trait(Trait.STRONG_BACK) - self.has_trait(Trait.WEAK_BACK)
        return limit

    def overweight(self, deck: Deck) -> bool:
        weight = self.weight(deck)
        # A light load needs no question about what might be a Backpack.
        return weight > self.day_limit and weight > self.weight_limit(deck)

    def strength(self, deck: Deck) -> int:
        unarmed = sum(self.count(deck.cards[ally].amount("strength")) for ally in self.allies)
        unarmed += self.has_trait(Trait.BRAWLER)
        if self.has_trait(Trait.NO_WEAPONS):
            return unarmed
        hands = 1 if self.has_trait(Trait.ONE_WEAPON) else 2
        weapons = [self.count(i.amount("strength")) for i in self.items(deck) if i.is_weapon]
        return unarmed + sum(sorted(weapons, reverse=True)[:hands])


def new_game(deck: Deck) -> State:
    return State(len(deck.ids[Kind.ROAD]), len(deck.ids[Kind.FATALITY]), (Start(),))
