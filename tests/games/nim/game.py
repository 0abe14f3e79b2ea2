"""A tiny game: take one to three matches from the heap, until none is left."""

from msgspec import Struct

from companion.core.game_type import GameType
from companion.core.refusal import Refusal
from companion.store.games import GameSummary


class State(Struct, frozen=True):
    matches: int = 0
    started: bool = False


class Nim(GameType):
    kind, title = "nim", "Nim"
    state_type, events_type = State, tuple[int, ...]  # an event is how many were taken

    def material(self, text):
        return None

    def apply(self, material, state, move):
        match move:
            case ("nim", ()) if not state.started:
                return State(7, started=True), []
            case ("take", ("1" | "2" | "3" as count,)) if int(count) <= state.matches:
                return State(state.matches - int(count), started=True), [int(count)]
        raise Refusal("Take one to three of the matches that are left")

    def summary(self, material, state):
        outcome = "won" if state.started and not state.matches else ""
        return GameSummary.listed_as(outcome, self.title, *self.status(material, state))

    def story(self, material, state, events):
        return [f"You take {count}" for count in events]

    def status(self, material, state):
        return [f"{state.matches} left"]


GAME = Nim()
