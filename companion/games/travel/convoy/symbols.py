"""What each pictogram means in Convoy."""

from companion.core.views import Meanings
from companion.games.travel.labels import label
from companion.language import _


def meanings() -> Meanings:
    motor = _("It travels only with someone at the helm.")
    trailer = _("It travels only when it is hitched to something that may tow it.")
    kinds = dict.fromkeys(("small", "medium", "large", "rig"), motor)
    kinds |= dict.fromkeys(("small-trailer", "medium-trailer", "large-trailer"), trailer)
    kinds["animal"] = _("It is ridden or led, and takes injuries rather than damage.")
    return {kind: (label(kind, "kind"), meaning) for kind, meaning in kinds.items()} | {
        "seat": (
            _("Seats"),
            _("How many it seats in comfort, then the most that it takes in an emergency."),
        ),
        "helm": (
            _("At the helm"),
            _("Whoever drives or rides loses dice on the rolls that this impedes."),
        ),
        "crowding": (
            _("Crowding"),
            _(
                "Over the comfortable capacity, passengers lose dice on STR and REF, and in time"
                " risk injury."
            ),
        ),
        "handicaps": (
            _("Injury"),
            _("The dice that injuries take from every roll, until they are healed."),
        ),
        "walk": (
            _("On foot"),
            _("Whoever has no seat. They may lead an animal or pull a small trailer."),
        ),
        "hitch": (_("Hitch"), _("It is towed or led, and goes wherever its leader goes.")),
        "repair": (_("Damage"), _("Damaged parts. Each has a CL for its repair.")),
        "cargo": (_("Cargo"), _("A note of what is carried. It changes no roll.")),
        "armour": (_("Armour"), _("A note of armour. It is shown when damage is entered.")),
        "weapons": (_("Weapons"), _("A note of weapons. It is shown at a combat roll.")),
        "crash": (_("Crash"), _("All aboard check REF, or are injured.")),
        "fuel": (_("Fuel"), _("The CP used so far, for the narrator to settle.")),
        "clock": (_("The time"), _("How long the trip has lasted, with its stops.")),
        "road": (_("The distance"), _("How far the convoy has travelled.")),
        "destiny": (_("Destiny roll"), _("One die for what no skill decides. High is good.")),
    }
