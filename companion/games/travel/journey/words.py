"""A journey in words."""

from companion.games.travel.events import Brought, CameBack, SatOut
from companion.games.travel.journey.rules import events as ev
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
from companion.games.travel.words import Spellings, Wording, common_template, headed
from companion.language import _, ngettext


def terms(tables: Tables, variant: str) -> dict[str, str]:
    """Give the names that a variant changes, and those of the places outside the chain."""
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


def _fates() -> dict[str, str]:
    return {
        "retired": _("{who} left the party"),
        "left": _("{who} had to be left behind"),
        "imprisoned": _("{who} went to prison"),
        "executed": _("{who} was executed"),
        "dead": _("{who} died"),
    }


def _template(event: ev.JourneyEvent, several: bool) -> str:
    """Find the sentence for an event, or for `several` like it. It names the event's fields."""
    match event:
        case ev.Planned():
            return _("{route} journey. Legs: {count}, {danger}: {level}, coins: {coins}")
        case ev.PlannedExpedition():
            return _("{route} Expedition. {danger}: {level}, coins: {coins}")
        case ev.LengthSet():
            return _("Legs in all: {count}")
        case ev.BecameExpedition():
            return _("The journey becomes an Expedition")
        case ev.LegBegan():
            return _("Leg {number} begins")
        case ev.Setback():
            return _("{cause}: setbacks +{count}, {danger} now {level}")
        case ev.WentWithout():
            return _("{who} went without: handicaps +{count}")
        case ev.OutOfTokens():
            return _("{who}: no {supplies}, so ranged Second Intention damage is +0")
        case ev.FigureChanged():
            return _("{field} changed from {before} to {value}")
        case ev.Arrived():
            return _("The party arrived, with a tally of {tally}")
        case ev.TurnedBack():
            return _("The party gave up and returned, with a tally of {tally}")
        case ev.Joined():
            return _("{who} joined the party")
        case ev.Parted():
            return _fates()[event.fate]
        case ev.Bought():
            return (
                _("{who}: {supplies} +{count} each, coins −{cost}")
                if several
                else _("{who}: {supplies} +{count}, coins −{cost}")
            )
        case ev.Gave():
            return _("{who} gave {other} {supplies}: {count}")
        case ev.BeganFasting():
            return _("{who} will take handicaps rather than spend tokens")
        case ev.StoppedFasting():
            return _("{who} will spend tokens again")
        case ev.SheetChanged():
            return _("{who}: {field} changed from {before} to {value}")
        case ev.FellUnconscious():
            return _("{who} is unconscious")
        case ev.CameRound():
            return _("{who} came round")
        case ev.PickedUp():
            return _("{who} is being carried")
        case ev.Offered():
            return _("Commerce {roll}: {goods}, with {threat} to fear. Minimum Expense: {cost}")
        case ev.Declined():
            return _("The contract was declined")
        case ev.Signed():
            return _("Signed for {goods}: paid {cost}, profit {profit}, time-line {timeline}")
        case ev.SignedIllicit():
            return _(
                "Signed for illicit {goods}: paid {cost}, profit {profit}, time-line {timeline}"
            )
        case ev.Overdue():
            return (
                _("The contracts for {goods} are now late")
                if several
                else _("The contract for {goods} is now late")
            )
        case ev.DeliveredOnTime():
            return _("{goods} delivered on time: coins +{paid}")
        case ev.DeliveredLate():
            return _("{goods} delivered late, with no profit: coins +{paid}")
        case ev.Forfeited():
            return (
                _("The contracts for {goods} are lost, with their expenses")
                if several
                else _("The contract for {goods} is lost, with its expense")
            )
        case ev.Caught():
            return _("Caught with {goods}, and fined {cost}")
        case ev.ChallengeRolled():
            return _("Challenge roll {roll}. Locations: {count}")
        case ev.LocationNamed():
            return _("Location {number} is {name}")
        case ev.LocationNoted():
            return _("Location {number} · {field}: {text}")
        case ev.ObstacleOnEntering():
            return _("Entering {number}: {text}")
        case ev.ObstacleOnLeaving():
            return _("Leaving {number}: {text}")
        case ev.CarriedAlong():
            return _("Carried along: {who}")
        case ev.SideAdded():
            return _("Side location {place} is {name}")
        case ev.Swapped():
            return _("Locations {number} and {other} changed places")
        case ev.Entered():
            return _("{who} entered location {place}")
        case ev.FellBack():
            return _("{who} fell back, and must face every challenge again")
        case ev.Bypassed():
            return _("{who} bypassed location {number}")
        case ev.Advanced():
            return _("{who} advanced beyond the challenges")
        case ev.LeftCombat():
            return _("{who} left combat")
        case ev.Dismissed():
            return _("Nothing more stands in the way")
        case ev.Overcome():
            return _("The Challenge Situation is overcome")
        case ev.NotOvercome():
            return _("The Challenge Situation ended, and nobody overcame it")
        case ev.XpAwarded():
            return _("{count} XP for each traveller")
        case ev.Treated():
            return _("{who} treated {other}: {roll} against {difficulty}, extra recovery {count}")
        case ev.TreatmentFailed():
            return _(
                "{who} could not heal {other}: {roll} against {difficulty}, no handicap recovered"
            )
        case ev.Rested():
            return _("The rest is over: Essence +1 for each who paid a token")
        case ev.Healed():
            return _("{who}: handicaps −{count}")
        case ev.Foraged():
            return _("{who} foraged: {roll} against {difficulty}, {supplies} +{count}")
        case ev.FoundNothing():
            return _("{who} found nothing: {roll} against {difficulty}")
        case ev.TallyCorrected():
            return _("Corrected: {field} from {before} to {value}")
        case ev.PlaceCorrected():
            return _("Corrected: the place of {who} is {place}")
        case ev.ContractCorrected():
            return _("Corrected: {field} for {goods} is {value}")
        case ev.SetbacksWaived():
            return ngettext(
                "Corrected: the next setback doesn't count",
                "Corrected: the next {count} setbacks don't count",
                event.count,
            )
        case _:
            return common_template(event, several)


_MERGED_IN_LOG = (Brought, ev.Overdue, ev.Forfeited, ev.DeliveredOnTime, ev.DeliveredLate)
_MERGED_IN_REPORT = (ev.WentWithout, ev.OutOfTokens, ev.Bought, ev.Healed, SatOut, CameBack)
_GRAVE = (
    ev.WentWithout,
    ev.Overdue,
    ev.DeliveredLate,
    ev.Forfeited,
    ev.FellUnconscious,
    ev.Parted,
    ev.TreatmentFailed,
    ev.ObstacleOnLeaving,
    ev.ObstacleOnEntering,
)


def wording(tables: Tables, state: State) -> Wording:
    names = terms(tables, state.variant)
    # Stored events call the Danger Level "level" where it is the field that changed.
    fields = names | {"level": names["danger"]}
    spellings: Spellings = {
        "field": lambda field: fields.get(field) or label(field),
        "place": lambda place: names.get(place) or place,
    }
    return Wording(_template, names, spellings, _MERGED_IN_LOG, _MERGED_IN_REPORT, _GRAVE)


def obstacle(event: ev.ObstacleOnEntering | ev.ObstacleOnLeaving) -> str:
    return _template(event, False).format(number=event.number, text=event.text)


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
    if who.carried:
        return [_("Unconscious"), _("Carried")]
    return [_("Unconscious")] if who.unconscious else []


def _situation(names: dict[str, str], who: Traveller) -> list[str]:
    facts = helpless(who)
    if who.fasting:
        facts.append(_("Fasting"))
    if who.place != NOWHERE:
        facts.append(names.get(who.place) or _("In location {place}").format(place=who.place))
    return facts


def status(tables: Tables, state: State) -> list[str]:
    names = terms(tables, state.variant)
    totals = _("Legs {legs}, setbacks {setbacks}, {danger} {level}, coins {coins}")
    figures = {"legs": state.legs, "setbacks": state.setbacks, "coins": state.coins}
    return [
        totals.format(level=state.danger, **figures, **names),
        *(" · ".join([sheet(tables, state, who), *_situation(names, who)]) for who in state.party),
        *(headed(contract_title(each), contract_standing(each)) for each in state.contracts),
    ]
