"""A campaign: the stored trips that bear its name. Nothing else is kept of it."""

from itertools import pairwise
from typing import Any, NamedTuple, Self, cast

from companion.core.controller import read_moves
from companion.core.game_type import Played, game_types
from companion.core.moves import move, words_of
from companion.games.travel.campaigns.account import Member
from companion.games.travel.events import Event
from companion.games.travel.rules import named, same_name, tidy
from companion.games.travel.trip_type import TripType
from companion.language import _
from companion.problem import Problem
from companion.store.games import Store, short_line
from companion.store.rewinds import standing_moves
from companion.store.shelves import Listed


class Campaign(NamedTuple):
    store: Store
    kind: str
    name: str
    simulated: bool = False  # demos have campaigns of their own

    @classmethod
    def of(cls, store: Store, game: int) -> Self | None:
        trip = store.listed(game)
        return cls(store, trip.kind, trip.campaign, trip.simulated) if trip.campaign else None

    @classmethod
    def begin(cls, store: Store, game: int, name: str) -> Self:
        """Begin a campaign with a stored trip as its first."""
        trip = store.listed(game)
        name = free_name(store, name, simulated=trip.simulated)
        store.set_campaign([game], name)
        return cls(store, trip.kind, name, trip.simulated)

    def renamed(self, name: str) -> Self:
        """Deleted trips take the name too, so that they come back to their place."""
        name = free_name(self.store, name, simulated=self.simulated, own=self.name)
        if trips := self._stored():
            self.store.set_campaign([trip.id for trip in trips], name)
        return self._replace(name=name)

    @property
    def rules(self) -> TripType[Any, Any]:
        return cast(TripType[Any, Any], game_types()[self.kind])

    def _stored(self) -> list[Listed]:
        found = self.store.in_campaign(self.name, simulated=self.simulated)
        return [trip for trip in found if trip.kind == self.kind]

    @property
    def trips(self) -> list[Listed]:
        return [trip for trip in self._stored() if not trip.deleted]

    @property
    def latest(self) -> Listed | None:
        """The trip that the next one starts from, once it is over."""
        return last_kept(self.trips)

    def past(self, trip: Listed) -> list[Played[Any, Event]]:
        return self._turns(trip, 1, self.store.game(trip.id).head)

    def state(self, trip: Listed, *, first: bool = False) -> Any:
        turn = 1 if first else self.store.game(trip.id).head
        return self._turns(trip, turn, turn)[-1].state

    def members(self) -> list[Member]:
        """List who could go on the next trip: those of the latest, then all who are absent."""
        rules, found = self.rules, dict[str, Member]()
        for trip in (each for each in self.trips if not each.abandoned):
            self._follow_absences(trip, found)
        latest = rules.members(self.state(self.latest)) if self.latest else []
        return latest + [each for each in found.values() if not named(each.name, latest)]

    def _follow_absences(self, trip: Listed, absent: dict[str, Member]) -> None:
        """Trips stored before 0.3.0 don't list who has left, so the sheets come from the moves."""
        rules, stored = self.rules, self.store.game(trip.id)
        entries = standing_moves(self.store.turns(trip.id, 1, stored.head))
        for before, entry in pairwise(entries):
            verb, *args = words_of(entry.line)
            if verb != "narrate" and args[:1] != ["absent"]:
                for word in args:  # whoever a move names is there
                    absent.pop(word.casefold(), None)
            if verb in rules.leaving_verbs:
                state = read_moves(rules, [before])[0].state
                after, _events = rules.apply(rules.material(stored.deck), state, move(verb, *args))
                if member := named(args[0], rules.members(after)):
                    absent[member.name.casefold()] = member

    def _turns(self, trip: Listed, first: int, last: int) -> list[Played[Any, Event]]:
        return read_moves(self.rules, standing_moves(self.store.turns(trip.id, first, last)))


def last_kept(trips: list[Listed]) -> Listed | None:
    """Find the last trip that wasn't abandoned. An abandoned one hands nothing on."""
    return next((trip for trip in reversed(trips) if not trip.abandoned), None)


def campaigns(store: Store, *, simulated: bool = False) -> list[Campaign]:
    """List the campaigns, with the one played last first."""
    lines = store.campaigns(simulated=simulated)
    return [Campaign(store, line.kind, line.name, simulated) for line in lines if line.games]


def free_name(store: Store, name: str, *, simulated: bool, own: str = "") -> str:
    """Tidy a name, and refuse one that is taken: two campaigns of one name would become one."""
    if not (name := short_line(tidy(name))):
        raise Problem(_("A campaign needs a name"))
    for other in store.campaigns(simulated=simulated):
        if other.name != own and same_name(other.name, name):
            taken = _("There is a campaign called {name} already")
            hidden = _("The deleted trips of another campaign keep the name {name}")
            raise Problem((taken if other.games else hidden).format(name=other.name))
    return name
