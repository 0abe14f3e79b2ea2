"""Damage and repairs, injuries, animals under attack, and crashes."""

from companion.convoy import checks, roster
from companion.convoy.play import Play, need_present
from companion.convoy.state import (
    AFTERMATHS,
    ATTRIBUTES,
    EFFECTS,
    LEVELS,
    MOST_DAMAGE,
    SKILLS,
    Check,
    Damage,
    Person,
    Unit,
)
from companion.language import _
from companion.refusal import Refusal
from companion.trip import Words, same_name


def damage(play: Play, words: Words) -> None:
    """Damage to a part that is already damaged replaces what was noted."""
    unit = play.unit(words)
    if unit.drive == "animal":
        raise Refusal(_("An animal takes injuries, not damage"))
    new = Damage(words.name(), words.one_of(EFFECTS), checks.level(words))
    others = [each for each in unit.damage if not same_name(each.part, new.part)]
    if len(others) == MOST_DAMAGE:
        raise Refusal(_("At most {most} parts can be damaged"), most=MOST_DAMAGE)
    play.change(unit, damage=(*others, new))
    play.tell("damaged", unit=unit.name, part=new.part, effect=new.effect, level=new.level)


def _damaged(play: Play, words: Words) -> tuple[Unit, Damage]:
    unit, part = play.unit(words), words.word()
    for each in unit.damage:
        if same_name(each.part, part):
            return unit, each
    raise Refusal(_("{unit} has no damage to {part}"), unit=unit.name, part=part)


def repair(play: Play, words: Words) -> None:
    unit, broken = _damaged(play, words)
    who, attribute = play.person(words), words.one_of(ATTRIBUTES)
    skill = words.figure("skill", SKILLS, _("The skill"))
    due = Check("repair", who.id, broken.level, attribute, skill, unit=unit.id, part=broken.part)
    checks.queue(play, due)
    play.tell("repairing", who=who.name, unit=unit.name, part=broken.part)


def mend(play: Play, words: Words) -> None:
    unit, broken = _damaged(play, words)
    play.change(unit, damage=tuple(each for each in unit.damage if each != broken))
    play.tell("repaired", unit=unit.name, part=broken.part)


def _creature(play: Play, words: Words) -> Person | Unit:
    who = play.member(words)
    if isinstance(who, Unit) and who.drive != "animal":
        raise Refusal(_("A vehicle takes damage, not injuries"))
    if isinstance(who, Person) and who.dead:
        raise Refusal(_("{who} is dead"), who=who.name)
    return who


def injure(play: Play, words: Words) -> None:
    play.injure(_creature(play, words), words.one_of(play.tables.injuries))


def heal(play: Play, words: Words) -> None:
    who, injury = _creature(play, words), words.one_of(play.tables.injuries)
    if injury not in who.injuries:
        raise Refusal(_("{who} has no such injury"), who=who.name)
    left = list(who.injuries)
    left.remove(injury)
    play.change(who, injuries=tuple(left))
    play.tell("healed", who=who.name, injury=injury)


def kill(play: Play, words: Words) -> None:
    who = _creature(play, words)
    if isinstance(who, Person):
        play.kill(who)
    else:
        play.tell("killed", who=who.name)
        roster.remove(play, who)


def attack(play: Play, words: Words) -> None:
    animal = play.animal(words)
    need_present(animal)
    wins = words.figure("wins", LEVELS, _("The attack's wins"))
    checks.queue(play, Check("defence", animal.id, wins, defence=True))
    play.tell("attacked", unit=animal.name, wins=wins)


def flee(play: Play, words: Words) -> None:
    animal = play.animal(words)
    need_present(animal)
    if animal.behind or play.state.aboard(animal):
        raise Refusal(_("An animal that is led or ridden doesn't flee"))
    play.change(animal, fled=True)
    play.tell("fled", unit=animal.name)
    play.release(animal)


def recover(play: Play, words: Words) -> None:
    animal = play.animal(words)
    if not animal.fled:
        raise Refusal(_("{unit} has not fled"), unit=animal.name)
    play.change(animal, fled=False)
    play.tell("recovered", unit=animal.name)


def crash(play: Play, words: Words) -> None:
    """A vehicle takes its trailers with it, unless it crashes `alone`."""
    state, unit = play.state, play.unit(words)
    need_present(unit)
    level = None if words.take("unsurvivable") else checks.level(words)
    regions = [unit] if words.take("alone") else [unit, *state.following(unit)]
    play.set(crashed=tuple(dict.fromkeys((*state.crashed, *(each.id for each in regions)))))
    play.tell("crashed" if level else "wrecked", unit=unit.name, level=level or 0)
    for who in (each for region in regions for each in state.aboard(region)):
        if level:
            checks.queue(play, Check("crash", who.id, level, "ref"))
        else:
            play.kill(who)


def aftermath(play: Play, words: Words) -> None:
    """What became of a unit that crashed. Its harm is then noted like any other."""
    unit, fate = play.unit(words), words.one_of(AFTERMATHS)
    if unit.id not in play.state.crashed:
        raise Refusal(_("{unit} has not just crashed"), unit=unit.name)
    play.set(crashed=tuple(each for each in play.state.crashed if each != unit.id))
    play.tell(f"{fate} in the crash", unit=unit.name)
    if fate == "lost":
        roster.remove(play, unit)
