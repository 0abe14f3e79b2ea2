"""All the actions of a trip, under headings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from companion.art import palette as ink
from companion.core.views import Choice
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP
from companion.ui.lists import MenuPage
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_COLUMNS, _ROW, _HEADING = 3, 74, 30


def _groups(choices: Sequence[Choice]) -> dict[str, list[Choice]]:
    """Sort the actions of either game under headings. Any that isn't named is about the trip."""
    keys = {
        _("Rolls"): "check shoot destiny",
        _("People"): "join person skill mark injure heal kill down up carry sitout back part drop",
        _("Tokens and camp"): "buy give fast rest forage care break",
        _("Contracts"): "commerce deliver abandon evade caught",
        _("Challenges"): "forward bypass skip retreat leave side name swap dismiss",
        _("Vehicles"): "add handling crash damage repair seat helm walk crew tow hitch unhitch",
        _("Fuel"): "settle power rate fuel",
        _("Animals"): "lead combat attack flee recover",
    }
    headings = {f"do {key}": heading for heading, own in keys.items() for key in own.split()}
    groups: dict[str, list[Choice]] = {heading: [] for heading in (_("The trip"), *keys)}
    for choice in choices:
        groups[headings.get(choice.key, _("The trip"))].append(choice)
    return {heading: own for heading, own in groups.items() if own}


class ActionListPage(MenuPage):
    def draw(self, p: Painter) -> None:
        p.highlight("close")
        _tools, body = self.frame(p, self.title, 0)
        groups, step = _groups(self.choices), _ROW * p.emphasis + GAP
        height = sum(_HEADING + step * ceil(len(own) / _COLUMNS) for own in groups.values())
        with p.scrolling(self.scroll, body, height) as rest:
            for heading, own in groups.items():
                head, rest = rest.cut_top(_HEADING, 0)
                p.text(heading, head.inset(4, 0), Size.BODY, ink.AMBER, bold=True)
                for first in range(0, len(own), _COLUMNS):
                    row, rest = rest.cut_top(step - GAP, GAP)
                    if row.bottom <= body.y or row.y >= body.bottom:
                        continue
                    for choice, box in zip(own[first:], row.grid(_COLUMNS), strict=False):
                        closing = replace(choice, act=partial(self.close_with, choice))
                        parts.choice(p, closing, box, "left")
