"""`road simulate`: let the bot play many games."""

import json
from typing import Annotated

import typer

from companion.core.options import DECKS, Data, data_folder
from companion.games.road.bot.survey import Survey, Unplayable, assumptions, check, endings
from companion.games.road.commands.options import named_deck
from companion.games.road.deck.file import PRACTICE
from companion.games.road.rules.characters import CHARACTERS, MODES
from companion.games.road.rules.moves import parse_move
from companion.games.road.rules.state import LAST_DAY, Outcome

MOST_GAMES = 10_000_000
_CAUSES = [outcome.value for outcome in Outcome if outcome is not Outcome.WON]
_CHARACTER_HELP = f'{", ".join(CHARACTERS)}, or "custom name=… ability=… weakness=… kit=…".'


def simulate(
    context: typer.Context,
    deck: Annotated[str, typer.Option(help=DECKS)] = PRACTICE,
    mode: Annotated[str, typer.Option(help=f"{', '.join(MODES)}.")] = "traveller",
    character: Annotated[str, typer.Option(help=_CHARACTER_HELP, show_default=False)] = "",
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    data: Data = None,
) -> None:
    """Let the bot play a deck, and report how often it wins and how it loses."""
    from rich.console import Console
    from rich.progress import track

    cards, start = (
        named_deck(deck, data_folder(context, data)),
        parse_move(f"start {mode} {character}"),
    )
    if start is None or len(mode.split()) != 1 or "#" in mode:
        raise Unplayable(f"The modes are {', '.join(MODES)}")
    check(cards, start)
    survey = Survey()
    played = endings(cards, start, games, seed)
    for end in track(played, "Playing", games, console=Console(stderr=True)):
        survey.add(end)
    rate, notes = survey.win_rate, assumptions(cards)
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
            "causes": {cause: survey.causes[cause] for cause in _CAUSES},
            "days": {day: survey.days[day] for day in range(1, LAST_DAY + 1)},
            "assumptions": notes,
        }
        print(json.dumps(report))
        return
    name = cards.name + " (unofficial)" * cards.unofficial
    print(", ".join(filter(None, (name, end.mode, who, f"seed {seed}"))))
    print(*_in_words(survey), *(f"{note}." for note in notes), sep="\n")


def _in_words(survey: Survey) -> list[str]:
    share, low, high = survey.win_rate

    def row(label: str, count: int) -> str:
        return f"  {label:<12}{count:>9,}{count / survey.games:>8.1%}"

    return [
        f"Won {survey.wins:,} of {survey.games:,}: {share:.1%}"
        f" (95% interval {low:.1%} to {high:.1%})",
        "Defeats by cause",
        *(row(cause, survey.causes[cause]) for cause in _CAUSES),
        "Defeats by day",
        *(row(f"day {day}", survey.days[day]) for day in range(1, LAST_DAY + 1)),
    ]
