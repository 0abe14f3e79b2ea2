"""What is said beside the odds."""

from collections.abc import Iterator

from companion.games.road.odds.adviser import Advice
from companion.games.road.odds.estimate import Question
from companion.games.road.odds.figures import unbeaten
from companion.games.road.odds.missing_values import MissingValues
from companion.games.road.rules.cards import Kind
from companion.games.road.rules.steps import Story
from companion.language import _, ngettext
from companion.store.errors import StoreError

_MOST_NAMED = 3


def caveats(advice: Advice) -> Iterator[str]:
    """Each way in which the figures are not quite those of the game on the table."""
    if count := len(advice.lacks.unsure):
        yield ngettext(
            "Estimate: {count} card not fully known is taken to be like the known ones.",
            "Estimate: {count} cards not fully known are taken to be like the known ones.",
            count,
        ).format(count=count)
    elif advice.types_guessed:
        yield _("Estimate: the types of some Road cards are guessed.")
    if advice.question.state.plot.scenario:
        yield _("The story still untold is left out.")


def obstacles(advice: Advice) -> Iterator[str]:
    """Why no game is played out."""
    if isinstance(advice.trouble, StoreError):
        yield str(advice.trouble)
    elif advice.trouble:
        yield _("The odds could not be worked out")
    elif advice.lacks.bar_figures:
        yield from _lacking(advice.lacks, advice.question)
    elif not advice.working and not (advice.odds and advice.odds.rounds):
        yield _("Odds need a choice whose cost is known, and not resolved by hand.")


def method(advice: Advice | None) -> str:
    if not (advice and advice.odds):
        return _("Playing the game out…")
    return ngettext(
        "A bot played each choice out {count} time. The small figures are a 95% interval.",
        "A bot played each choice out {count} times. The small figures are a 95% interval.",
        advice.odds.rounds,
    ).format(count=advice.odds.rounds)


def at_a_beat(advice: Advice) -> bool:
    """The figures miss all that comes of such a choice, so none is suggested."""
    return isinstance(advice.question.state.prompt, Story)


def no_suggestion(advice: Advice) -> str:
    odds = advice.odds
    if not odds or not odds.rounds or len(odds.chances) < 2:
        return ""
    if at_a_beat(advice):
        return _("The story is yours to choose")
    if not all(map(all, odds.chances)):
        return _("Not every choice is known")
    return _("Too close to call") if unbeaten(odds.chances) else _("None is best on both counts")


def _lacking(lacks: MissingValues, question: Question) -> Iterator[str]:
    if lacks.to_teach:
        counts = (_more(kind, count, question) for kind, count in lacks.to_teach.items())
        yield _("For an estimate, still to teach: {cards}.").format(cards=", ".join(counts))
    if cards := lacks.by_hand:
        names = ", ".join(card.title for card in cards[:_MOST_NAMED])
        if (more := len(cards) - _MOST_NAMED) > 0:
            names = _("{cards} and {count} more").format(cards=names, count=more)
        yield _("The bot can't play an effect that is resolved by hand: {cards}.").format(
            cards=names
        )
    if lacks.strange_back:
        yield _("No Encounter that is left has the back that was shown. Check the deck's backs.")


def _more(kind: Kind, count: int, question: Question) -> str:
    goal = question.deck.cards.get(question.state.destination)
    if kind is Kind.DESTINATION and goal and goal.missing and count == 1:
        return _("your Destination")
    return {
        Kind.ROAD: ngettext("{count} Road card", "{count} Road cards", count),
        Kind.ENCOUNTER: ngettext("{count} Encounter", "{count} Encounters", count),
        Kind.FINDING: ngettext("{count} Finding", "{count} Findings", count),
        Kind.TRADE: ngettext("{count} Trade card", "{count} Trade cards", count),
        Kind.FATALITY: ngettext("{count} Fatality", "{count} Fatalities", count),
        Kind.LAND: ngettext("{count} Land", "{count} Lands", count),
        Kind.DESTINATION: ngettext("{count} Destination", "{count} Destinations", count),
    }[kind].format(count=count)
