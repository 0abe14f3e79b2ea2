"""Game modes and characters, as data."""

import re
from collections.abc import Callable, Sequence
from enum import StrEnum
from urllib.parse import quote, unquote

from msgspec import Struct

from companion.core.refusal import Refusal
from companion.language import _

# Each starting card is one with any of these tags, or a random Finding where there is no tag.
Kit = tuple[tuple[str, ...], ...]
CUSTOM = "custom"
ANY_FINDING = "any"
MOST_STARTING_CARDS = 4
LONGEST_NAME = 24


class Trait(StrEnum):
    LOOTS = "loots"
    DAILY_ELIXIR = "daily-elixir"
    SAFE_FROM_ANIMALS = "safe-from-animals"
    OFFERS = "offers"
    STRONG_BACK = "strong-back"
    BRAWLER = "brawler"
    NO_ALLIES = "no-allies"
    ONE_WEAPON = "one-weapon"
    NEVER_TURNS = "never-turns"
    NO_WEAPONS = "no-weapons"
    WEAK_BACK = "weak-back"
    NO_DESTINY = "no-destiny"


ABILITIES, WEAKNESSES = tuple(Trait)[:6], tuple(Trait)[6:]


class Mode(Struct, frozen=True):
    kit: Kit
    removes: str = ""  # the tag of the Encounter that stays in the box


class Character(Struct, frozen=True):
    name: str
    kit: Kit
    ability: Trait
    weakness: Trait
    story: str = ""


MODES = {
    "equipped": Mode((("rope",), ("gas-mask",), ()), removes="punk-gang"),
    "traveller": Mode((("rope", "gas-mask"), ())),
    "survivor": Mode(()),
}

CHARACTERS = {
    "pytheas": Character("Pytheas", (("rope",), ("knuckles",)), Trait.LOOTS, Trait.NO_ALLIES),
    "leopoldine": Character(
        "Leopoldine", (("rope",), ("elixir",)), Trait.DAILY_ELIXIR, Trait.ONE_WEAPON
    ),
    "hester": Character(
        "Hester", (("lucky-charm",), ("rope",)), Trait.SAFE_FROM_ANIMALS, Trait.NEVER_TURNS
    ),
    "sayadaw": Character("Sayadaw", ((), ()), Trait.OFFERS, Trait.NO_WEAPONS),
}


def character_words(who: Character) -> tuple[str, ...]:
    """The words of a `start` move. They hold all of a player's own character but its story."""
    for word, built_in in CHARACTERS.items():
        if who == built_in:
            return (word,)
    kit = ",".join("/".join(quote(tag, "") for tag in tags) or ANY_FINDING for tags in who.kit)
    traits = f"ability={who.ability}", f"weakness={who.weakness}"
    return CUSTOM, f"name={quote(who.name, '')}", *traits, f"kit={kit}"


def read_kit(text: str, read_tag: Callable[[str], str]) -> Kit:
    """Read starting cards, as in "rope/torch, any": a rope or a torch, and a random Finding."""
    cards = [tuple(map(read_tag, c.split("/"))) for c in re.split("[,;]", text) if c.strip()]
    if len(cards) > MOST_STARTING_CARDS:
        raise Refusal(_("You can start with {most} cards at most"), most=MOST_STARTING_CARDS)
    return tuple(() if tags == (ANY_FINDING,) else tags for tags in cards)


def read_character(word: str, details: Sequence[str]) -> Character:
    if word in CHARACTERS and not details:
        return CHARACTERS[word]
    if word != CUSTOM:
        raise Refusal(_("The characters are {names}"), names=", ".join((*CHARACTERS, CUSTOM)))
    fields = {key: value for key, _is, value in (detail.partition("=") for detail in details)}
    if sorted(fields) != ["ability", "kit", "name", "weakness"] or len(details) != len(fields):
        raise Refusal(_("A custom character needs name=, ability=, weakness= and kit="))
    name = " ".join(unquote(fields["name"]).split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise Refusal(_("A character's name has 1 to {most} letters"), most=LONGEST_NAME)
    for key, known in (("ability", ABILITIES), ("weakness", WEAKNESSES)):
        if fields[key] not in known:
            raise Refusal(_("{key} must be one of: {words}"), key=key, words=", ".join(known))
    kit = read_kit(fields["kit"], unquote)
    return Character(name, kit, Trait(fields["ability"]), Trait(fields["weakness"]))
