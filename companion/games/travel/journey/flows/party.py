"""What each action between the challenges asks, and the moves that it ends in."""

from companion.core.moves import move
from companion.core.refusal import Refusal
from companion.games.travel.asks import Ask, Flow, Option, number, pick, text
from companion.games.travel.journey import words
from companion.games.travel.journey.flows import outlooks
from companion.games.travel.journey.flows.asks import (
    Journey,
    carrying_cost,
    contract,
    priced,
    roll,
    traveller,
)
from companion.games.travel.journey.rules.camp import care_difficulty
from companion.games.travel.journey.rules.corrections import TERMS, tally_range
from companion.games.travel.journey.rules.party import FATES, need_room, sheet_range
from companion.games.travel.journey.rules.state import (
    AWAY,
    BEYOND,
    COINS,
    COUNTS,
    LEGS,
    SHEET,
    Traveller,
)
from companion.games.travel.labels import label
from companion.games.travel.rules import lowest_free
from companion.games.travel.words import headed
from companion.language import _


def terms(game: Journey) -> dict[str, str]:
    return words.terms(game.tables, game.state.variant)


def join(game: Journey) -> Flow:
    card = lowest_free(each.number for each in game.state.party)
    need_room(game.state)
    usual = _("Traveller {number}").format(number=card)
    name = (yield from text("name", _("Name of traveller {number}").format(number=card))) or usual
    game.run(move("join", name, "essence", 0))
    essence = yield from number("essence", _("Essence of {who}").format(who=name), COUNTS, 0)
    return [move("join", name, "essence", essence)]


def _buying_advice(game: Journey, price: int) -> str:
    advice = _("Price {price}. Each traveller needs at least {legs}, one for each leg ahead.")
    if game.state.legs_left is None:
        advice = _("Price {price}. An Expedition has no set length: take all that you can.")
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
    who = yield from traveller(game, _("Who goes without, or stops doing so?"))
    return [move("fast", who.name, "off" if who.fasting else "on")]


def mark(game: Journey) -> Flow:
    who = yield from traveller(game, _("Whose sheet?"))
    names = words.sheet_names(game.tables, game.state)
    icons = {"xp": "power"}
    options = (Option(f, names[f], icons.get(f, f), str(getattr(who, f))) for f in SHEET)
    field = yield from pick("field", _("What changed for {who}?").format(who=who.name), options)
    now = getattr(who, field)
    value = yield from number("value", headed(who.name, names[field]), sheet_range(field), now)
    return [move("mark", who.name, field, value)] * (value != now)


def one_traveller(game: Journey, verb: str) -> Flow:
    title = {"down": _("Who falls?"), "up": _("Who comes round?"), "carry": _("Who is carried?")}
    hint = carrying_cost(game) * (verb == "carry")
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
    return [move("coins", purse)] * (purse != now)


def danger(game: Journey) -> Flow:
    now = game.state.danger
    level = yield from number("value", terms(game)["danger"], COUNTS, now)
    return [move("danger", level)] * (level != now)


def length(game: Journey) -> Flow:
    state = game.state
    expedition = Option("open", _("Expedition"), "journey", _("No set length"))
    allowed = LEGS[max(0, state.legs - 1) :]
    title, now = _("Legs in all"), str(state.length or "open")
    return [move("length", (yield Ask("value", title, (expedition,), allowed, default=now)))]


def leg(game: Journey) -> Flow:
    state, moves = game.state, []
    fallen = [each for each in state.party if each.unconscious and not each.carried]
    if state.legs_left != 0 and not all(each.unconscious for each in state.party):
        options = (
            Option("carry", _("Carry"), "weight", carrying_cost(game)),
            Option("up", _("Comes round"), "day"),
            Option("part", _("Leave behind"), "close"),
        )
        for who in fallen:
            title = _("{who} is unconscious").format(who=who.name)
            verb = yield from pick("fallen", title, options, "carry")
            moves.append(move(verb, who.name, *["left"] * (verb == "part")))
    return [*moves, move("leg")]


def setback(game: Journey) -> Flow:
    game.run(move("setback"))
    hint = _("Each takes a token from every traveller, and adds 1 to the {danger} and the tally")
    count = yield from number(
        "count", _("How many setbacks?"), COUNTS[1:], 1, hint.format(**terms(game))
    )
    return [move("setback", count)]


def rest(game: Journey) -> Flow:
    """With nobody to treat, camp breaks by itself."""
    yield from ()
    party = game.run(move("rest"))[-1].state.party
    treatable = len(party) > 1 and any(each.handicaps for each in party)
    return [move("rest")] if treatable else [move("rest"), move("break")]


def care(game: Journey) -> Flow:
    def unable(medic: Traveller) -> str:
        hurt = (t for t in game.state.party if t != medic and t.handicaps)
        objections = [game.objection(move("care", medic.name, t.name, 1)) for t in hurt]
        return min(objections, key=bool, default=_("Nobody else has a handicap"))

    medic = yield from traveller(game, _("Who gives care?"), unable)
    patient = yield from traveller(
        game,
        _("Who is the patient?"),
        lambda t: game.objection(move("care", medic.name, t.name, 1)),
        "to",
    )
    hint = _("Medicine with Cunning against {difficulty}. On a failure, no handicap is recovered")
    hint = hint.format(difficulty=care_difficulty(game.tables, patient))
    return [(yield from roll(game, _("Medicine"), hint, move("care", medic.name, patient.name)))]


def forage(game: Journey) -> Flow:
    seasons, against = game.tables.seasons, _("Difficulty {difficulty}")
    who = yield from traveller(
        game, _("Who forages?"), lambda t: game.objection(move("forage", t.name, "against", 1, 1))
    )
    options = [Option(s, label(s), note=against.format(difficulty=d)) for s, d in seasons.items()]
    options.append(Option("against", _("Other climate"), note=_("The GM sets the difficulty")))
    season = yield from pick("season", _("Which season?"), options, game.state.season)
    start = move("forage", who.name, season)
    if not (difficulty := seasons.get(season)):
        difficulty = yield from number("difficulty", _("Difficulty"), COUNTS[1:])
        start = move("forage", who.name, season, difficulty)
    hint = _(
        "A survival skill with Awareness or Cunning against {difficulty}. Failing is a setback"
    )
    hint = hint.format(difficulty=difficulty)
    if warning := game.foresee(outlooks.forage(game)).warning:
        hint = f"{hint} · {warning}"
    return [(yield from roll(game, _("Forage"), hint, start, warns=bool(warning)))]


def give_up(game: Journey) -> Flow:
    hint = _("Contracts that are still open are lost") if game.state.contracts else ""
    option = Option("yes", _("Give up and return"), "turn")
    yield Ask("sure", _("End the journey here?"), (option,), hint=hint, warns=bool(hint))
    return [move("return")]


def fix(game: Journey) -> Flow:
    state = game.state
    no_chain = "" if state.phase == "challenge" else _("There is no Challenge Situation")
    no_contract = "" if state.contracts else _("There is no contract")
    options = (
        Option("legs", _("Legs travelled"), "journey", str(state.legs)),
        Option("setbacks", _("Setbacks"), "setback", str(state.setbacks)),
        Option("name", _("A name"), "edit"),
        Option("place", _("A traveller's place"), "land", refusal=no_chain),
        Option("contract", _("A contract"), "contract", refusal=no_contract),
    )
    what = yield from pick("what", _("What is wrong?"), options)
    if what == "contract":
        held = yield from contract(game)
        figures = (Option(term, label(term), note=str(getattr(held, term))) for term in TERMS)
        term = yield from pick("term", words.contract_title(held), figures)
        value = yield from number("value", label(term), TERMS[term], getattr(held, term))
        return [move("fix", what, held.number, term, value)]
    if what in ("legs", "setbacks"):
        now, allowed = getattr(state, what), tally_range(state, what)
        return [move("fix", what, (yield from number("value", label(what), allowed, now)))]
    who = yield from traveller(game, _("Who?"))
    if what == "name":
        return [move("fix", what, who.name, (yield from text("name", _("Name"), who.name)))]
    places = (Option(p, terms(game).get(p, p)) for p in (*state.places, BEYOND, AWAY))
    return [move("fix", what, who.name, (yield from pick("place", who.name, places, who.place)))]
