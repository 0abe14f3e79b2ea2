"""Setting out, the legs, setbacks and the end of the journey."""

from companion.core.refusal import Refusal
from companion.games.travel.journey.rules import contracts
from companion.games.travel.journey.rules import events as ev
from companion.games.travel.journey.rules.state import COINS, COUNTS, LEGS
from companion.games.travel.journey.rules.working_state import WorkingState
from companion.games.travel.rules import Words
from companion.language import _, ngettext


def _length(words: Words, allowed: range) -> int | None:
    return None if words.take("open") else words.number(allowed, _("The number of legs"))


def journey(work: WorkingState, words: Words) -> None:
    route = words.choice(work.tables.prices, _("The route"))
    words.one_of(["legs"])
    length = _length(words, LEGS)
    danger = words.figure("danger", COUNTS, _("The level"))
    coins = words.figure("coins", COINS, _("Coins"))
    variant = words.one_of(work.tables.variants) if words else "travel"
    work.set(phase="road", route=route, length=length, danger=danger, coins=coins, variant=variant)
    event = ev.Planned if length else ev.PlannedExpedition
    work.tell(event(route=route, count=length or 0, level=danger, coins=coins))


def length(work: WorkingState, words: Words) -> None:
    legs = _length(words, range(max(1, work.state.legs), max(LEGS.stop, work.state.legs + 1)))
    work.set(length=legs)
    event = ev.LengthSet if legs else ev.BecameExpedition
    work.tell(event(count=legs or 0))


def danger(work: WorkingState, words: Words) -> None:
    level = words.number(COUNTS, _("The level"))
    work.tell(ev.FigureChanged(field="level", before=work.state.danger, value=level))
    work.set(danger=level)


def leg(work: WorkingState, _words: Words) -> None:
    state = work.state
    work.need_someone_awake()
    if state.legs_left == 0:
        raise Refusal(_("The last leg is done"))
    fallen = [each for each in state.party if each.unconscious]
    for who in fallen:
        if not who.carried:
            raise Refusal(_("{who} must be carried or left behind"), who=who.name)
    work.set(phase="roll", legs=state.legs + 1, surgery=None, earlier_surgeries=())
    work.tell(ev.LegBegan(number=state.legs + 1))
    work.consume(1)
    if fallen:
        work.setback(len(fallen) * work.tables.costs.carry, "carrying")


def setback(work: WorkingState, words: Words) -> None:
    work.need_travellers()
    work.setback(words.number(COUNTS[1:], _("The number of setbacks")) if words else 1, "gm")


def arrive(work: WorkingState, _words: Words) -> None:
    state = work.state
    if left := state.legs_left:
        reason = ngettext("{count} leg is still ahead", "{count} legs are still ahead", left)
        raise Refusal(reason, count=left)
    if not state.legs:
        raise Refusal(_("The party has not set out yet"))
    work.need_someone_awake()
    for contract in state.contracts:
        contracts.settle(work, contract)
    _end(work, "arrived")


def give_up(work: WorkingState, _words: Words) -> None:
    for contract in work.state.contracts:
        contracts.forfeit(work, contract)
    _end(work, "returned")


def _end(work: WorkingState, outcome: str) -> None:
    work.set(phase="over", outcome=outcome)
    event = ev.Arrived if outcome == "arrived" else ev.TurnedBack
    work.tell(event(work.state.tally))
