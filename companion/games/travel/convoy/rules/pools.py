"""How many dice someone rolls, and why."""

from typing import NamedTuple

from companion.games.travel.convoy.rules.skills import Aptitude
from companion.games.travel.convoy.rules.state import PHYSICAL, Check, Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables

WAIVABLE = ("helm", "crowding")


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


def pool(tables: Tables, state: State, check: Check) -> list[Term]:
    who = state.member(check.who)
    if isinstance(who, Person):
        terms = [Term("base", tables.dice.base), Term(check.attribute, who.scores[check.attribute])]
    else:
        terms = [Term("base", tables.dice.animal)]
    terms += [Term("skill", check.skill, check.skill_name)]
    terms += [Term("defence", tables.dice.defence * check.defence), Term("bonus", check.bonus)]
    terms += penalties(tables, state, who, check.attribute in PHYSICAL)
    return [term for term in terms if term.dice and term.why not in check.waived]


def assist_pool(
    tables: Tables, state: State, check: Check, helper: Person, bonus: Aptitude | int
) -> list[Term]:
    """Driving doesn't impede the ride/pilot roll with which a helm makes up for it."""
    if isinstance(bonus, int):  # an attribute and a skill together
        attribute, own = check.attribute, [Term("skill", bonus)]
    else:
        attribute = bonus.attribute
        own = [Term(attribute, helper.scores[attribute]), Term("skill", bonus.points, bonus.name)]
    hindrances = penalties(tables, state, helper, attribute in PHYSICAL)
    if helper.id == check.who:
        hindrances = [term for term in hindrances if term.why != "helm"]
    return [term for term in (Term("base", tables.dice.base), *own, *hindrances) if term.dice]
