"""Who sits where, and what tows what."""

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.travel.asks import Ask, Flow, Option
from companion.games.travel.convoy import describe
from companion.games.travel.convoy.flows import asks as ask
from companion.games.travel.convoy.flows.asks import Convoy
from companion.games.travel.convoy.rules import seating
from companion.games.travel.convoy.rules.state import Person, Unit
from companion.language import _


def board(game: Convoy, verb: str) -> Flow:
    who, draft = (yield from ask.person(game, _("Who?"))), game.draft
    if verb == "helm" and who.seat and not who.helm and not (draft.target or draft.unit):
        return [move(verb, who.name, game.state.member(who.seat).name)]
    drives = "animal motor" if verb == "helm" and not draft.target else "animal motor towed"
    unit = yield from ask.unit(
        game,
        _("Where?"),
        drives,
        lambda u: game.objection(move(verb, who.name, u.name)),
        lambda u: ask.cost(game, move(verb, who.name, u.name)),
    )
    return [move(verb, who.name, unit.name)]


def walk(game: Convoy) -> Flow:
    who = yield from ask.person(game, _("Who?"), lambda p: game.objection(move("walk", p.name)))
    return [move("walk", who.name)]


def hitch(game: Convoy) -> Flow:
    trailer = yield from ask.unit(game, _("Which trailer?"), "towed")
    return (yield from _hitch(game, trailer))


def tow(game: Convoy) -> Flow:
    broken = [each for each in game.state.units if each.drive == "motor" and each.disabled]
    towed = yield from ask.member(game, "unit", _("Which?"), broken, _("No vehicle is disabled"))
    return (yield from _hitch(game, towed))


def _hitch(game: Convoy, trailer: Unit) -> Flow:
    towers: list[Person | Unit] = [
        each for each in game.state.units if each.drive != "towed" and each != trailer
    ]
    tower = yield from ask.member(
        game,
        "tower",
        _("What tows {unit}?").format(unit=trailer.name),
        [*towers, *ask.living(game)],
        _("There is no vehicle"),
        lambda m: game.objection(move("hitch", trailer.name, m.name, "allowed")),
    )
    if seating.may_tow(game.tables, tower, trailer):
        return [move("hitch", trailer.name, tower.name)]
    names = {"who": tower.name, "unit": trailer.name}
    entry = f"tow {seating.kind_of(tower)} {trailer.kind}"
    if game.group_table.known.get(entry) == "no":
        raise Refusal(_("The group's table says that {who} can't tow {unit}"), **names)
    options = (Option("yes", _("Yes"), "check"), Option("no", _("No"), "close"))
    title, hint = _("May {who} tow {unit}?").format(**names), _("The narrator decides")
    answer = yield Ask("tow", title, options, hint=hint, figure=entry)
    return [move("hitch", trailer.name, tower.name, "allowed")] if answer == "yes" else []


def lead(game: Convoy) -> Flow:
    animal = yield from ask.unit(game, _("Which animal?"), "animal")
    who = yield from ask.person(
        game, _("Who leads it?"), lambda p: game.objection(move("lead", animal.name, p.name))
    )
    return [move("lead", animal.name, who.name)]


def unhitch(game: Convoy) -> Flow:
    held = [each for each in game.state.units if each.behind]
    lack = _("Nothing is towed or led")
    for chosen in ask.selected(game)[-1:]:
        held = [each for each in held if chosen.id in (each.id, each.behind)]
        lack = _("{name} is hitched to nothing").format(name=chosen.name)
    unit = yield from ask.member(game, "unit", _("Which?"), held, lack)
    return [move("unhitch", unit.name)]


def _reseated(game: Convoy, unit: Unit, crew: list[Person]) -> list[Move]:
    """List the moves that give a unit that crew. The first to board takes a free helm."""
    aboard = game.state.aboard(unit)
    helmed = unit.drive == "towed" or any(each.helm and each in crew for each in aboard)
    moves = [move("walk", each.name) for each in aboard if each not in crew]
    for place, who in enumerate(each for each in crew if each not in aboard):
        moves.append(move("seat" if helmed or place else "helm", who.name, unit.name))
    return moves


def crew(game: Convoy) -> Flow:
    """Ask who is aboard a unit, so that any number board and leave in one turn."""
    unit = yield from ask.unit(game, _("Which?"), "animal motor towed")
    if not (people := ask.living(game)):
        raise Refusal(_("Add a person first"))

    def foresee(chosen: list[Person]) -> str:
        moves = _reseated(game, unit, chosen)
        seats = describe.seats(len(chosen), unit)
        return game.objection(*moves) or " · ".join(filter(None, (seats, ask.cost(game, *moves))))

    title = _("Who is aboard {unit}?").format(unit=unit.name)
    chosen = yield from ask.several(
        title, people, game.state.aboard(unit), (_("Aboard"), ""), foresee
    )
    return _reseated(game, unit, chosen)
