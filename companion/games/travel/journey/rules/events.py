"""What happened in a move of Journeys, as data.

The tags and the names of fields are stored with games: changing one needs a migration.
"""

from companion.games.travel.events import CommonEvent, Event


class _Plan(Event, frozen=True):
    route: str
    count: int
    level: int
    coins: int


class _About(Event, frozen=True):
    who: str


class _Length(Event, frozen=True):
    count: int


class _End(Event, frozen=True):
    tally: int


class _Figure(Event, frozen=True):
    field: str
    before: int
    value: int


class _Goods(Event, frozen=True):
    goods: str


class _Signing(_Goods, frozen=True):
    cost: int
    profit: int
    timeline: int


class _Delivery(_Goods, frozen=True):
    paid: int


class _Obstacle(Event, frozen=True):
    number: int
    text: str


class _Step(Event, frozen=True):
    """`who` has the names of all who move together."""

    who: str
    place: str


class _Care(_About, frozen=True):
    other: str
    roll: str
    difficulty: int
    count: int


class _Forage(_About, frozen=True):
    roll: str
    difficulty: int
    count: int


class Planned(_Plan, frozen=True, tag="planned"):
    pass


class PlannedExpedition(_Plan, frozen=True, tag="expedition"):
    pass


class LengthSet(_Length, frozen=True, tag="length"):
    pass


class BecameExpedition(_Length, frozen=True, tag="no length"):
    pass


class LegBegan(Event, frozen=True, tag="leg"):
    number: int


class Setback(Event, frozen=True, tag="setback"):
    count: int
    cause: str
    level: int


class WentWithout(_About, frozen=True, tag="starved"):
    count: int


class OutOfTokens(_About, frozen=True, tag="rationing"):
    pass


class FigureChanged(_Figure, frozen=True, tag="changed"):
    pass


class Arrived(_End, frozen=True, tag="arrived"):
    pass


class TurnedBack(_End, frozen=True, tag="returned"):
    pass


class Joined(_About, frozen=True, tag="joined"):
    pass


class Parted(_About, frozen=True, tag="parted"):
    fate: str


class Bought(_About, frozen=True, tag="bought"):
    count: int
    cost: int


class Gave(_About, frozen=True, tag="gave"):
    other: str
    count: int


class BeganFasting(_About, frozen=True, tag="fasting"):
    pass


class StoppedFasting(_About, frozen=True, tag="eating"):
    pass


class SheetChanged(_About, frozen=True, tag="marked"):
    field: str
    before: int
    value: int


class FellUnconscious(_About, frozen=True, tag="down"):
    pass


class CameRound(_About, frozen=True, tag="up"):
    pass


class PickedUp(_About, frozen=True, tag="carried"):
    pass


class Offered(Event, frozen=True, tag="offered"):
    roll: str
    goods: str
    threat: str
    cost: int


class Declined(Event, frozen=True, tag="declined"):
    pass


class Signed(_Signing, frozen=True, tag="signed"):
    pass


class SignedIllicit(_Signing, frozen=True, tag="signed illicit"):
    pass


class Overdue(_Goods, frozen=True, tag="overdue"):
    pass


class DeliveredOnTime(_Delivery, frozen=True, tag="on time"):
    pass


class DeliveredLate(_Delivery, frozen=True, tag="late"):
    pass


class Forfeited(_Goods, frozen=True, tag="forfeited"):
    pass


class Caught(_Goods, frozen=True, tag="caught"):
    cost: int


class ChallengeRolled(Event, frozen=True, tag="challenge"):
    roll: str
    count: int


class LocationNamed(Event, frozen=True, tag="named"):
    number: int
    name: str


class LocationNoted(Event, frozen=True, tag="noted"):
    number: int
    field: str
    text: str


class ObstacleOnEntering(_Obstacle, frozen=True, tag="entering"):
    pass


class ObstacleOnLeaving(_Obstacle, frozen=True, tag="leaving"):
    pass


class CarriedAlong(_About, frozen=True, tag="borne"):
    pass


class SideAdded(Event, frozen=True, tag="side"):
    place: str
    name: str


class Swapped(Event, frozen=True, tag="swapped"):
    number: int
    other: int


class Entered(_Step, frozen=True, tag="entered"):
    pass


class FellBack(_Step, frozen=True, tag="fell back"):
    pass


class Bypassed(_Step, frozen=True, tag="bypassed"):
    number: int


class Advanced(_Step, frozen=True, tag="advanced"):
    pass


class LeftCombat(_Step, frozen=True, tag="left"):
    pass


class Dismissed(Event, frozen=True, tag="dismissed"):
    pass


class Overcome(Event, frozen=True, tag="overcome"):
    pass


class NotOvercome(Event, frozen=True, tag="not overcome"):
    pass


class XpAwarded(Event, frozen=True, tag="xp"):
    count: int


class Treated(_Care, frozen=True, tag="treated"):
    pass


class TreatmentFailed(_Care, frozen=True, tag="botched"):
    pass


class Rested(Event, frozen=True, tag="rested"):
    pass


class Healed(_About, frozen=True, tag="healed"):
    count: int


class Foraged(_Forage, frozen=True, tag="foraged"):
    pass


class FoundNothing(_Forage, frozen=True, tag="found nothing"):
    pass


class TallyCorrected(_Figure, frozen=True, tag="fixed"):
    pass


class PlaceCorrected(_About, frozen=True, tag="fixed place"):
    place: str


class ContractCorrected(_Goods, frozen=True, tag="fixed contract"):
    field: str
    value: int


class SetbacksWaived(Event, frozen=True, tag="waived"):
    count: int


JourneyEvent = (
    CommonEvent
    | Planned
    | PlannedExpedition
    | LengthSet
    | BecameExpedition
    | LegBegan
    | Setback
    | WentWithout
    | OutOfTokens
    | FigureChanged
    | Arrived
    | TurnedBack
    | Joined
    | Parted
    | Bought
    | Gave
    | BeganFasting
    | StoppedFasting
    | SheetChanged
    | FellUnconscious
    | CameRound
    | PickedUp
    | Offered
    | Declined
    | Signed
    | SignedIllicit
    | Overdue
    | DeliveredOnTime
    | DeliveredLate
    | Forfeited
    | Caught
    | ChallengeRolled
    | LocationNamed
    | LocationNoted
    | ObstacleOnEntering
    | ObstacleOnLeaving
    | CarriedAlong
    | SideAdded
    | Swapped
    | Entered
    | FellBack
    | Bypassed
    | Advanced
    | LeftCombat
    | Dismissed
    | Overcome
    | NotOvercome
    | XpAwarded
    | Treated
    | TreatmentFailed
    | Rested
    | Healed
    | Foraged
    | FoundNothing
    | TallyCorrected
    | PlaceCorrected
    | ContractCorrected
    | SetbacksWaived
)
