"""A convoy's trip in words."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from companion.games.travel.convoy.names import skill_name, topic_name
from companion.games.travel.convoy.rules import pools
from companion.games.travel.convoy.rules.state import ATTRIBUTES, Check, Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.labels import label
from companion.games.travel.rules import Event
from companion.games.travel.words import Line, Report, cp, duration, sentences, signed
from companion.language import _


def _templates() -> dict[str, str]:
    return {
        "formed": _("The convoy forms"),
        "ended": _("The trip ended after {miles} miles and {time}"),
        "brought": _("From the last trip: {who}"),
        "joined": _("{who} joined, on foot"),
        "added": _("{unit} joined: {kind}, capacity {comfortable}/{emergency}"),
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
        "skilled": _("{who}: {skill} {points}, rolled with {attribute}"),
        "unskilled": _("{who} no longer has {skill}"),
        "noted": _("{name}, {topic}: {text}"),
        "struck out": _("{name}, {topic}: nothing"),
        "called on": _("{who} checks {skill} at CL {level}"),
        "fighting": _("{who} makes a combat roll"),
        "fought": _("The combat roll of {who}: wins {wins}"),
        "waived": _("No {why} penalty on this roll of {who}"),
        "dice": _("Dice: {faces}"),
        "assisted": _("{who} assisted: wins {wins} at CL {level}, giving {change}"),
        "passed": _("{who} passed: wins {wins} at CL {level}"),
        "failed": _("{who} failed: wins {wins} at CL {level}"),
        "unhurt": _("{who} is unhurt"),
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
        "fixed capacity": _("Corrected: {unit} has capacity {comfortable}/{emergency}"),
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
    hurt: dict[str, Counter[str]] = defaultdict(Counter)
    for facts in (each.facts for each in events if each.what == "injured"):
        hurt[label(str(facts["injury"]), "injury")][str(facts["who"])] += 1
    gist = [
        _("{who}: {injury}").format(who=", ".join(_counted(names)), injury=injury)
        for injury, names in hurt.items()
    ]
    lines = [Line(text, grave=True) for text in gist]
    failed = {each.facts["who"] for each in rolled if each.what == "failed"}
    if spared := dict.fromkeys(str(e.facts["who"]) for e in rolled if e.facts["who"] not in failed):
        lines.append(Line(_("Passed: {names}").format(names=", ".join(spared))))
    return Report(tuple(lines), tuple(gist))


def _counted(names: Counter[str]) -> list[str]:
    return [name + f" ×{count}" * (count > 1) for name, count in names.items()]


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


def about_person(tables: Tables, state: State, who: Person) -> str:
    if who.dead:
        return _("{who} is dead").format(who=who.name)
    dice = dice_by_attribute(tables, state, who)
    facts = [", ".join(f"{label(each)} {count}d6" for each, count in dice.items())]
    facts += [reasons(pools.penalties(tables, state, who, physical=True))]
    facts += [", ".join(injuries(who))]
    facts += [", ".join(f"{skill_name(each.name)} {each.points}" for each in who.skills)]
    facts += _staying(state, who) + notes(who)
    return f"{who.name}: " + " · ".join(filter(None, facts))


def _staying(state: State, member: Person | Unit) -> list[str]:
    return [_("Stays behind")] * (state.leader(member).id in state.staying)


def notes(member: Person | Unit) -> list[str]:
    return [f"{topic_name(topic)}: {text}" for topic, text in member.notes.items()]


def injuries(who: Person | Unit) -> list[str]:
    return _counted(Counter(label(each, "injury") for each in who.injuries))


def seats(count: int, unit: Unit) -> str:
    return _("{count} aboard, capacity {comfortable}/{emergency}").format(
        count=count, comfortable=unit.comfortable, emergency=unit.emergency
    )


def damage(unit: Unit) -> list[str]:
    broken = _("{part}: {effect}, CL {level}")
    return [broken.format(part=d.part, effect=label(d.effect), level=d.level) for d in unit.damage]


def about_unit(state: State, unit: Unit) -> str:
    facts = [label(unit.kind, "kind"), seats(len(state.aboard(unit)), unit)]
    if unit.crowded_for:
        facts.append(_("crowded for {time}").format(time=duration(unit.crowded_for)))
    if unit.behind:
        facts.append(_("behind {who}").format(who=state.member(unit.behind).name))
    facts += [_("fled")] * unit.fled + injuries(unit)
    if unit.fuel and state.fuel_rules:
        facts.append(f"{label(unit.fuel)} {cp(unit.owed)}")
        if unit.rate is not None:
            facts.append(_("{rate} CP for 100 miles").format(rate=unit.rate))
    facts += damage(unit) + _staying(state, unit) + notes(unit)
    return f"{unit.name}: " + " · ".join(facts)


def totals(state: State) -> str:
    facts = [_("{miles} miles").format(miles=state.miles), duration(state.minutes)]
    return ", ".join(
        facts + [_("fuel to settle {cp}").format(cp=cp(state.owed))] * bool(state.owed)
    )


def status(tables: Tables, state: State) -> list[str]:
    return [
        totals(state),
        *(about_unit(state, unit) for unit in state.units),
        *(about_person(tables, state, who) for who in state.people),
    ]


def harm(member: Person | Unit) -> list[str]:
    if isinstance(member, Person):
        return [_("Dead")] if member.dead else injuries(member)
    return [*damage(member), *injuries(member), *[_("Fled")] * member.fled]
