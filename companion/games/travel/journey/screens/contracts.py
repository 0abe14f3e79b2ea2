"""The contracts that the party holds: each one's threat, and how much of its time-line is left."""

from companion.art import palette as ink
from companion.core.views import Chip
from companion.games.travel.journey import words
from companion.games.travel.journey.rules.state import Contract, State
from companion.games.travel.labels import label
from companion.language import _, ngettext
from companion.ui import parts
from companion.ui.geometry import CORNER, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size


def contracts(p: Painter, state: State, box: Box, after: State) -> None:
    """Draw each contract in full if it has the height of a finger, and otherwise in a line."""
    ends = {each.number: each for each in after.contracts}
    places = box.grid(1, len(state.contracts), 1)
    for contract, place in zip(state.contracts, places, strict=True):
        end = ends.get(contract.number, contract)
        p.fill(place, ink.BLOOD if contract.late else ink.PANEL, CORNER)
        if end.late and not contract.late:
            p.panel(place, ink.mix(ink.PANEL, ink.BLOOD, 0.6), ink.BAD, 1.5)
        (_whole if place.h > TOUCH - 2 else _in_brief)(p, contract, end, place.inset(7, 0))


def _allowance(contract: Contract, end: Contract) -> Chip:
    used = f"{contract.setbacks}/{contract.timeline}"
    return Chip("setback", used, "bad" if end.late and not contract.late else "plain")


def _time_left(contract: Contract) -> str:
    if contract.late:
        return _("Late: no profit")
    if not (left := contract.timeline - contract.setbacks):
        return _("No setback to spare")
    return ngettext("{count} setback to spare", "{count} setbacks to spare", left).format(
        count=left
    )


def _whole(p: Painter, contract: Contract, end: Contract, box: Box) -> None:
    head, rest = box.inset(0, 3).cut_top(23)
    middle, foot = rest.grid(1, 2, 0)
    mark, head = head.cut_left(18, 5)
    p.icon("contract", mark, ink.AMBER)
    head = _chip_at_right(p, _allowance(contract, end), head, Size.BODY)
    p.text(words.contract_title(contract), head, Size.BODY, bold=True, name=True)
    fear = _("Threat: {threat}").format(threat=label(contract.offer.threat, "threat"))
    p.text(fear, middle, Size.NOTE, ink.DUST)
    if not contract.late:
        foot = _chip_at_right(p, Chip("coins", f"+{contract.profit}", "dim"), foot, Size.FINE)
    tight = contract.setbacks == contract.timeline
    p.text(_time_left(contract), foot, Size.NOTE, ink.BAD if tight else ink.BONE)


def _in_brief(p: Painter, contract: Contract, end: Contract, box: Box) -> None:
    """The goods give way first: it is the threat that the GM needs."""
    box = _chip_at_right(p, _allowance(contract, end), box, Size.NOTE)
    threat = _("Late") + " · " if contract.late else ""
    threat += label(contract.offer.threat, "threat")
    fear, goods = box.cut_right(min(box.w - 24, p.text_width(threat, Size.FINE)), 4)
    p.text(words.contract_title(contract), goods, Size.FINE, bold=True, name=True)
    p.text(threat, fear, Size.FINE, ink.DUST, align="right")


def _chip_at_right(p: Painter, chip: Chip, box: Box, size: Size) -> Box:
    place, rest = box.cut_right(parts.chips_width(p, [chip], size) + 1, 6)
    parts.chips(p, [chip], place, size, "right")
    return rest
