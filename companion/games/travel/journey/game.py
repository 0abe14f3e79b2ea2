"""Journeys, as the rest of the app knows it."""

from companion.games.travel.journey import words
from companion.games.travel.journey.rules.state import State
from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.journey.rules.transition import allow, apply
from companion.games.travel.journey.symbols import meanings
from companion.games.travel.trip_type import TripType
from companion.language import _
from companion.store.games import Standing


class Journeys(TripType[Tables, State]):
    kind, tables_type, state_type = "journey", Tables, State

    allow = staticmethod(allow)
    apply = staticmethod(apply)
    story = staticmethod(words.story)
    status = staticmethod(words.status)
    meanings = staticmethod(meanings)

    def standing(self, tables: Tables, state: State) -> Standing:
        detail = _("Legs {legs}, setbacks {setbacks}")
        detail = detail.format(legs=state.legs, setbacks=state.setbacks)
        return Standing.listed_as(state.outcome, words.title(state), detail)


GAME = Journeys()
