"""`fix`: where the table and the app disagree, the table wins."""

from companion.core.refusal import Refusal
from companion.games.travel.journey.rules import contracts
from companion.games.travel.journey.rules.state import AWAY, BEYOND, COINS, COUNTS, State
from companion.games.travel.journey.rules.working_state import WorkingState
from companion.games.travel.rules import Words
from companion.language import _

TERMS = {"profit": COINS, "timeline": COUNTS, "setbacks": COUNTS}


def tally_range(state: State, field: str) -> range:
    return range(state.length + 1) if field == "legs" and state.length else COUNTS


def fix(work: WorkingState, words: Words) -> None:
    state, what = work.state, words.one_of(("legs", "setbacks", "contract", "name", "place"))
    if what == "name":
        who = work.traveller(words)
        name = words.new_name(each.name for each in state.party if each != who)
        work.change(who, name=name)
        work.tell("fixed name", who=who.name, name=name)
    elif what == "place":
        if state.phase != "challenge":
            raise Refusal(_("There is no Challenge Situation"))
        who, place = work.traveller(words), words.one_of((*state.places, BEYOND, AWAY))
        work.change(who, place=place)
        work.tell("fixed place", who=who.name, place=place)
    elif what == "contract":
        contract, term = contracts.held(work, words), words.one_of(TERMS)
        value = words.number(TERMS[term], _("The figure"))
        contracts.amend(work, contract, **{term: value})
        work.tell("fixed contract", goods=contract.offer.goods, field=term, value=value)
    else:
        value = words.number(tally_range(state, what), _("The figure"))
        work.set(**{what: value})
        work.tell("fixed", field=what, before=getattr(state, what), value=value)
