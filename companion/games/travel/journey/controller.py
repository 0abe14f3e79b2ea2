"""Journeys at the table: its actions, and which of them come next."""

from functools import partial

from companion.core.moves import move
from companion.core.refusal import Refusal
from companion.core.views import Chip
from companion.games.travel.asks import Action, action, just
from companion.games.travel.cards import Card
from companion.games.travel.controller import Draft, TripController
from companion.games.travel.journey import words
from companion.games.travel.journey.flows import challenges as chain
from companion.games.travel.journey.flows import contracts
from companion.games.travel.journey.flows import party as flows
from companion.games.travel.journey.game import GAME
from companion.games.travel.journey.rules.state import NOWHERE, State
from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.rules import lowest_free
from companion.language import _


class JourneyController(TripController[Tables, State]):
    rules = GAME

    def stage(self, state: State) -> int:
        return state.legs

    def figure_name(self, key: str) -> str:
        return words.figure_name(key)

    def cost(self, after: State) -> tuple[Chip, ...]:
        setbacks = after.setbacks - self.state.setbacks
        return (Chip("setback", f"+{setbacks}", "bad"),) if setbacks else ()

    def actions(self) -> list[Action]:
        on_the_road, in_combat = self._road_actions(), self._combat_actions()
        chosen = self.state.traveller(self.draft.person)
        eat = _("Spend tokens again") if chosen and chosen.fasting else ""
        always = [
            action("mark", partial(flows.mark, self)),
            action("danger", partial(flows.danger, self), label=flows.terms(self)["danger"]),
            action("setback", partial(flows.setback, self)),
            action("coins", partial(flows.coins, self)),
            action("give", partial(flows.give, self)),
            action("fast", partial(flows.fast, self), label=eat),
            *(action(v, partial(flows.one_traveller, self, v)) for v in ("down", "up", "carry")),
            action("join", partial(flows.join, self)),
            action("part", partial(flows.part, self)),
            action("fix", partial(flows.fix, self)),
        ]
        if self.state.phase == "challenge":
            return in_combat + always + on_the_road
        return always + on_the_road + in_combat

    def _road_actions(self) -> list[Action]:
        return [
            action("leg", partial(flows.leg, self)),
            action("rest", partial(flows.rest, self)),
            action("forage", partial(flows.forage, self)),
            action("buy", partial(flows.buy, self)),
            action("commerce", partial(contracts.commerce, self)),
            *(action(v, partial(contracts.close, self, v)) for v in ("deliver", "abandon")),
            action("evade", partial(contracts.evade, self)),
            action("caught", partial(contracts.caught, self)),
            action("length", partial(flows.length, self)),
            action("arrive", partial(just, move("arrive"))),
            action("return", partial(flows.give_up, self)),
            action("care", partial(flows.care, self)),
            action("break", partial(just, move("break"))),
        ]

    def _combat_actions(self) -> list[Action]:
        name, step = chain.forward(self)
        midway = chain.midway(self)
        passing = _("Bypass the next") if midway else ""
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
            action("skip", partial(just, chain.going(self, "skip")))._replace(listed=midway),
            action("leave", partial(just, chain.going(self, "leave"))),
            action("side", partial(chain.side, self)),
            action("name", partial(chain.name, self)),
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
        state, chosen = self.state, self.state.traveller(self.draft.person)
        waking = "up" if chosen and chosen.unconscious else "down"
        if state.phase == "challenge":
            out = "leave" if chain.movers(self)[0].place == NOWHERE else "retreat"
            ways = ["forward", *["skip"] * chain.midway(self), "bypass", out]
            return [*ways, *((waking, "mark") if chosen else ("name", "side"))][:5]
        if state.phase == "rest":
            return ["break", "care", "mark"]
        if chosen:
            return ["buy", "forage", "fast", "mark", waking]
        if state.legs_left == 0:
            return ["arrive", "rest", "forage", "buy", "setback"]
        if not state.legs:
            return ["leg", "join", "buy", "commerce"]
        return ["leg", "rest", "forage", "buy", "setback" if state.length else "arrive"]

    def advice(self) -> tuple[str, str]:
        state, chosen = self.state, self.state.traveller(self.draft.person)
        if state.phase == "challenge":
            if chosen:
                return _("{who} acts alone").format(who=chosen.name), "forward"
            return _("Move the marked travellers together, or touch one"), "forward"
        if state.phase == "rest":
            refusal = self.prospect(self._action("care")).refusal
            return _("Break camp") if refusal else _("Give care, or break camp"), "break"
        if chosen:
            return _("Choose what {who} does").format(who=chosen.name), ""
        if not state.party:
            return _("Add each traveller of the party"), "join"
        if all(each.unconscious for each in state.party):
            return _("Everyone is unconscious: touch whoever comes round"), ""
        if state.legs_left == 0:
            return _("The last leg is done: arrive"), "arrive"
        short = any(map(state.shortfall, state.party))
        if short and not state.legs and state.coins >= self.tables.prices[state.route]:
            return _("Once everyone has been added, buy tokens"), "buy"
        if short:
            return _("Tokens are short for the road ahead: forage, buy or press on"), "leg"
        return _("Travel leg {number}").format(number=state.legs + 1), "leg"

    def touch(self, number: int) -> None:
        """Select a traveller, or put them down again."""
        self.redraft(Draft(person=0 if self.draft.person == number else number))

    def show(self, card: Card) -> None:
        if self.state.traveller(card.number):
            self.redraft(Draft(person=card.number))
        elif card.number == (free := lowest_free(each.number for each in self.state.party)):
            self.propose("join", Draft())
        else:
            raise Refusal(_("That card is not in use. The next traveller is {free}"), free=free)

    def answer_for(self, card: Card) -> str:
        return f"person {card.number}"

    def destiny(self) -> None:
        with self.attempt():
            raise Refusal(_("Journeys has no destiny roll"))
