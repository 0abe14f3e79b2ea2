"""How a convoy stands, in words: its people, their pools and its vehicles."""

from collections.abc import Sequence

from companion.games.travel.convoy.names import skill_name, topic_name
from companion.games.travel.convoy.rules import pools
from companion.games.travel.convoy.rules.state import ATTRIBUTES, Check, Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.labels import label
from companion.games.travel.words import (
    counted,
    cp,
    distance,
    duration,
    headed,
    signed,
)
from companion.language import _


def reasons(terms: Sequence[pools.Term]) -> str:
    return ", ".join(
        f"{signed(term.dice)} {skill_name(term.name) or label(term.why, 'why')}" for term in terms
    )


def pool_words(terms: Sequence[pools.Term]) -> str:
    """Word a pool, as in "2d6: 3 base, +1 STR, −2 helm"."""
    return _("{dice}d6: {why}").format(dice=pools.size(list(terms)), why=reasons(terms).lstrip("+"))


def dice_by_attribute(tables: Tables, state: State, who: Person) -> dict[str, int]:
    """Count each pool before any skill. It may be below 0, so that the skill adds up right."""
    terms = {a: pools.pool(tables, state, Check("roll", who.id, 0, a)) for a in ATTRIBUTES}
    return {a: sum(term.dice for term in terms[a]) for a in ATTRIBUTES}


def _about_person(tables: Tables, state: State, who: Person) -> str:
    if who.dead:
        return _("{who} is dead").format(who=who.name)
    dice = dice_by_attribute(tables, state, who)
    rolled = ", ".join(f"{label(each)} {max(0, count)}d6" for each, count in dice.items())
    why = reasons(pools.penalties(tables, state, who, physical=True))
    text = _("rolls {dice} ({why} already counted)") if why else _("rolls {dice}")
    facts = [text.format(dice=rolled, why=why)]
    if who.helm and not state.driving(who):
        facts.append(_("At the helm, not driving"))
    facts += [", ".join(injuries(who)), skills(who), *staying(state, who)]
    return headed(who.name, *facts)


def skills(who: Person) -> str:
    return ", ".join(f"{skill_name(each.name)} {each.points}" for each in who.skills)


def staying(state: State, member: Person | Unit) -> list[str]:
    text = _("Stayed behind") if state.outcome else _("Stays behind")
    return [text] if state.leader(member).id in state.staying else []


def hitch(state: State, unit: Unit) -> list[str]:
    text = _("led by {who}") if unit.drive == "animal" else _("towed by {who}")
    return [text.format(who=state.member(unit.behind).name)] if unit.behind else []


def unless_named(unit: Unit, kind: str) -> list[str]:
    """Say what kind a unit is, unless its name says so already."""
    return [] if kind.casefold() in unit.name.casefold() else [kind]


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


def handling(unit: Unit) -> list[str]:
    text = _("{change}d6 for its {reason}")
    return [
        text.format(change=signed(dice), reason=label(why, "reason"))
        for why, dice in unit.handling.items()
    ]


def _about_unit(state: State, unit: Unit) -> str:
    facts = [*unless_named(unit, label(unit.kind, "kind")), seats(len(state.aboard(unit)), unit)]
    if unit.crowded_for:
        facts.append(_("crowded for {time}").format(time=duration(unit.crowded_for)))
    facts += hitch(state, unit) + handling(unit)
    if unit.fuel and state.fuel_rules:
        facts.append(f"{label(unit.fuel)} {cp(unit.owed)}")
        if unit.rate is not None:
            facts.append(_("{rate} CP for 100 miles").format(rate=unit.rate))
    return headed(unit.name, *facts, *staying(state, unit))


def details(tables: Tables, state: State, member: Person | Unit) -> list[str]:
    """Describe a member, with a line for each note. The last line begins with their name."""
    if isinstance(member, Person):
        return [*notes(member), _about_person(tables, state, member)]
    return [*notes(member), *filter(None, [" · ".join(harm(member))]), _about_unit(state, member)]


def seat(state: State, who: Person) -> str:
    text = _("at the helm of {unit}") if who.helm else _("aboard {unit}")
    return text.format(unit=state.member(who.seat).name) if who.seat else ""


def _in_a_line(tables: Tables, state: State, member: Person | Unit) -> str:
    *facts, about = details(tables, state, member)
    if isinstance(member, Person) and member.seat:
        facts.insert(0, seat(state, member))
    return " · ".join([about, *facts])


def totals(state: State) -> str:
    facts = [distance(state.miles), duration(state.minutes)]
    if state.owed:
        facts.append(_("fuel to settle {cp}").format(cp=cp(state.owed)))
    return ", ".join(facts)


def status(tables: Tables, state: State) -> list[str]:
    members: list[Person | Unit] = [*state.units, *state.people]
    return [totals(state), *(_in_a_line(tables, state, each) for each in members)]


def harm(member: Person | Unit) -> list[str]:
    if isinstance(member, Person):
        return [_("Dead")] if member.dead else injuries(member)
    facts = damage(member) + injuries(member)
    return [*facts, _("Fled")] if member.fled else facts
