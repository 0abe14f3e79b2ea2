"""What happens to a convoy, in words."""

from collections.abc import Sequence

from companion.games.travel.convoy.names import skill_name, topic_name
from companion.games.travel.convoy.rules.state import State
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.rules import Event
from companion.games.travel.words import (
    Line,
    Report,
    reported,
    sentences,
)
from companion.language import _


def _templates() -> dict[str, str]:
    return {
        "formed": _("The convoy forms"),
        "ended": _("The trip ended after {miles} miles and {time}"),
        "brought": _("From the last trip: {who}"),
        "joined": _("{who} joined, on foot"),
        "added": _("{unit} joined: {kind}, seats {comfortable}, max {emergency}"),
        "dropped": _("{name} left the convoy"),
        "seated": _("{who} took a seat: {unit}"),
        "helm": _("{who} took the helm: {unit}"),
        "on foot": _("{who}: on foot"),
        "hitched": _("{who} tows {unit}"),
        "led": _("{who} leads {unit}"),
        "unhitched": _("{who} let go of {unit}"),
        "crowded": _("{unit} is over its comfortable capacity"),
        "comfortable": _("{unit} is comfortable again"),
        "waited": _("{time} passed"),
        "drove": _("Travelled {miles} miles in {time}"),
        "cramped": _("{unit} has been crowded for {time}: passengers check STR"),
        "burnt": _("Fuel used: {cp}"),
        "drained": _("{unit} needs charging, which is scarce outside cities"),
        "settled": _("Fuel of {cp} is for the narrator to settle"),
        "fuel on": _("The fuel rules apply"),
        "fuel off": _("The fuel rules don't apply"),
        "powered": _("{unit}: {fuel}"),
        "rate": _("{fuel}: {rate} CP for 100 miles"),
        "called": _("{who} checks {attribute} at CL {level}"),
        "own rate": _("{unit}: {fuel}, {rate} CP for 100 miles"),
        "staying": _("{who} stays behind"),
        "rejoined": _("{who} travels with the others again"),
        "all staying": _("Staying behind: {who}"),
        "all rejoined": _("Travelling with the others again: {who}"),
        "skilled": _("{who}: {skill} {points}, rolled with {attribute}"),
        "unskilled": _("{who} no longer has {skill}"),
        "noted": _("{name}, {topic}: {text}"),
        "struck out": _("{name}, {topic}: nothing"),
        "called on": _("{who} checks {skill} at CL {level}"),
        "fighting": _("{who} makes a combat roll"),
        "fought": _("The combat roll of {who}: wins {wins}"),
        "waived": _("No {why} penalty on this roll of {who}"),
        "bonus": _("{who}: {change} dice on this roll"),
        "dice": _("Dice: {faces}"),
        "assisted": _("{who} assisted: wins {wins} at CL {level}, giving {change}"),
        "passed": _("{who} passed: wins {wins} at CL {level}"),
        "failed": _("{who} failed: wins {wins} at CL {level}"),
        "unhurt": _("{who} is unhurt"),
        "all unhurt": _("Unhurt: {who}"),
        "injured": _("{who}: {injury}"),
        "healed": _("{who}: {injury} healed"),
        "killed": _("Dead: {who}"),
        "destiny": _("Destiny roll: {face} (high is good)"),
        "best destiny": _("Destiny roll: {face}, critically good"),
        "worst destiny": _("Destiny roll: {face}, critically bad"),
        "damaged": _("{unit}, damage to {part}: {effect}, repair at CL {level}"),
        "repairing": _("{who} works on {unit}: {part}"),
        "repaired": _("{unit}: {part} repaired"),
        "attacked": _("{unit} is attacked. Wins: {wins}"),
        "fled": _("{unit} fled to a safe distance"),
        "recovered": _("{unit} is back"),
        "crashed": _("{unit} crashed: all aboard check REF at CL {level}"),
        "wrecked": _("{unit} crashed, and nobody could survive it"),
        "unharmed in the crash": _("{unit} came through the crash unharmed"),
        "harmed in the crash": _("The crash harmed {unit}"),
        "lost in the crash": _("{unit} was lost in the crash"),
        "skipped": _("Corrected: rolls dropped: {count}"),
        "fixed name": _("Corrected: {who} is called {name}"),
        "fixed score": _("Corrected: {who} has {attribute} {value}"),
        "fixed capacity": _("Corrected: {unit} seats {comfortable}, max {emergency}"),
        "fixed alive": _("Corrected: {who} is alive"),
        "fixed time": _("Corrected: the time is {time}"),
        "fixed miles": _("Corrected: the distance is {miles} miles"),
    }


def _named(event: Event) -> Event:
    facts = dict(event.facts)
    for key, name in (("skill", skill_name), ("topic", topic_name)):
        if key in facts:
            facts[key] = name(str(facts[key]))
    return Event(event.what, facts)


def story(_tables: Tables, _state: State, events: Sequence[Event]) -> list[str]:
    return sentences(_templates(), list(map(_named, events)), {})


def round_of_rolls(events: Sequence[Event]) -> Report | None:
    """Several checks at once, told by their outcome, with the injuries first."""
    rolled = [each for each in events if each.what in ("passed", "failed")]
    if len(rolled) < 2:
        return None
    harm = [each for each in events if each.what in ("injured", "unhurt")]
    harm.sort(key=lambda each: str(each.facts.get("injury")))
    report = reported(harm, lambda told: sentences(_templates(), told, {}))
    lines = sorted(report.lines, key=lambda line: not line.grave)
    failed = {each.facts["who"] for each in rolled if each.what == "failed"}
    if spared := dict.fromkeys(str(e.facts["who"]) for e in rolled if e.facts["who"] not in failed):
        lines.append(Line(_("Passed: {names}").format(names=", ".join(spared))))
    return Report(tuple(lines), report.gist)


def result(events: Sequence[Event]) -> str:
    """How a turn's one roll came out."""
    rolled = [each for each in events if each.what in ("passed", "failed", "fought")]
    return sentences(_templates(), rolled, {})[0] if len(rolled) == 1 else ""
