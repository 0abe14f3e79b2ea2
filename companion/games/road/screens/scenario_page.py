"""Choosing a scenario, and reading its terms before it starts."""

from collections.abc import Callable
from functools import partial

from companion.art import palette as ink
from companion.art.silhouette import silhouette
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.scenario import Scenario
from companion.games.road.scenarios.pictures import subject
from companion.games.road.scenarios.shelf import all_scenarios
from companion.games.road.view.scenario_words import (
    changed_limits,
    meter_terms,
    rule_chips,
    starting_gauges,
)
from companion.games.road.view.words import kit_words, mode_label
from companion.language import _
from companion.store.text_file import FileError
from companion.ui import parts
from companion.ui.geometry import GAP, Box
from companion.ui.paint import Painter
from companion.ui.scroll import Scroll
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

_ROW = 118


class ScenarioPage(ShellPage):
    def __init__(self, shell: Shell, take: Callable[[Scenario], object]) -> None:
        super().__init__(shell)
        self.take = take
        self.found = {name: found for name, found, _path in all_scenarios(shell.files)}

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        _tools, body = self.frame(p, _("Scenarios (unofficial)"), 0)
        for (name, found), box in p.rows(self.scroll, list(self.found.items()), body, _ROW):
            parts.plate(p, f"scenario {name}", box, partial(self._choose, found))
            picture, words = box.inset(6).cut_left(170, 14)
            if isinstance(found, Scenario):
                p.subject(picture, subject(found.picture), silhouette)
                title, text = str(found.title), str(found.goal)
            else:
                p.icon("close", picture, ink.BAD, 40)
                title, text = _("This file has a mistake"), str(found)
            head, words = words.inset(0, 4).cut_top(34)
            p.text(title, head, Size.HEAD, ink.AMBER, bold=True, name=True)
            p.text(text, words, Size.BODY, valign="top", name=True)

    def _choose(self, found: Scenario | FileError) -> None:
        if isinstance(found, FileError):
            raise found
        self.back()
        self.take(found)


def terms(p: Painter, deck: Deck, scenario: Scenario, box: Box, scroll: Scroll) -> None:
    """Draw a scenario's goal, set-up and rules: all that a player may know before the start."""
    p.fill(box, ink.PANEL, 8)
    picture, box = box.cut_left(170, 12)
    p.subject(picture, subject(scenario.picture), silhouette)
    box, set_up = box._replace(w=box.w - 12).inset(0, GAP), scenario.set_up
    who = set_up.character
    kit = kit_words(deck, set_up.starting_cards)
    start = " · ".join((mode_label(set_up.mode), *([who.name] if who else ()), kit))
    notes = [f"{each}." for each in (start, starting_gauges(scenario)) if each]
    notes += changed_limits(scenario)
    notes += [meter_terms(scenario.meter)] if scenario.meter else []
    rules = (rule for rule in scenario.rules if not rule.condition.flags)
    lines = [
        ((), str(scenario.goal), Size.BODY, ink.BONE),
        ((), " ".join(notes), Size.NOTE, ink.DUST),
        *((rule_chips(deck, rule), str(rule.text), Size.NOTE, ink.BONE) for rule in rules),
    ]
    indents = [
        parts.chips_width(p, chips, Size.NOTE) + 8 if chips else 0 for chips, *_rest in lines
    ]
    heights = [
        p.text_height(text, box.w - indent, size) + 4
        for (_chips, text, size, _colour), indent in zip(lines, indents, strict=True)
    ]
    with p.scrolling(scroll, box, sum(heights)) as rest:
        for (chips, text, size, colour), indent, height in zip(
            lines, indents, heights, strict=True
        ):
            line, rest = rest.cut_top(height)
            cost, words = line.cut_left(indent)
            parts.chips(p, chips, cost, Size.NOTE)
            p.text(text, words, size, colour, name=True)
