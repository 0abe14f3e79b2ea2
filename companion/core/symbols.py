"""What each pictogram means."""

from companion.games.travel.labels import label
from companion.language import _

Meanings = dict[str, tuple[str, str]]  # by pictogram: its name, and a sentence or two


def meanings(game: str = "road") -> Meanings:
    """The games share some pictograms, but not what they mean."""
    own = {"road": _road, "journey": _journey, "convoy": _convoy}[game]()
    return own | {
        "undo": (_("Undo"), _("Takes back your last input, and says which cards to put back.")),
        "redo": (_("Redo"), _("Plays again what Undo took back.")),
        "dice": (_("Chance"), _("The app draws or rolls for you. Undo never changes the result.")),
    }


def _road() -> Meanings:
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


def _journey() -> Meanings:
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
        "night": (_("Unconscious"), _("Must be carried, which costs setbacks, or left behind.")),
        "destination": (
            _("Arrive"),
            _("Ends the journey, and settles the contracts that are still open."),
        ),
    }


def _convoy() -> Meanings:
    motor = _("It travels only with someone at the helm.")
    trailer = _("It travels only when it is hitched to something that may tow it.")
    kinds = dict.fromkeys(("small", "medium", "large", "rig"), motor)
    kinds |= dict.fromkeys(("small-trailer", "medium-trailer", "large-trailer"), trailer)
    kinds["animal"] = _("It is ridden or led, and takes injuries rather than damage.")
    return {kind: (label(kind, "kind"), meaning) for kind, meaning in kinds.items()} | {
        "seat": (
            _("Seats"),
            _("How many are aboard, then the comfortable and the emergency capacity."),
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
        "crash": (_("Crash"), _("All aboard check REF, or are injured.")),
        "fuel": (_("Fuel"), _("The CP used so far, for the narrator to settle.")),
        "clock": (_("The time"), _("How long the trip has lasted, with its stops.")),
        "road": (_("The distance"), _("How far the convoy has travelled.")),
        "destiny": (_("Destiny roll"), _("One die for what no skill decides. High is good.")),
    }
