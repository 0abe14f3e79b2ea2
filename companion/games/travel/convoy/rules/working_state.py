"""The state while one move is resolved, and the changes that many rules share."""

from msgspec.structs import replace

from companion.core.refusal import Refusal
from companion.games.travel.convoy.rules import events as ev
from companion.games.travel.convoy.rules.state import MOST_INJURIES, Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.rules import BaseWorkingState, Words
from companion.language import _


class WorkingState(BaseWorkingState[Tables, State, ev.ConvoyEvent]):
    def member(self, words: Words) -> Person | Unit:
        return words.member(self.state.members, _("Nothing in the convoy is called {name}"))

    def person(self, words: Words) -> Person:
        who = self.member(words)
        if not isinstance(who, Person):
            raise Refusal(_("{name} is not a person"), name=who.name)
        need_alive(who)
        return who

    def unit(self, words: Words) -> Unit:
        unit = self.member(words)
        if not isinstance(unit, Unit):
            raise Refusal(_("{name} is a person"), name=unit.name)
        return unit

    def animal(self, words: Words) -> Unit:
        unit = self.unit(words)
        if unit.drive != "animal":
            raise Refusal(_("{name} is not an animal"), name=unit.name)
        return unit

    def creature(self, words: Words) -> Person | Unit:
        who = self.member(words)
        if isinstance(who, Unit) and who.drive != "animal":
            raise Refusal(_("A vehicle takes damage, not injuries"))
        if isinstance(who, Person):
            need_alive(who)
        return who

    def change(self, member: Person | Unit, **changes: object) -> None:
        group = "people" if isinstance(member, Person) else "units"
        others = getattr(self.state, group)
        self.set(
            **{group: tuple(replace(m, **changes) if m.id == member.id else m for m in others)}
        )

    def release(self, leader: Person | Unit) -> None:
        """Let go of what they tow or lead."""
        for unit in self.state.following(leader):
            self.change(unit, behind=0)
            self.tell(ev.Unhitched(unit=unit.name, who=leader.name))

    def injure(self, who: Person | Unit, injury: str, source: str = "") -> None:
        # So many leave no dice in any pool, and a due check must never be stuck on a limit.
        kept = sorted((*who.injuries, injury), key=self.tables.injuries.__getitem__)
        self.change(who, injuries=tuple(kept[-MOST_INJURIES:]))
        self.tell(ev.Injured(who=who.name, injury=injury, source=source))

    def repair(self, unit: Unit, part: str) -> None:
        left = tuple(each for each in unit.damage if each.part != part)
        self.change(unit, damage=left)
        self.tell(ev.Repaired(unit=unit.name, part=part))
        if not left and "damage" in unit.handling:
            self.set_handling(unit, "damage", 0)

    def set_handling(self, unit: Unit, reason: str, dice: int) -> None:
        handling = unit.handling | {reason: dice}
        self.change(unit, handling={why: count for why, count in handling.items() if count})
        self.tell(ev.HandlingSet(unit.name, reason, dice))

    def kill(self, who: Person) -> None:
        self.change(who, dead=True, seat=0, helm=False)
        self.tell(ev.Killed(who=who.name))
        self.release(who)


def need_alive(who: Person) -> None:
    if who.dead:
        raise Refusal(_("{who} is dead"), who=who.name)


def need_present(unit: Unit) -> None:
    if unit.fled:
        raise Refusal(_("{unit} has fled"), unit=unit.name)
