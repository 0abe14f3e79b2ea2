"""The state while one move is resolved, and the changes that many rules share."""

from msgspec.structs import replace

from companion.core.refusal import Refusal
from companion.games.travel.journey.rules import events as ev
from companion.games.travel.journey.rules.state import MOST_TOSSES, State, Traveller
from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.rules import BaseWorkingState, Words
from companion.language import _


class WorkingState(BaseWorkingState[Tables, State, ev.JourneyEvent]):
    def traveller(self, words: Words) -> Traveller:
        return words.member(self.state.party, _("Nobody in the party is called {name}"))

    def awake(self, words: Words) -> Traveller:
        who = self.traveller(words)
        if who.unconscious:
            raise Refusal(_("{who} is unconscious"), who=who.name)
        return who

    def need_travellers(self) -> None:
        if not self.state.party:
            raise Refusal(_("Add a traveller first"))

    def need_someone_awake(self) -> None:
        self.need_travellers()
        if all(each.unconscious for each in self.state.party):
            raise Refusal(_("Everyone is unconscious"))

    def change(self, who: Traveller, **changes: object) -> None:
        party = self.state.party
        self.set(party=tuple(replace(t, **changes) if t.number == who.number else t for t in party))

    def tosses(self, words: Words) -> list[int]:
        tosses = [words.die(self.tables.die)]
        while words:
            tosses.append(words.die(self.tables.die))
        if len(tosses) > MOST_TOSSES:
            raise Refusal(_("A roll has at most {most} tosses"), most=MOST_TOSSES)
        self.set(rolls=self.state.rolls + 1)
        return tosses

    def pay(self, coins: int) -> None:
        if coins > self.state.coins:
            reason = _("Not enough coins: it costs {cost}, and the party has {coins}")
            raise Refusal(reason, cost=coins, coins=self.state.coins)
        self.set(coins=self.state.coins - coins)

    def stock(self, who: Traveller, supplies: int) -> None:
        self.change(who, supplies=supplies)
        if who.supplies and not supplies:
            self.tell(ev.OutOfTokens(who=who.name))

    def consume(self, count: int) -> None:
        """Each traveller discards that many tokens, with a handicap for each that they don't."""
        payments = [(t, 0 if t.fasting else min(count, t.supplies)) for t in self.state.party]
        for who, paid in payments:
            self.stock(who, who.supplies - paid)
        for who, paid in payments:
            self.change(who, handicaps=who.handicaps + count - paid, fed=paid == count)
            if paid < count:
                self.tell(ev.WentWithout(who=who.name, count=count - paid))

    def setback(self, count: int, cause: str) -> None:
        waived = min(count, self.state.waived)
        self.set(waived=self.state.waived - waived)
        state, count = self.state, count - waived
        if not count:
            return
        contracts = tuple(replace(c, setbacks=c.setbacks + count) for c in state.contracts)
        self.set(setbacks=state.setbacks + count, danger=state.danger + count, contracts=contracts)
        self.tell(ev.Setback(count=count, cause=cause, level=self.state.danger))
        self.consume(count)
        for before, after in zip(state.contracts, contracts, strict=True):
            if after.late and not before.late:
                self.tell(ev.Overdue(goods=after.offer.goods))


def written(tosses: list[int]) -> str:
    """Write a roll as a sum: "7 + 5 = 12"."""
    return " + ".join(map(str, tosses)) + (f" = {sum(tosses)}" if tosses[1:] else "")
