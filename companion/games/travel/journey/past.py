"""Changing the past of a journey."""

from collections.abc import Iterator
from functools import partial

from companion.core.moves import Move, move
from companion.games.travel.journey import words
from companion.games.travel.journey.rules import events as ev
from companion.games.travel.journey.rules.corrections import TERMS
from companion.games.travel.journey.rules.state import State
from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.labels import label
from companion.games.travel.past import Cause, Figure, Figures, TripPast, TripRerun, replace_word
from companion.games.travel.words import instead, together
from companion.language import _, ngettext

_ON_A_CONTRACT = ("deliver", "abandon", "evade", "caught")
_OTHER_STEPS = ("bypass", "skip", "advance", "leave")
_SKIPPED_IF_REFUSED = ("up", "carry", "care", "fix")
_SKIPPED_ON_THE_ROAD = ("break", "sign", "decline")  # their rest or their offer is gone


def _number(name: str, value: int, verb: str, *start: str | int) -> Figure:
    return Figure(name, str(value), value, partial(move, verb, *start))


def _is_waiver(played: Move) -> bool:
    return played.verb == "fix" and played.args[0] == "waive"


class JourneyPast(TripPast[Tables, State]):
    relative_verbs = ("coins", "mark", "danger")
    announced = (ev.Overdue, ev.DeliveredOnTime, ev.DeliveredLate)

    def figures(self, state: State) -> Figures:
        danger, none = words.terms(self.tables, state.variant)["danger"], _("none")
        figures: Figures = {
            ("legs",): _number(label("legs"), state.legs, "fix", "legs"),
            ("length",): Figure(_("Legs in all"), str(state.length or _("Expedition"))),
            ("setbacks",): _number(label("setbacks"), state.setbacks, "fix", "setbacks"),
            ("danger",): _number(danger, state.danger, "danger"),
            ("coins",): _number(label("coins"), state.coins, "coins"),
            ("party",): Figure(_("The party"), together(t.name for t in state.party) or none),
            ("down",): Figure(
                _("Unconscious"), together(t.name for t in state.party if t.unconscious) or none
            ),
            ("contracts",): Figure(
                _("Contracts"), together(map(words.contract_title, state.contracts)) or none
            ),
        }
        for held in state.contracts:
            for term in TERMS:
                name, start = (
                    f"{words.contract_title(held)}, {label(term)}",
                    ("contract", held.number, term),
                )
                figures[*start, held.offer.goods] = _number(
                    name, getattr(held, term), "fix", *start
                )
        for who in state.party:
            for field, name in words.sheet_names(self.tables, state).items():
                figure = _number(name, getattr(who, field), "mark", who.name, field)
                figures["sheet", who.name, field] = figure._replace(who=who.name)
        return figures

    def alternatives(self, played: Move, state: State) -> Iterator[Move]:
        verb, args = played
        if verb in ("enter", *_OTHER_STEPS):
            who = args[1:] if verb == "enter" else args
            yield from (move("enter", place, *who) for place in state.places)
            yield from (move(step, *who) for step in _OTHER_STEPS)
        elif verb in ("challenge", "commerce", "care", "forage"):  # a toss fewer, or one more
            yield move(verb, *args[:-1])
            yield from (move(verb, *args, toss) for toss in range(1, self.tables.die + 1))
        elif verb in ("deliver", "abandon"):
            yield from (
                move(v, held.number) for held in state.contracts for v in ("deliver", "abandon")
            )
        elif verb == "caught":
            yield from (move(verb, *args[:3]), move(verb, *args[:3], "seized"))
        elif verb == "sign":
            yield move("decline")

    def refit(self, run: TripRerun[Tables, State], at: int, later: Move) -> Move | None:
        if _is_waiver(later) and at + 1 in run.change.removed - run.change.added.keys():
            return None
        if later.verb in _ON_A_CONTRACT or later[:1] + later.args[:1] == ("fix", "contract"):
            word = 1 if later.verb == "fix" else 0
            if not (number := self._contract_now(run, at, int(later.args[word]))):
                return None
            later = replace_word(later, word, number)
        if later.verb in _SKIPPED_ON_THE_ROAD and run.state.phase == "road":
            return None
        if later.verb in _SKIPPED_IF_REFUSED and not self.is_allowed(run.state, later):
            return None
        return later

    def _contract_now(self, run: TripRerun[Tables, State], at: int, number: int) -> int:
        """Find the number that a contract has after the change: 0 if it was never signed."""
        for place in range(at - 1, run.change.first - 1, -1):
            played = self.moves[place]
            if played.move.verb == "sign" and played.state.contracts[-1].number == number:
                now = run.replayed.get(place)
                return now.state.contracts[-1].number if now and now.move.verb == "sign" else 0
        return number

    def root_cause(self, correction: Move) -> Cause | None:
        match correction.args:
            case ("setbacks", value) if int(value) < self.state.setbacks:
                return self._fewer_setbacks(self.state.setbacks - int(value))
            case ("setbacks", value) if int(value) > self.state.setbacks:
                missed = move("setback", int(value) - self.state.setbacks)
                for at in range(len(self.moves), 0, -1):
                    if self.is_allowed(self.before(at), missed):
                        return Cause({at: [missed]}, frozenset())
            case ("legs", value) if int(value) != self.state.legs:
                payments = list(self._tokens_for(int(value) - self.state.legs))
                return Cause({len(self.moves): payments}, frozenset()) if payments else None
        return None

    def _fewer_setbacks(self, count: int) -> Cause | None:
        """Take back the latest setbacks. One that came with a rest, say, is waived just before."""
        added: dict[int, list[Move]] = {}
        removed, told = set(), list[str]()
        for at, played in reversed(list(enumerate(self.moves))):
            setbacks = [each for each in played.events if isinstance(each, ev.Setback)]
            caused = sum(each.count for each in setbacks)
            if not (taken := min(count, caused)):
                continue
            count -= taken
            name = _("{cause} in leg {number}") if played.state.legs else "{cause}"
            name = name.format(cause=label(setbacks[0].cause, "cause"), number=played.state.legs)
            left = ngettext("{count} setback", "{count} setbacks", caused - taken)
            told.insert(0, instead(name, left.format(count=caused - taken), str(caused)))
            if played.move.verb == "setback" and not self.before(at).waived:
                removed.add(at)
                added[at] = [move("setback", caused - taken)] if taken < caused else []
            else:
                added[at] = [move("fix", "waive", taken)]
        return Cause(added, frozenset(removed), told) if added else None

    def _tokens_for(self, legs: int) -> Iterator[Move]:
        """Make each traveller pay for more legs, or give back what they paid for the last ones."""
        starts = [self.before(at) for at, p in enumerate(self.moves) if p.move.verb == "leg"]
        for who in self.state.party:
            if legs > 0:
                tokens = 0 if who.fasting else min(legs, who.supplies)
                handicaps = legs - tokens
            else:
                then = [t for state in starts[legs:] for t in state.party if t.name == who.name]
                tokens = -sum(1 for each in then if each.supplies and not each.fasting)
                handicaps = -min(who.handicaps, len(then) + tokens)
            if tokens:
                yield move("mark", who.name, "supplies", who.supplies - tokens)
            if handicaps:
                yield move("mark", who.name, "handicaps", who.handicaps + handicaps)
