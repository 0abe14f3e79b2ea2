"""What rolls, injuries, damage and crashes ask, and the moves that they end in."""

from companion.core.moves import Move, move
from companion.games.travel.asks import Ask, Asking, Flow, Option, number, pick, text
from companion.games.travel.convoy import words
from companion.games.travel.convoy.flows import asks as ask
from companion.games.travel.convoy.flows.asks import Convoy
from companion.games.travel.convoy.rules import checks, pools
from companion.games.travel.convoy.rules.state import (
    ATTRIBUTES,
    BONUSES,
    EFFECTS,
    EXTRA_DICE,
    LEVELS,
    SKILLS,
    Check,
    Person,
    State,
    Unit,
)
from companion.games.travel.labels import label
from companion.games.travel.words import signed
from companion.language import _


def _attributes(game: Convoy, who: Person) -> list[Option]:
    dice = words.dice_by_attribute(game.tables, game.state, who)
    note = _("{dice}d6 + skill")
    return [Option(each, label(each), "dice", note.format(dice=dice[each])) for each in ATTRIBUTES]


def _skill() -> Asking[int]:
    return number("skill", _("Points in the skill"), SKILLS, 0)


def check(game: Convoy) -> Flow:
    who = yield from ask.person(game, _("Who rolls?"))
    title, options = _("{who} rolls with").format(who=who.name), _attributes(game, who)
    defence = Option("defence", _("Defence roll"), "ally", f"{signed(game.tables.dice.defence)}d6")
    attribute = yield from pick("attribute", title, [*options, defence])
    if defending := attribute == "defence":
        attribute = yield from pick("defending", title, options)
    title, extra = _("Points in the skill"), _("Bonus or penalty dice")
    adjust = Option("bonus", extra, "dice", _("The narrator decides"))
    skill = yield Ask("skill", title, (adjust,), SKILLS, default="0")
    details: list[str | int] = ["defence"] if defending else []
    if skill == adjust.key:
        details += ["bonus", (yield from number("bonus", extra, EXTRA_DICE, 0))]
        skill = str((yield from _skill()))
    level = yield from ask.level(_("The attack's wins") if defending else _("The CL"))
    return [move("check", who.name, attribute, "skill", skill, "cl", level, *details)]


def _thrown(game: Convoy, state: State, dice: int, what: str = "roll") -> list[str | int]:
    """An assist has dice of its own, so that adding one after Undo doesn't change the roll."""
    return ["dice", *game.dice(f"{what} {state.rolls}", dice, game.tables.dice.sides)]


def _wins(title: str, terms: list[pools.Term], more: list[Option], note: str = "") -> Ask:
    options = (Option("app", _("Roll for me"), "dice"), *more)
    hint = " · ".join(filter(None, (words.pool_words(terms), note, _("Touch the number of wins"))))
    return Ask("wins", title, options, range(pools.size(terms) + 1), default="app", hint=hint)


def _title(game: Convoy, due: Check) -> str:
    titles = {
        "roll": _("{who}: {attribute} at CL {level}"),
        "crowding": _("{who}: {attribute} for crowding, CL {level}"),
        "crash": _("{who}: {attribute} for the crash, CL {level}"),
        "repair": _("{who}: repair at CL {level}"),
        "defence": _("{who}: defence against {level}"),
    }
    who = game.state.member(due.who).name
    return titles[due.purpose].format(who=who, attribute=label(due.attribute), level=due.level)


def roll(game: Convoy) -> Flow:
    state, due = game.state, game.state.checks[0]
    terms = pools.pool(game.tables, state, due)
    waivers = {"helm": _("Driving doesn't impede it"), "crowding": _("Waive crowding")}
    more = [Option(term.why, waivers[term.why], term.why) for term in terms if term.why in waivers]
    if due.assist is None and _helpers(game, due):
        more.append(Option("assist", _("Assist"), "ally"))
    if due.purpose == "crowding" and state.checks[1:]:
        more.append(
            Option("all", _("Roll all {count}").format(count=len(state.checks)), "crowding")
        )
    note = "" if due.assist is None else _("assist {change}").format(change=signed(due.assist))
    answer = yield _wins(_title(game, due), terms, more, note)
    if answer in waivers:
        return [move("waive", answer)]
    if answer == "assist":
        return (yield from _assist(game, due))
    if answer not in ("app", "all"):
        return [move("roll", "wins", answer)]
    moves = []
    for _due in state.checks if answer == "all" else [due]:
        dice = pools.size(pools.pool(game.tables, state, state.checks[0]))
        moves.append(move("roll", *_thrown(game, state, dice)))
        state = game.rules.apply(game.tables, state, moves[-1])[0]
    return moves


def _helpers(game: Convoy, due: Check) -> list[Person]:
    return [each for each in ask.living(game) if each.id != due.who or each.helm]


def _assist(game: Convoy, due: Check) -> Flow:
    tables, state = game.tables, game.state
    helper = yield from ask.member(game, "who", _("Who assists?"), _helpers(game, due), "")
    title = (
        _("{who}: attribute plus ride/pilot")
        if helper.id == due.who
        else _("{who}: attribute plus skill")
    )
    bonus = yield from number("bonus", title.format(who=helper.name), BONUSES, 0)
    level = yield from ask.level(_("An assist's CL"), range(tables.dice.least_assist, LEVELS.stop))
    terms = pools.assist_pool(tables, state, due, helper, bonus)
    answer = yield _wins(
        _("{who}: assist at CL {level}").format(who=helper.name, level=level), terms, []
    )
    thrown = _thrown(game, state, pools.size(terms), "assist")
    result = thrown if answer == "app" else ["wins", answer]
    return [move("assist", helper.name, "bonus", bonus, "cl", level, *result)]


def _injuries(game: Convoy) -> list[Option]:
    injuries = game.tables.injuries.items()
    return [Option(i, label(i, "injury"), "handicaps", f"{signed(-n)}d6") for i, n in injuries]


def suffer(game: Convoy) -> Flow:
    due = game.state.checks[0]
    title = _("The injury of {who}").format(who=game.state.member(due.who).name)
    hint = _("Short by {count}. The narrator decides").format(count=due.short_by)
    options = [Option("none", label("none", "injury"), "check"), *_injuries(game)]
    usual = checks.suggested_injury(game.tables, due)
    return [move("suffer", (yield from pick("injury", title, options, usual, hint)))]


def _creatures(game: Convoy) -> list[Person | Unit]:
    return [*ask.living(game), *(each for each in game.state.units if each.drive == "animal")]


def injure(game: Convoy) -> Flow:
    who = yield from ask.member(game, "who", _("Who?"), _creatures(game), _("Add a person first"))
    return (yield from _injure(game, who))


def _injure(game: Convoy, who: Person | Unit) -> Flow:
    title = _("The injury of {who}").format(who=who.name)
    return [move("injure", who.name, (yield from pick("injury", title, _injuries(game))))]


def heal(game: Convoy) -> Flow:
    selected = game.draft.person or game.draft.unit
    hurt = [each for each in _creatures(game) if each.injuries and selected in (0, each.id)]
    who = yield from ask.member(game, "who", _("Who?"), hurt, _("There is no injury to heal"))
    options = [each for each in _injuries(game) if each.key in who.injuries]
    title = _("The injury of {who}").format(who=who.name)
    return [move("heal", who.name, (yield from pick("injury", title, options, options[0].key)))]


def kill(game: Convoy) -> Flow:
    title = _("Who dies?")
    who = yield from ask.member(game, "who", title, _creatures(game), _("Add a person first"))
    yield from pick("sure", title, [Option("yes", who.name, "skull")])
    return [move("kill", who.name)]


def damage(game: Convoy) -> Flow:
    unit = yield from ask.unit(game, _("What is damaged?"), "motor towed")
    return (yield from _damage(game, unit))


def _damage(game: Convoy, unit: Unit) -> Flow:
    parts = {"wheels": _("Wheels"), "body": _("Body"), "armour": _("Armour"), "brakes": _("Brakes")}
    if unit.drive == "motor":
        parts |= {"engine": _("Engine"), "steering": _("Steering"), "tank": _("Fuel tank")}
    options = [*(Option(*each) for each in parts.items()), Option("other", _("Other…"))]
    hint = _("The narrator decides. The Destiny button makes a destiny roll")
    answer = yield from pick(
        "part", _("Which part of {unit}?").format(unit=unit.name), options, "", hint
    )
    part = parts.get(answer) or (yield from text("name", _("Which part?")))
    game.run(move("damage", unit.name, part, EFFECTS[0], "cl", 1))
    notes = {"disabled": _("It can't travel")}
    effects = (Option(each, label(each), note=notes.get(each, "")) for each in EFFECTS)
    effect = yield from pick("effect", _("How usable is it?"), effects, "", hint)
    level = yield from ask.level(_("The CL of its repair"))
    return [move("damage", unit.name, part, effect, "cl", level)]


def repair(game: Convoy) -> Flow:
    broken = [u for u in game.state.units if u.damage and game.draft.unit in (0, u.id)]
    unit = yield from ask.member(
        game, "unit", _("Which?"), broken, _("There is no damage to repair")
    )
    part = unit.damage[0].part
    if unit.damage[1:]:
        parts = (
            Option(d.part, d.part, note=f"{label(d.effect)}, CL {d.level}") for d in unit.damage
        )
        part = yield from pick("part", _("Which part?"), parts)
    nobody = "" if ask.living(game) else _("Add a person first")
    ways = (
        Option("roll", _("Roll a check"), "dice", "", nobody),
        Option("mend", _("No roll needed"), "check"),
    )
    if (yield from pick("way", f"{unit.name}: {part}", ways, "roll")) == "mend":
        return [move("mend", unit.name, part)]
    who = yield from ask.person(game, _("Who repairs it?"))
    title = _("{who} rolls with").format(who=who.name)
    attribute = yield from pick("attribute", title, _attributes(game, who))
    return [move("repair", unit.name, part, who.name, attribute, "skill", (yield from _skill()))]


def crash(game: Convoy) -> Flow:
    unit = yield from ask.unit(
        game,
        _("What crashes?"),
        "animal motor towed",
        lambda u: game.objection(move("crash", u.name, "cl", 1)),
    )
    fatal = Option("unsurvivable", _("Unsurvivable"), "skull", _("All aboard die"))
    title = _("The CL of the crash of {unit}").format(unit=unit.name)
    answer = yield Ask("level", title, (fatal,), LEVELS, hint=_("The narrator decides"))
    details = [answer] if answer == fatal.key else ["cl", answer]
    if any(map(game.state.aboard, game.state.following(unit))):
        options = (Option("yes", _("Yes"), "hitch"), Option("alone", _("No"), "close"))
        if (
            yield from pick("trailers", _("Does what it tows crash too?"), options, "yes")
        ) == "alone":
            details.append("alone")
    return [move("crash", unit.name, *details)]


def aftermath(game: Convoy, unit: Unit) -> Flow:
    animal = unit.drive == "animal"
    options = (
        Option("unharmed", _("Unharmed"), "check"),
        Option(
            "harmed",
            _("Injured…") if animal else _("Damaged…"),
            "handicaps" if animal else "repair",
        ),
        Option("lost", _("Dead") if animal else _("Wrecked"), "skull", _("It leaves the convoy")),
    )
    title = _("What became of {unit}?").format(unit=unit.name)
    fate = yield from pick("aftermath", title, options, "", _("The narrator decides"))
    harm = (yield from (_injure if animal else _damage)(game, unit)) if fate == "harmed" else []
    return [move("aftermath", unit.name, fate), *harm]


def attack(game: Convoy) -> Flow:
    animal = yield from ask.unit(
        game,
        _("Which animal?"),
        "animal",
        lambda u: game.objection(move("attack", u.name, "wins", 1)),
    )
    return [
        move(
            "attack",
            animal.name,
            "wins",
            (yield from number("wins", _("The attack's wins"), LEVELS)),
        )
    ]


def one_animal(game: Convoy, verb: str) -> Flow:
    animal = yield from ask.unit(
        game, _("Which animal?"), "animal", lambda u: game.objection(move(verb, u.name))
    )
    return [move(verb, animal.name)]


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
