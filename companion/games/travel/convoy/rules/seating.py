"""Who sits where, who has the helm, and what tows what."""

from companion.core.refusal import Refusal
from companion.games.travel.convoy.rules import events as ev
from companion.games.travel.convoy.rules.state import Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.convoy.rules.working_state import WorkingState, need_alive, need_present
from companion.games.travel.rules import Words
from companion.language import _


def _board(work: WorkingState, who: Person, unit: Unit) -> None:
    need_present(unit)
    if who.seat != unit.id and len(work.state.aboard(unit)) >= unit.emergency:
        reason = _("{unit} is at its emergency capacity of {most}")
        raise Refusal(reason, unit=unit.name, most=unit.emergency)
    work.release(who)
    work.change(who, seat=unit.id, helm=False)


def seat(work: WorkingState, words: Words) -> None:
    who, unit = work.person(words), work.unit(words)
    if who.seat == unit.id and not who.helm:
        raise Refusal(_("{who} is already there"), who=who.name)
    _board(work, who, unit)
    work.tell(ev.Seated(who=who.name, unit=unit.name))


def helm(work: WorkingState, words: Words) -> None:
    who, unit = work.person(words), work.unit(words)
    if unit.drive == "towed":
        raise Refusal(_("A trailer has no helm"))
    if (relieved := work.state.helm(unit)) == who:
        raise Refusal(_("{who} already has the helm"), who=who.name)
    _board(work, who, unit)
    if relieved:
        work.change(relieved, helm=False)
    work.change(who, helm=True)
    work.tell(ev.TookHelm(who=who.name, unit=unit.name))


def walk(work: WorkingState, words: Words) -> None:
    who = work.person(words)
    if not who.seat:
        raise Refusal(_("{who} is already on foot"), who=who.name)
    work.change(who, seat=0, helm=False)
    work.tell(ev.OnFoot(who=who.name))


def kind_of(member: Person | Unit) -> str:
    return member.kind if isinstance(member, Unit) else "person"


def may_tow(tables: Tables, tower: Person | Unit, trailer: Unit) -> bool | None:
    """Say whether the rules allow this tow. None means that the narrator decides."""
    allowed = tables.kinds[trailer.kind].towed_by
    return None if allowed is None else kind_of(tower) in allowed


def _need_on_foot(who: Person) -> None:
    need_alive(who)
    if who.seat:
        raise Refusal(_("{who} must be on foot for that"), who=who.name)


def hitch(work: WorkingState, words: Words) -> None:
    trailer, tower = work.unit(words), work.member(words)
    ruled = words.take("allowed")
    if not trailer.towable:
        raise Refusal(_("{name} is not a trailer or a disabled vehicle"), name=trailer.name)
    if isinstance(tower, Person):
        _need_on_foot(tower)
    elif tower.drive == "towed":
        raise Refusal(_("A trailer can't tow"))
    elif tower.disabled and trailer.drive == "motor":
        raise Refusal(_("A disabled vehicle can't tow another"))
    else:
        need_present(tower)
    names = {"who": tower.name, "unit": trailer.name}
    if trailer.behind == tower.id:
        raise Refusal(_("{who} already tows {unit}"), **names)
    allowed = may_tow(work.tables, tower, trailer)
    if allowed is False:
        raise Refusal(_("{unit} is too heavy for {who}"), **names)
    if allowed is None and not ruled:
        raise Refusal(_("The narrator must say whether {who} may tow {unit}"), **names)
    work.change(trailer, behind=tower.id)
    work.tell(ev.Hitched(**names))


def lead(work: WorkingState, words: Words) -> None:
    animal, who = work.animal(words), work.person(words)
    need_present(animal)
    _need_on_foot(who)
    work.change(animal, behind=who.id)
    work.tell(ev.Led(who=who.name, unit=animal.name))


def unhitch(work: WorkingState, words: Words) -> None:
    unit = work.unit(words)
    if not unit.behind:
        raise Refusal(_("{unit} is not being towed or led"), unit=unit.name)
    _let_go(work, unit)


def _let_go(work: WorkingState, unit: Unit) -> None:
    work.change(unit, behind=0)
    work.tell(ev.Unhitched(unit=unit.name, who=work.state.member(unit.behind).name))


def end_finished_tows(work: WorkingState) -> None:
    """A vehicle that can go again is off its tow."""
    for unit in work.state.units:
        if unit.drive == "motor" and unit.behind and not unit.disabled:
            _let_go(work, unit)


def update_crowding(work: WorkingState, before: State) -> None:
    """Say which regions became crowded or comfortable. Relief stops a region's clock."""
    for unit in work.state.units:
        old = before.unit(unit.id)
        was, now = bool(old and before.crowded(old)), work.state.crowded(unit)
        if was != now:
            work.change(unit, crowded_for=0)
            event = ev.BecameCrowded if now else ev.BecameComfortable
            work.tell(event(unit=unit.name))
