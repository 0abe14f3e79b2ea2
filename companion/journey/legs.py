"""Setting out, the legs, setbacks and the end of the journey."""

from companion.journey import contracts
from companion.journey.play import Play
from companion.journey.state import COINS, COUNTS, LEGS
from companion.language import _, ngettext
from companion.refusal import Refusal
from companion.trip import Words


def _length(words: Words, allowed: range) -> int | None:
    return None if words.take("open") else words.number(allowed, _("The number of legs"))


def journey(play: Play, words: Words) -> None:
    route = words.one_of(play.tables.prices)
    words.one_of(["legs"])
    length = _length(words, LEGS)
    danger = words.figure("danger", COUNTS, _("The level"))
    coins = words.figure("coins", COINS, _("Coins"))
    variant = words.one_of(play.tables.variants) if words else "travel"
    play.set(phase="road", route=route, length=length, danger=danger, coins=coins, variant=variant)
    what = "planned" if length else "expedition"
    play.tell(what, route=route, count=length or 0, level=danger, coins=coins)


def length(play: Play, words: Words) -> None:
    legs = _length(words, range(max(1, play.state.legs), max(LEGS.stop, play.state.legs + 1)))
    play.set(length=legs)
    play.tell("length" if legs else "no length", count=legs or 0)


def danger(play: Play, words: Words) -> None:
    level = words.number(COUNTS, _("The level"))
    play.tell("changed", field="level", before=play.state.danger, value=level)
    play.set(danger=level)


def leg(play: Play, _words: Words) -> None:
    state = play.state
    play.need_someone_awake()
    if state.legs_left == 0:
        raise Refusal(_("The last leg is done"))
    fallen = [each for each in state.party if each.unconscious]
    for who in fallen:
        if not who.carried:
            raise Refusal(_("{who} must be carried or left behind"), who=who.name)
    play.set(phase="roll", legs=state.legs + 1, surgery=None, earlier_surgeries=())
    play.tell("leg", number=state.legs + 1)
    play.consume(1)
    if fallen:
        play.setback(len(fallen) * play.tables.costs.carry, "carrying")


def setback(play: Play, words: Words) -> None:
    play.need_travellers()
    play.setback(words.number(COUNTS[1:], _("The number of setbacks")) if words else 1, "gm")


def arrive(play: Play, _words: Words) -> None:
    state = play.state
    if left := state.legs_left:
        reason = ngettext("{count} leg is still ahead", "{count} legs are still ahead", left)
        raise Refusal(reason, count=left)
    if not state.legs:
        raise Refusal(_("The party has not set out yet"))
    play.need_someone_awake()
    for contract in state.contracts:
        contracts.settle(play, contract)
    _end(play, "arrived")


def give_up(play: Play, _words: Words) -> None:
    for contract in play.state.contracts:
        contracts.forfeit(play, contract)
    _end(play, "returned")


def _end(play: Play, outcome: str) -> None:
    play.set(phase="over", outcome=outcome)
    play.tell(outcome, tally=play.state.tally)
