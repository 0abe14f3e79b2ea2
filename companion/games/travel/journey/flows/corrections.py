"""What a correction asks."""

from companion.core.moves import move
from companion.games.travel.asks import Flow, Option, number, pick, text, what_is_wrong
from companion.games.travel.journey import words
from companion.games.travel.journey.flows.asks import (
    Journey,
    contract,
    terms,
    traveller,
)
from companion.games.travel.journey.rules.corrections import TERMS, tally_range
from companion.games.travel.journey.rules.state import (
    AWAY,
    BEYOND,
)
from companion.games.travel.labels import label
from companion.language import _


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
    what = yield from what_is_wrong(options)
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
