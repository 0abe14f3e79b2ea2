"""What the skills, notes and moves that only Convoy has are called."""

from companion.games.travel.convoy.rules.skills import PILOT, SHOOTING
from companion.language import _


def skill_name(name: str) -> str:
    """Translate a usual skill's name. A name of the group's own stays as it is."""
    return {
        PILOT: _("Ride/pilot"),
        SHOOTING: _("Shooting"),
        "melee": _("Melee"),
        "athletics": _("Athletics"),
        "perception": _("Perception"),
        "stealth": _("Stealth"),
        "mechanics": _("Mechanics"),
        "survival": _("Survival"),
    }.get(name, name)


def topic_name(topic: str) -> str:
    return {"cargo": _("Cargo"), "armour": _("Armour"), "weapons": _("Weapons")}[topic]
