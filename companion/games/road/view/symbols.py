"""What each pictogram means in The Road."""

from companion.core.views import Meanings
from companion.language import _


def meanings() -> Meanings:
    gauge = _("From 4 down to 0. You may pass through 0, but not end a day there.")
    stock = _("One of the three Trade decks. A number beside it is the price of one card.")
    return {
        "life": (_("Life"), gauge),
        "energy": (_("Energy"), gauge),
        "moral": (_("Moral"), gauge),
        "skull": (_("Skull"), _("One step below 0. Reaching it ends the game at once.")),
        "destiny": (
            _("Destiny"),
            _(
                "Spend one to get another reaction from an Encounter. The last one brings a"
                " Fatality."
            ),
        ),
        "weight": (
            _("Weight"),
            _("You carry 6 on days 1 and 2, then 5, and 4 from day 5. Any more is dropped."),
        ),
        "strength": (_("Strength"), _("Your two best weapons and all your allies, added up.")),
        "value": (_("Value"), _("What a trader counts an item as. Nobody gives change.")),
        "day": (
            _("Day"),
            _("Get through six days to win. On a Land, this marks what happens at dawn."),
        ),
        "night": (_("Nightfall"), _("The day ends when you say so. No gauge may then be at 0.")),
        "road": (
            _("Road card"),
            _("Each day is a row of them. If the deck runs out, you are lost."),
        ),
        "encounter": (_("Encounter"), _("Flip one. The back of the next card says how it reacts.")),
        "finding": (_("Finding"), _("An item to draw and carry. Use items between cards.")),
        "fatality": (
            _("Fatality"),
            _("Trouble that waits face down until the day's Road cards are done."),
        ),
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
        "need": (_("Need"), _("This way is open only if you carry the item, which you keep.")),
        "discard": (
            _("Discard"),
            _("You part with an item. When a card demands it, it is drawn blind."),
        ),
        "vision": (_("Vision"), _("Look at one Fatality ahead of time, then put it back.")),
        "shortcut": (_("Shortcut"), _("One face-down Road card of today goes back on its deck.")),
        "gauges": (_("Gauges to 1"), _("Every gauge above 1 falls to 1.")),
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
        "?": ("?", _("Stands for your lowest gauge, at the moment when it counts.")),
        "close": (_("No"), _("Not possible, or not taken.")),
        "edit": (_("By hand"), _("You tell the app what the card or the table shows.")),
        "chart": (_("Odds"), _("Your chances after each choice. The game is marked as helped.")),
    }
