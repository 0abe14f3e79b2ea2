"""Convoy's actions, in the order of the menu, which never changes."""

from collections.abc import Callable
from functools import partial

from companion.core.moves import move
from companion.games.travel.asks import Action, Flow, Outlook, just, narrate
from companion.games.travel.convoy.flows import (
    checks,
    corrections,
    fuel,
    hazards,
    rolls,
    roster,
    seating,
    skills,
    travel,
)
from companion.games.travel.convoy.flows.asks import Convoy
from companion.games.travel.labels import action_face, label
from companion.language import _

_FLOWS: dict[str, Callable[[Convoy], Flow]] = {
    "person": roster.person,
    "add": roster.add,
    "skill": skills.change,
    "drive": travel.drive,
    "wait": travel.wait,
    "stay": travel.split,
    "check": checks.check,
    "shoot": checks.shoot,
    "destiny": rolls.destiny,
    "crash": hazards.crash,
    "damage": hazards.damage,
    "repair": hazards.repair,
    "injure": hazards.injure,
    "heal": hazards.heal,
    "fix": corrections.fix,
    "narrate": lambda _game: narrate(),
    "seat": partial(seating.board, verb="seat"),
    "helm": partial(seating.board, verb="helm"),
    "walk": seating.walk,
    "crew": seating.crew,
    "note": roster.note,
    "tow": seating.tow,
    "hitch": seating.hitch,
    "unhitch": seating.unhitch,
    "lead": seating.lead,
    "combat": partial(hazards.one_animal, verb="combat"),
    "attack": hazards.attack,
    "flee": partial(hazards.one_animal, verb="flee"),
    "recover": partial(hazards.one_animal, verb="recover"),
    "kill": hazards.kill,
    "drop": roster.drop,
    "sitout": roster.sit_out,
    "back": roster.back,
    "handling": fuel.handling,
    "settle": lambda _game: just(move("settle")),
    "power": fuel.power,
    "rate": fuel.rate,
    "fuel": lambda game: just(move("fuel", "off" if game.state.fuel_rules else "on")),
    "end": roster.end,
    "shoot helm": partial(checks.shoot, helms_only=True),
}
_VERBS = {"shoot": "combat", "shoot helm": "combat", "crew": "seat", "tow": "hitch"}
_FIGURES = {"crash": "cl", "attack": "wins"}  # these are asked, and don't change who rolls what


def action_names() -> dict[str, tuple[str, str]]:
    """Map the key of each listed action to its name and pictogram."""
    faces = {key: action_face(key) for key in _FLOWS if key != "shoot helm"}
    faces["combat"] = _("Animal fights"), "attack"  # a person's combat roll is under "check"
    return faces | {"note": (_("Notes"), "cargo")}  # Journeys' notes are of another kind


def _outlook(game: Convoy, verb: str, figure: str) -> Outlook:
    units = game.state.units
    meant = [each for each in units if each.id == game.draft.unit] or units
    return Outlook([move(verb, meant[0].name, figure, 1)] if len(meant) == 1 else [])


def actions(game: Convoy) -> list[Action]:
    faces, found = action_names(), []
    faces["fuel"] = _("Stop counting fuel") if game.state.fuel_rules else _("Count fuel"), "fuel"
    for key, flow in _FLOWS.items():
        face = faces.get(key) or action_face(key)
        outlook = partial(_outlook, game, key, _FIGURES[key]) if key in _FIGURES else None
        verb, ready = _VERBS.get(key, key), partial(flow, game)
        found.append(Action(key, verb, ready, *face, listed=key in faces, outlook=outlook))
    for kind in game.tables.kinds:
        title = _("Add: {kind}").format(kind=label(kind, "kind"))
        adding = partial(roster.add, game, kind)
        found.append(Action(f"add {kind}", "add", adding, title, kind, listed=False))
    return found
