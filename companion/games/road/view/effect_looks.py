"""How each effect looks and reads: on a card, on the teaching pad, in help and in print."""

from typing import NamedTuple, assert_never

from companion.core.views import Chip
from companion.games.road.rules.cards import COLOURS, Deck, Kind, colour_label
from companion.games.road.rules.effects import DRAWS, TRACKS, Effect, Verb
from companion.games.road.view.words import gauge_label, signed
from companion.language import _


class Look(NamedTuple):
    chip: Chip
    label: str  # of its key on the teaching pad
    # These three explain a pictogram, so an effect that borrows one leaves them out.
    meaning: str = ""  # shown on a long press, and it gives the pictogram a line in the guide
    title: str = ""  # above the meaning, if not the label
    legend: str = ""  # in the printed guide, if not the title
    no_key: tuple[Kind, ...] = ()  # the kinds of card whose pad leaves it out


def look(verb: Verb) -> Look:
    match verb:
        case "life" | "energy" | "moral":
            meaning = _("From 4 down to 0. You may pass through 0, but not end a day there.")
            return Look(Chip(verb), gauge_label(verb), meaning)
        case "destiny":
            meaning = _(
                "Spend one to get another reaction from an Encounter. The last one brings a"
                " Fatality."
            )
            return Look(Chip(verb), gauge_label(verb), meaning)
        case "encounter":
            meaning = _("Flip one. The back of the next card says how it reacts.")
            return Look(Chip(verb), _("Encounter"), meaning)
        case "finding":
            meaning = _("An item to draw and carry. Use items between cards.")
            return Look(Chip(verb), _("Finding"), meaning)
        case "fatality":
            meaning = _("Trouble that waits face down until the day's Road cards are done.")
            return Look(Chip(verb), _("Fatality"), meaning)
        case "road":
            meaning = _("Each day is a row of them. If the deck runs out, you are lost.")
            return Look(Chip(verb), _("Road card"), meaning)
        case "need":
            meaning = _("This way is open only if you carry the item, which you keep.")
            return Look(Chip(verb), _("Needs…"), meaning, _("Need"), _("Needs an item"))
        case "gift":
            return Look(Chip("green"), _("Gift…"))
        case "market":
            return Look(Chip("trade"), _("Market…"))
        case "discard":
            meaning = _("You lose an item. When a card takes one, you draw it without looking.")
            chip = Chip(verb, "−1", "bad")
            return Look(chip, _("Lose an item"), meaning, _("Discard"), _("Lose a Finding"))
        case "discard if any":
            return Look(Chip("discard", _("if any"), "bad"), _("Lose one if any"))
        case "sacrifice":
            return Look(Chip("ally", "−1", "bad"), _("Lose an ally"))
        case "vision":
            meaning = _("Look at one Fatality ahead of time, then put it back.")
            return Look(Chip(verb), _("Vision"), meaning)
        case "shortcut":
            meaning = _("One face-down Road card of today goes back on its deck.")
            return Look(Chip(verb), _("Shortcut"), meaning)
        # A Road card's pad has no room for these two, which only Fatalities have.
        case "gauges to 1":
            chip, meaning = Chip("gauges", _("to 1"), "bad"), _("Every gauge above 1 falls to 1.")
            return Look(chip, _("Gauges to 1"), meaning, legend=_("Gauges"), no_key=(Kind.ROAD,))
        case "thin trade":
            return Look(Chip("trade", _("−2 each"), "bad"), _("Blind discard"), no_key=(Kind.ROAD,))
        case "nothing":  # its key ends the line, so the pad makes that itself
            return Look(Chip("", _("nothing"), "dim"), _("No effect"), no_key=tuple(Kind))
        case "by hand":
            return Look(Chip("edit", _("by hand")), _("By hand"))
        case _:
            assert_never(verb)


def change_chip(figure: str, by: int) -> Chip:
    """A rise or a fall of a gauge, or of a scenario's meter."""
    return Chip(figure, signed(by), "good" if by > 0 else "bad")


def effect_chips(deck: Deck, effect: Effect) -> tuple[Chip, ...]:
    """An effect as pictograms, with its amount or the name of its card."""
    verb, amount, chip = effect.verb, effect.amount, look(effect.verb).chip
    if verb in TRACKS:
        sign = "−" if effect.loss else "+"
        return (Chip(chip.icon, f"{sign}{amount}", "bad" if effect.loss else "good"),)
    if verb == "road":
        return (chip._replace(text=f"+{amount}"),)
    if verb in DRAWS and amount != 1:
        return (chip._replace(text=f"×{amount}"),)
    if verb == "need":
        return (chip._replace(text=deck.tagged_title(effect.name)),)
    if verb == "gift":
        return (Chip(COLOURS["GOR".index(effect.name[0])], effect.name[1], "good"),)
    if verb == "market":
        return tuple(Chip(c, str(p)) for c, p in zip(COLOURS, effect.prices, strict=True))
    return (chip,)


def worded_chips(deck: Deck, effect: Effect) -> tuple[Chip, ...]:
    """An effect as pictograms with their names, for where there is room."""
    verb, chips, label = effect.verb, effect_chips(deck, effect), look(effect.verb).label
    if verb == "market":
        return tuple(c._replace(text=f"{colour_label(c.icon)} {c.text}") for c in chips)
    if verb == "gift":
        gift = deck.cards.get(effect.name)
        text = _("Gift: {card}").format(card=gift.title if gift else chips[0].text)
        return (chips[0]._replace(text=text),)
    if verb == "need":
        item = deck.the_tagged(effect.name)
        return (chips[0]._replace(text=_("Needs {item}").format(item=item)),)
    figure = chips[0].text if verb in TRACKS or verb in DRAWS else ""
    return (chips[0]._replace(text=f"{label} {figure}".strip()),)
