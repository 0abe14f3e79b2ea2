"""Finds the beats, rules and endings that no game can come to, and says why.

It errs on one side only: what it calls unreachable is so on every deck. For each flag it works out
the first day on which it can be set, and the choices without which it can't.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from companion.games.road.deck.values import suggest
from companion.games.road.rules.effects import TRACKS
from companion.games.road.rules.scenario import (
    ARRIVED,
    Beat,
    Condition,
    Cue,
    Ending,
    Rule,
    Scenario,
)
from companion.games.road.rules.state import SKULL
from companion.language import _

Taken = tuple[int, int]  # a beat's number or, below 0, a secret's; and which way it went


class Way(NamedTuple):
    """The earliest day on which something can happen, and the choices that it always needs."""

    day: int
    taken: frozenset[Taken] = frozenset()


class Unreachable(Exception):
    pass


def unreachable(scenario: Scenario) -> Iterator[tuple[str, int, str]]:
    """Yield the kind, the number and the reason of each thing that no game can come to."""
    reach = _Reach(scenario)
    if (meter := scenario.meter) and reach.ranges["meter"][-1] < meter.goal:
        yield "goal", 0, _("nothing raises the meter so far")
    waiting: dict[str, Sequence[Rule | Beat]] = {"rule": scenario.rules, "beat": scenario.beats}
    for kind, things in waiting.items():
        for at, thing in enumerate(things):
            try:
                reach.way(thing.condition, thing.when or (Cue("now"),))  # none could be read
            except Unreachable as why:
                yield kind, at, str(why)
    for at, ending in enumerate(scenario.endings):
        try:
            reach.check_ending(ending, scenario.endings[:at])
        except Unreachable as why:
            yield "ending", at, str(why)


def never_set(flag: str, known: Collection[str]) -> str:
    fix = f"; {suggest(flag, sorted(known)[:60])}" if known else ""
    return _('nothing sets "{flag}"').format(flag=flag) + fix


class _Reach:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.days = scenario, scenario.limits.days
        self.sets: dict[Taken, frozenset[str]] = {
            (number, at): frozenset([flag])
            for number, draw in enumerate(scenario.secrets, -len(scenario.secrets))
            for at, flag in enumerate(draw)
        }
        self.ways = {taken: Way(1, frozenset([taken])) for taken in self.sets}
        self.answers = {
            (at, n): a for at, b in enumerate(scenario.beats) for n, a in enumerate(b.answers)
        }
        self.sets |= {taken: answer.sets for taken, answer in self.answers.items()}
        self.setters: dict[str, list[Taken]] = {}
        for taken, flags in self.sets.items():
            for flag in flags:
                self.setters.setdefault(flag, []).append(taken)
        self.final = {taken for taken, answer in self.answers.items() if answer.ends}
        self.ranges = self._ranges()
        # Each round can only bring days forward and shorten what is needed, so this ends.
        while sum(self._widen(*each) for each in enumerate(scenario.beats)):
            pass

    def _ranges(self) -> dict[str, range]:
        scenario = self.scenario
        ranges: dict[str, range] = {
            name: range(SKULL, scenario.limits.top(name) + 1) for name in TRACKS
        }
        ranges |= {"day": range(1, self.days + 1), "allies": range(1000)}
        if meter := scenario.meter:
            changes = [[0, *(a.meter for a in beat.answers)] for beat in scenario.beats]
            changes += ([0, rule.meter * meter.most] for rule in scenario.rules)
            low, high = (meter.start + sum(map(end, changes)) for end in (min, max))
            ranges["meter"] = range(max(0, low), min(meter.most, high) + 1)
        return ranges

    def _widen(self, number: int, beat: Beat) -> bool:
        try:
            day, before = self.way(beat.condition, beat.when)
        except Unreachable:
            return False
        own = ((number, at) for at in range(len(beat.answers)))
        ways = {taken: Way(day, before | {taken}) for taken in own}
        news = not ways.items() <= self.ways.items()
        self.ways |= ways
        return news

    def _way_to(self, flag: str, over: bool) -> Way:
        if flag == ARRIVED:
            if not over:
                raise Unreachable(_('"arrived" holds only once the game is over'))
            return Way(self.days)
        ways = [
            self.ways[taken]
            for taken in self.setters[flag]
            if taken in self.ways and (over or taken not in self.final)
        ]
        if not ways:
            raise Unreachable(_('nothing that can come before it sets "{flag}"').format(flag=flag))
        return Way(min(way.day for way in ways), frozenset.intersection(*(w.taken for w in ways)))

    def way(self, condition: Condition, when: tuple[Cue, ...] | None) -> Way:
        """Find how a condition can be met, or raise `Unreachable`. An ending's `when` is None."""
        for flag in sorted(condition.flags - {ARRIVED, *self.setters}):
            raise Unreachable(never_set(flag, self.setters))
        ways = [Way(1), *(self._way_to(flag, when is None) for flag in sorted(condition.flags))]
        taken = frozenset[Taken]().union(*(way.taken for way in ways))
        if len(dict(taken)) < len(taken):
            raise Unreachable(_("its flags come from choices or secrets that exclude each other"))
        for flag in sorted(self._certain(condition, taken) & condition.without):
            raise Unreachable(_('"{flag}" is always set by then').format(flag=flag))
        figures = self._figures(condition)
        for name in (name for name, allowed in figures.items() if not allowed):
            raise Unreachable(_('"{figure}" can never be as it asks').format(figure=name))
        first = max(way.day for way in ways)
        days = [day for day in figures["day"] if day >= first and _may_fall_on(when, day)]
        if not any(_may_fall_on(when, day) for day in self.ranges["day"]):
            raise Unreachable(_("the journey lasts only {days} days").format(days=self.days))
        if not days:
            raise Unreachable(_("there is no day on which all that it needs can hold"))
        return Way(days[0], taken)

    def _certain(self, condition: Condition, taken: frozenset[Taken]) -> frozenset[str]:
        return condition.flags.union(*(self.sets[each] for each in taken))

    def _figures(self, condition: Condition) -> dict[str, range]:
        figures = dict(self.ranges)
        for name, wanted in condition.figures:
            able = figures[name]
            figures[name] = range(max(able.start, wanted.start), min(able.stop, wanted.stop))
        return figures

    def check_ending(self, ending: Ending, earlier: tuple[Ending, ...]) -> None:
        condition = ending.condition
        taken, figures = self.way(condition, None).taken, self._figures(condition)
        ends = {self.answers[each].ends for each in self.final if each in taken}
        if ends - {ending.result}:
            raise Unreachable(_("the choice that it needs ends the game the other way"))
        early = any(self.answers[t].ends == "won" and t in self.ways for t in self.final)
        if ending.result == "won" and not early:
            if ARRIVED in condition.without or self.days not in figures["day"]:
                raise Unreachable(_("this game is won only by arriving"))
            if (meter := self.scenario.meter) and figures["meter"][-1] < max(
                meter.goal, meter.vital
            ):
                raise Unreachable(_("the meter would be too low to win"))
        certain = self._certain(condition, taken)
        for other in (each for each in earlier if each.result == ending.result):
            wider = self._figures(other.condition)
            covers = all(
                w.start <= figures[n].start and figures[n].stop <= w.stop for n, w in wider.items()
            )
            flags, without = other.condition.flags, other.condition.without
            if covers and flags <= certain and without <= condition.without:
                why = _('ending "{other}" stands before it, and fits whenever it does')
                raise Unreachable(why.format(other=other.id))


def _may_fall_on(when: tuple[Cue, ...] | None, day: int) -> bool:
    def fits(cue: Cue) -> bool:
        if cue.what in ("dawn", "dusk") and cue.detail:
            return cue.detail == str(day)
        return {"start": day == 1, "dawn": day > 1}.get(cue.what, True)

    return when is None or any(map(fits, when))
