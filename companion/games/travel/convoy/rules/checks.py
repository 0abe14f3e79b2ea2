"""Rolls against a CL, assists, and what follows from failing."""

from msgspec.structs import replace

from companion.core.refusal import Refusal
from companion.games.travel.convoy.rules import events as ev
from companion.games.travel.convoy.rules import pools, skills
from companion.games.travel.convoy.rules.state import (
    BONUSES,
    EXTRA_DICE,
    LEVELS,
    Check,
    Person,
    Purpose,
)
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.convoy.rules.working_state import WorkingState, need_alive, need_present
from companion.games.travel.rules import Words
from companion.language import _


def level(words: Words) -> int:
    return words.figure("cl", LEVELS, _("The CL"))


def queue(work: WorkingState, *checks: Check) -> None:
    work.set(checks=(*work.state.checks, *checks))


def _amend(work: WorkingState, **changes: object) -> None:
    first, *rest = work.state.checks
    work.set(checks=(replace(first, **changes), *rest))


def rolled_with(purpose: Purpose, who: int, against: int, aptitude: skills.Aptitude) -> Check:
    attribute, points, name = aptitude
    return Check(purpose, who, against, attribute, points, skill_name=name)


def _bonus(words: Words) -> int:
    return words.number(EXTRA_DICE, _("Bonus or penalty dice")) if words.take("bonus") else 0


def check(work: WorkingState, words: Words) -> None:
    who = work.person(words)
    aptitude = skills.aptitude(who, words)
    due = rolled_with("roll", who.id, level(words), aptitude)
    queue(work, replace(due, defence=words.take("defence"), bonus=_bonus(words)))
    if due.skill_name:
        work.tell(ev.SkillCheck(who=who.name, skill=due.skill_name, level=due.level))
    else:
        work.tell(ev.AttributeCheck(who=who.name, attribute=due.attribute, level=due.level))


def combat(work: WorkingState, words: Words) -> None:
    """A combat roll has no CL: the narrator sets its wins against the other side's."""
    who = work.member(words)
    if isinstance(who, Person):
        need_alive(who)
        due = rolled_with("combat", who.id, 0, skills.aptitude(who, words))
    elif who.drive == "animal":
        need_present(who)
        due = Check("combat", who.id, 0)
    else:
        raise Refusal(_("{name} is not an animal"), name=who.name)
    queue(work, replace(due, bonus=_bonus(words)))
    work.tell(ev.CombatRoll(who=who.name))


def waive(work: WorkingState, words: Words) -> None:
    """The narrator says whether driving impedes a roll, and may spare a crowded passenger."""
    due, why = work.state.checks[0], words.one_of(pools.WAIVABLE)
    if all(term.why != why for term in pools.pool(work.tables, work.state, due)):
        raise Refusal(_("That penalty is not on this roll"))
    _amend(work, waived=(*due.waived, why))
    work.tell(ev.Waived(who=work.state.member(due.who).name, why=why))


def bonus(work: WorkingState, words: Words) -> None:
    """Set the narrator's extra dice on the roll that is due, in place of any it had."""
    dice = words.number(EXTRA_DICE, _("Bonus or penalty dice"))
    _amend(work, bonus=dice)
    work.tell(ev.BonusSet(who=work.state.member(work.state.checks[0].who).name, change=dice))


def _wins(work: WorkingState, words: Words, dice: int) -> int:
    """Players count their own wins; the app's rolls are recorded die by die."""
    if words.one_of(("wins", "dice")) == "wins":
        return words.number(range(dice + 1), _("Wins on {dice}d6").format(dice=dice))
    faces = []
    while words:
        faces.append(words.die(work.tables.dice.sides))
    if len(faces) != dice:
        raise Refusal(_("The pool is {dice}d6, not {count}d6"), dice=dice, count=len(faces))
    if faces:
        work.tell(ev.DiceThrown(faces=" ".join(map(str, faces))))
    return sum(face >= work.tables.dice.win for face in faces)


def assist(work: WorkingState, words: Words) -> None:
    tables, due, helper = work.tables, work.state.checks[0], work.person(words)
    if due.assist is not None:
        raise Refusal(_("This roll has already been assisted"))
    if helper.id == due.who and not helper.helm:
        raise Refusal(_("Only the helm can assist their own roll"))
    if words.take("bonus"):
        own: skills.Aptitude | int = words.number(BONUSES, _("Attribute and skill"))
    else:
        own = skills.aptitude(helper, words)
    against = words.figure("cl", range(tables.dice.least_assist, LEVELS.stop), _("An assist's CL"))
    wins = _wins(work, words, pools.size(pools.assist_pool(tables, work.state, due, helper, own)))
    added = min(against, wins - against)
    _amend(work, assist=added)
    work.tell(ev.Assisted(who=helper.name, wins=wins, level=against, change=added))


def roll(work: WorkingState, words: Words) -> None:
    state, due = work.state, work.state.checks[0]
    who, dice = state.member(due.who), pools.size(pools.pool(work.tables, state, due))
    own = _wins(work, words, dice)
    wins, rolled = max(0, own + (due.assist or 0)), None if due.assist is None else own
    passed = wins >= due.level
    work.set(rolls=state.rolls + 1)
    if due.purpose == "combat":
        work.tell(ev.Fought(who.name, wins, due.assist, rolled))
    else:
        event = ev.Passed if passed else ev.Failed
        work.tell(event(who.name, wins, due.level, due.assist, rolled))
    if not passed and due.purpose in ("crash", "defence"):
        _amend(work, short_by=due.level - wins)
        return
    work.set(checks=state.checks[1:])
    if not passed and due.purpose == "crowding":
        work.injure(who, work.tables.crowding.injury)
    if passed and (unit := state.unit(due.unit)):
        work.repair(unit, due.part)


def suggested_injury(tables: Tables, due: Check) -> str:
    """A failed reflex roll suggests an injury of the CL minus the wins."""
    lighter = [name for name, dice in tables.injuries.items() if dice <= due.short_by]
    return lighter[-1] if lighter and due.purpose == "crash" else ""


def suffer(work: WorkingState, words: Words) -> None:
    who = work.state.member(work.state.checks[0].who)
    injury = words.choice(("none", *work.tables.injuries), _("The injury"), "injury")
    work.set(checks=work.state.checks[1:])
    if injury == "none":
        work.tell(ev.Unhurt(who=who.name))
    else:
        work.injure(who, injury)


def destiny(work: WorkingState, words: Words) -> None:
    sides = work.tables.dice.destiny
    face = words.die(sides)
    work.set(destiny=face, destiny_rolls=work.state.destiny_rolls + 1)
    event = ev.WorstDestiny if face == 1 else ev.BestDestiny if face == sides else ev.DestinyRolled
    work.tell(event(face))
