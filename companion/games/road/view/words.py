"""The names of the game's parts and moves."""

from collections.abc import Iterable, Sequence
from itertools import dropwhile

from companion.core.moves import CHANGE_NOTE, Move
from companion.core.refusal import sentence
from companion.core.views import Chip
from companion.games.road.rules.cards import Card, Deck
from companion.games.road.rules.characters import MODES, Kit
from companion.games.road.rules.events import Result
from companion.language import _


def gauge_label(gauge: str) -> str:
    names = {"life": _("Life"), "energy": _("Energy"), "moral": _("Moral"), "destiny": _("Destiny")}
    return names[gauge]


def figure_label(what: str, deck: Deck | None = None) -> str:
    if what == "meter" and deck and deck.scenario.meter:
        return str(deck.scenario.meter.name)
    others = {
        "day": _("Day"),
        "strength": _("Strength"),
        "weight": _("Weight"),
        "roads": _("Road cards ahead"),
        "fatalities": _("Fatalities waiting"),
        "road-deck": _("Road cards in the deck"),
        "fatality-deck": _("Fatalities in the deck"),
    }
    return others.get(what) or gauge_label(what)


def mode_label(mode: str) -> str:
    names = {"equipped": _("Equipped"), "traveller": _("Traveller"), "survivor": _("Survivor")}
    return names[mode]


def mode_note(mode: str, *, character: bool = False) -> str:
    if character:
        cards = _("The character's own cards.")
        return _("{cards} No Punk Gang.").format(cards=cards) if MODES[mode].removes else cards
    return {
        "equipped": _("Rope, Gas Mask and one Finding. No Punk Gang."),
        "traveller": _("Rope or Gas Mask, and one Finding."),
        "survivor": _("Empty hands."),
    }[mode]


def trait_note(trait: str) -> str:
    return {
        "loots": _("Loots a Finding after each win"),
        "daily-elixir": _("Uses the Elixir every day"),
        "safe-from-animals": _("Is never hurt by animals"),
        "offers": _("Can give a card to stop an attack"),
        "strong-back": _("Carries 1 more"),
        "brawler": _("Has 1 more Strength"),
        "no-allies": _("Takes no allies"),
        "one-weapon": _("Wields only one weapon"),
        "never-turns": _("Never turns around"),
        "no-weapons": _("Uses no weapon"),
        "weak-back": _("Carries 1 less"),
        "no-destiny": _("Never calls on Destiny"),
    }[trait]


def back_label(back: str) -> str:
    return {
        "none": _("No symbol"),
        "attack": _("Attack"),
        "trade": _("Trade"),
        "attack+fatality": _("Attack and Fatality"),
        "trade+fatality": _("Trade and Fatality"),
    }[back]


def symbol_label(symbol: str) -> str:
    return _("Special") if symbol == "none" else back_label(symbol)


def fight_result(result: Result) -> Chip:
    return {
        "won": Chip("", _("You win"), "good"),
        "tied": Chip("", _("A tie")),
        "lost": Chip("", _("They win"), "bad"),
        "refused": Chip("", _("You give in"), "bad"),
        "harmless": Chip("", _("No harm done"), "good"),
    }[result]


def ending(deck: Deck, outcome: str) -> str:
    return {
        "won": _("The scenario is won") if deck.scenario.id else _("You reached your Destination"),
        "story": _("The scenario is lost"),
        "life": _("Your wounds were too much"),
        "energy": _("You collapsed from exhaustion"),
        "moral": _("You lost all hope"),
        "limit-zone": _("The day ended with a gauge in the limit zone"),
        "no-road": _("The Road deck ran out: you are lost"),
    }[outcome]


def defeat_label(outcome: str) -> str:
    others = {"limit-zone": _("Limit zone"), "no-road": _("Lost the way"), "story": _("The story")}
    return others.get(outcome) or gauge_label(outcome)


def kit_words(deck: Deck, kit: Kit) -> str:
    cards = (" / ".join(map(deck.tagged_title, tags)) or _("A random Finding") for tags in kit)
    return ", ".join(cards) or _("Empty hands")


def listed(things: Iterable[str]) -> str:
    """Joins names as in "A, B and C"."""
    *others, last = things
    return _(" and ").join((", ".join(others), last)) if others else last


def reaction_words(card: Card, back: str) -> str:
    """What an Encounter does when the next card's back shows this, leaving out any Fatality."""
    symbol, offer = back.partition("+")[0], card.values.get("trade")
    if symbol == "attack":
        words = _("{card} attacks")
    elif symbol == "none":
        words = _("{card} has a special reaction")
    elif offer == "ally":
        words = _("{card} offers to join you")
    elif offer == "no":
        words = _("{card} has nothing to trade")
    else:
        words = _("{card} offers to trade")
    return sentence(words.format(card=card.the))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def main_move(moves: Sequence[Move]) -> Move:
    """The move that labels an input: the answer to a reaction, and otherwise the first one."""
    moves = list(dropwhile(lambda m: m.verb == "fix", moves)) or moves
    answers = ("fight", "refuse", "sacrifice", "offer", "recruit", "decline")
    return (
        moves[1]
        if len(moves) > 1 and moves[0].verb == "face" and moves[1].verb in answers
        else moves[0]
    )


def decision_label(deck: Deck, moves: Sequence[Move]) -> str:
    """An input in a few words, with the number of its option: "Cross through (2)"."""
    main = main_move(moves)
    label = move_label(deck, main)
    return label if main is moves[-1] else f"{label} ({moves[-1].args[0]})"


def move_label(deck: Deck, move: Move) -> str:
    """A move in a few words: on its button, and after "Undo"."""
    names = [deck.cards[word].title for word in move.args if word in deck.cards] or [""]
    if move == CHANGE_NOTE:
        return _("Change to an earlier move")
    if move.verb == "back":
        return _("Show the back ({symbol})").format(symbol=back_label(move.args[0]))
    if move.verb == "story":
        answers = deck.scenario.by_id[move.args[0]].answers
        return str(answers[int(move.args[1]) - 1 if move.args[1:] else 0].label) or _("Go on")
    if move.verb == "choose":
        return _("Option {number}").format(number=move.args[0])
    label = {
        "start": _("New game"),
        "scenario": _("New game"),
        "find": _("Take {first}"),
        "destination": _("Head for {first}"),
        "land": _("Go to {first}"),
        "road": _("Flip {first}"),
        "fatality": _("Flip {first}"),
        "sleep": _("End the day"),
        "use": _("Use {first}"),
        "cross": _("Cross through"),
        "bypass": _("Bypass"),
        "turn": _("Turn around"),
        "drop": _("Drop {first}"),
        "lose": _("Lose {first}"),
        "meet": _("Meet {first}"),
        "face": _("Accept"),
        "fix": _("Correction"),
        "done": _("Done"),
        "destiny": _("Destiny"),
        "fight": _("Fight"),
        "refuse": _("Refuse"),
        "sacrifice": _("Sacrifice {first}"),
        "offer": _("Offer {first}"),
        "recruit": _("Take as ally"),
        "decline": _("Decline"),
        "trade": _("Trade for {last}"),
        "pass": _("Done trading"),
        "leave": _("Done trading"),
        "vision": _("Vision"),
        "thin": _("Blind discard"),
    }[move.verb]
    return label.format(first=names[0], last=names[-1])
