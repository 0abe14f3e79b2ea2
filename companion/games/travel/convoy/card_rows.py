"""What the printed cards of Convoy say: an action's cost, or places to write."""

from companion.core.views import FaceRow
from companion.games.travel.cards import Card, row
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.words import duration, signed
from companion.language import _


def card_rows(tables: Tables, card: Card) -> list[FaceRow]:
    if card.role == "action":
        return _costs(tables)[card.name]
    blanks = [("edit", _("Name:"))]
    if card.role == "unit":
        blanks += [("seat", _("Comfortable:")), ("crowding", _("Emergency:"))]
        if tables.kinds[card.name].drive == "motor":
            blanks.append(("fuel", _("CP/100 mi:")))
    return [row(icon, text, "dim") for icon, text in blanks]


def _costs(tables: Tables) -> dict[str, list[FaceRow]]:
    dice, free = tables.dice, row("check", _("No cost"))
    check = {"time": duration(tables.crowding.minutes), "level": tables.crowding.level}
    crowded = row("crowding", _("Crowded over {time}: STR at CL {level}").format(**check), "bad")
    lost = sorted(tables.injuries.values())
    return {
        "drive": [row("fuel", _("Fuel for each motor, if it is counted"), "bad"), crowded],
        "wait": [crowded],
        "helm": [
            row("dice", _("{change} dice where driving hinders"), "bad", change=signed(dice.helm))
        ],
        "walk": [free, row("seat", _("Frees a seat"))],
        "check": [
            row("dice", _("{base} dice, plus attribute and skill"), base=dice.base),
            row("check", _("Each {win} or more wins"), win=dice.win),
        ],
        "injure": [
            row(
                "dice",
                _("{least} to {most} dice off every roll"),
                "bad",
                least=lost[0],
                most=lost[-1],
            )
        ],
        "heal": [free, row("dice", _("An injury's dice come back"), "good")],
        "hitch": [free, row("hitch", _("It must be strong enough to tow"))],
        "unhitch": [free, row("hitch", _("Lets go of what is towed or led"))],
        "damage": [row("repair", _("The narrator sets the effect and the CL"), "bad")],
        "repair": [row("dice", _("A check at the damage's CL"))],
        "crash": [
            row("dice", _("All aboard check REF"), "bad"),
            row("handicaps", _("Injuries if they fail"), "bad"),
        ],
        "attack": [
            row(
                "dice",
                _("{count} dice against the attack's wins"),
                count=dice.animal + dice.defence,
            ),
            row("handicaps", _("An injury if it fails"), "bad"),
        ],
        "flee": [row("animal", _("Out of use until it returns"), "bad")],
        "destiny": [free, row("destiny", _("A d{sides}: high is good"), sides=dice.destiny)],
        "settle": [
            row("fuel", _("The CP used so far"), "bad"),
            row("check", _("The narrator decides")),
        ],
    }
