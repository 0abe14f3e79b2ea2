"""What each action between the challenges asks, and the moves that it ends in."""

from companion.journey.camp import care_difficulty
from companion.journey.corrections import TERMS, tally_range
from companion.journey.party import FATES, need_room, sheet_range
from companion.journey.state import AWAY, BEYOND, COINS, COUNTS, LEGS, SHEET, Traveller
from companion.language import _
from companion.refusal import Refusal
from companion.table.travel import journey_words as words
from companion.table.travel.asks import Ask, Flow, Option, number, pick, text
from companion.table.travel.journey_asks import Journey, contract, roll, traveller
from companion.table.travel.labels import label
from companion.trip import lowest_free, move


def terms(table: Journey) -> dict[str, str]:
    return words.terms(table.tables, table.state.variant)


def join(table: Journey) -> Flow:
    card = lowest_free(each.number for each in table.state.party)
    need_room(table.state)
    usual = _("Traveller {number}").format(number=card)
    name = (yield from text("name", _("Name of traveller {number}").format(number=card))) or usual
    table.run(move("join", name, "essence", 0))
    essence = yield from number("essence", _("Essence of {who}").format(who=name), COUNTS, 0)
    return [move("join", name, "essence", essence)]


def _buying_advice(table: Journey, price: int) -> str:
    state = table.state
    advice = (
        _("Price {price}. An Expedition has no set length: take all that you can.")
        if state.legs_left is None
        else _("Price {price}. Each traveller needs at least {legs}, one for each leg ahead.")
    )
    spare = _("Every setback or rest takes one more, so carry spares.")
    return f"{advice.format(price=price, legs=state.legs_left)} {spare}"


def buy(table: Journey) -> Flow:
    state, price = table.state, table.tables.prices[table.state.route]
    chosen = state.traveller(table.draft.person)
    buyers = [chosen] if chosen else state.party
    if not buyers:
        raise Refusal(_("Add a traveller first"))
    top_up = [move("buy", t.name, state.shortfall(t)) for t in buyers if state.shortfall(t)]
    cost = price * sum(map(state.shortfall, buyers))
    refusal = "" if top_up else _("The minimum is in stock")
    if cost > state.coins:
        refusal = _("Not enough coins: it costs {cost}, and the party has {coins}")
        refusal = refusal.format(cost=cost, coins=state.coins)
    most = min(COUNTS[-1], state.coins // (price * len(buyers)))
    if not most and refusal:
        table.run(*(move("buy", each.name, 1) for each in buyers))
    note = _("Coins: {cost}").format(cost=cost)
    title = _("{supplies} for {who}") if chosen else _("{supplies} for each traveller")
    answer = yield Ask(
        "count",
        title.format(who=buyers[0].name, **terms(table)),
        (Option("minimum", _("Fill up to the minimum"), "supplies", note, refusal),),
        range(1, most + 1),
        default="" if refusal else "minimum",
        hint=_buying_advice(table, price),
    )
    return top_up if answer == "minimum" else [move("buy", t.name, answer) for t in buyers]


def give(table: Journey) -> Flow:
    def empty(who: Traveller) -> str:
        return "" if who.supplies else _("{who} has no tokens").format(who=who.name)

    giver = yield from traveller(table, _("Who gives?"), empty)
    taker = yield from traveller(
        table, _("To whom?"), lambda t: table.objection(move("give", giver.name, t.name, 1)), "to"
    )
    count = yield from number("count", _("How many?"), range(1, giver.supplies + 1), 1)
    return [move("give", giver.name, taker.name, count)]


def fast(table: Journey) -> Flow:
    who = yield from traveller(table, _("Who goes without, or stops doing so?"))
    return [move("fast", who.name, "off" if who.fasting else "on")]


def mark(table: Journey) -> Flow:
    who = yield from traveller(table, _("Whose sheet?"))
    names = {field: terms(table).get(field) or label(field) for field in SHEET}
    icons = {"xp": "power"}
    options = (Option(f, names[f], icons.get(f, f), str(getattr(who, f))) for f in SHEET)
    field = yield from pick("field", _("What changed for {who}?").format(who=who.name), options)
    now = getattr(who, field)
    value = yield from number("value", f"{who.name}: {names[field]}", sheet_range(field), now)
    return [move("mark", who.name, field, value)]


def one_traveller(table: Journey, verb: str) -> Flow:
    who = yield from traveller(table, _("Who?"), lambda t: table.objection(move(verb, t.name)))
    return [move(verb, who.name)]


def part(table: Journey) -> Flow:
    who = yield from traveller(table, _("Who leaves the party?"))
    options = (Option(fate, label(fate, "fate")) for fate in FATES)
    fate = yield from pick("fate", _("What became of {who}?").format(who=who.name), options)
    return [move("part", who.name, fate)]


def coins(table: Journey) -> Flow:
    return [move("coins", (yield from number("value", _("Coins"), COINS, table.state.coins)))]


def danger(table: Journey) -> Flow:
    now = table.state.danger
    level = yield from number("value", terms(table)["danger"], COUNTS, now)
    return [move("danger", level)]


def length(table: Journey) -> Flow:
    state = table.state
    expedition = Option("open", _("Expedition"), "journey", _("No set length"))
    allowed = LEGS[max(0, state.legs - 1) :]
    title, now = _("Legs in all"), str(state.length or "open")
    return [move("length", (yield Ask("value", title, (expedition,), allowed, default=now)))]


def leg(table: Journey) -> Flow:
    state, moves = table.state, []
    fallen = [each for each in state.party if each.unconscious and not each.carried]
    if state.legs_left != 0 and not all(each.unconscious for each in state.party):
        cost = _("Setbacks each leg: {count}").format(count=table.tables.costs.carry)
        options = (
            Option("carry", _("Carry"), "weight", cost),
            Option("up", _("Comes round"), "day"),
            Option("part", _("Leave behind"), "close"),
        )
        for who in fallen:
            title = _("{who} is unconscious").format(who=who.name)
            verb = yield from pick("fallen", title, options, "carry")
            moves.append(move(verb, who.name, *["left"] * (verb == "part")))
    return [*moves, move("leg")]


def setback(table: Journey) -> Flow:
    table.run(move("setback"))
    hint = _("Each takes a token from every traveller, and adds 1 to the {danger} and the tally")
    count = yield from number(
        "count", _("How many setbacks?"), COUNTS[1:], 1, hint.format(**terms(table))
    )
    return [move("setback", count)]


def rest(table: Journey) -> Flow:
    """With nobody to treat, camp breaks by itself."""
    yield from ()
    party = table.run(move("rest"))[-1].state.party
    treatable = len(party) > 1 and any(each.handicaps for each in party)
    return [move("rest")] if treatable else [move("rest"), move("break")]


def care(table: Journey) -> Flow:
    def unable(medic: Traveller) -> str:
        hurt = (t for t in table.state.party if t != medic and t.handicaps)
        objections = [table.objection(move("care", medic.name, t.name, 1)) for t in hurt]
        return min(objections, key=bool, default=_("Nobody else has a handicap"))

    medic = yield from traveller(table, _("Who gives care?"), unable)
    patient = yield from traveller(
        table,
        _("Who is the patient?"),
        lambda t: table.objection(move("care", medic.name, t.name, 1)),
        "to",
    )
    hint = _("Medicine with Cunning against {difficulty}. On a failure, no handicap is recovered")
    hint = hint.format(difficulty=care_difficulty(table.tables, patient))
    return [(yield from roll(table, _("Medicine"), hint, move("care", medic.name, patient.name)))]


def forage(table: Journey) -> Flow:
    seasons, against = table.tables.seasons, _("Difficulty {difficulty}")
    who = yield from traveller(
        table, _("Who forages?"), lambda t: table.objection(move("forage", t.name, "against", 1, 1))
    )
    options = [Option(s, label(s), note=against.format(difficulty=d)) for s, d in seasons.items()]
    options.append(Option("against", _("Other climate"), note=_("The GM sets the difficulty")))
    season = yield from pick("season", _("Which season?"), options, table.state.season)
    start = move("forage", who.name, season)
    if not (difficulty := seasons.get(season)):
        difficulty = yield from number("difficulty", _("Difficulty"), COUNTS[1:])
        start = move("forage", who.name, season, difficulty)
    hint = _(
        "A survival skill with Awareness or Cunning against {difficulty}. Failing is a setback"
    )
    return [(yield from roll(table, _("Forage"), hint.format(difficulty=difficulty), start))]


def give_up(table: Journey) -> Flow:
    hint = _("Contracts that are still open are lost") if table.state.contracts else ""
    option = Option("yes", _("Give up and return"), "turn")
    yield from pick("sure", _("End the journey here?"), [option], hint=hint)
    return [move("return")]


def fix(table: Journey) -> Flow:
    state = table.state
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
        held = yield from contract(table)
        figures = (Option(term, label(term), note=str(getattr(held, term))) for term in TERMS)
        term = yield from pick("term", words.contract_title(held), figures)
        value = yield from number("value", label(term), TERMS[term], getattr(held, term))
        return [move("fix", what, held.number, term, value)]
    if what in ("legs", "setbacks"):
        now, allowed = getattr(state, what), tally_range(state, what)
        return [move("fix", what, (yield from number("value", label(what), allowed, now)))]
    who = yield from traveller(table, _("Who?"))
    if what == "name":
        return [move("fix", what, who.name, (yield from text("name", _("Name"), who.name)))]
    places = (Option(p, terms(table).get(p, p)) for p in (*state.places, BEYOND, AWAY))
    return [move("fix", what, who.name, (yield from pick("place", who.name, places, who.place)))]
