"""Rest, medical care and foraging."""

from companion.journey.play import Play, written
from companion.journey.state import COUNTS, Surgery, Traveller
from companion.journey.tables import Tables
from companion.language import _
from companion.refusal import Refusal
from companion.trip import Words


def rest(play: Play, _words: Words) -> None:
    """Recovery waits for `break`, because a failed surgery cancels it."""
    play.need_travellers()
    play.set(phase="rest", surgery=None, earlier_surgeries=())
    play.setback(play.tables.costs.rest, "resting")


def care_difficulty(tables: Tables, patient: Traveller) -> int:
    return tables.care_difficulty + patient.handicaps


def care(play: Play, words: Words) -> None:
    medic, patient = play.awake(words), play.traveller(words)
    if medic == patient:
        raise Refusal(_("Care is given to a companion, not to oneself"))
    if not patient.handicaps:
        raise Refusal(_("{who} has no handicaps"), who=patient.name)
    done = play.state.surgeries
    if any(each.medic == medic.number for each in done):
        raise Refusal(_("{who} has already given care in this rest"), who=medic.name)
    if any(each.patient == patient.number for each in done):
        raise Refusal(_("{who} has already had care in this rest"), who=patient.name)
    tosses, difficulty = play.tosses(words), care_difficulty(play.tables, patient)
    healed = len(tosses) if sum(tosses) >= difficulty else 0
    play.set(surgery=Surgery(patient.number, healed, medic.number), earlier_surgeries=done)
    play.tell(
        "treated" if healed else "botched",
        who=medic.name,
        other=patient.name,
        roll=written(tosses),
        difficulty=difficulty,
        count=healed,
    )


def break_camp(play: Play, _words: Words) -> None:
    surgeries = {each.patient: each for each in play.state.surgeries}
    play.set(phase="road")
    play.tell("rested")
    for who in play.state.party:
        healed = int(who.fed)
        if surgery := surgeries.get(who.number):
            healed = healed + surgery.healed if surgery.healed else 0
        healed = min(healed, who.handicaps)
        play.change(who, handicaps=who.handicaps - healed, essence=who.essence + who.fed)
        if healed:
            play.tell("healed", who=who.name, count=healed)


def forage(play: Play, words: Words) -> None:
    who = play.awake(words)
    if words.take("against"):  # a climate that the table of seasons doesn't cover
        difficulty = words.number(COUNTS[1:], _("The difficulty"))
    else:
        play.set(season=words.one_of(play.tables.seasons))
        difficulty = play.tables.seasons[play.state.season]
    tosses = play.tosses(words)
    found = 1 + len(tosses) if sum(tosses) >= difficulty else 0
    what = "foraged" if found else "found nothing"
    play.tell(what, who=who.name, roll=written(tosses), difficulty=difficulty, count=found)
    if found:
        play.stock(who, who.supplies + found)
    else:
        play.setback(play.tables.costs.failed_forage, "foraging")
