"""What people are good at, and the words with which a roll names it."""

from typing import NamedTuple

from companion.core.refusal import Refusal
from companion.games.travel.convoy.rules import events as ev
from companion.games.travel.convoy.rules.state import (
    ATTRIBUTES,
    MOST_SKILLS,
    SKILLS,
    Person,
    Skill,
)
from companion.games.travel.convoy.rules.working_state import WorkingState
from companion.games.travel.rules import Words, same_name
from companion.language import _

PILOT, SHOOTING = "ride/pilot", "shooting"
# Those that are offered by name, with the attribute that each is first given.
USUAL = {
    PILOT: "ref",
    SHOOTING: "ref",
    "melee": "str",
    "athletics": "str",
    "perception": "ref",
    "stealth": "ref",
    "mechanics": "int",
    "survival": "int",
}


class Aptitude(NamedTuple):
    """What someone rolls with."""

    attribute: str
    points: int
    name: str = ""  # of the skill, if it is one that they remember


def known(who: Person, name: str) -> Skill | None:
    return next((each for each in who.skills if same_name(each.name, name)), None)


def _need(who: Person, name: str) -> Skill:
    if found := known(who, name):
        return found
    raise Refusal(_("{who} has no skill called {name}"), who=who.name, name=name)


def skill(work: WorkingState, words: Words) -> None:
    """A skill that changes keeps its place among the others."""
    who, name = work.person(words), words.name()
    if words.take("none"):
        gone = _need(who, name)
        work.change(who, skills=tuple(each for each in who.skills if each != gone))
        work.tell(ev.SkillRemoved(who=who.name, skill=gone.name))
        return
    old = known(who, name)
    name = old.name if old else name.lower() if name.lower() in USUAL else name
    new = Skill(name, words.one_of(ATTRIBUTES), words.number(SKILLS, _("The skill")))
    skills = (
        tuple(new if each == old else each for each in who.skills) if old else (*who.skills, new)
    )
    if len(skills) > MOST_SKILLS:
        raise Refusal(_("A person has at most {most} skills"), most=MOST_SKILLS)
    work.change(who, skills=skills)
    work.tell(ev.SkillSet(who=who.name, skill=name, attribute=new.attribute, points=new.points))


def remembered(who: Person, words: Words) -> Aptitude | None:
    """Read `with SKILL`, if those are the next words."""
    if not words.take("with"):
        return None
    found = _need(who, words.word())
    return Aptitude(found.attribute, found.points, found.name)


def aptitude(who: Person, words: Words) -> Aptitude:
    """Read `with SKILL`, or `ATTRIBUTE skill N`."""
    return remembered(who, words) or Aptitude(
        words.one_of(ATTRIBUTES), words.figure("skill", SKILLS, _("The skill"))
    )
