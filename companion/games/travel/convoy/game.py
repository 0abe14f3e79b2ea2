"""Convoy, as the rest of the app knows it."""

from companion.games.travel.convoy import campaign, describe, words
from companion.games.travel.convoy.rules.carry_over import carry_over
from companion.games.travel.convoy.rules.events import ConvoyEvent
from companion.games.travel.convoy.rules.state import State
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.convoy.rules.transition import allow, apply, blanks
from companion.games.travel.convoy.symbols import meanings
from companion.games.travel.trip_type import TripType
from companion.games.travel.words import Wording
from companion.store.games import GameSummary


class Convoy(TripType[Tables, State]):
    kind, tables_type, state_type = "convoy", Tables, State

    events_type, leaving_verbs = tuple[ConvoyEvent, ...], ("drop", "sitout")
    blanks = staticmethod(blanks)
    allow = staticmethod(allow)
    apply = staticmethod(apply)
    status = staticmethod(describe.status)
    meanings = staticmethod(meanings)
    carry_over = staticmethod(carry_over)
    members = staticmethod(campaign.members)
    account = staticmethod(campaign.account)

    def wording(self, tables: Tables, state: State) -> Wording:
        return words.WORDING

    def summary(self, tables: Tables, state: State) -> GameSummary:
        return GameSummary.listed_as(state.outcome, self.title, describe.totals(state))


GAME = Convoy()
