"""Rest, medical care and foraging."""

from companion.core.refusal import Refusal
from companion.games.travel.journey.rules import events as ev
from companion.games.travel.journey.rules.state import COUNTS, Surgery, Traveller
from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.journey.rules.working_state import WorkingState, written
from companion.games.travel.rules import Words
from companion.language import _


def rest(work: WorkingState, _words: Words) -> None:
    """Recovery waits for `break`, because a failed surgery cancels it."""
    work.need_travellers()
    work.set(phase="rest", surgery=None, earlier_surgeries=())
    work.consume(0)  # if the setback is waived, nobody has gone without
    work.setback(work.tables.costs.rest, "resting")


def care_difficulty(tables: Tables, patient: Traveller) -> int:
    return tables.care_difficulty + patient.handicaps


def care(work: WorkingState, words: Words) -> None:
    medic, patient = work.awake(words), work.traveller(words)
    if medic == patient:
        raise Refusal(_("Care is given to a companion, not to oneself"))
    if not patient.handicaps:
        raise Refusal(_("{who} has no handicaps"), who=patient.name)
    done = work.state.surgeries
    if any(each.medic == medic.number for each in done):
        raise Refusal(_("{who} has already given care in this rest"), who=medic.name)
    if any(each.patient == patient.number for each in done):
        raise Refusal(_("{who} has already had care in this rest"), who=patient.name)
    tosses, difficulty = work.tosses(words), care_difficulty(work.tables, patient)
    healed = len(tosses) if sum(tosses) >= difficulty else 0
    work.set(surgery=Surgery(patient.number, healed, medic.number), earlier_surgeries=done)
    event = ev.Treated if healed else ev.TreatmentFailed
    work.tell(
        event(
            who=medic.name,
            other=patient.name,
            roll=written(tosses),
            difficulty=difficulty,
            count=healed,
        )
    )


def break_camp(work: WorkingState, _words: Words) -> None:
    surgeries = {each.patient: each for each in work.state.surgeries}
    work.set(phase="road")
    work.tell(ev.Rested())
    for who in work.state.party:
        healed = int(who.fed)
        if surgery := surgeries.get(who.number):
            healed = healed + surgery.healed if surgery.healed else 0
        healed = min(healed, who.handicaps)
        work.change(who, handicaps=who.handicaps - healed, essence=who.essence + who.fed)
        if healed:
            work.tell(ev.Healed(who=who.name, count=healed))


def forage(work: WorkingState, words: Words) -> None:
    who = work.awake(words)
    if words.take("against"):  # a climate that the table of seasons doesn't cover
        difficulty = words.number(COUNTS[1:], _("The difficulty"))
    else:
        work.set(season=words.choice(work.tables.seasons, _("The season")))
        difficulty = work.tables.seasons[work.state.season]
    tosses = work.tosses(words)
    found = 1 + len(tosses) if sum(tosses) >= difficulty else 0
    event = ev.Foraged if found else ev.FoundNothing
    work.tell(event(who=who.name, roll=written(tosses), difficulty=difficulty, count=found))
    if found:
        work.stock(who, who.supplies + found)
    else:
        work.setback(work.tables.costs.failed_forage, "foraging")
