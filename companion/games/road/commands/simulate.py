"""`road simulate`: let the bot play many games."""

import json
from collections import Counter
from dataclasses import replace
from typing import Annotated

import typer

from companion.core.moves import move
from companion.core.options import DECKS, SCENARIOS, Data, data_folder
from companion.core.progress_bar import progress
from companion.games.road.bot.survey import Survey, Unplayable, assumptions, check, endings
from companion.games.road.commands.options import named_deck
from companion.games.road.deck.file import PRACTICE
from companion.games.road.rules.characters import CHARACTERS, MODES
from companion.games.road.rules.moves import parse_move
from companion.games.road.rules.plot import ending
from companion.games.road.rules.scenario import NO_SCENARIO
from companion.games.road.rules.state import Outcome
from companion.games.road.scenarios.road_types import untyped, with_guessed_types
from companion.games.road.scenarios.shelf import named_scenario

MOST_GAMES = 10_000_000
_MODE_HELP = f"{', '.join(MODES)}. By default, traveller."
_CHARACTER_HELP = f'{", ".join(CHARACTERS)}, or "custom name=… ability=… weakness=… kit=…".'


def simulate(
    context: typer.Context,
    deck: Annotated[str, typer.Option(help=DECKS)] = PRACTICE,
    mode: Annotated[str | None, typer.Option(help=_MODE_HELP)] = None,
    character: Annotated[str, typer.Option(help=_CHARACTER_HELP, show_default=False)] = "",
    scenario: Annotated[str, typer.Option(help=SCENARIOS, show_default=False)] = "",
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    data: Data = None,
) -> None:
    """Let the bot play a deck, and report how often it wins and how it loses."""
    if scenario and (mode is not None or character):
        raise Unplayable("A scenario sets the mode and the character itself")
    folder, mode = data_folder(context, data), "traveller" if mode is None else mode
    told = named_scenario(scenario, folder) if scenario else NO_SCENARIO
    cards = replace(named_deck(deck, folder), scenario=told)
    start = move("scenario", told.id) if scenario else parse_move(f"start {mode} {character}")
    if start is None or len(mode.split()) != 1 or "#" in mode:
        raise Unplayable(f"The modes are {', '.join(MODES)}")
    check(cards, start)
    survey = Survey()
    played, told_ends = endings(with_guessed_types(cards), start, games, seed), Counter[str]()
    with progress("Playing", stays=True) as report_share:
        for end in played:
            survey.add(end)
            told_ends.update(each.id for each in [ending(told, end)] if each)
            report_share(survey.games / games)
    causes = [
        o.value for o in Outcome if o is not Outcome.WON and (scenario or o is not Outcome.STORY)
    ]
    days = range(1, told.limits.days + 1)
    rate, notes = survey.win_rate, assumptions(cards)
    if untyped(cards):
        notes.append("Some Road cards have no type, so it is guessed from their lines")
    who = end.character.name if end.character else None
    if as_json:
        report = {
            "deck": cards.name,
            "unofficial": cards.unofficial,
            "mode": end.mode,
            "character": who,
            "seed": seed,
            "games": games,
            "wins": survey.wins,
            "win_rate": rate.share,
            "interval": [round(rate.low, 4), round(rate.high, 4)],
            "causes": {cause: survey.causes[cause] for cause in causes},
            "days": {day: survey.days[day] for day in days},
            "assumptions": notes,
        }
        if scenario:
            report |= {
                "scenario": told.id,
                "endings": {e.id: told_ends[e.id] for e in told.endings},
            }
        print(json.dumps(report))
        return
    name = f"{cards.name} (unofficial)" if cards.unofficial else cards.name
    print(", ".join(filter(None, (name, str(told.title), end.mode, who, f"seed {seed}"))))
    print(*_in_words(survey, causes, days), *(f"{note}." for note in notes), sep="\n")


def _in_words(survey: Survey, causes: list[str], days: range) -> list[str]:
    share, low, high = survey.win_rate

    def row(label: str, count: int) -> str:
        return f"  {label:<12}{count:>9,}{count / survey.games:>8.1%}"

    return [
        f"Won {survey.wins:,} of {survey.games:,}: {share:.1%}"
        f" (95% interval {low:.1%} to {high:.1%})",
        "Defeats by cause",
        *(row(cause, survey.causes[cause]) for cause in causes),
        "Defeats by day",
        *(row(f"day {day}", survey.days[day]) for day in days),
    ]
