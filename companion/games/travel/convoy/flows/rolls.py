"""Entering the roll that is due, with its assist, and destiny rolls."""

from dataclasses import replace

from companion.core.moves import Move, move
from companion.core.views import Chip
from companion.games.travel.asks import Ask, Asking, Flow, Option, number
from companion.games.travel.convoy import words
from companion.games.travel.convoy.flows import asks as ask
from companion.games.travel.convoy.flows.asks import Convoy
from companion.games.travel.convoy.flows.skills import Rolling, need, rolling
from companion.games.travel.convoy.names import skill_name
from companion.games.travel.convoy.rules import pools, skills
from companion.games.travel.convoy.rules.state import (
    LEVELS,
    Check,
    Person,
    State,
)
from companion.games.travel.labels import label
from companion.games.travel.rules import Words
from companion.games.travel.words import signed
from companion.language import _


def _thrown(game: Convoy, state: State, dice: int, what: str = "roll") -> list[str | int]:
    """An assist has dice of its own, so that adding one after Undo doesn't change the roll."""
    return ["dice", *game.dice(f"{what} {state.rolls}", dice, game.tables.dice.sides)]


def _wins(title: str, terms: list[pools.Term], more: list[Option], note: str = "") -> Ask:
    options = (Option("app", _("Roll for me"), "dice"), *more)
    facts = words.reasons(terms).lstrip("+"), note, _("Touch the number of wins")
    hint, dice = " · ".join(filter(None, facts)), pools.size(terms)
    pool = (Chip("dice", f"{dice}d6"),)
    return Ask("wins", title, options, range(dice + 1), default="app", hint=hint, chips=pool)


def _title(game: Convoy, due: Check) -> str:
    titles = {
        "roll": _("{who}: {attribute} at CL {level}"),
        "crowding": _("{who}: {attribute} for crowding, CL {level}"),
        "crash": _("{who}: {attribute} for the crash, CL {level}"),
        "repair": _("{who}: repair at CL {level}"),
        "defence": _("{who}: defence against {level}"),
        "combat": _("{who}: combat roll"),
    }
    who = game.state.member(due.who).name
    rolled = skill_name(due.skill_name) or label(due.attribute)
    return titles[due.purpose].format(who=who, attribute=rolled, level=due.level)


def _rolled_by_app(game: Convoy, state: State, count: int) -> list[Move]:
    moves = []
    for _due in range(count):
        dice = pools.size(pools.pool(game.tables, state, state.checks[0]))
        moves.append(move("roll", *_thrown(game, state, dice)))
        state = game.rules.apply(game.tables, state, moves[-1])[0]
    return moves


def _stake(game: Convoy, due: Check) -> str:
    """What is worth knowing before the dice are thrown."""
    facts = [] if due.assist is None else [_("assist {change}").format(change=signed(due.assist))]
    if due.purpose == "crowding":
        injury = label(game.tables.crowding.injury, "injury")
        facts.append(_("If failed: {injury}").format(injury=injury))
    if due.purpose == "combat":
        facts.append(game.state.member(due.who).notes.get("weapons", ""))
    return " · ".join(filter(None, facts))


def roll(game: Convoy) -> Flow:
    state, due = game.state, game.state.checks[0]
    terms = pools.pool(game.tables, state, due)
    if moves := (yield from _steadied(game, due, terms)):
        return moves
    waivers = {"helm": _("Driving doesn't impede it"), "crowding": _("Waive crowding")}
    more = [Option(term.why, waivers[term.why], term.why) for term in terms if term.why in waivers]
    if due.assist is None and _helpers(game, due):
        more.append(Option("assist", _("Assist"), "ally"))
    if due.purpose == "crowding" and state.checks[1:]:
        more.append(
            Option("all", _("Roll all {count}").format(count=len(state.checks)), "crowding")
        )
    answer = yield _wins(_title(game, due), terms, more, _stake(game, due))
    if answer in waivers:
        return [move("waive", answer)]
    if answer == "assist":
        return (yield from _assist(game, due))
    if answer in ("app", "all"):
        return _rolled_by_app(game, state, len(state.checks) if answer == "all" else 1)
    return [move("roll", "wins", answer)]


def _steadied(game: Convoy, due: Check, terms: list[pools.Term]) -> Flow:
    """A trained helm who fights is first offered their ride/pilot assist, at its lowest CL."""
    who, impeded = game.state.person(due.who), any(term.why == "helm" for term in terms)
    pilot = who and skills.known(who, skills.PILOT)
    if not (who and pilot and pilot.points and impeded):
        return []
    if due.purpose != "combat" or due.assist is not None:
        return []
    aptitude = skills.Aptitude(pilot.attribute, pilot.points, pilot.name)
    pool = pools.assist_pool(game.tables, game.state, due, who, aptitude)
    options = (
        Option(
            "both", _("Roll both for me"), "dice", f"{pools.size(pool)}d6, {pools.size(terms)}d6"
        ),
        Option("none", _("No assist"), "close"),
        Option("level", _("Another CL"), "edit"),
    )
    level = game.tables.dice.least_assist
    while True:
        title = _("{who}: ride/pilot assist at CL {level}").format(who=who.name, level=level)
        question = _wins(title, pool, [])
        answer = yield replace(question, key="steady", options=options, default="both")
        if answer != "level":
            break
        level = yield from _assist_level(game)
    if answer == "none":
        return []
    thrown = _thrown(game, game.state, pools.size(pool), "assist")
    result = thrown if answer == "both" else ["wins", answer]
    assist = move("assist", who.name, "with", pilot.name, "cl", level, *result)
    return [assist, *_rolled_by_app(game, ask.after(game, assist), int(answer == "both"))]


def _assist_level(game: Convoy) -> Asking[int]:
    levels = range(game.tables.dice.least_assist, LEVELS.stop)
    return number("level", _("An assist's CL"), levels, levels[0], _("The narrator decides"))


def _helpers(game: Convoy, due: Check) -> list[Person]:
    return [each for each in ask.living(game) if each.id != due.who or each.helm]


def _assist(game: Convoy, due: Check) -> Flow:
    helper = yield from ask.member(game, "who", _("Who assists?"), _helpers(game, due), "")
    if helper.id == due.who:
        how = Rolling(["with", skills.PILOT], (yield from need(helper, skills.PILOT)))
    else:
        how = yield from rolling(game, helper)
    level, state = (yield from _assist_level(game)), ask.after(game, *how.first)
    helper = state.person(helper.id) or helper
    aptitude = skills.aptitude(helper, Words(map(str, how.words)))
    terms = pools.assist_pool(game.tables, state, due, helper, aptitude)
    title = _("{who}: assist at CL {level}").format(who=helper.name, level=level)
    answer = yield _wins(title, terms, [])
    thrown = _thrown(game, state, pools.size(terms), "assist")
    result = thrown if answer == "app" else ["wins", answer]
    return [*how.first, move("assist", helper.name, *how.words, "cl", level, *result)]


def rolled_destiny(game: Convoy) -> Move:
    purpose = f"destiny {game.state.destiny_rolls}"
    return move("destiny", *game.dice(purpose, 1, game.tables.dice.destiny))


def destiny(game: Convoy) -> Flow:
    faces, options = (
        range(1, game.tables.dice.destiny + 1),
        (Option("app", _("Roll for me"), "dice"),),
    )
    answer = yield Ask(
        "face", _("Destiny roll"), options, faces, default="app", hint=_("High is good")
    )
    return [rolled_destiny(game) if answer == "app" else move("destiny", answer)]
