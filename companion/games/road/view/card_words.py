"""The parts of a card, in words."""

from companion.language import _


def key_label(key: str) -> str:
    return {
        "turn_around": _("Turn around"),
        "bypass": _("Bypass"),
        "cross": _("Cross through"),
        "strength": _("Strength"),
        "trade": _("Trade"),
        "special": _("Special"),
        "back": _("Its back"),
        "type": _("Kind of item"),
        "value": _("Value"),
        "weight": _("Weight"),
        "use": _("When used"),
        "power": _("Power"),
        "effect": _("Effect"),
        "roads": _("Road cards"),
    }[key]


def power_note(power: str) -> str:
    return {
        "carry+2": _("While you carry it, your weight limit is 2 higher."),
        "finds+1": _("While you carry it, you draw one more when a card gives ? Findings."),
        "cancel road": _("Use it on the Road card just flipped, which is then discarded."),
        "cancel fatality": _("Use it between cards, to discard a Fatality that waits face down."),
    }[power]


def question(key: str) -> str:
    return {
        "turn_around": _("The number at Turn around?"),
        "bypass": _("What does Bypass show?"),
        "cross": _("What does Cross through show?"),
        "strength": _("What is its Strength?"),
        "trade": _("What does it trade?"),
        "special": _("What does its banner show?"),
        "back": _("What is on its back?"),
        "type": _("What kind of item is it?"),
        "value": _("What is its value?"),
        "weight": _("What does it weigh?"),
        "use": _("What does using it give?"),
        "power": _("Does it have a power?"),
        "effect": _("What is its effect?"),
        "roads": _("How many Road cards?"),
    }.get(key, _("Which card is it?"))
