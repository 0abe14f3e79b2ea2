"""What the rules reference says under each topic."""

from companion.core.lookups import Entry
from companion.games.road.rules.characters import CHARACTERS, MODES, Trait
from companion.games.road.view.words import mode_label, mode_note, trait_note
from companion.language import _


def ends() -> list[Entry]:
    return [
        Entry("trophy", _("Winning"), _("End day 6 with Life, Energy and Moral all at 1 or more.")),
        Entry(
            "gauges",
            _("Limit zone"),
            _(
                "A gauge never rises above 4. You can play on at 0, but you lose if the day ends"
                " there."
            ),
        ),
        Entry(
            "skull",
            _("Skull"),
            _("If a gauge falls below 0 you lose at once, even halfway through a card."),
        ),
        Entry(
            "road",
            _("Lost the way"),
            _("The Road deck is never reshuffled. If it has too few cards left to deal, you lose."),
        ),
    ]


def days() -> list[Entry]:
    return [
        Entry(
            "land",
            _("Dawn"),
            _("Draw two Lands and keep one. Resolve its effect, then deal its Road cards."),
        ),
        Entry(
            "road",
            _("The row"),
            _("Flip and finish one Road card at a time, from the left. Fatalities come last."),
        ),
        Entry(
            "night",
            _("Nightfall"),
            _("After the last card you may still use items. Then end the day, with no gauge at 0."),
        ),
        Entry(
            "destination",
            _("Day 6"),
            _("Your Destination is that day's Land. Its penalty strikes before any card is dealt."),
        ),
    ]


def roads() -> list[Entry]:
    return [
        Entry(
            "cross",
            _("Cross through"),
            _("Do all that the banner shows, in order. At a /, take one side."),
        ),
        Entry("bypass", _("Bypass"), _("Take what the wavy arrow shows instead, if there is one.")),
        Entry(
            "turn",
            _("Turn around"),
            _("Swap the card for as many new ones as the arrow shows. A red arrow forbids it."),
        ),
        Entry(
            "need",
            _("Needs an item"),
            _("That way is open only while you carry the item. You keep it afterwards."),
        ),
        Entry(
            "discard",
            _("Lose a Finding"),
            _(
                "Draw it without looking. If you carry nothing, you can't take that action, except"
                " on Escape."
            ),
        ),
        Entry(
            "shortcut", _("Shortcut"), _("One face-down Road card of today goes back on its deck.")
        ),
        Entry(
            "close",
            _("No way on"),
            _(
                "If no action is possible, you may turn around anyway. A red arrow then counts as"
                " 0."
            ),
        ),
    ]


def encounters() -> list[Entry]:
    return [
        Entry(
            "encounter",
            _("Reaction"),
            _(
                "Flip an Encounter. The next card's back shows attack or trade. No symbol means"
                " special."
            ),
        ),
        Entry(
            "fatality",
            _("Fatality symbol"),
            _("Accepting that reaction also draws a Fatality, however the meeting ends."),
        ),
        Entry(
            "destiny",
            _("Destiny"),
            _(
                "One credit sends the top card under a deck of two or more, for a whole new"
                " reaction. Reaching 0 credits draws a Fatality."
            ),
        ),
        Entry(
            "discard",
            _("Discards"),
            _("They are shuffled into a new deck as soon as its last card is flipped."),
        ),
    ]


def fights() -> list[Entry]:
    return [
        Entry("strength", _("Strength"), _("Your two best weapons and all your allies, added up.")),
        Entry(
            "attack",
            _("Fight"),
            _(
                "If you are stronger, you lose nothing. A tie costs 1 Energy. A defeat costs 1"
                " Life."
            ),
        ),
        Entry(
            "close",
            _("Refuse"),
            _("Always allowed, for 1 Life. At 0 against 0, neither choice costs anything."),
        ),
        Entry(
            "ally",
            _("Allies"),
            _(
                "An Encounter with a shield offers to join you instead of trading. Against a"
                " stronger attacker, you may give up an ally and go unharmed."
            ),
        ),
    ]


def trade() -> list[Entry]:
    return [
        Entry(
            "value",
            _("Paying"),
            _("Items worth the price buy one card of that colour. You get no change."),
        ),
        Entry(
            "trade",
            _("Traders"),
            _(
                "Each sells two cards at most, or one at a price of 0, and waits until the card"
                " you met them on is finished."
            ),
        ),
        Entry(
            "orange",
            _("The market"),
            _("Deal as often as you like, for a single card or a pair from one deck."),
        ),
        Entry(
            "green",
            _("Trade cards"),
            _("They lie open to view. Once yours, they count as Findings and never go back."),
        ),
    ]


def items() -> list[Entry]:
    return [
        Entry(
            "use",
            _("Using"),
            _(
                "Use items between cards or at dawn. Most are then discarded. One that you keep"
                " still has its weight."
            ),
        ),
        Entry(
            "weight",
            _("Weight"),
            _(
                "The limit is 6 on days 1 and 2, 5 on days 3 and 4, then 4. Over it, you drop"
                " items of your choice at once. Within it, you can't drop any."
            ),
        ),
        Entry(
            "power",
            _("Powers"),
            _(
                "The Backpack adds 2 to the limit. Once in a game, the Old Bible cancels the Road"
                " card that you have just flipped."
            ),
        ),
        Entry(
            "finding",
            _("Findings"),
            _("The Findings deck is never reshuffled. Once it is empty, you find nothing more."),
        ),
    ]


def fatalities() -> list[Entry]:
    return [
        Entry(
            "fatality",
            _("Waiting"),
            _(
                "Lay a new Fatality face down after the day's cards. If the deck is empty, nothing"
                " happens."
            ),
        ),
        Entry(
            "night",
            _("Facing them"),
            _("They are flipped in the order drawn, and only while no Road card is ahead."),
        ),
        Entry(
            "vision",
            _("Vision"),
            _("Look at one face-down Fatality, or at the top one of the deck. Then put it back."),
        ),
        Entry(
            "power",
            _("The Lucky Charm"),
            _("Between cards, give it up to discard any one Fatality that is still face down."),
        ),
    ]


def question_mark() -> list[Entry]:
    return [
        Entry(
            "?",
            _("Your lowest gauge"),
            _("With Life 3, Energy 1 and Moral 4, it is 1. Destiny doesn't count."),
        ),
        Entry(
            "day",
            _("When it is read"),
            _(
                "Look at your gauges when you reach the symbol, when you pay a price, or when a"
                " fight starts."
            ),
        ),
        Entry(
            "finding",
            _("The FlashLight"),
            _("When a card gives you ? Findings, you draw one more, even if the ? is 0."),
        ),
    ]


def set_ups() -> list[Entry]:
    note = _("A character's starting cards take the place of the mode's.")
    return [
        *(Entry("finding", mode_label(mode), mode_note(mode)) for mode in MODES),
        Entry("person", _("Characters"), note),
        *(
            Entry("person", who.name, f"{trait_note(who.ability)}. {trait_note(who.weakness)}.")
            for who in CHARACTERS.values()
        ),
    ]


def trait_rule(trait: Trait) -> str:
    """The fine points of a trait, which its short note leaves out."""
    return {
        Trait.LOOTS: _("A tie is not a win."),
        Trait.DAILY_ELIXIR: _("It is kept, and ready again each dawn. It can't be traded."),
        Trait.SAFE_FROM_ANIMALS: _(
            "An animal's attack costs nothing, and its special reaction costs no Life."
        ),
        Trait.OFFERS: _("Any one carried item will do, when a fight would cost Life or Energy."),
        Trait.NO_ALLIES: _("When an Encounter offers to join you, nothing happens."),
        Trait.ONE_WEAPON: _("The best one counts. Allies still add their Strength."),
        Trait.NEVER_TURNS: _("Unless no other action is open."),
        Trait.NO_WEAPONS: _("Weapons can still be carried and traded, and allies still fight."),
    }.get(trait, "")
