"""What the actions on contracts ask. The chapter leaves all their terms to the GM."""

from companion.core.moves import move
from companion.games.travel.asks import Flow, Option, number, pick
from companion.games.travel.journey import words
from companion.games.travel.journey.flows.asks import Journey, contract, roll, traveller
from companion.games.travel.journey.rules.state import COINS, COUNTS
from companion.games.travel.labels import label
from companion.language import _


def commerce(game: Journey) -> Flow:
    game.run(move("commerce", 1))
    hint = _("Commerce with Cunning. Each toss is an Opportunity Die, at an expense of {cost}")
    hint = hint.format(cost=game.tables.expense_per_die)
    return [(yield from roll(game, _("Commerce"), hint, move("commerce")))]


def _kept_terms(game: Journey, prefix: str, dice: int) -> str:
    profit, timeline = (
        game.group_table.known.get(f"{prefix}{t} {dice}") for t in ("profit", "timeline")
    )
    kept = _("Profit {profit}, time-line {timeline}").format(profit=profit, timeline=timeline)
    return kept if profit and timeline else ""


def sign(game: Journey) -> Flow:
    offer = game.state.offer
    assert offer
    poor = game.objection(move("sign", "profit", 0, "timeline", 0))
    lawful, unlawful = (_kept_terms(game, prefix, offer.dice) for prefix in ("", "illicit-"))
    # A remembered surcharge that the party can't pay is a refusal, not a figure to ask again.
    surcharge = game.group_table.known.get(f"surcharge {offer.dice}", "")
    dear = poor
    if surcharge.isdecimal():
        dear = game.objection(move("sign", "profit", 0, "timeline", 0, "illicit", surcharge))
    afresh = Option("other illicit", _("Illicit, on other terms"), "edit", "", poor)
    options = [
        Option("sign", _("Sign"), "contract", lawful, poor),
        Option("illicit", _("Sign as illicit"), "vision", unlawful or _("Costs extra"), dear),
        *[Option("other", _("Sign on other terms"), "edit", "", poor)] * bool(lawful),
        *[afresh] * bool(unlawful or surcharge),
        Option("decline", _("Decline"), "close"),
    ]
    title = _("Carry {goods}?").format(goods=label(offer.goods, "goods"))
    hint = _("Opportunity Dice: {dice}. Minimum Expense: {cost}, of your {coins} coins").format(
        dice=offer.dice, cost=offer.expense, coins=game.state.coins
    )
    answer = yield from pick("offer", title, options, "decline" if poor else "sign", hint)
    if answer == "decline":
        return [move("decline")]

    def entry(name: str) -> str:
        return "" if answer.startswith("other") else f"{name} {offer.dice}"

    prefix, from_gm = "illicit-" * answer.endswith("illicit"), _("The GM gives this figure")
    profit = yield from number(
        "profit", _("Profit if on time"), COINS, None, from_gm, entry(f"{prefix}profit")
    )
    title = _("Time-line: setbacks tolerated")
    timeline = yield from number(
        "timeline", title, COUNTS, None, from_gm, entry(f"{prefix}timeline")
    )
    terms: list[str | int] = ["profit", profit, "timeline", timeline]
    spare = min(game.state.coins - offer.expense, COINS[-1])
    if prefix:
        title = _("Extra cost of an illicit contract")
        cost = yield from number(
            "surcharge", title, range(spare + 1), None, from_gm, entry("surcharge")
        )
        terms, spare = [*terms, "illicit", cost], spare - cost
    hint = _("It is never repaid, but the client may reward it with patience")
    if spare and (
        extra := (yield from number("extra", _("Extra spending"), range(spare + 1), 0, hint))
    ):
        patience = yield from number(
            "patience", _("More setbacks tolerated"), COUNTS, None, from_gm
        )
        terms += ["extra", extra, "patience", patience]
    return [move("sign", *terms)]


def close(game: Journey, verb: str) -> Flow:
    return [move(verb, (yield from contract(game)).number)]


def evade(game: Journey) -> Flow:
    held = yield from contract(game, illicit=True)
    count = yield from number("count", _("Setbacks to avoid the law"), COUNTS[1:], 1)
    return [move("evade", held.number, count)]


def caught(game: Journey) -> Flow:
    held = yield from contract(game, illicit=True)
    purse = range(min(game.state.coins, COINS[-1]) + 1)
    fine = yield from number("fine", _("The fine"), purse, 0, _("The GM gives this figure"))
    options = (Option("seized", _("Seized"), "discard"), Option("kept", _("Kept"), "finding"))
    cargo = yield from pick("cargo", words.contract_title(held), options)
    moves = [move("caught", held.number, "fine", fine, *["seized"] * (cargo == "seized"))]
    fates = [Option(fate, label(fate, "fate")) for fate in ("imprisoned", "executed")]
    sentences = [Option("free", _("All go free")), *fates * bool(game.state.party)]
    fate = yield from pick("fate", _("Any other sentence?"), sentences, "free")
    if fate != "free":
        moves.append(move("part", (yield from traveller(game, _("Who?"), key="to")).name, fate))
    return moves
