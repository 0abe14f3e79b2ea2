"""What the ids in the rules and their tables are called."""

from collections.abc import Callable
from functools import cache

from companion.language import _, pgettext, spoken


def _terms() -> dict[str, str]:
    return {
        "journey": _("Journeys"),
        "convoy": _("Convoy"),
        "domestic": _("Domestic"),
        "international": _("International"),
        "travel": pgettext("variant", "Travel"),
        "research": _("Research"),
        "training": _("Training"),
        "influence": _("Influence"),
        "spring": _("Spring"),
        "summer": _("Summer"),
        "autumn": _("Autumn"),
        "winter": _("Winter"),
        "moonreign": _("Moonreign"),
        "coins": _("Coins"),
        "handicaps": _("Handicaps"),
        "essence": _("Essence"),
        "xp": _("XP"),
        "legs": _("Legs"),
        "setbacks": _("Setbacks"),
        "profit": _("Profit"),
        "timeline": _("Time-line"),
        "str": _("STR"),
        "ref": _("REF"),
        "int": _("INT"),
        "traditional": _("Traditional fuel"),
        "alternative": _("Alternative fuel"),
        "electric": _("Electricity"),
        "usable": _("Still usable"),
        "impaired": _("Impaired"),
        "disabled": _("Disabled"),
    }


def _goods() -> dict[str, str]:
    return {
        "cotton": _("Cotton"),
        "wool": _("Wool"),
        "timber": _("Timber"),
        "ore": _("Ore"),
        "potatoes": _("Potatoes"),
        "wheat": _("Wheat"),
        "barley": _("Barley"),
        "fruit": _("Fruit"),
        "vegetables": _("Vegetables"),
        "livestock": _("Livestock"),
        "silver": _("Silver"),
        "gold": _("Gold"),
        "platinum": _("Platinum"),
        "jewels": _("Jewels"),
        "entrepreneur": _("Entrepreneur"),
        "politician": _("Politician"),
        "nobility": _("Nobility"),
        "artifact": _("Artifact"),
    }


def _kinds() -> dict[str, str]:
    return {
        "person": _("Person"),
        "animal": _("Animal"),
        "small": _("Small vehicle"),
        "medium": _("Medium vehicle"),
        "large": _("Large vehicle"),
        "rig": _("Big Rig"),
        "small-trailer": _("Small trailer"),
        "medium-trailer": _("Medium trailer"),
        "large-trailer": _("Large trailer"),
        "horse": _("Horse"),
        "donkey": _("Donkey"),
        "motorbike": _("Motorbike"),
        "quadbike": _("Quadbike"),
        "car": _("Car"),
        "camper": _("Camper van"),
        "bus": _("Bus"),
    }


_GROUPS: dict[str, Callable[[], dict[str, str]]] = {
    "goods": _goods,
    "kind": _kinds,
    "threat": lambda: {
        "thieves": _("Petty Thieves"),
        "bandits": _("Pro Bandits"),
        "mercenaries": _("Mercenaries"),
        "militia": _("Militia"),
        "armies": _("Armies"),
    },
    "danger": lambda: {
        "danger": _("Danger Level"),
        "research": _("Research Level"),
        "preparation": _("Preparation Level"),
    },
    "tokens": lambda: {"supply": _("Supply Tokens"), "influence": _("Influence Tokens")},
    "cause": lambda: {
        "gm": _("Delay"),
        "law": _("Avoiding the law"),
        "carrying": _("Carrying"),
        "bypass": _("The detour"),
        "leaving": _("Leaving"),
        "resting": _("Resting"),
        "foraging": _("Time lost"),
    },
    "fate": lambda: {
        "retired": _("Goes their own way"),
        "left": _("Left behind"),
        "imprisoned": _("Imprisoned"),
        "executed": _("Executed"),
        "dead": _("Dead"),
    },
    "injury": lambda: {
        "none": _("No injury"),
        "minor": _("Minor injury"),
        "medium": _("Medium injury"),
        "serious": _("Serious injury"),
        "fatal": _("Fatal injury"),
    },
    "why": lambda: {
        **_terms(),
        "base": _("base"),
        "skill": _("skill"),
        "defence": _("defence"),
        "helm": _("helm"),
        "crowding": _("crowding"),
        "injuries": _("for injuries"),
        "bonus": _("from the narrator"),
        "vehicle": _("vehicle"),
    },
    "reason": lambda: {"fuel": _("fuel"), "damage": _("damage")},
    "source": lambda: {"fight": _("a fight"), "accident": _("an accident")},
}


@cache
def _names(group: str, _language: str) -> dict[str, str]:
    return _GROUPS.get(group, _terms)()


def label(id: str, group: str = "") -> str:
    """An id that was added to a table without a name here stands as it is."""
    return _names(group, spoken()).get(id, id)


@cache
def _actions(_language: str) -> dict[str, tuple[str, str]]:
    return {
        "join": (_("Add a traveller"), "plus"),
        "leg": (_("Travel a leg"), "journey"),
        "rest": (_("Rest"), "camp"),
        "forage": (_("Forage"), "food"),
        "care": (_("Medical care"), "care"),
        "break": (_("Break camp"), "day"),
        "buy": (_("Buy tokens"), "supplies"),
        "give": (_("Share tokens"), "trade"),
        "fast": (_("Go without"), "close"),
        "mark": (_("Change sheet"), "edit"),
        "coins": (_("Change coins"), "coins"),
        "commerce": (_("Seek a contract"), "contract"),
        "deliver": (_("Deliver"), "finding"),
        "abandon": (_("Abandon a contract"), "discard"),
        "evade": (_("Avoid the law"), "vision"),
        "caught": (_("Caught"), "need"),
        "setback": (_("Setback"), "setback"),
        "danger": (_("Change the level"), "danger"),
        "length": (_("Change the length"), "road"),
        "forward": (_("Go forward"), "cross"),
        "bypass": (_("Bypass"), "bypass"),
        "skip": (_("Bypass this one"), "bypass"),
        "retreat": (_("Fall back"), "turn"),
        "leave": (_("Leave combat"), "walk"),
        "side": (_("Side location"), "plus"),
        "name": (_("Name a challenge"), "edit"),
        "note": (_("Note or obstacle"), "book"),
        "swap": (_("Change the order"), "trade"),
        "dismiss": (_("No challenge"), "check"),
        "down": (_("Unconscious"), "night"),
        "up": (_("Comes round"), "day"),
        "carry": (_("Carry"), "weight"),
        "part": (_("Leaves the party"), "close"),
        "arrive": (_("Arrive"), "destination"),
        "return": (_("Give up and return"), "turn"),
        "person": (_("Add a person"), "encounter"),
        "add": (_("Add a vehicle"), "medium"),
        "drop": (_("Leave behind"), "close"),
        "drive": (_("Travel"), "road"),
        "wait": (_("Time passes"), "clock"),
        "seat": (_("Take a seat"), "seat"),
        "helm": (_("Take the helm"), "helm"),
        "walk": (_("Go on foot"), "walk"),
        "hitch": (_("Hitch"), "hitch"),
        "lead": (_("Lead"), "animal"),
        "unhitch": (_("Unhitch"), "hitch"),
        "check": (_("Roll a check"), "dice"),
        "injure": (_("Injury"), "handicaps"),
        "heal": (_("Heal"), "care"),
        "kill": (_("Death"), "skull"),
        "damage": (_("Damage"), "attack"),
        "repair": (_("Repair"), "repair"),
        "crash": (_("Crash"), "crash"),
        "attack": (_("Animal defends"), "ally"),
        "flee": (_("Animal flees"), "animal"),
        "recover": (_("Animal returns"), "turn"),
        "destiny": (_("Destiny roll"), "destiny"),
        "power": (_("Kind of fuel"), "fuel"),
        "rate": (_("Fuel rates"), "fuel"),
        "settle": (_("Settle fuel"), "fuel"),
        "fuel": (_("Fuel rules"), "fuel"),
        "end": (_("End the trip"), "destination"),
        "shoot": (_("Shoot"), "weapons"),
        "shoot helm": (_("Shoot from helm"), "weapons"),
        "combat": (_("Combat roll"), "attack"),
        "skill": (_("Skills"), "book"),
        "crew": (_("Who is aboard"), "seat"),
        "tow": (_("Tow a vehicle"), "hitch"),
        "stay": (_("Who travels"), "crowding"),
        "fix": (_("Correct"), "edit"),
        "narrate": (_("Narrate"), "book"),
        "sitout": (_("Sits out"), "clock"),
        "back": (_("Comes back"), "turn"),
        "handling": (_("Vehicle's dice"), "dice"),
    }


def action_face(key: str) -> tuple[str, str]:
    """Find the name and pictogram that an action has on the screen and on its card."""
    return _actions(spoken())[key]


def move_name(verb: str) -> str:
    """Name a move in a word or two, for Undo, Redo and the log."""
    others = {
        "challenge": _("Challenge roll"),
        "enter": _("Move"),
        "advance": _("Advance"),
        "sign": _("Sign"),
        "decline": _("Decline"),
        "roll": _("Roll"),
        "assist": _("Assist"),
        "waive": _("Waive"),
        "bonus": _("Weapon dice"),
        "suffer": _("Injury"),
        "mend": _("Repair"),
        "aftermath": _("After the crash"),
        "bring": _("Carry on"),
        "rejoin": _("Who travels"),
    }
    faces = _actions(spoken())
    return faces[verb][0] if verb in faces else others.get(verb) or label(verb)
