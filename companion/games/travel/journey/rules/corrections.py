"""`fix`: where the table and the app disagree, the table wins."""

from companion.core.refusal import Refusal
from companion.games.travel.events import Renamed
from companion.games.travel.journey.rules import contracts
from companion.games.travel.journey.rules import events as ev
from companion.games.travel.journey.rules.party import names_in_use
from companion.games.travel.journey.rules.state import AWAY, BEYOND, COINS, COUNTS, State
from companion.games.travel.journey.rules.working_state import WorkingState
from companion.games.travel.rules import Words
from companion.language import _

TERMS = {"profit": COINS, "timeline": COUNTS, "setbacks": COUNTS}


def tally_range(state: State, field: str) -> range:
    return range(state.length + 1) if field == "legs" and state.length else COUNTS


def fix(work: WorkingState, words: Words) -> None:
    state = work.state
    what = words.one_of(("legs", "setbacks", "contract", "name", "place", "waive", "past"))
    if what == "past":
        work.set(changes=state.changes + 1)
    elif what == "waive":
        work.set(
            waived=state.waived + (count := words.number(COUNTS[1:], _("The number of setbacks")))
        )
        work.tell(ev.SetbacksWaived(count))
    elif what == "name":
        who = work.traveller(words)
        name = words.new_name(name for name in names_in_use(state) if name != who.name)
        work.change(who, name=name)
        work.tell(Renamed(who=who.name, name=name))
    elif what == "place":
        if state.phase != "challenge":
            raise Refusal(_("There is no Challenge Situation"))
        who, place = work.traveller(words), words.one_of((*state.places, BEYOND, AWAY))
        work.change(who, place=place)
        work.tell(ev.PlaceCorrected(who=who.name, place=place))
    elif what == "contract":
        contract, term = contracts.held(work, words), words.one_of(TERMS)
        value = words.number(TERMS[term], _("The figure"))
        contracts.amend(work, contract, **{term: value})
        work.tell(ev.ContractCorrected(goods=contract.offer.goods, field=term, value=value))
    else:
        value = words.number(tally_range(state, what), _("The figure"))
        work.set(**{what: value})
        work.tell(ev.TallyCorrected(field=what, before=getattr(state, what), value=value))
