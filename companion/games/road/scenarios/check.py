"""Everything that `road scenario check` finds in a file."""

from collections.abc import Iterator

from companion.games.road.deck.values import suggest
from companion.games.road.scenarios.file import Reading
from companion.games.road.scenarios.pictures import subjects
from companion.games.road.scenarios.reach import unreachable
from companion.language import _


def mistakes(reading: Reading) -> Iterator[str]:
    """First those that keep it from being played."""
    scenario, problems, places = reading
    yield from problems
    pictures = {f"{places['beat', at]}, ": beat.picture for at, beat in enumerate(scenario.beats)}
    for where, name in {"": scenario.picture, **pictures}.items():
        if name and name.lower() not in subjects():
            fix = suggest(name.lower(), list(subjects()))
            yield f"{where}picture: " + _("no practice card has this name; {fix}").format(fix=fix)
    for kind, at, why in unreachable(scenario):
        if not any(problem.startswith(f"{places[kind, at]}, ") for problem in problems):
            yield f"{places[kind, at]}: " + _("it is unreachable: {why}").format(why=why)
