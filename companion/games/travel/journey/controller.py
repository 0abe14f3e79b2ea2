"""Journeys at the table: its actions, and which of them come next."""

from collections.abc import Callable
from functools import partial

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.core.views import Chip
from companion.games.travel.asks import Action, Ask, Flow, Outlook, action, just, narrate
from companion.games.travel.cards import Card
from companion.games.travel.controller import Draft, Prospect, TripController
from companion.games.travel.journey import costs
from companion.games.travel.journey.flows import (
    camp,
    contracts,
    corrections,
    legs,
    outlooks,
    party,
    warnings,
)
from companion.games.travel.journey.flows import challenges as chain
from companion.games.travel.journey.flows.asks import Journey, selected, terms
from companion.games.travel.journey.game import GAME
from companion.games.travel.journey.past import JourneyPast
from companion.games.travel.journey.reference import reference
from companion.games.travel.journey.rules.state import NOWHERE, State, depth
from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.journey.table_form import JourneyForm
from companion.games.travel.journey.words import contract_title
from companion.games.travel.rules import lowest_free
from companion.games.travel.words import Report, headed, signed
from companion.language import _

ON_LOCATIONS = ("name", "note", "side", "swap")
_AIMED: dict[str, Callable[[Journey, int], Flow]] = {
    "deliver": partial(contracts.close, verb="deliver"),
    "abandon": partial(contracts.close, verb="abandon"),
    "evade": contracts.evade,
    "caught": contracts.caught,
    "name": chain.name,
    "note": chain.note,
    "side": chain.side,
    "swap": chain.swap,
}


class JourneyController(TripController[Tables, State]):
    rules, form, reference = GAME, JourneyForm, reference
    past_type, stage_icon = JourneyPast, "journey"

    def stage(self, state: State) -> int:
        return state.legs

    def changes_made(self) -> int:
        return self.state.changes

    def cost(self, after: State) -> tuple[Chip, ...]:
        return costs.chips(self.state, after)

    def prospect(self, action: Action) -> Prospect:
        found = super().prospect(action)
        verbs = {each.move.verb for each in found.turn}
        if action.key == "carry" and not found.refusal:
            cost = (Chip("setback", signed(self.tables.costs.carry), "bad"),)
            return found._replace(cost=cost, proviso=_("On each leg"))
        if "leg" in verbs and outlooks.carrying(self):
            return found._replace(proviso=found.proviso or _("With carrying"))
        if verbs & {"bypass", "skip", "advance"} and not found.warning:  # that needs the room
            return found._replace(proviso=_("Full Action"))
        return found

    def report(self, turn: costs.Turn) -> Report:
        """What a challenge roll copies from the group's table is for the map to show."""
        return super().report(turn[:1] if turn and turn[0].move.verb == "challenge" else turn)

    def warning(self, turn: costs.Turn) -> str:
        return costs.warning(self.state, turn)

    def last_question(self, moves: list[Move]) -> Ask | None:
        return warnings.last_question(self, moves)

    def _foreseen(
        self, key: str, flow: Callable[[Journey], Flow], outlook: Callable[[Journey], Outlook]
    ) -> Action:
        return action(key, partial(flow, self))._replace(outlook=partial(outlook, self))

    def actions(self) -> list[Action]:
        """The actions' order is the same in every phase, so that the list can be learned."""
        chosen = self.state.traveller(self.draft.person)
        eat = _("Spend tokens again") if chosen and chosen.fasting else ""
        always = [
            action("mark", partial(party.mark, self)),
            action("danger", partial(legs.danger, self), label=terms(self)["danger"]),
            self._foreseen("setback", legs.setback, outlooks.setback),
            action("coins", partial(party.coins, self)),
            action("give", partial(party.give, self)),
            action("fast", partial(party.fast, self), label=eat),
            *(action(v, partial(party.one_traveller, self, v)) for v in ("down", "up", "carry")),
            action("join", partial(party.join, self)),
            action("part", partial(party.part, self)),
            action("fix", partial(corrections.fix, self)),
            action("narrate", narrate),
            action("sitout", partial(party.one_traveller, self, "sitout")),
            action("back", partial(party.back, self)),
        ]
        return always + self._road_actions() + self._combat_actions()

    def find(self, key: str) -> Action | None:
        """A key such as "deliver 2" or "name 2" is that action on one contract or location."""
        verb, _space, number = key.partition(" ")
        if verb not in _AIMED or not number.isdecimal() or not (general := super().find(verb)):
            return super().find(key)
        aimed = general._replace(key=key, flow=partial(_AIMED[verb], self, int(number)))
        if verb in ON_LOCATIONS:
            return aimed if int(number) <= len(self.state.chain) else None
        held = next((each for each in self.state.contracts if each.number == int(number)), None)
        return aimed._replace(label=headed(general.label, contract_title(held))) if held else None

    def _road_actions(self) -> list[Action]:
        return [
            self._foreseen("leg", legs.leg, outlooks.leg),
            action("rest", partial(camp.rest, self)),
            self._foreseen("forage", camp.forage, outlooks.forage)._replace(warns=False),
            self._foreseen("buy", party.buy, outlooks.buy),
            self._foreseen("commerce", contracts.commerce, outlooks.commerce),
            *(action(v, partial(contracts.close, self, verb=v)) for v in ("deliver", "abandon")),
            self._foreseen("evade", contracts.evade, outlooks.setback),
            action("caught", partial(contracts.caught, self))._replace(warns=False),
            action("length", partial(legs.length, self)),
            action("arrive", partial(just, move("arrive"))),
            self._foreseen("return", legs.give_up, outlooks.give_up)._replace(warns=False),
            action("care", partial(camp.care, self)),
            action("break", partial(just, move("break"))),
        ]

    def _combat_actions(self) -> list[Action]:
        name, step = chain.forward(self)
        passing = "" if chain.at_the_last(self) else _("Bypass the next")
        entries = (
            Action(
                f"enter {place}",
                "enter",
                partial(just, chain.going(self, "enter", place)),
                _("Enter {place}").format(place=chain.place_name(self.state, place)),
                "cross",
                listed=False,
            )
            for place in self.state.places[1:]
        )
        return [
            action("forward", partial(just, step), step.verb, name if self.state.chain else ""),
            action("retreat", partial(just, chain.going(self, "enter", NOWHERE)), "enter"),
            action("bypass", partial(just, chain.going(self, "bypass")), label=passing),
            action("skip", partial(just, chain.going(self, "skip"))),
            action("leave", partial(just, chain.going(self, "leave"))),
            action("side", partial(chain.side, self)),
            action("name", partial(chain.name, self)),
            action("note", partial(chain.note, self)),
            action("swap", partial(chain.swap, self)),
            action("dismiss", partial(just, move("dismiss"))),
            *entries,
        ]

    def due(self) -> Action | None:
        waiting = {
            "roll": ("challenge", chain.challenge),
            "reward": ("xp", chain.reward),
            "offer": ("sign", contracts.sign),
        }
        if self.state.phase not in waiting:
            return None
        verb, flow = waiting[self.state.phase]
        return Action("due", verb, partial(flow, self), "", "")

    def bar(self) -> list[str]:
        """No selection changes the bar, and an action always has the same place on it."""
        state = self.state
        if state.phase == "challenge":
            last = chain.hindmost(state)[0].place
            ahead = "bypass" if depth(last) < len(state.chain) else ""
            return ["forward", ahead, "skip", "leave" if last == NOWHERE else "retreat", "mark"]
        if state.phase == "rest":
            return ["break", "care", "give", "narrate", "mark"]
        if not state.legs:
            return ["leg", "join", "forage", "buy", "commerce"]
        if state.legs_left == 0:
            return ["arrive", "rest", "forage", "buy", "setback"]
        return ["leg", "rest", "forage", "buy", "setback" if state.length else "arrive"]

    def advice(self) -> tuple[str, str]:
        state, chosen = self.state, self.state.traveller(self.draft.person)
        if state.phase == "challenge":
            if count := len(self.draft.others):
                return _("These {count} move together").format(count=count + 1), "forward"
            if chosen:
                return _("Move {who}, or touch anyone who goes along").format(
                    who=chosen.name
                ), "forward"
            return _("Move the circled travellers, or touch others to move"), "forward"
        if state.phase == "rest":
            refusal = self.prospect(self._action("care")).refusal
            return _("Break camp") if refusal else _("Give care, or break camp"), "break"
        if chosen:
            return _("Choose what {who} does").format(who=chosen.name), ""
        if not state.party:
            return _("Add each traveller of the party"), "join"
        if all(each.unconscious for each in state.party):
            return _("Everyone is unconscious: touch whoever comes round"), ""
        for who in state.party:
            if who.unconscious and legs.has_been_tended(self, who):
                text = _("If {who} comes round now, touch them").format(who=who.name)
                return text, "arrive" if state.legs_left == 0 else "leg"
        if state.legs_left == 0:
            return _("The last leg is done: arrive"), "arrive"
        short = any(outlooks.shortfall(self, each) for each in state.party)
        if short and not state.legs and state.coins >= self.tables.prices[state.route]:
            return _("Once everyone has been added, buy tokens"), "buy"
        if short:
            return _("Your tokens will run out: forage, buy more or travel anyway"), "leg"
        return _("Travel leg {number}").format(number=state.legs + 1), "leg"

    def _company(self, number: int) -> list[int]:
        """List the selected travellers who could move with that one: those in their place."""
        who = self.state.traveller(number)
        if who is None or self.state.phase != "challenge" or not who.movable:
            return []
        able = (each for each in selected(self) if each.movable)
        return [each.number for each in able if each.place == who.place and each != who]

    def _select(self, numbers: list[int]) -> None:
        first, *others = numbers or [0]
        self.redraft(Draft(person=first, others=tuple(others)))

    def touch(self, number: int) -> None:
        """Select a traveller, or put them down again."""
        chosen = number in (self.draft.person, *self.draft.others)
        company = self._company(number)
        self._select(company if chosen else [*company, number])

    def touch_location(self, number: int) -> None:
        """Propose to enter a location. For those in it, each touch proposes its next side."""
        group = chain.movers(self)
        here = group[0].place if group[0].in_combat else NOWHERE
        near = [p for p in self.state.places if depth(p) == number == depth(here) and p != here]
        keys, proposed = [f"enter {place}" for place in near or [str(number)]], self.draft.proposed
        self.propose(keys[(keys.index(proposed) + 1) % len(keys) if proposed in keys else 0])

    def show(self, card: Card) -> None:
        if self.state.traveller(card.number):
            self._select([*self._company(card.number), card.number])
        elif card.number == (free := lowest_free(each.number for each in self.state.party)):
            self.propose("join", Draft())
        else:
            raise Refusal(_("That card is not in use. The next traveller is {free}"), free=free)

    def answer_for(self, card: Card) -> str:
        return f"person {card.number}"
