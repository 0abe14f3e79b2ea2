"""Convoy at the table: its actions, and which of them come next."""

from collections.abc import Sequence
from functools import partial

from companion.core.changes import Rewrite
from companion.core.game_type import Played
from companion.core.refusal import Refusal
from companion.core.views import Chip
from companion.games.travel.asks import Action
from companion.games.travel.cards import Card
from companion.games.travel.controller import Draft, Prospect, TripController
from companion.games.travel.convoy import costs, pace, words
from companion.games.travel.convoy.actions import action_names, actions
from companion.games.travel.convoy.flows import hazards, rolls
from companion.games.travel.convoy.flows.asks import key_of, living
from companion.games.travel.convoy.game import GAME
from companion.games.travel.convoy.past import ConvoyPast
from companion.games.travel.convoy.reference import reference
from companion.games.travel.convoy.rules import travel
from companion.games.travel.convoy.rules.events import Drove
from companion.games.travel.convoy.rules.state import Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.convoy.table_form import ConvoyForm
from companion.games.travel.events import Event
from companion.games.travel.rules import lowest_free
from companion.games.travel.words import Report, distance, duration
from companion.language import _


def _coupling(one: Unit, other: Unit) -> str:
    """Find the action that would put one unit behind the other, if there is one."""
    if one.behind == other.id or other.behind == one.id:
        return ""
    if "towed" in (one.drive, other.drive):
        return "hitch" if one.drive != other.drive else ""
    return "tow" if one.disabled != other.disabled else ""


class ConvoyController(TripController[Tables, State]):
    rules, form, reference = GAME, ConvoyForm, reference
    past_type, stage_icon = ConvoyPast, "road"

    def stage(self, state: State) -> int:
        return state.miles

    def actions(self) -> list[Action]:
        # A record may leave a crash unanswered, but the screen doesn't.
        return [
            a
            for a in actions(self)
            if not self.state.crashed or a.key in ("destiny", "fix", "narrate")
        ]

    def changes_made(self) -> int:
        return self.state.changes

    def cost(self, after: State) -> tuple[Chip, ...]:
        return costs.as_chips(self.tables, self.state, after)

    def doubts(self, rewrite: Rewrite[State, Event]) -> list[str]:
        old, known = {each.line for each in self.history.moves}, self.group_table.known
        return [
            _("Too fast: {miles} in {time}").format(miles=distance(e.miles), time=duration(e.time))
            for played in rewrite.moves
            if played.line not in old
            for e in played.events
            if isinstance(e, Drove) and pace.outpaced(played.state, e.miles, e.time, known)
        ]

    def label(self, turn: Sequence[Played[State, Event]]) -> str:
        """A skill that was asked on the way to something else doesn't name the turn."""
        main = [each for each in turn if each.move.verb not in ("skill", "stay")] or list(turn)
        return action_names()["note"][0] if main[0].move.verb == "note" else super().label(main)

    def report(self, turn: Sequence[Played[State, Event]]) -> Report:
        events = [event for played in turn for event in played.events]
        return words.round_of_rolls(events) or super().report(turn)

    def prospect(self, action: Action) -> Prospect:
        found = super().prospect(action)
        if found.refusal:
            return found
        cost = found.cost or costs.ahead(self.tables, self.state, action.key)
        # The vehicle rules name no Full Actions, so they are the narrator's to name.
        if self.group_table.known.get(f"full {action.key.split()[0]}") == "yes":
            cost = (Chip("", _("Full Action")), *cost)
        return found._replace(cost=cost)

    def draft_after(self, turn: Sequence[Played[State, Event]]) -> Draft:
        """Skills and notes come several at a time, so whoever was selected stays so."""
        if all(each.move.verb in ("skill", "note") for each in turn):
            return Draft(self.draft.person, self.draft.unit)
        return super().draft_after(turn)

    def due(self) -> Action | None:
        if not self.state.checks:
            unit = self.state.unit(next(iter(self.state.crashed), 0))
            if unit is None:
                return None
            return Action("due", "aftermath", partial(hazards.aftermath, self, unit), "", "")
        if self.state.checks[0].short_by:
            return Action("due", "suffer", partial(hazards.suffer, self), "", "")
        return Action("due", "roll", partial(rolls.roll, self), "", "")

    def bar(self) -> list[str]:
        """An action has one place, whatever is selected."""
        state, draft = self.state, self.draft
        who, unit = state.person(draft.person), state.unit(draft.unit)
        if target := state.unit(draft.target):
            boarding = {"animal": ["helm", "seat", "lead"], "towed": ["", "seat", "hitch"]}
            return boarding.get(target.drive, ["helm", "seat"]) if who else ["", "", draft.proposed]
        if who:
            first = "heal" if who.injuries else "skill"
            return ["fix", "drop"] if who.dead else [first, "walk", "check", "shoot", "injure"]
        if unit and unit.drive == "animal":
            holding = "unhitch" if unit.behind else "lead"
            return ["recover" if unit.fled else "flee", "attack", holding, "combat", "injure"]
        if unit:
            towing = "tow" if unit.drive == "motor" and unit.disabled else "hitch"
            if unit.behind or (towing == "hitch" and state.following(unit)):
                towing = "unhitch"
            return ["crew", "repair", towing, "damage", "crash"]
        return ["drive", "wait", "check", "shoot helm", "crash"]

    def choose(self, key: str) -> None:
        """A selection brings its own actions to the bar, so one that asks nothing is only proposed.

        A combat roll needn't be: it stands where one always does.
        """
        action = self.find(key)
        unforeseen = action and action.verb != "combat" and not self.draft.proposed
        if action and unforeseen and self.prospect(action).preview.lines:
            self.propose(key)
        else:
            self.begin(key)

    def advice(self) -> tuple[str, str]:
        state = self.state
        who = state.person(self.draft.person)
        if who and not who.dead and any(unit.id != who.seat for unit in state.units):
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
            travel.going(state)
        except Refusal as refusal:
            return str(refusal), ""
        return _("Travel on, or touch a person or a vehicle"), "drive"

    def touch(self, member: Person | Unit) -> None:
        """Select a member, as its card would. A second touch unselects it."""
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
        elif unit and (coupling := _coupling(unit, member)):
            self.propose(coupling, Draft(unit=unit.id, target=member.id))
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
        """Roll for destiny. A question that was being asked stays where it was."""
        draft = self.draft
        self.play(rolls.rolled_destiny(self))
        if not self.notice and draft != Draft() and draft.action != "destiny":
            self.redraft(draft)
