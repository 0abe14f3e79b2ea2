"""Convoy at the table: its actions, and which of them come next."""

from functools import partial

from companion.core.moves import move
from companion.core.refusal import Refusal
from companion.games.travel.asks import Action, action, just
from companion.games.travel.cards import Card
from companion.games.travel.controller import Draft, TripController
from companion.games.travel.convoy import words
from companion.games.travel.convoy.flows import hazards
from companion.games.travel.convoy.flows import travel as flows
from companion.games.travel.convoy.flows.asks import key_of, living
from companion.games.travel.convoy.game import GAME
from companion.games.travel.convoy.rules import travel
from companion.games.travel.convoy.rules.state import Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.labels import label
from companion.games.travel.rules import lowest_free
from companion.language import _


class ConvoyController(TripController[Tables, State]):
    rules = GAME

    def stage(self, state: State) -> int:
        return state.miles

    def figure_name(self, key: str) -> str:
        return words.figure_name(key)

    def actions(self) -> list[Action]:
        # A record may leave a crash unanswered, but the screen doesn't.
        return [a for a in self._actions() if not self.state.crashed or a.key in ("destiny", "fix")]

    def _actions(self) -> list[Action]:
        fuel = self.state.fuel_rules
        switch = _("Stop counting fuel") if fuel else _("Count fuel")
        additions = (
            Action(
                f"add {kind}",
                "add",
                partial(flows.add, self, kind),
                _("Add: {kind}").format(kind=label(kind, "kind")),
                kind,
                listed=False,
            )
            for kind in self.tables.kinds
        )
        return [
            action("person", partial(flows.person, self)),
            action("add", partial(flows.add, self)),
            action("drive", partial(flows.drive, self)),
            action("wait", partial(flows.wait, self)),
            action("check", partial(hazards.check, self)),
            action("destiny", partial(hazards.destiny, self)),
            action("crash", partial(hazards.crash, self)),
            action("damage", partial(hazards.damage, self)),
            action("repair", partial(hazards.repair, self)),
            action("injure", partial(hazards.injure, self)),
            action("heal", partial(hazards.heal, self)),
            action("fix", partial(flows.fix, self)),
            *(action(verb, partial(flows.board, self, verb)) for verb in ("seat", "helm")),
            action("walk", partial(flows.walk, self)),
            action("hitch", partial(flows.hitch, self)),
            action("unhitch", partial(flows.unhitch, self)),
            action("lead", partial(flows.lead, self)),
            action("attack", partial(hazards.attack, self)),
            *(action(v, partial(hazards.one_animal, self, v)) for v in ("flee", "recover")),
            action("kill", partial(hazards.kill, self)),
            action("drop", partial(flows.drop, self)),
            action("end", partial(flows.end, self)),
            action("settle", partial(just, move("settle"))),
            action("power", partial(flows.power, self)),
            action("rate", partial(flows.rate, self)),
            action("fuel", partial(just, move("fuel", "off" if fuel else "on")), label=switch),
            *additions,
        ]

    def due(self) -> Action | None:
        if not self.state.checks:
            unit = self.state.unit(next(iter(self.state.crashed), 0))
            if unit is None:
                return None
            return Action("due", "aftermath", partial(hazards.aftermath, self, unit), "", "")
        if self.state.checks[0].short_by:
            return Action("due", "suffer", partial(hazards.suffer, self), "", "")
        return Action("due", "roll", partial(hazards.roll, self), "", "")

    def bar(self) -> list[str]:
        state, draft = self.state, self.draft
        who, unit, target = (
            state.person(draft.person),
            state.unit(draft.unit),
            state.unit(draft.target),
        )
        if who and target:
            return {"animal": ["helm", "seat", "lead"], "towed": ["seat", "hitch"]}.get(
                target.drive, ["helm", "seat"]
            )
        if draft.proposed:
            return []
        if who:
            return ["fix", "drop"] if who.dead else ["check", "helm", "walk", "injure", "heal"]
        if unit and unit.drive == "animal":
            holding = "unhitch" if unit.behind else "lead"
            return ["attack", "recover" if unit.fled else "flee", holding, "injure", "heal"]
        if unit:
            towing = "unhitch" if unit.behind or state.following(unit) else "hitch"
            return ["damage", "repair", "crash", towing, "seat"]
        if not state.minutes:
            return ["drive", "person", "add", "wait", "check"]
        return ["drive", "wait", "check", "crash", "settle" if state.owed else "destiny"]

    def advice(self) -> tuple[str, str]:
        state = self.state
        if (who := state.person(self.draft.person)) and not who.dead:
            return _("Touch a vehicle to seat {who}, or choose an action").format(who=who.name), ""
        if chosen := who or state.unit(self.draft.unit):
            return _("Choose what happens to {name}").format(name=chosen.name), ""
        if not living(self):
            return _("Add each person of the convoy"), "person"
        if not state.units and not state.minutes:
            return _("Add the other people, then the vehicles"), "add"
        if not state.minutes and not any(each.seat for each in state.people):
            return _("To seat someone, touch them and then a vehicle"), ""
        try:
            travel.moving(state)
        except Refusal as refusal:
            return str(refusal), ""
        return _("Travel on, or touch a person or a vehicle"), "drive"

    def touch(self, member: Person | Unit) -> None:
        """As showing its card, except that a second touch puts it down again."""
        if member.id in (self.draft.person, self.draft.unit):
            self.cancel()
        else:
            self._select(member)

    def _select(self, member: Person | Unit) -> None:
        who, unit = self.state.person(self.draft.person), self.state.unit(self.draft.unit)
        if isinstance(member, Person):
            self.redraft(Draft(person=member.id))
        elif who and not who.dead:
            self.propose(self._boarding(who, member), Draft(person=who.id, target=member.id))
        elif (
            unit
            and (unit.drive == "towed") != (member.drive == "towed")
            and not (member.behind == unit.id or unit.behind == member.id)
        ):
            self.propose("hitch", Draft(unit=unit.id, target=member.id))
        else:
            self.redraft(Draft(unit=member.id))

    def _boarding(self, who: Person, unit: Unit) -> str:
        """The first aboard is offered the helm. So is a passenger who is shown their own seat."""
        if unit.drive == "towed":
            # It may have no seats at all, and then they can only mean to pull it.
            return "seat" if unit.emergency else "hitch"
        wants_helm = not who.helm if who.seat == unit.id else not self.state.helm(unit)
        return "helm" if wants_helm else "seat"

    def show(self, card: Card) -> None:
        state, key = self.state, self.answer_for(card)
        if member := next((each for each in state.members if key_of(each) == key), None):
            self._select(member)
            return
        alike = [u for u in state.units if u.kind == card.name] if card.name else state.people
        if card.number != (free := lowest_free(each.number for each in alike)):
            raise Refusal(_("That card is not in use. The next of its kind is {free}"), free=free)
        self.propose(f"add {card.name}" if card.name else "person", Draft())

    def answer_for(self, card: Card) -> str:
        return f"{card.name or 'person'} {card.number}"

    def destiny(self) -> None:
        """The narrator may want it in the middle of a question, which stays where it was."""
        draft = self.draft
        self.play(hazards.rolled_destiny(self))
        if not self.notice and draft != Draft() and draft.action != "destiny":
            self.redraft(draft)
