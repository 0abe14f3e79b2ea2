"""What happened in a move of Convoy, as data.

The tags and the names of fields are stored with games: changing one needs a migration.
"""

from companion.games.travel.events import CommonEvent, Event


class _About(Event, frozen=True):
    who: str


class _AboutUnit(Event, frozen=True):
    unit: str


class _Pair(Event, frozen=True):
    who: str
    unit: str


class _Note(Event, frozen=True):
    name: str
    topic: str
    text: str


class _Roll(_About, frozen=True):
    wins: int
    level: int
    assist: int | None = None  # the wins that an assist added or took away
    rolled: int | None = None  # the wins before that assist


class _Destiny(Event, frozen=True):
    face: int


class Formed(Event, frozen=True, tag="formed"):
    pass


class Ended(Event, frozen=True, tag="ended"):
    miles: int
    time: int  # minutes


class Joined(_About, frozen=True, tag="joined"):
    pass


class UnitAdded(_AboutUnit, frozen=True, tag="added"):
    kind: str
    comfortable: int
    emergency: int


class Dropped(Event, frozen=True, tag="dropped"):
    name: str


class Seated(_Pair, frozen=True, tag="seated"):
    pass


class TookHelm(_Pair, frozen=True, tag="helm"):
    pass


class OnFoot(_About, frozen=True, tag="on foot"):
    pass


class Hitched(_Pair, frozen=True, tag="hitched"):
    pass


class Led(_Pair, frozen=True, tag="led"):
    pass


class Unhitched(_Pair, frozen=True, tag="unhitched"):
    pass


class BecameCrowded(_AboutUnit, frozen=True, tag="crowded"):
    pass


class BecameComfortable(_AboutUnit, frozen=True, tag="comfortable"):
    pass


class Waited(Event, frozen=True, tag="waited"):
    time: int  # minutes


class Drove(Event, frozen=True, tag="drove"):
    miles: int
    time: int  # minutes


class CrowdedTooLong(_AboutUnit, frozen=True, tag="cramped"):
    time: int  # minutes


class FuelUsed(Event, frozen=True, tag="burnt"):
    cp: int  # hundredths of a CP


class NeedsCharging(_AboutUnit, frozen=True, tag="drained"):
    pass


class FuelSettled(Event, frozen=True, tag="settled"):
    cp: int  # hundredths of a CP


class FuelRulesOn(Event, frozen=True, tag="fuel on"):
    pass


class FuelRulesOff(Event, frozen=True, tag="fuel off"):
    pass


class FuelChosen(_AboutUnit, frozen=True, tag="powered"):
    fuel: str


class RateSet(Event, frozen=True, tag="rate"):
    fuel: str
    rate: int


class OwnRateSet(_AboutUnit, frozen=True, tag="own rate"):
    fuel: str
    rate: int


class HandlingSet(_AboutUnit, frozen=True, tag="handling"):
    reason: str
    change: int


class Stayed(_About, frozen=True, tag="staying"):
    pass


class Rejoined(_About, frozen=True, tag="rejoined"):
    pass


class SkillSet(_About, frozen=True, tag="skilled"):
    skill: str
    attribute: str
    points: int


class SkillRemoved(_About, frozen=True, tag="unskilled"):
    skill: str


class Noted(_Note, frozen=True, tag="noted"):
    pass


class NoteRemoved(_Note, frozen=True, tag="struck out"):
    pass


class AttributeCheck(_About, frozen=True, tag="called"):
    attribute: str
    level: int


class SkillCheck(_About, frozen=True, tag="called on"):
    skill: str
    level: int


class CombatRoll(_About, frozen=True, tag="fighting"):
    pass


class Fought(_About, frozen=True, tag="fought"):
    wins: int
    assist: int | None = None  # the wins that an assist added or took away
    rolled: int | None = None  # the wins before that assist


class Waived(_About, frozen=True, tag="waived"):
    why: str


class BonusSet(_About, frozen=True, tag="bonus"):
    change: int


class DiceThrown(Event, frozen=True, tag="dice"):
    faces: str


class Assisted(_About, frozen=True, tag="assisted"):
    wins: int
    level: int
    change: int


class Passed(_Roll, frozen=True, tag="passed"):
    pass


class Failed(_Roll, frozen=True, tag="failed"):
    pass


class Unhurt(_About, frozen=True, tag="unhurt"):
    pass


class Injured(_About, frozen=True, tag="injured"):
    injury: str
    source: str = ""  # the cause that the narrator gave


class Healed(_About, frozen=True, tag="healed"):
    injury: str


class Killed(_About, frozen=True, tag="killed"):
    pass


class DestinyRolled(_Destiny, frozen=True, tag="destiny"):
    pass


class BestDestiny(_Destiny, frozen=True, tag="best destiny"):
    pass


class WorstDestiny(_Destiny, frozen=True, tag="worst destiny"):
    pass


class Damaged(_AboutUnit, frozen=True, tag="damaged"):
    part: str
    effect: str
    level: int


class RepairBegan(_Pair, frozen=True, tag="repairing"):
    part: str


class Repaired(_AboutUnit, frozen=True, tag="repaired"):
    part: str


class Attacked(_AboutUnit, frozen=True, tag="attacked"):
    wins: int


class Fled(_AboutUnit, frozen=True, tag="fled"):
    pass


class AnimalReturned(_AboutUnit, frozen=True, tag="recovered"):
    pass


class Crashed(_AboutUnit, frozen=True, tag="crashed"):
    level: int


class CrashedFatally(_AboutUnit, frozen=True, tag="wrecked"):
    level: int


class UnharmedInCrash(_AboutUnit, frozen=True, tag="unharmed in the crash"):
    pass


class HarmedInCrash(_AboutUnit, frozen=True, tag="harmed in the crash"):
    pass


class LostInCrash(_AboutUnit, frozen=True, tag="lost in the crash"):
    pass


class RollsDropped(Event, frozen=True, tag="skipped"):
    count: int


class ScoreCorrected(_About, frozen=True, tag="fixed score"):
    attribute: str
    value: int


class CapacityCorrected(_AboutUnit, frozen=True, tag="fixed capacity"):
    comfortable: int
    emergency: int


class DeathCorrected(_About, frozen=True, tag="fixed alive"):
    pass


class TimeCorrected(Event, frozen=True, tag="fixed time"):
    time: int  # minutes


class MilesCorrected(Event, frozen=True, tag="fixed miles"):
    miles: int


class FuelCorrected(Event, frozen=True, tag="fixed fuel"):
    cp: int  # hundredths of a CP


ConvoyEvent = (
    CommonEvent
    | Formed
    | Ended
    | Joined
    | UnitAdded
    | Dropped
    | Seated
    | TookHelm
    | OnFoot
    | Hitched
    | Led
    | Unhitched
    | BecameCrowded
    | BecameComfortable
    | Waited
    | Drove
    | CrowdedTooLong
    | FuelUsed
    | NeedsCharging
    | FuelSettled
    | FuelRulesOn
    | FuelRulesOff
    | FuelChosen
    | RateSet
    | OwnRateSet
    | HandlingSet
    | Stayed
    | Rejoined
    | SkillSet
    | SkillRemoved
    | Noted
    | NoteRemoved
    | AttributeCheck
    | SkillCheck
    | CombatRoll
    | Fought
    | Waived
    | BonusSet
    | DiceThrown
    | Assisted
    | Passed
    | Failed
    | Unhurt
    | Injured
    | Healed
    | Killed
    | DestinyRolled
    | BestDestiny
    | WorstDestiny
    | Damaged
    | RepairBegan
    | Repaired
    | Attacked
    | Fled
    | AnimalReturned
    | Crashed
    | CrashedFatally
    | UnharmedInCrash
    | HarmedInCrash
    | LostInCrash
    | RollsDropped
    | ScoreCorrected
    | CapacityCorrected
    | DeathCorrected
    | TimeCorrected
    | MilesCorrected
    | FuelCorrected
)
