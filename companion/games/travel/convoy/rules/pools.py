"""How many dice someone rolls, and why."""

from typing import NamedTuple

from companion.games.travel.convoy.rules.skills import PILOT, Aptitude
from companion.games.travel.convoy.rules.state import PHYSICAL, Check, Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables

WAIVABLE = ("helm", "crowding", "vehicle")


class Term(NamedTuple):
    why: str
    dice: int
    name: str = ""  # of a skill


def size(terms: list[Term]) -> int:
    return max(0, sum(term.dice for term in terms))


def penalties(tables: Tables, state: State, who: Person | Unit, physical: bool) -> list[Term]:
    terms = []
    if isinstance(who, Person):
        region = state.unit(who.seat)
        if state.driving(who):
            terms.append(Term("helm", tables.dice.helm))
        elif not who.helm and physical and region and state.crowded(region):
            terms.append(Term("crowding", tables.dice.crowding))
    if who.injuries:
        terms.append(Term("injuries", -sum(tables.injuries[each] for each in who.injuries)))
    return terms


def _modifiers(
    tables: Tables, state: State, who: Person | Unit, attribute: str, skill: str
) -> list[Term]:
    """A ride/pilot roll is the driving itself: it has the vehicle's dice, and no helm penalty."""
    terms = penalties(tables, state, who, attribute in PHYSICAL)
    if skill == PILOT and isinstance(who, Person) and state.driving(who):
        handling = sum(sum(unit.handling.values()) for unit in state.units if unit.id == who.seat)
        return [Term("vehicle", handling), *(term for term in terms if term.why != "helm")]
    return terms


def pool(tables: Tables, state: State, check: Check) -> list[Term]:
    who = state.member(check.who)
    if isinstance(who, Person):
        terms = [Term("base", tables.dice.base), Term(check.attribute, who.scores[check.attribute])]
    else:
        terms = [Term("base", tables.dice.animal)]
    terms += [Term("skill", check.skill, check.skill_name)]
    if check.defence:
        terms.append(Term("defence", tables.dice.defence))
    terms.append(Term("bonus", check.bonus))
    terms += _modifiers(tables, state, who, check.attribute, check.skill_name)
    return [term for term in terms if term.dice and term.why not in check.waived]


def assist_pool(
    tables: Tables, state: State, check: Check, helper: Person, bonus: Aptitude | int
) -> list[Term]:
    if isinstance(bonus, int):  # an attribute and a skill together
        attribute, skill, own = check.attribute, "", [Term("skill", bonus)]
    else:
        attribute, skill = bonus.attribute, bonus.name
        own = [Term(attribute, helper.scores[attribute]), Term("skill", bonus.points, bonus.name)]
    if helper.id == check.who:  # a helm assists their own roll by driving well
        skill = PILOT
    modifiers = _modifiers(tables, state, helper, attribute, skill)
    return [term for term in (Term("base", tables.dice.base), *own, *modifiers) if term.dice]
