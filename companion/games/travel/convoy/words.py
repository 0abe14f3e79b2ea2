"""A convoy's trip in words."""

from collections.abc import Sequence

from companion.games.travel.convoy.names import skill_name, topic_name
from companion.games.travel.convoy.rules import pools
from companion.games.travel.convoy.rules.state import ATTRIBUTES, Check, Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.labels import label
from companion.games.travel.rules import Event
from companion.games.travel.words import (
    Line,
    Report,
    counted,
    cp,
    duration,
    headed,
    reported,
    sentences,
    signed,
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


def reasons(terms: Sequence[pools.Term]) -> str:
    return ", ".join(
        f"{signed(term.dice)} {skill_name(term.name) or label(term.why, 'why')}" for term in terms
    )


def pool_words(terms: Sequence[pools.Term]) -> str:
    """Such as "2d6: 3 base, +1 STR, −2 helm"."""
    return _("{dice}d6: {why}").format(dice=pools.size(list(terms)), why=reasons(terms).lstrip("+"))


def dice_by_attribute(tables: Tables, state: State, who: Person) -> dict[str, str]:
    """Each pool before any skill. It may be below 0, so that adding the skill comes out right."""
    terms = {a: pools.pool(tables, state, Check("roll", who.id, 0, a)) for a in ATTRIBUTES}
    return {a: signed(sum(term.dice for term in terms[a])).lstrip("+") for a in ATTRIBUTES}


def _about_person(tables: Tables, state: State, who: Person) -> str:
    if who.dead:
        return _("{who} is dead").format(who=who.name)
    dice = dice_by_attribute(tables, state, who)
    facts = [", ".join(f"{label(each)} {count}d6" for each, count in dice.items())]
    facts += [reasons(pools.penalties(tables, state, who, physical=True))]
    facts += [_("At the helm, not driving")] * (who.helm and not state.driving(who))
    facts += [", ".join(injuries(who)), skills(who), *staying(state, who)]
    return headed(who.name, *facts)


def skills(who: Person) -> str:
    return ", ".join(f"{skill_name(each.name)} {each.points}" for each in who.skills)


def staying(state: State, member: Person | Unit) -> list[str]:
    text = _("Stayed behind") if state.outcome else _("Stays behind")
    return [text] * (state.leader(member).id in state.staying)


def hitch(state: State, unit: Unit) -> list[str]:
    text = _("led by {who}") if unit.drive == "animal" else _("towed by {who}")
    return [text.format(who=state.member(unit.behind).name)] if unit.behind else []


def unless_named(unit: Unit, kind: str) -> list[str]:
    """What it is, where its name doesn't say so already."""
    return [kind] * (kind.casefold() not in unit.name.casefold())


def notes(member: Person | Unit) -> list[str]:
    return [headed(topic_name(topic), note) for topic, note in member.notes.items()]


def injuries(who: Person | Unit) -> list[str]:
    return counted(label(each, "injury") for each in who.injuries)


def capacity(comfortable: int | str, emergency: int | str) -> str:
    if comfortable == emergency:
        return (
            _("No seats") if emergency in (0, "0") else _("Seats {count}").format(count=emergency)
        )
    return _("Seats {count}, max {most}").format(count=comfortable, most=emergency)


def seats(count: int, unit: Unit) -> str:
    aboard = _("{count} aboard").format(count=count)
    return f"{aboard} · {capacity(unit.comfortable, unit.emergency)}"


def damage(unit: Unit) -> list[str]:
    broken = _("{part}: {effect}, CL {level}")
    return [broken.format(part=d.part, effect=label(d.effect), level=d.level) for d in unit.damage]


def _about_unit(state: State, unit: Unit) -> str:
    facts = [*unless_named(unit, label(unit.kind, "kind")), seats(len(state.aboard(unit)), unit)]
    if unit.crowded_for:
        facts.append(_("crowded for {time}").format(time=duration(unit.crowded_for)))
    facts += hitch(state, unit)
    if unit.fuel and state.fuel_rules:
        facts.append(f"{label(unit.fuel)} {cp(unit.owed)}")
        if unit.rate is not None:
            facts.append(_("{rate} CP for 100 miles").format(rate=unit.rate))
    return headed(unit.name, *facts, *staying(state, unit))


def details(tables: Tables, state: State, member: Person | Unit) -> list[str]:
    """A line for each note, then the rest. The last is the one that names them."""
    if isinstance(member, Person):
        return [*notes(member), _about_person(tables, state, member)]
    return [*notes(member), *filter(None, [" · ".join(harm(member))]), _about_unit(state, member)]


def _in_a_line(tables: Tables, state: State, member: Person | Unit) -> str:
    *facts, about = details(tables, state, member)
    if isinstance(member, Person) and member.seat:
        seat = _("at the helm of {unit}") if member.helm else _("aboard {unit}")
        facts.insert(0, seat.format(unit=state.member(member.seat).name))
    return " · ".join([about, *facts])


def totals(state: State) -> str:
    facts = [_("{miles} miles").format(miles=state.miles), duration(state.minutes)]
    return ", ".join(
        facts + [_("fuel to settle {cp}").format(cp=cp(state.owed))] * bool(state.owed)
    )


def status(tables: Tables, state: State) -> list[str]:
    members = (*state.units, *state.people)
    return [totals(state), *(_in_a_line(tables, state, each) for each in members)]


def harm(member: Person | Unit) -> list[str]:
    if isinstance(member, Person):
        return [_("Dead")] if member.dead else injuries(member)
    return [*damage(member), *injuries(member), *[_("Fled")] * member.fled]
