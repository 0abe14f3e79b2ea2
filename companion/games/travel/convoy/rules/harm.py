"""Damage and repairs, injuries, animals under attack, and crashes."""

from msgspec.structs import replace

from companion.core.refusal import Refusal
from companion.games.travel.convoy.rules import checks, roster, skills
from companion.games.travel.convoy.rules import events as ev
from companion.games.travel.convoy.rules.state import (
    AFTERMATHS,
    EFFECTS,
    LEVELS,
    LONGEST_NOTE,
    MOST_DAMAGE,
    Check,
    Damage,
    Person,
    Unit,
)
from companion.games.travel.convoy.rules.working_state import WorkingState, need_present
from companion.games.travel.rules import Words, same_name
from companion.language import _


def damage(work: WorkingState, words: Words) -> None:
    """Damage to a part that is already damaged replaces what was noted."""
    unit = work.unit(words)
    if unit.drive == "animal":
        raise Refusal(_("An animal takes injuries, not damage"))
    new = Damage(words.name(), words.choice(EFFECTS, _("The effect")), checks.level(words))
    others = [each for each in unit.damage if not same_name(each.part, new.part)]
    if len(others) == MOST_DAMAGE:
        raise Refusal(_("At most {most} parts can be damaged"), most=MOST_DAMAGE)
    work.change(unit, damage=(*others, new))
    work.tell(ev.Damaged(unit=unit.name, part=new.part, effect=new.effect, level=new.level))


def _damaged(work: WorkingState, words: Words) -> tuple[Unit, Damage]:
    unit, part = work.unit(words), words.word()
    for each in unit.damage:
        if same_name(each.part, part):
            return unit, each
    raise Refusal(_("{unit} has no damage to {part}"), unit=unit.name, part=part)


def repair(work: WorkingState, words: Words) -> None:
    unit, broken = _damaged(work, words)
    who = work.person(words)
    due = checks.rolled_with("repair", who.id, broken.level, skills.aptitude(who, words))
    checks.queue(work, replace(due, unit=unit.id, part=broken.part))
    work.tell(ev.RepairBegan(who=who.name, unit=unit.name, part=broken.part))


def repair_without_roll(work: WorkingState, words: Words) -> None:
    unit, broken = _damaged(work, words)
    work.repair(unit, broken.part)


def _injury(work: WorkingState, words: Words) -> str:
    return words.choice(work.tables.injuries, _("The injury"), "injury")


def injure(work: WorkingState, words: Words) -> None:
    work.injure(work.creature(words), _injury(work, words), words.note(LONGEST_NOTE))


def heal(work: WorkingState, words: Words) -> None:
    who, injury = work.creature(words), _injury(work, words)
    if injury not in who.injuries:
        raise Refusal(_("{who} has no such injury"), who=who.name)
    left = list(who.injuries)
    left.remove(injury)
    work.change(who, injuries=tuple(left))
    work.tell(ev.Healed(who=who.name, injury=injury))


def kill(work: WorkingState, words: Words) -> None:
    who = work.creature(words)
    if isinstance(who, Person):
        work.kill(who)
    else:
        work.tell(ev.Killed(who=who.name))
        roster.remove(work, who)


def attack(work: WorkingState, words: Words) -> None:
    animal = work.animal(words)
    need_present(animal)
    wins = words.figure("wins", LEVELS, _("The attack's wins"))
    checks.queue(work, Check("defence", animal.id, wins, defence=True))
    work.tell(ev.Attacked(unit=animal.name, wins=wins))


def flee(work: WorkingState, words: Words) -> None:
    animal = work.animal(words)
    need_present(animal)
    if animal.behind or work.state.aboard(animal):
        raise Refusal(_("An animal that is led or ridden doesn't flee"))
    work.change(animal, fled=True)
    work.tell(ev.Fled(unit=animal.name))
    work.release(animal)


def recover(work: WorkingState, words: Words) -> None:
    animal = work.animal(words)
    if not animal.fled:
        raise Refusal(_("{unit} has not fled"), unit=animal.name)
    work.change(animal, fled=False)
    work.tell(ev.AnimalReturned(unit=animal.name))


def crash(work: WorkingState, words: Words) -> None:
    """A vehicle takes what it tows with it, unless it crashes `alone`."""
    state, unit = work.state, work.unit(words)
    need_present(unit)
    level = None if words.take("unsurvivable") else checks.level(words)
    regions = [unit] if words.take("alone") else [unit, *state.train(unit)]
    work.set(crashed=tuple(dict.fromkeys((*state.crashed, *(each.id for each in regions)))))
    event = ev.Crashed if level else ev.CrashedFatally
    work.tell(event(unit=unit.name, level=level or 0))
    for who in (each for region in regions for each in state.aboard(region)):
        if level:
            checks.queue(work, Check("crash", who.id, level, "ref"))
        else:
            work.kill(who)


def aftermath(work: WorkingState, words: Words) -> None:
    """Record what became of a unit that crashed. Its harm is then noted like any other."""
    unit, fate = work.unit(words), words.one_of(AFTERMATHS)
    if unit.id not in work.state.crashed:
        raise Refusal(_("{unit} has not just crashed"), unit=unit.name)
    work.set(crashed=tuple(each for each in work.state.crashed if each != unit.id))
    if fate == "lost":
        work.tell(ev.LostInCrash(unit.name))
        roster.remove(work, unit)
    else:
        work.tell(
            ev.HarmedInCrash(unit.name) if fate == "harmed" else ev.UnharmedInCrash(unit.name)
        )
