"""The page behind the odds: what they mean, how they are worked out and how sure each one is."""

from collections.abc import Callable, Iterator

from companion.core.lookups import Entry, Lookup
from companion.games.road.bot.rates import Rate
from companion.games.road.odds import words
from companion.games.road.odds.adviser import Advice
from companion.games.road.odds.choices import Moves
from companion.games.road.odds.figures import TOO_WIDE, interval, percent
from companion.language import _


def details(advice: Advice | None, label: Callable[[Moves], str]) -> Lookup:
    """`label` names a choice as its button does."""
    entries = [*_choices(advice, label), *_method(advice)] if advice else []
    return Lookup(_("About the odds"), (*entries, _meaning()))


def _choices(advice: Advice, label: Callable[[Moves], str]) -> Iterator[Entry]:
    chances = advice.odds.chances if advice.odds else ()
    for moves, pair in zip(advice.question.choices, chances, strict=False):
        names = _("Survive today: {chance}."), _("Win the game: {chance}.")
        figures = [
            name.format(chance=_in_full(advice, chance))
            for name, chance in zip(names, pair, strict=True)
            if chance
        ]
        if figures:
            yield Entry("chart", label(moves), " ".join(figures))


def _in_full(advice: Advice, chance: Rate) -> str:
    if chance.exact:
        return _("certain") if chance.share else _("impossible")
    low, high = interval(chance)
    hidden = words.is_hidden(advice, chance)
    text = _("anywhere from {low} to {high}%") if hidden else _("{percent}% ({low} to {high})")
    return text.format(percent=percent(chance), low=low, high=high)


def _method(advice: Advice) -> Iterator[Entry]:
    if advice.odds and advice.odds.rounds:
        text = _(
            "The app has played the rest of the game at least {count} times for each choice, "
            "shuffling the cards that you haven't seen. The true chance lies in the range given "
            "19 times out of 20 (a 95% interval)."
        )
        yield Entry("dice", _("How they are worked out"), text.format(count=advice.odds.rounds))
    if advice.missing.unsure:
        text = _(
            "The app guesses that they are like the cards it knows. Where that leaves a range of "
            "{points} points or more, the choice shows “?” instead of a figure."
        )
        yield Entry("edit", _("Cards that are not taught"), text.format(points=TOO_WIDE))
    if advice.question.state.plot.scenario:
        text = _(
            "The odds count the rules and the meter. They know nothing of what the story will do "
            "next, so they can't spoil it."
        )
        yield Entry("book", _("The story"), text)


def _meaning() -> Entry:
    text = _(
        "The moon is your chance of surviving today, and the trophy your chance of winning. They "
        "are for steady play from here on: a careful player can do better."
    )
    return Entry("trophy", _("What the figures mean"), text)
