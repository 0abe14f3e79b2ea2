"""A campaign's story, a chapter for each trip. It is told afresh from the stored trips."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from babel.dates import format_date

from companion.games.travel.campaigns.account import Passage, prose
from companion.games.travel.campaigns.campaign import Campaign, last_kept
from companion.language import _, ngettext, spoken
from companion.store.shelves import Listed


class Chapter(NamedTuple):
    heading: str
    remarks: str  # its date, and whatever sets it apart from the others
    story: list[Passage]
    standing_heading: str
    standing: list[Passage]


def day_of(trip: Listed, style: str = "d MMMM y") -> str:
    return trip.date and format_date(date.fromisoformat(trip.date), style, spoken())


def progress(trips: Sequence[Listed]) -> str:
    """Sum up a campaign, as in "3 trips · 2 Jan 2026"."""
    count = ngettext("{count} trip", "{count} trips", len(trips)).format(count=len(trips))
    latest = last_kept(list(trips))
    going = _("one is under way") if latest and not latest.outcome else ""
    day = day_of(max(trips, key=lambda trip: trip.date), "d MMM y") if trips else ""
    return " · ".join(filter(None, (count, going, day)))


def chapter(campaign: Campaign, trips: list[Listed], at: int) -> Chapter:
    rules, trip = campaign.rules, trips[at]
    past = campaign.past(trip)
    told = rules.account(rules.material(campaign.store.game(trip.id).deck), past)
    remarks = [day_of(trip)]
    if trip.abandoned:
        remarks.append(_("This trip was abandoned, so nothing carries over from it"))
    elif not trip.outcome:
        remarks.append(_("This trip is still under way"))
    brought = [
        each.move for each in past if each.move.verb == "bring" and each.move.args[0] != "absent"
    ]
    before = last_kept(trips[:at])
    if before and brought != rules.carry_over(campaign.state(before)):
        changed = _("It no longer follows from trip {number}, as earlier trips were changed later")
        remarks.append(changed.format(number=trips.index(before) + 1))
    elif brought and not before:
        remarks.append(_("It carries on from a trip that has since been deleted or abandoned"))
    story = [Passage("", told.opening), *told.road, Passage("", told.ending)]
    title = trip.name or told.title
    heading = _("Trip {number}: {title}") if title else _("Trip {number}")
    return Chapter(
        heading.format(number=at + 1, title=title),
        prose(remarks),
        [passage for passage in story if passage.text],
        _("At the end") if trip.outcome else _("As things stand"),
        told.standing,
    )
