"""What the actions on travellers, their tokens and their purse ask."""

from companion.core.moves import move
from companion.core.refusal import Refusal
from companion.games.travel.asks import (
    Ask,
    Flow,
    Option,
    come_back,
    is_coming_back,
    number,
    pick,
    text,
)
from companion.games.travel.journey import words
from companion.games.travel.journey.flows import outlooks
from companion.games.travel.journey.flows.asks import (
    Journey,
    carrying_cost,
    priced,
    terms,
    traveller,
)
from companion.games.travel.journey.rules.party import FATES, need_room, sheet_range
from companion.games.travel.journey.rules.state import (
    COINS,
    COUNTS,
    SHEET,
    Traveller,
)
from companion.games.travel.labels import label
from companion.games.travel.rules import lowest_free, named
from companion.games.travel.words import headed
from companion.language import _


def join(game: Journey) -> Flow:
    card = lowest_free(each.number for each in game.state.party)
    need_room(game.state)
    usual = _("Traveller {number}").format(number=card)
    name = (yield from text("name", _("Name of traveller {number}").format(number=card))) or usual
    if (absent := named(name, game.state.absent)) and (yield from is_coming_back(absent.name)):
        return [move("back", absent.name)]
    game.run(move("join", name, "essence", 0))
    essence = yield from number("essence", _("Essence of {who}").format(who=name), COUNTS, 0)
    return [move("join", name, "essence", essence)]


def back(game: Journey) -> Flow:
    tables, state, options = game.tables, game.state, []
    for who in state.absent:
        sheet, refusal = (
            ", ".join(words.figures(tables, state, who)),
            game.objection(move("back", who.name)),
        )
        options.append(Option(who.name, who.name, "encounter", sheet, refusal))
    return come_back(options)


def _buying_advice(game: Journey, price: int) -> str:
    advice = _("Price {price}. Each traveller needs at least {legs}, one for each leg ahead.")
    if game.state.legs_left is None:
        advice = _("Price {price}. An Expedition has no set length: take all that you can.")
    elif not outlooks.minimum(game):
        advice = _("Price {price}. No leg is left.")
    elif outlooks.carrying(game):
        advice = _("Price {price}. With carrying, each traveller needs at least {legs}.")
    spare = _("Every setback or rest takes one more, so carry spares.")
    return f"{advice.format(price=price, legs=outlooks.minimum(game))} {spare}"


def buy(game: Journey) -> Flow:
    state, price = game.state, game.tables.prices[game.state.route]
    chosen = state.traveller(game.draft.person)
    buyers = outlooks.buyers(game)
    if not buyers:
        raise Refusal(_("Add a traveller first"))
    top_up = outlooks.top_up(game).moves
    cost = price * sum(outlooks.shortfall(game, each) for each in buyers)
    refusal = "" if top_up else _("The minimum is in stock")
    if cost > state.coins:
        refusal = _("Not enough coins: it costs {cost}, and the party has {coins}")
        refusal = refusal.format(cost=cost, coins=state.coins)
    most = min(COUNTS[-1], state.coins // (price * len(buyers)))
    if not most and refusal:
        game.run(*(move("buy", each.name, 1) for each in buyers))
    minimum = Option("minimum", _("Fill up to the minimum"), "supplies", refusal=refusal)
    title = _("{supplies} for {who}") if chosen else _("{supplies} for each traveller")
    answer = yield Ask(
        "count",
        title.format(who=buyers[0].name, **terms(game)),
        (priced(game, minimum, *top_up),),
        range(1, most + 1),
        default="" if refusal else "minimum",
        hint=_buying_advice(game, price),
    )
    return top_up if answer == "minimum" else [move("buy", t.name, answer) for t in buyers]


def give(game: Journey) -> Flow:
    def empty(who: Traveller) -> str:
        return "" if who.supplies else _("{who} has no tokens").format(who=who.name)

    giver = yield from traveller(game, _("Who gives?"), empty)
    taker = yield from traveller(
        game, _("To whom?"), lambda t: game.objection(move("give", giver.name, t.name, 1)), "to"
    )
    count = yield from number("count", _("How many?"), range(1, giver.supplies + 1), 1)
    return [move("give", giver.name, taker.name, count)]


def fast(game: Journey) -> Flow:
    def too_late(who: Traveller) -> str:
        if game.state.phase in ("rest", "roll") and not who.fasting:
            return _("The tokens are paid already. Choose this before a rest or a leg")
        return ""

    who = yield from traveller(game, _("Who goes without, or stops doing so?"), too_late)
    return [move("fast", who.name, "off" if who.fasting else "on")]


def mark(game: Journey) -> Flow:
    who = yield from traveller(game, _("Whose sheet?"))
    names = words.sheet_names(game.tables, game.state)
    icons = {"xp": "power"}
    options = (Option(f, names[f], icons.get(f, f), str(getattr(who, f))) for f in SHEET)
    field = yield from pick("field", _("What changed for {who}?").format(who=who.name), options)
    now = getattr(who, field)
    value = yield from number("value", headed(who.name, names[field]), sheet_range(field), now)
    return [] if value == now else [move("mark", who.name, field, value)]


def one_traveller(game: Journey, verb: str) -> Flow:
    title = {
        "down": _("Who falls?"),
        "up": _("Who comes round?"),
        "carry": _("Who is carried?"),
        "sitout": _("Who sits out?"),
    }
    hint = carrying_cost(game) if verb == "carry" else ""
    who = yield from traveller(
        game, title[verb], lambda t: game.objection(move(verb, t.name)), hint=hint
    )
    return [move(verb, who.name)]


def part(game: Journey) -> Flow:
    who = yield from traveller(game, _("Who leaves the party?"))
    options = (Option(fate, label(fate, "fate")) for fate in FATES)
    fate = yield from pick("fate", _("What became of {who}?").format(who=who.name), options)
    return [move("part", who.name, fate)]


def coins(game: Journey) -> Flow:
    now = game.state.coins
    purse = yield from number("value", _("Coins"), COINS, now)
    return [] if purse == now else [move("coins", purse)]
