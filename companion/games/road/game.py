"""The Road, as the rest of the app knows it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from typer import Typer

from card_markers import Series, sticker_of
from companion.core.game_type import GameType
from companion.core.refusal import Refusal
from companion.games.road.commands import deck as deck_commands
from companion.games.road.commands import scenario as scenario_commands
from companion.games.road.commands.options import named_deck
from companion.games.road.commands.simulate import simulate
from companion.games.road.controller.decisions import run_turn
from companion.games.road.controller.summary import public_state, summarize
from companion.games.road.deck.amendments import amended_by
from companion.games.road.deck.character_files import FOLDER, CharacterFile
from companion.games.road.deck.file import PRACTICE, parse_deck, practice_deck
from companion.games.road.deck.library import Library
from companion.games.road.deck.stickers import card_for
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.events import Event
from companion.games.road.rules.moves import parse_move
from companion.games.road.rules.prompts import instruction
from companion.games.road.rules.state import State, new_game
from companion.games.road.rules.transition import apply
from companion.games.road.scenarios.shelf import bundled, named_scenario
from companion.games.road.view.lookups.reference import rules_for
from companion.games.road.view.scenario_words import ending_told, meter_view
from companion.games.road.view.story import story
from companion.games.road.view.symbols import meanings
from companion.problem import Problem
from companion.store.pictures import Pictures
from companion.store.versions import VersionedFile


class Road(GameType[Deck, State, Event]):
    kind, title = "road", "The Road"
    state_type, events_type = State, tuple[Event, ...]

    parse = staticmethod(parse_move)
    new_state = staticmethod(new_game)
    amended = staticmethod(amended_by)
    apply = staticmethod(apply)
    turn = staticmethod(run_turn)
    summary = staticmethod(summarize)
    public_state = staticmethod(public_state)
    next_step = staticmethod(instruction)
    meanings = staticmethod(meanings)
    rules_for = staticmethod(rules_for)

    def material(self, text: str) -> Deck:
        return parse_deck(text, "game")

    def named(self, name: str | None, folder: Path) -> Deck:
        return named_deck(name or PRACTICE, folder)

    def replays_alone(self, deck: Deck) -> bool:
        scenario = deck.scenario
        return deck.unofficial and (not scenario.id or bundled().get(scenario.id) == scenario)

    def with_scenario(self, deck: Deck, name: str, folder: Path) -> Deck:
        return replace(deck, scenario=named_scenario(name, folder))

    def heading(self, deck: Deck) -> str:
        return f"{deck.name} (unofficial)" if deck.unofficial else deck.name

    def story(self, deck: Deck, state: State, events: Sequence[Event]) -> list[str]:
        return story(deck, events)

    def status(self, deck: Deck, state: State) -> list[str]:
        gauges = f"Life {state.life}, Energy {state.energy}, Moral {state.moral}"
        meter, end = meter_view(deck, state), ending_told(deck, state)
        more = f", {meter.name} {meter.level}" if meter else ""
        lines = [f"Day {state.day}: {gauges}, Destiny {state.destiny}{more}"]
        return lines + ([f"Ending: {end.title}"] if end else [])

    def card_name(self, marker: int, folder: Path) -> str:
        with suppress(Refusal, Problem):
            sticker = sticker_of(marker)
            if sticker and sticker.series is Series.PRACTICE:
                return card_for(practice_deck(), marker).title
            return card_for(Library(folder).load(), marker).name
        return ""

    def pictures(self, folder: Path) -> Pictures:
        pictures = super().pictures(folder)
        with suppress(Problem):  # with a deck that can't be read, no face has a name
            Learning(pictures, Library(folder)).follow()
        return pictures

    def files(self, folder: Path) -> Iterable[VersionedFile]:
        characters = CharacterFile.matching(folder, f"{FOLDER}/[!.]*.[tT][oO][mM][lL]")
        return [Library(folder), *characters]

    def add_commands(self, road: Typer) -> None:
        road.command()(simulate)
        road.add_typer(deck_commands.app, name="deck")
        road.add_typer(scenario_commands.app, name="scenario")


GAME = Road()
