"""What each pictogram means in Journeys."""

from companion.core.views import Meanings
from companion.language import _


def meanings() -> Meanings:
    return {
        "journey": (
            _("Legs"),
            _("Each leg takes a token from every traveller, and brings a challenge roll."),
        ),
        "setback": (
            _("Setbacks"),
            _("Time lost. Each takes a token from every traveller, and raises the level by 1."),
        ),
        "tally": (_("Tally"), _("Legs and setbacks, added up.")),
        "danger": (
            _("Danger Level"),
            _("How hard the challenges are. Research and Training have their own names for it."),
        ),
        "coins": (_("Coins"), _("The party's purse, for tokens, contracts and fines.")),
        "supplies": (
            _("Supply Tokens"),
            _("A traveller pays one for each leg and setback, or takes a handicap instead."),
        ),
        "handicaps": (
            _("Handicaps"),
            _("They come from going without tokens. Rest and medical care take them away."),
        ),
        "essence": (
            _("Essence"),
            _("A traveller gains 1 from each rest for which they pay a token."),
        ),
        "contract": (
            _("A contract"),
            _("Goods to deliver. With more setbacks than its time-line, it makes no profit."),
        ),
        "camp": (
            _("Rest"),
            _("Counts as a setback. Each traveller who pays a token recovers from a handicap."),
        ),
        "food": (_("Forage"), _("Roll against the season to find tokens. Failing is a setback.")),
        "care": (
            _("Medical care"),
            _("Once in a rest, to speed a companion's recovery. Failing cancels it."),
        ),
        "cross": (_("Go forward"), _("Enter the next location, or advance beyond the last.")),
        "bypass": (_("Bypass"), _("Go round the next location, at the cost of setbacks.")),
        "ammo": (_("Low ammo"), _("With no tokens, ranged Second Intention damage is +0.")),
        "weight": (_("Carried"), _("Moves with the bearers, and costs setbacks on each leg.")),
        "night": (_("Unconscious"), _("Must be carried, which costs setbacks, or left behind.")),
        "destination": (
            _("Arrive"),
            _("Ends the journey, and settles the contracts that are still open."),
        ),
    }
