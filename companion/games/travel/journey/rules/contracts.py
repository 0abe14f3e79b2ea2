"""Trade contracts, from the Commerce roll to the settlement."""

from msgspec.structs import replace

from companion.core.refusal import Refusal
from companion.games.travel.journey.rules import events as ev
from companion.games.travel.journey.rules.state import (
    COINS,
    COUNTS,
    MOST_CONTRACTS,
    Contract,
    Offer,
)
from companion.games.travel.journey.rules.working_state import WorkingState, written
from companion.games.travel.rules import Words, lowest_free
from companion.language import _


def commerce(work: WorkingState, words: Words) -> None:
    work.need_someone_awake()
    if len(work.state.contracts) == MOST_CONTRACTS:
        raise Refusal(_("A party holds at most {most} contracts"), most=MOST_CONTRACTS)
    tosses = work.tosses(words)
    cargo, expense = work.tables.cargo_for(sum(tosses)), len(tosses) * work.tables.expense_per_die
    work.set(
        phase="offer", offer=Offer(len(tosses), sum(tosses), cargo.goods, cargo.threat, expense)
    )
    work.tell(
        ev.Offered(roll=written(tosses), goods=cargo.goods, threat=cargo.threat, cost=expense)
    )


def decline(work: WorkingState, _words: Words) -> None:
    work.set(phase="road", offer=None)
    work.tell(ev.Declined())


def sign(work: WorkingState, words: Words) -> None:
    """The chapter gives no figures for any of these terms, so they are the GM's."""
    offer, held = work.state.offer, work.state.contracts
    assert offer
    profit = words.figure("profit", COINS, _("The profit"))
    timeline = words.figure("timeline", COUNTS, _("The time-line"))
    illicit = words.take("illicit")
    surcharge = words.number(COINS, _("The surcharge")) if illicit else 0
    extra = words.number(COINS[1:], _("Extra spending")) if words.take("extra") else 0
    timeline += words.figure("patience", COUNTS, _("Patience")) if extra else 0
    cost = offer.expense + surcharge + extra
    work.pay(cost)
    contract = Contract(lowest_free(c.number for c in held), offer, profit, timeline, illicit)
    work.set(phase="road", offer=None, contracts=(*held, contract))
    event = ev.SignedIllicit if illicit else ev.Signed
    work.tell(event(goods=offer.goods, cost=cost, profit=profit, timeline=timeline))


def held(work: WorkingState, words: Words) -> Contract:
    number = words.word()
    for contract in work.state.contracts:
        if str(contract.number) == number:
            return contract
    raise Refusal(_("The party holds no contract {number}"), number=number)


def amend(work: WorkingState, contract: Contract, **terms: int) -> None:
    held = work.state.contracts
    work.set(contracts=tuple(replace(c, **terms) if c == contract else c for c in held))


def _close(work: WorkingState, contract: Contract) -> None:
    work.set(contracts=tuple(c for c in work.state.contracts if c != contract))


def settle(work: WorkingState, contract: Contract) -> None:
    """Only the Minimum Expense comes back: a surcharge and extra spending never do."""
    paid = contract.offer.expense + (0 if contract.late else contract.profit)
    _close(work, contract)
    work.set(coins=work.state.coins + paid)
    event = ev.DeliveredLate if contract.late else ev.DeliveredOnTime
    work.tell(event(goods=contract.offer.goods, paid=paid))


def forfeit(work: WorkingState, contract: Contract) -> None:
    _close(work, contract)
    work.tell(ev.Forfeited(goods=contract.offer.goods))


def deliver(work: WorkingState, words: Words) -> None:
    contract = held(work, words)
    if not work.state.legs:
        raise Refusal(_("The party has not set out yet"))
    work.need_someone_awake()
    settle(work, contract)


def abandon(work: WorkingState, words: Words) -> None:
    forfeit(work, held(work, words))


def _illicit(work: WorkingState, words: Words) -> Contract:
    contract = held(work, words)
    if not contract.illicit:
        raise Refusal(_("That contract is lawful"))
    return contract


def evade(work: WorkingState, words: Words) -> None:
    _illicit(work, words)
    work.setback(words.number(COUNTS[1:], _("The number of setbacks")), "law")


def caught(work: WorkingState, words: Words) -> None:
    contract = _illicit(work, words)
    fine = words.figure("fine", COINS, _("The fine"))
    work.pay(fine)
    work.tell(ev.Caught(goods=contract.offer.goods, cost=fine))
    if words.take("seized"):
        forfeit(work, contract)
