"""Journeys, as the rest of the app knows it."""

from typer import Typer

from companion.games.travel.campaigns import commands
from companion.games.travel.journey import campaign, words
from companion.games.travel.journey.rules.carry_over import carry_over
from companion.games.travel.journey.rules.events import JourneyEvent
from companion.games.travel.journey.rules.state import State
from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.journey.rules.transition import allow, apply, blanks
from companion.games.travel.journey.symbols import meanings
from companion.games.travel.trip_type import TripType
from companion.language import _
from companion.store.games import GameSummary


class Journeys(TripType[Tables, State]):
    kind, tables_type, state_type = "journey", Tables, State

    events_type, leaving_verbs = tuple[JourneyEvent, ...], ("part", "sitout")
    blanks = staticmethod(blanks)
    allow = staticmethod(allow)
    apply = staticmethod(apply)
    wording = staticmethod(words.wording)
    status = staticmethod(words.status)
    meanings = staticmethod(meanings)
    carry_over = staticmethod(carry_over)
    members = staticmethod(campaign.members)
    account = staticmethod(campaign.account)

    def summary(self, tables: Tables, state: State) -> GameSummary:
        detail = _("Legs {legs}, setbacks {setbacks}")
        detail = detail.format(legs=state.legs, setbacks=state.setbacks)
        return GameSummary.listed_as(state.outcome, words.title(state), detail)

    def add_commands(self, road: Typer) -> None:
        road.add_typer(commands.app, name="campaign")  # it serves Convoy too


GAME = Journeys()
