"""What injuries, damage and crashes ask, and the moves that they end in."""

from companion.core.moves import move
from companion.games.travel.asks import SEVERAL, Ask, Asking, Flow, Option, number, pick, text
from companion.games.travel.convoy.flows import asks as ask
from companion.games.travel.convoy.flows.asks import Convoy
from companion.games.travel.convoy.flows.skills import rolling
from companion.games.travel.convoy.names import topic_name
from companion.games.travel.convoy.rules import checks
from companion.games.travel.convoy.rules.events import Injured
from companion.games.travel.convoy.rules.state import (
    EFFECTS,
    LEVELS,
    LONGEST_NOTE,
    Check,
    Person,
    Unit,
)
from companion.games.travel.labels import label
from companion.games.travel.words import headed, signed
from companion.language import _


def _injuries(game: Convoy) -> list[Option]:
    injuries = game.tables.injuries.items()
    return [Option(i, label(i, "injury"), "handicaps", f"{signed(-n)}d6") for i, n in injuries]


def injury_after(game: Convoy, failed: Check, usual: str) -> Asking[str]:
    title = _("The injury of {who}").format(who=game.state.member(failed.who).name)
    hint = _("Short by {count}. The narrator decides").format(count=failed.short_by)
    options = [Option("none", label("none", "injury"), "check"), *_injuries(game)]
    return pick("injury", title, options, usual, hint)


def suffer(game: Convoy) -> Flow:
    due = game.state.checks[0]
    usual = checks.suggested_injury(game.tables, due)
    return [move("suffer", (yield from injury_after(game, due, usual)))]


def _creatures(game: Convoy) -> list[Person | Unit]:
    return [*ask.living(game), *(each for each in game.state.units if each.drive == "animal")]


def injure(game: Convoy) -> Flow:
    who = yield from ask.member(game, "who", _("Who?"), _creatures(game), _("Add a person first"))
    [injury] = yield from _injure(game, who)
    options = (
        Option("none", _("Don't say"), "close"),
        Option("fight", _("A fight"), "attack"),
        Option("accident", _("An accident"), "crash"),
        Option("other", _("Other…"), "edit"),
    )
    title = _("What caused it?")
    cause = yield from pick("cause", title, options, "none", _("The chronicle tells the cause"))
    if cause == "other":
        cause = yield Ask("words", title, text=True, longest=LONGEST_NOTE)
    return [injury if cause.strip() in ("none", "") else move("injure", *injury.args, cause)]


def _injure(game: Convoy, who: Person | Unit) -> Flow:
    title = _("The injury of {who}").format(who=who.name)
    return [move("injure", who.name, (yield from pick("injury", title, _injuries(game))))]


def _causes(game: Convoy, who: Person | Unit, injury: str) -> list[str]:
    """List the causes given on this trip since they last had no injury of that kind."""
    causes: list[str] = []
    for played in game.history.moves:
        then = next((each for each in played.state.members if each.id == who.id), None)
        if then and injury not in then.injuries:
            causes = []
        for event in played.events:
            if (
                then
                and isinstance(event, Injured)
                and (event.who, event.injury) == (then.name, injury)
            ):
                causes.append(label(event.source, "source"))
    return causes


def _own_injuries(game: Convoy, who: Person | Unit) -> list[Option]:
    """A healing names only the kind of injury, so after one, any of its causes may be left."""
    options = []
    for kind in _injuries(game):
        if count := who.injuries.count(kind.key):
            causes = _causes(game, who, kind.key)
            if len(causes) > count:
                causes = [
                    " / ".join(cause or "?" for cause in causes) if any(causes) else ""
                ] * count
            for cause in [""] * (count - len(causes)) + causes:
                options.append(kind._replace(note=" · ".join(filter(None, (kind.note, cause)))))
    return options


def heal(game: Convoy) -> Flow:
    hurt = ask.narrowed(game, _creatures(game), lambda m: m.injuries, _("{name} has no injury"))
    who = yield from ask.member(game, "who", _("Who?"), hurt, _("There is no injury to heal"))
    own = _own_injuries(game, who)
    if len(who.injuries) == 1:
        title, [only] = _("The injury of {who}").format(who=who.name), who.injuries
        return [move("heal", who.name, (yield from pick("injury", title, own, only)))]
    title, ticked = _("Which injuries of {who} heal?").format(who=who.name), set[int]()
    while True:
        options = [
            Option("all", _("All of them"), "care"),
            Option(
                "done", _("Done"), "cross", refusal="" if ticked else _("Touch an injury first")
            ),
        ]
        for at, injury in enumerate(own):
            option = injury._replace(key=str(at))
            heals = option._replace(icon="check", note=f"{_('Heals')} · {option.note}")
            options.append(heals if at in ticked else option)
        answer = yield from pick(SEVERAL, title, options, "done" if ticked else "all")
        if answer in ("all", "done"):
            healed = (each.key for at, each in enumerate(own) if answer == "all" or at in ticked)
            return [move("heal", who.name, injury) for injury in healed]
        ticked ^= {int(answer)}


def kill(game: Convoy) -> Flow:
    title = _("Who dies?")
    who = yield from ask.member(game, "who", title, _creatures(game), _("Add a person first"))
    hint = ask.outcome(game, move("kill", who.name))
    yield from pick("sure", title, [Option("yes", who.name, "skull")], hint=hint)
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
    if armour := unit.notes.get("armour"):
        hint = headed(topic_name("armour"), armour, hint)
    answer = yield from pick(
        "part", _("Which part of {unit}?").format(unit=unit.name), options, "", hint
    )
    part = parts.get(answer) or (yield from text("name", _("Which part?")))
    game.run(move("damage", unit.name, part, EFFECTS[0], "cl", 1))
    notes = {
        "disabled": _("It travels only if it is towed")
        if unit.drive == "motor"
        else _("It can't travel")
    }
    effects = (Option(each, label(each), note=notes.get(each, "")) for each in EFFECTS)
    title = _("{part}: how usable is {unit} now?").format(part=part, unit=unit.name)
    effect = yield from pick("effect", title, effects, "", hint)
    level = yield from ask.level(_("{part}: the CL of the repair").format(part=part))
    return [move("damage", unit.name, part, effect, "cl", level)]


def repair(game: Convoy) -> Flow:
    machines = [each for each in game.state.units if each.drive != "animal"]
    broken = ask.narrowed(game, machines, lambda u: u.damage, _("{name} has no damage"))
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
        Option("done", _("No roll needed"), "check"),
    )
    if (yield from pick("way", headed(unit.name, part), ways, "roll")) == "done":
        return [move("mend", unit.name, part)]
    who = yield from ask.person(game, _("Who repairs it?"))
    how = yield from rolling(game, who)
    return [*how.first, move("repair", unit.name, part, who.name, *how.words)]


def crash(game: Convoy) -> Flow:
    unit = yield from ask.unit(
        game,
        _("What crashes?"),
        "animal motor towed",
        lambda u: game.objection(move("crash", u.name, "cl", 1)),
    )
    deaths = ask.cost(game, move("crash", unit.name, "unsurvivable"))
    fatal = Option("unsurvivable", _("Unsurvivable"), "skull", deaths)
    checked = ask.cost(game, move("crash", unit.name, "cl", LEVELS[0]))
    hint = " · ".join(filter(None, (_("The narrator decides"), checked)))
    title = _("The CL of the crash of {unit}").format(unit=unit.name)
    answer = yield Ask("level", title, (fatal,), LEVELS, hint=hint)
    details = [answer] if answer == fatal.key else ["cl", answer]
    if any(map(game.state.aboard, game.state.train(unit))):
        whole, alone = (
            ask.cost(game, move("crash", unit.name, *details, *more)) for more in ([], ["alone"])
        )
        options = (
            Option("yes", _("Yes"), "hitch", whole),
            Option("alone", _("No"), "close", alone),
        )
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
