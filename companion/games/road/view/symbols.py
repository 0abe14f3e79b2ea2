"""What each pictogram means in The Road."""

from companion.core.views import Meanings
from companion.games.road.rules.effects import VERBS
from companion.games.road.view.effect_looks import look
from companion.language import _


def meanings() -> Meanings:
    effects = [effect for effect in map(look, VERBS) if effect.meaning]
    stock = _("One of the three Trade decks. A number beside it is the price of one card.")
    return {
        **{e.chip.icon: (e.title or e.label, e.meaning) for e in effects},
        "skull": (_("Skull"), _("One step below 0. Reaching it ends the game at once.")),
        "weight": (
            _("Weight"),
            _("You can carry 6 on days 1 and 2, 5 on days 3 and 4, and then 4. Drop the rest."),
        ),
        "strength": (_("Strength"), _("Your two best weapons and all your allies, added up.")),
        "value": (_("Value"), _("What an item is worth to a trader. Nobody gives change.")),
        "day": (
            _("Day"),
            _("Get through six days to win. On a Land, this marks what happens at dawn."),
        ),
        "night": (_("Nightfall"), _("The day ends when you say so. No gauge may then be at 0.")),
        "land": (_("Land"), _("Where you head today. It sets how many Road cards you face.")),
        "destination": (
            _("Destination"),
            _("The Land of day 6. Its effect strikes straight after dawn."),
        ),
        "cross": (
            _("Cross through"),
            _("Resolve the banner from left to right. At a /, pick one side."),
        ),
        "bypass": (_("Bypass"), _("Pay what the wavy arrow shows, and be done with the card.")),
        "turn": (
            _("Turn around"),
            _("Discard the card, and add this many Road cards in its place."),
        ),
        "attack": (
            _("Attack"),
            _("If you are stronger, it costs nothing. A tie costs 1 Energy, and a defeat 1 Life."),
        ),
        "trade": (
            _("Trade"),
            _("Hand over items worth the price for one Trade card, or twice that for two."),
        ),
        "ally": (
            _("Ally"),
            _("Adds its Strength to yours, and can be given up to a stronger attacker."),
        ),
        "special": (_("Special"), _("What an Encounter does when the next back has no symbol.")),
        "blank": (_("No symbol"), _("The Encounter does what its banner shows.")),
        "person": (_("Character"), _("Who you play: an ability, a weakness and starting cards.")),
        "use": (_("When used"), _("What the item gives. Most are discarded afterwards.")),
        "power": (
            _("Power"),
            _("A rule of its own: more to carry, more to find, or a card to cancel."),
        ),
        "food": (_("Food"), _("Eat it between cards to raise a gauge.")),
        "care": (_("Care item"), _("Use it between cards to raise a gauge.")),
        "green": (_("Green"), stock),
        "orange": (_("Orange"), stock),
        "red": (_("Red"), stock),
        "?": (
            _("The question mark"),
            _("Stands for your lowest gauge, at the moment when it counts."),
        ),
        "close": (_("No"), _("Not possible, or not taken.")),
        "meter": (
            _("Meter"),
            _("A scenario's own gauge. Touch it, beside the road, for its rules."),
        ),
        "edit": (_("By hand"), _("You tell the app what the card or the table shows.")),
        "chart": (
            _("Odds"),
            _("Your chances after each choice. The game is marked as played with odds."),
        ),
    }
