"""A journey in words."""

from collections.abc import Sequence

from companion.games.travel.journey.rules.state import (
    AWAY,
    BEYOND,
    NOWHERE,
    SHEET,
    Contract,
    State,
    Traveller,
)
from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.labels import label
from companion.games.travel.rules import Event
from companion.games.travel.words import headed, sentences
from companion.language import _


def terms(tables: Tables, variant: str) -> dict[str, str]:
    """The names that a variant changes, and those of the places outside the chain."""
    names = tables.variants[variant or "travel"]
    return {
        "danger": label(names.danger, "danger"),
        "supplies": label(names.tokens, "tokens"),
        NOWHERE: _("No location"),
        BEYOND: _("Advanced"),
        AWAY: _("Left combat"),
        **note_names(),
    }


def note_names() -> dict[str, str]:
    return {"about": _("Note"), "entering": _("On entering"), "leaving": _("On leaving")}


def obstacle(what: str, number: int, text: str) -> str:
    return _templates()[what].format(number=number, text=text)


def _templates() -> dict[str, str]:
    return {
        "planned": _("{route} journey. Legs: {count}, {danger}: {level}, coins: {coins}"),
        "expedition": _("{route} Expedition. {danger}: {level}, coins: {coins}"),
        "length": _("Legs in all: {count}"),
        "no length": _("The journey becomes an Expedition"),
        "leg": _("Leg {number} begins"),
        "setback": _("{cause}: setbacks +{count}, {danger} now {level}"),
        "starved": _("{who} went without: handicaps +{count}"),
        "rationing": _("{who}: no {supplies}, so ranged Second Intention damage is +0"),
        "changed": _("{field} changed from {before} to {value}"),
        "arrived": _("The party arrived, with a tally of {tally}"),
        "returned": _("The party gave up and returned, with a tally of {tally}"),
        "brought": _("From the last trip: {who}"),
        "joined": _("{who} joined the party"),
        "retired": _("{who} left the party"),
        "left behind": _("{who} had to be left behind"),
        "imprisoned": _("{who} went to prison"),
        "executed": _("{who} was executed"),
        "dead": _("{who} died"),
        "bought": _("{who}: {supplies} +{count}, coins −{cost}"),
        "all bought": _("{who}: {supplies} +{count} each, coins −{cost}"),
        "gave": _("{who} gave {other} {supplies}: {count}"),
        "fasting": _("{who} will take handicaps rather than spend tokens"),
        "eating": _("{who} will spend tokens again"),
        "marked": _("{who}: {field} changed from {before} to {value}"),
        "down": _("{who} is unconscious"),
        "up": _("{who} came round"),
        "carried": _("{who} is being carried"),
        "offered": _("Commerce {roll}: {goods}, with {threat} to fear. Minimum Expense: {cost}"),
        "declined": _("The contract was declined"),
        "signed": _("Signed for {goods}: paid {cost}, profit {profit}, time-line {timeline}"),
        "signed illicit": _(
            "Signed for illicit {goods}: paid {cost}, profit {profit}, time-line {timeline}"
        ),
        "overdue": _("The contract for {goods} is now late"),
        "on time": _("{goods} delivered on time: coins +{paid}"),
        "late": _("{goods} delivered late, with no profit: coins +{paid}"),
        "forfeited": _("The contract for {goods} is lost, with its expense"),
        "all overdue": _("The contracts for {goods} are now late"),
        "all forfeited": _("The contracts for {goods} are lost, with their expenses"),
        "caught": _("Caught with {goods}, and fined {cost}"),
        "challenge": _("Challenge roll {roll}. Locations: {count}"),
        "named": _("Location {number} is {name}"),
        "noted": _("Location {number} · {field}: {text}"),
        "entering": _("Entering {number}: {text}"),
        "leaving": _("Leaving {number}: {text}"),
        "borne": _("Carried along: {who}"),
        "side": _("Side location {place} is {name}"),
        "swapped": _("Locations {number} and {other} changed places"),
        "entered": _("{who} entered location {place}"),
        "fell back": _("{who} fell back, and must face every challenge again"),
        "bypassed": _("{who} bypassed location {number}"),
        "advanced": _("{who} advanced beyond the challenges"),
        "left": _("{who} left combat"),
        "dismissed": _("Nothing more stands in the way"),
        "overcome": _("The Challenge Situation is overcome"),
        "not overcome": _("The Challenge Situation ended, and nobody overcame it"),
        "xp": _("{count} XP for each traveller"),
        "treated": _("{who} treated {other}: {roll} against {difficulty}, extra recovery {count}"),
        "botched": _(
            "{who} could not heal {other}: {roll} against {difficulty}, no handicap recovered"
        ),
        "rested": _("The rest is over: Essence +1 for each who paid a token"),
        "healed": _("{who}: handicaps −{count}"),
        "foraged": _("{who} foraged: {roll} against {difficulty}, {supplies} +{count}"),
        "found nothing": _("{who} found nothing: {roll} against {difficulty}"),
        "fixed": _("Corrected: {field} from {before} to {value}"),
        "fixed name": _("Corrected: {who} is called {name}"),
        "fixed place": _("Corrected: the place of {who} is {place}"),
        "fixed contract": _("Corrected: {field} for {goods} is {value}"),
    }


def _by_fate(event: Event) -> Event:
    fate = str(event.facts["fate"])
    return Event("left behind" if fate == "left" else fate, event.facts)


def story(tables: Tables, state: State, events: Sequence[Event]) -> list[str]:
    names = terms(tables, state.variant)
    events = [_by_fate(each) if each.what == "parted" else each for each in events]
    # Stored events call the Danger Level "level" where it is the field that changed.
    return sentences(_templates(), events, names | {"level": names["danger"]})


def title(state: State) -> str:
    name = _("{route} journey") if state.length else _("{route} Expedition")
    name = name.format(route=label(state.route))
    return name if state.variant == "travel" else f"{label(state.variant)} · {name}"


def contract_title(contract: Contract) -> str:
    goods = label(contract.offer.goods, "goods")
    return _("{goods} (illicit)").format(goods=goods) if contract.illicit else goods


def contract_standing(contract: Contract) -> str:
    text = (
        _("Late: setbacks {count}/{most}, no profit")
        if contract.late
        else _("Setbacks {count}/{most}, profit {profit}")
    )
    return text.format(count=contract.setbacks, most=contract.timeline, profit=contract.profit)


def sheet_names(tables: Tables, state: State) -> dict[str, str]:
    names = terms(tables, state.variant)
    return {field: names.get(field) or label(field) for field in SHEET}


def figures(tables: Tables, state: State, who: Traveller) -> list[str]:
    return [f"{name} {getattr(who, field)}" for field, name in sheet_names(tables, state).items()]


def sheet(tables: Tables, state: State, who: Traveller) -> str:
    return headed(who.name, ", ".join(figures(tables, state, who)))


def helpless(who: Traveller) -> list[str]:
    return [_("Unconscious")] * who.unconscious + [_("Carried")] * who.carried


def _situation(names: dict[str, str], who: Traveller) -> list[str]:
    place = names.get(who.place) or _("In location {place}").format(place=who.place)
    return helpless(who) + [_("Fasting")] * who.fasting + [place] * (who.place != NOWHERE)


def status(tables: Tables, state: State) -> list[str]:
    names = terms(tables, state.variant)
    totals = _("Legs {legs}, setbacks {setbacks}, {danger} {level}, coins {coins}")
    figures = {"legs": state.legs, "setbacks": state.setbacks, "coins": state.coins}
    return [
        totals.format(level=state.danger, **figures, **names),
        *(" · ".join([sheet(tables, state, who), *_situation(names, who)]) for who in state.party),
        *(headed(contract_title(each), contract_standing(each)) for each in state.contracts),
    ]
