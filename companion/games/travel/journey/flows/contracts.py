"""What the actions on contracts ask. The chapter leaves all their terms to the GM."""

from companion.core.moves import Move, move
from companion.games.travel.asks import Asking, Flow, Option, number, pick
from companion.games.travel.journey import words
from companion.games.travel.journey.flows.asks import Journey, contract, priced, roll, traveller
from companion.games.travel.journey.rules.state import COINS, COUNTS, Offer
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


def _kind_of_terms(game: Journey, offer: Offer) -> Asking[str]:
    poor = game.objection(move("sign", "profit", 0, "timeline", 0))
    lawful, unlawful = (_kept_terms(game, prefix, offer.dice) for prefix in ("", "illicit-"))
    # A remembered surcharge that the party can't pay is a refusal, not a figure to ask again.
    surcharge = game.group_table.known.get(f"surcharge {offer.dice}", "")
    dear = poor
    if surcharge.isdecimal():
        dear = game.objection(move("sign", "profit", 0, "timeline", 0, "illicit", surcharge))
    options = [
        Option("sign", _("Lawful terms"), "contract", lawful or _("The GM gives them"), poor),
        Option("illicit", _("Illicit terms"), "vision", unlawful or _("Costs extra"), dear),
    ]
    if lawful:
        options.append(Option("other", _("Lawful, on other terms"), "edit", "", poor))
    if unlawful or surcharge:
        options.append(Option("other illicit", _("Illicit, on other terms"), "edit", "", poor))
    options.append(Option("decline", _("Not interested"), "close"))
    title = _("{goods}: on what terms?").format(goods=label(offer.goods, "goods"))
    hint = _("Nothing is signed until you have seen them")
    return (yield from pick("offer", title, options, "decline" if poor else "sign", hint))


def sign(game: Journey) -> Flow:
    """The terms come first, so that the party knows what it signs or declines."""
    offer = game.state.offer
    assert offer
    kind = yield from _kind_of_terms(game, offer)
    if kind == "decline":
        return [move("decline")]

    def entry(name: str) -> str:
        return "" if kind.startswith("other") else f"{name} {offer.dice}"

    prefix, from_gm = "illicit-" if kind.endswith("illicit") else "", _("The GM gives this figure")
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
    signing = move("sign", *terms)
    while (answer := (yield from _decision(game, signing, spare))) == "extra":
        hint = _("It is never repaid, but the client may reward it with patience")
        signing = move("sign", *terms)
        if extra := (yield from number("extra", _("Extra spending"), range(spare + 1), 0, hint)):
            title = _("More setbacks tolerated")
            patience = yield from number("patience", title, COUNTS, None, from_gm)
            signing = move("sign", *terms, "extra", extra, "patience", patience)
    return [signing if answer == "sign" else move("decline")]


def _decision(game: Journey, signing: Move, spare: int) -> Asking[str]:
    deal = game.run(signing)[-1].state.contracts[-1]
    hint = _("Profit {profit} within a time-line of {timeline}. Late, only {cost} comes back")
    hint = hint.format(profit=deal.profit, timeline=deal.timeline, cost=deal.offer.expense)
    none_left = "" if spare else _("No coins are left")
    options = (
        priced(game, Option("sign", _("Sign"), "contract"), signing),
        Option("extra", _("Spend extra"), "coins", _("It may buy patience"), none_left),
        Option("decline", _("Decline"), "close"),
    )
    title = _("Carry {goods}?").format(goods=words.contract_title(deal))
    return pick("deal", title, options, "sign", hint)


def close(game: Journey, touched: int = 0, *, verb: str) -> Flow:
    return [move(verb, (yield from contract(game, touched, verb)).number)]


def evade(game: Journey, touched: int = 0) -> Flow:
    held = yield from contract(game, touched, illicit=True)
    count = yield from number("count", _("Setbacks to avoid the law"), COUNTS[1:], 1)
    return [move("evade", held.number, count)]


def caught(game: Journey, touched: int = 0) -> Flow:
    held = yield from contract(game, touched, illicit=True)
    purse = range(min(game.state.coins, COINS[-1]) + 1)
    fine = yield from number("fine", _("The fine"), purse, 0, _("The GM gives this figure"))
    fined = ("caught", held.number, "fine", fine)
    options = (
        priced(game, Option("seized", _("Seized"), "discard"), move(*fined, "seized")),
        priced(game, Option("kept", _("Kept"), "finding"), move(*fined)),
    )
    cargo = yield from pick("cargo", words.contract_title(held), options)
    moves = [move(*fined, "seized") if cargo == "seized" else move(*fined)]
    fates = [Option(fate, label(fate, "fate")) for fate in ("imprisoned", "executed")]
    sentences = [Option("free", _("All go free")), *(fates if game.state.party else ())]
    fate = yield from pick("fate", _("Any other sentence?"), sentences, "free")
    if fate != "free":
        moves.append(move("part", (yield from traveller(game, _("Who?"), key="to")).name, fate))
    return moves
