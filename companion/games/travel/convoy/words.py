"""What happens to a convoy, in words."""

from collections.abc import Sequence

from companion.games.travel.convoy.names import skill_name, topic_name
from companion.games.travel.convoy.rules import events as ev
from companion.games.travel.events import Brought, CameBack, Event, SatOut
from companion.games.travel.words import Line, Report, Wording, common_template, signed
from companion.language import _


def _with_assist(roll: ev.Passed | ev.Failed | ev.Fought) -> str:
    if roll.assist is None:
        return ""
    return " " + _("({rolled} before the assist of {change})").format(
        rolled=roll.rolled, change=signed(roll.assist)
    )


def _template(event: ev.ConvoyEvent, several: bool) -> str:
    """Find the sentence for an event, or for `several` like it. It names the event's fields."""
    match event:
        case ev.Formed():
            return _("The convoy forms")
        case ev.Ended():
            return _("The trip ended after {miles} and {time}")
        case ev.Joined():
            return _("{who} joined, on foot")
        case ev.UnitAdded():
            return _("{unit} joined: {kind}, seats {comfortable}, max {emergency}")
        case ev.Dropped():
            return _("{name} left the convoy")
        case ev.Seated():
            return _("{who} took a seat: {unit}")
        case ev.TookHelm():
            return _("{who} took the helm: {unit}")
        case ev.OnFoot():
            return _("{who}: on foot")
        case ev.Hitched():
            return _("{who} tows {unit}")
        case ev.Led():
            return _("{who} leads {unit}")
        case ev.Unhitched():
            return _("{who} let go of {unit}")
        case ev.BecameCrowded():
            return _("{unit} is over its comfortable capacity")
        case ev.BecameComfortable():
            return _("{unit} is comfortable again")
        case ev.Waited():
            return _("{time} passed")
        case ev.Drove():
            return _("Travelled {miles} in {time}")
        case ev.CrowdedTooLong():
            return _("{unit} has been crowded for {time}: passengers check STR")
        case ev.FuelUsed():
            return _("Fuel used: {cp}")
        case ev.NeedsCharging():
            return _("{unit} needs charging, which is scarce outside cities")
        case ev.FuelSettled():
            return _("Fuel of {cp} is for the narrator to settle")
        case ev.FuelRulesOn():
            return _("The fuel rules apply")
        case ev.FuelRulesOff():
            return _("The fuel rules don't apply")
        case ev.FuelChosen():
            return _("{unit}: {fuel}")
        case ev.RateSet():
            return _("{fuel}: {rate} CP for 100 miles")
        case ev.OwnRateSet():
            return _("{unit}: {fuel}, {rate} CP for 100 miles")
        case ev.HandlingSet():
            return (
                _("{unit}: {change}d6 on ride/pilot rolls, for its {reason}")
                if event.change
                else _("{unit}: no bonus or penalty for its {reason}")
            )
        case ev.Stayed():
            return _("Staying behind: {who}") if several else _("{who} stays behind")
        case ev.Rejoined():
            return (
                _("Travelling with the others again: {who}")
                if several
                else _("{who} travels with the others again")
            )
        case ev.SkillSet():
            return _("{who}: {skill} {points}, rolled with {attribute}")
        case ev.SkillRemoved():
            return _("{who} no longer has {skill}")
        case ev.Noted():
            return _("{name}, {topic}: {text}")
        case ev.NoteRemoved():
            return _("{name}, {topic}: nothing")
        case ev.AttributeCheck():
            return _("{who} checks {attribute} at CL {level}")
        case ev.SkillCheck():
            return _("{who} checks {skill} at CL {level}")
        case ev.CombatRoll():
            return _("{who} makes a combat roll")
        case ev.Fought():
            return _("The combat roll of {who}: wins {wins}") + _with_assist(event)
        case ev.Waived():
            return _("No {why} penalty on this roll of {who}")
        case ev.BonusSet():
            return _("{who}: {change}d6 on this roll")
        case ev.DiceThrown():
            return _("The die shows {faces}") if event.faces.isdecimal() else _("Dice show {faces}")
        case ev.Assisted():
            return _("{who} assisted: wins {wins} at CL {level}, so {change} to the wins")
        case ev.Passed():
            return _("{who} passed: wins {wins} at CL {level}") + _with_assist(event)
        case ev.Failed():
            return _("{who} failed: wins {wins} at CL {level}") + _with_assist(event)
        case ev.Unhurt():
            return _("Unhurt: {who}") if several else _("{who} is unhurt")
        case ev.Injured():
            return _("{who}: {injury} ({source})") if event.source else _("{who}: {injury}")
        case ev.Healed():
            return _("{who}: {injury} healed")
        case ev.Killed():
            return _("Dead: {who}")
        case ev.DestinyRolled():
            return _("Destiny roll: {face} (high is good)")
        case ev.BestDestiny():
            return _("Destiny roll: {face}, critically good")
        case ev.WorstDestiny():
            return _("Destiny roll: {face}, critically bad")
        case ev.Damaged():
            return _("{unit}, damage to {part}: {effect}, repair at CL {level}")
        case ev.RepairBegan():
            return _("{who} works on {unit}: {part}")
        case ev.Repaired():
            return _("{unit}: {part} repaired")
        case ev.Attacked():
            return _("{unit} is attacked. Wins: {wins}")
        case ev.Fled():
            return _("{unit} fled to a safe distance")
        case ev.AnimalReturned():
            return _("{unit} is back")
        case ev.Crashed():
            return _("{unit} crashed: all aboard check REF at CL {level}")
        case ev.CrashedFatally():
            return _("{unit} crashed, and nobody could survive it")
        case ev.UnharmedInCrash():
            return _("{unit} came through the crash unharmed")
        case ev.HarmedInCrash():
            return _("The crash harmed {unit}")
        case ev.LostInCrash():
            return _("{unit} was lost in the crash")
        case ev.RollsDropped():
            return _("Corrected: rolls dropped: {count}")
        case ev.ScoreCorrected():
            return _("Corrected: {who} has {attribute} {value}")
        case ev.CapacityCorrected():
            return _("Corrected: {unit} seats {comfortable}, max {emergency}")
        case ev.DeathCorrected():
            return _("Corrected: {who} is alive")
        case ev.TimeCorrected():
            return _("Corrected: the time is {time}")
        case ev.MilesCorrected():
            return _("Corrected: the distance is {miles}")
        case ev.FuelCorrected():
            return _("Corrected: the fuel to settle is {cp}")
        case _:
            return common_template(event, several)


WORDING = Wording(
    _template,
    terms={},
    spellings={"skill": skill_name, "topic": topic_name},
    merged_in_log=(Brought,),
    merged_in_report=(
        ev.Healed,
        ev.Injured,
        ev.Unhurt,
        ev.Killed,
        ev.OnFoot,
        ev.Stayed,
        ev.Rejoined,
        SatOut,
        CameBack,
    ),
    grave=(ev.Injured, ev.Killed, ev.Damaged, ev.CrashedFatally, ev.LostInCrash),
)


def round_of_rolls(events: Sequence[Event]) -> Report | None:
    """Tell several checks at once by their outcome, with the injuries first."""
    rolled = [each for each in events if isinstance(each, ev.Passed | ev.Failed)]
    if len(rolled) < 2:
        return None
    harm = [each for each in events if isinstance(each, ev.Injured | ev.Unhurt)]
    harm.sort(key=lambda each: each.injury if isinstance(each, ev.Injured) else "")
    report = WORDING.report(harm)
    lines = sorted(report.lines, key=lambda line: not line.grave)
    failed = {each.who for each in rolled if isinstance(each, ev.Failed)}
    if spared := dict.fromkeys(each.who for each in rolled if each.who not in failed):
        lines.append(Line(_("Passed: {names}").format(names=", ".join(spared))))
    return Report(tuple(lines), report.gist)


def result(events: Sequence[Event]) -> str:
    """Tell how a turn's roll came out, if it had just one."""
    rolled = [each for each in events if isinstance(each, ev.Passed | ev.Failed | ev.Fought)]
    return WORDING.sentence(*rolled) if len(rolled) == 1 else ""
