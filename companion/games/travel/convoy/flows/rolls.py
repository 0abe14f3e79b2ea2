"""Entering the roll that is due, with its assist, and destiny rolls."""

from dataclasses import replace
from itertools import starmap

from companion.core.moves import Move, move
from companion.core.views import Chip
from companion.games.travel.asks import Ask, Asking, Flow, Option, number, pick
from companion.games.travel.convoy import describe
from companion.games.travel.convoy.flows import asks as ask
from companion.games.travel.convoy.flows.asks import Convoy
from companion.games.travel.convoy.flows.hazards import injury_after
from companion.games.travel.convoy.flows.skills import Rolling, need, rolling
from companion.games.travel.convoy.names import skill_name
from companion.games.travel.convoy.rules import pools, skills
from companion.games.travel.convoy.rules.checks import suggested_injury
from companion.games.travel.convoy.rules.state import EXTRA_DICE, LEVELS, Check, Person, State
from companion.games.travel.labels import label
from companion.games.travel.rules import Words
from companion.games.travel.words import signed
from companion.language import _, ngettext


def _thrown(game: Convoy, state: State, dice: int, what: str = "roll") -> list[str | int]:
    """An assist has dice of its own, so that adding one after Undo doesn't change the roll."""
    return ["dice", *game.dice(f"{what} {state.rolls}", dice, game.tables.dice.sides)]


def _wins(title: str, terms: list[pools.Term], more: list[Option], note: str = "") -> Ask:
    options = (Option("app", _("Roll for me"), "dice"), *more)
    dice = pools.size(terms)
    order = _("Touch the number of wins") if dice else _("No dice are left to throw")
    hint = " · ".join(filter(None, (describe.reasons(terms).lstrip("+"), note, order)))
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


def _rolled(game: Convoy, state: State) -> tuple[Move, State]:
    """Roll the check that is due. Return the move and the state after it."""
    dice = pools.size(pools.pool(game.tables, state, state.checks[0]))
    rolled = move("roll", *_thrown(game, state, dice))
    return rolled, game.rules.apply(game.tables, state, rolled)[0]


def _roll_all(game: Convoy) -> Flow:
    """After a crash, the narrator sees the suggested injuries together and may change any."""
    state, rolls, failed = game.state, [], {}
    while state.checks:
        who = state.member(state.checks[0].who)
        rolled, state = _rolled(game, state)
        rolls.append((ask.key_of(who), rolled))
        if state.checks and state.checks[0].short_by:
            failed[ask.key_of(who)] = state.checks[0]
            state = game.rules.apply(game.tables, state, move("suffer", "none"))[0]
    injuries = (yield from _injuries(game, failed)) if failed else {}
    moves = []
    for key, rolled in rolls:
        moves += [rolled, move("suffer", injuries[key])] if key in injuries else [rolled]
    return moves


def _injuries(game: Convoy, failed: dict[str, Check]) -> Asking[dict[str, str]]:
    chosen = {key: suggested_injury(game.tables, due) or "none" for key, due in failed.items()}
    hint = _("The narrator decides. Touch anyone to change their injury")
    spared = [
        each for each in game.state.checks if each.who not in {c.who for c in failed.values()}
    ]
    if names := ", ".join(game.state.member(each.who).name for each in spared):
        hint += " · " + _("Passed: {names}").format(names=names)
    done = Option("done", _("Done"), "cross")

    def option(key: str, due: Check) -> Option:
        note = _("{injury}, short by {count}")
        note = note.format(injury=label(chosen[key], "injury"), count=due.short_by)
        return Option(key, game.state.member(due.who).name, "handicaps", note)

    while True:
        options = (done, *starmap(option, failed.items()))
        key = yield from pick("injuries", _("Injuries from the crash"), options, done.key, hint)
        if key == done.key:
            return chosen
        chosen[key] = yield from injury_after(game, failed[key], chosen[key])


def _weapon_option() -> Option:
    return Option("bonus", _("Weapon dice"), "weapons")


def _weapon(game: Convoy, due: Check) -> Flow:
    hint = game.state.member(due.who).notes.get("weapons") or _("The narrator decides")
    dice = yield from number("bonus", _("Weapon dice"), EXTRA_DICE, due.bonus, hint)
    return [move("bonus", dice)]


def _stake(game: Convoy, due: Check) -> str:
    """Say what is worth knowing before the dice are thrown."""
    assist = _("The app adds the assist's {change} to your wins")
    facts = [] if due.assist is None else [assist.format(change=signed(due.assist))]
    if due.purpose == "crowding":
        injury = label(game.tables.crowding.injury, "injury")
        facts.append(_("If failed: {injury}").format(injury=injury))
    if due.purpose == "combat":
        facts.append(game.state.member(due.who).notes.get("weapons", ""))
    return " · ".join(filter(None, facts))


def _is_hopeless(game: Convoy, due: Check) -> bool:
    """Say whether a check would fail even if every die won."""
    dice = pools.size(pools.pool(game.tables, game.state, due))
    return due.purpose != "combat" and dice + (due.assist or 0) < due.level


def roll(game: Convoy) -> Flow:
    state, due = game.state, game.state.checks[0]
    terms = pools.pool(game.tables, state, due)
    if moves := (yield from _steadied(game, due, terms)):
        return moves
    waivers = {
        "helm": _("Driving doesn't impede it"),
        "crowding": _("Waive crowding"),
        "vehicle": _("Without the vehicle's dice"),
    }
    more = [
        Option(term.why, waivers[term.why], "dice" if term.why == "vehicle" else term.why)
        for term in terms
        if term.why in waivers
    ]
    if due.assist is None and _helpers(game, due):
        more.append(Option("assist", _("Assist"), "ally"))
    if due.purpose == "combat" and state.person(due.who):
        more.append(_weapon_option())
    if state.checks[1:]:
        label_all = _("Roll all {count}").format(count=len(state.checks))
        doomed = sum(_is_hopeless(game, each) for each in state.checks)
        note = ngettext("{count} can't pass", "{count} can't pass", doomed).format(count=doomed)
        more.append(Option("all", label_all, "crowding", note if doomed else ""))
    question = _wins(_title(game, due), terms, more, _stake(game, due))
    if _is_hopeless(game, due):
        helped = any(each.key in ("assist", *waivers) for each in more)
        why = _("Too few dice to pass without help") if helped else _("Too few dice to pass")
        hint = filter(None, (why, describe.reasons(terms).lstrip("+"), _stake(game, due)))
        question = replace(question, hint=" · ".join(hint), warns=True)
    answer = yield question
    if answer in waivers:
        return [move("waive", answer)]
    if answer == "assist":
        return (yield from _assist(game, due))
    if answer == "bonus":
        return (yield from _weapon(game, due))
    if answer == "all":
        return (yield from _roll_all(game))
    return [_rolled(game, state)[0] if answer == "app" else move("roll", "wins", answer)]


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
        _weapon_option(),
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
    if answer == "bonus":
        return (yield from _weapon(game, due))
    thrown = _thrown(game, game.state, pools.size(pool), "assist")
    result = thrown if answer == "both" else ["wins", answer]
    assist = move("assist", who.name, "with", pilot.name, "cl", level, *result)
    return [assist, _rolled(game, ask.after(game, assist))[0]] if answer == "both" else [assist]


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
