"""What rest, medical care and foraging ask."""

from companion.core.moves import move
from companion.games.travel.asks import Flow, Option, number, pick
from companion.games.travel.journey.flows import outlooks
from companion.games.travel.journey.flows.asks import (
    Journey,
    roll,
    traveller,
)
from companion.games.travel.journey.rules.camp import care_difficulty
from companion.games.travel.journey.rules.state import (
    COUNTS,
    Traveller,
)
from companion.games.travel.labels import label
from companion.language import _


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
