"""What the screen says beside the odds."""

from collections.abc import Iterator

from companion.games.road.bot.rates import Rate
from companion.games.road.odds.adviser import Advice
from companion.games.road.odds.estimate import Question
from companion.games.road.odds.figures import is_sharp, unbeaten
from companion.games.road.odds.missing_values import MissingValues
from companion.games.road.rules.cards import Kind
from companion.games.road.rules.steps import Story
from companion.language import _, ngettext
from companion.store.errors import StoreError

_MOST_NAMED = 3
_ROUNDS_TO_COMPARE = 200  # with fewer, luck often decides which figure is the higher


def is_hidden(advice: Advice, chance: Rate | None) -> bool:
    """Whether an estimate is too rough to show. On a taught deck, the worker sends none that is."""
    return chance is not None and bool(advice.missing.unsure) and not is_sharp(chance)


def _hides_any(advice: Advice) -> bool:
    chances = advice.odds.chances if advice.odds else ()
    return any(is_hidden(advice, chance) for pair in chances for chance in pair)


def caveats(advice: Advice) -> Iterator[str]:
    """A sentence for each way in which the figures may differ from the game on the table."""
    if count := len(advice.missing.unsure):
        yield ngettext(
            "These are estimates: {count} card is not fully taught.",
            "These are estimates: {count} cards are not fully taught.",
            count,
        ).format(count=count)
        if _hides_any(advice):
            yield _("Teach more cards to replace each “?”.")
    elif advice.types_guessed:
        yield _("These are estimates: the types of some Road cards are guessed.")
    if advice.question.state.plot.scenario:
        yield _("Surprises in the story may change these odds.")


def obstacles(advice: Advice) -> Iterator[str]:
    """A sentence for each reason why there are no odds."""
    if isinstance(advice.trouble, StoreError):
        yield str(advice.trouble)
    elif advice.trouble:
        yield _("The odds could not be worked out")
    elif advice.missing.prevent_odds:
        yield from _what_is_missing(advice.missing, advice.question)
    elif not advice.working and not (advice.odds and advice.odds.rounds):
        yield _("The app doesn't know what these choices cost, so it can't give odds.")


def usual_note(advice: Advice | None) -> str:
    if advice and advice.odds:
        return _("Touch here to see how sure these are.")
    return _("Working out the odds…")


def _at_a_beat(advice: Advice) -> bool:
    return isinstance(advice.question.state.prompt, Story)


def suggestion(advice: Advice) -> int | None:
    """The choice to suggest, if the figures on the screen bear it out."""
    odds = advice.odds
    # The figures miss all that comes of a choice in the story, so none is suggested there.
    if not odds or odds.suggested is None or _at_a_beat(advice):
        return None
    hidden = any(is_hidden(advice, chance) for chance in odds.chances[odds.suggested])
    return None if hidden else odds.suggested


def why_no_suggestion(advice: Advice) -> str:
    odds = advice.odds
    if not odds or not odds.rounds or len(odds.chances) < 2:
        return ""
    if _at_a_beat(advice):
        return _("In the story, follow your heart")
    if count := len(odds.waiting):
        text = ngettext(
            "{count} more choice to work out", "{count} more choices to work out", count
        )
        return text.format(count=count)
    if not all(map(all, odds.chances)):
        return _("No suggestion: a cost is unknown")
    if odds.rounds < _ROUNDS_TO_COMPARE:
        return _("Too early to suggest one")
    if _hides_any(advice):
        return _("Too unsure to suggest one")
    if unbeaten(odds.chances):
        return _("Too close to call")
    return _("The safest choice today wins the game less often")


def _what_is_missing(missing: MissingValues, question: Question) -> Iterator[str]:
    if missing.to_teach:
        counts = (_more(kind, count, question) for kind, count in missing.to_teach.items())
        yield _("To get odds, teach more cards: {cards}.").format(cards=", ".join(counts))
    if cards := missing.by_hand:
        names = ", ".join(card.title for card in cards[:_MOST_NAMED])
        if (more := len(cards) - _MOST_NAMED) > 0:
            names = _("{cards} and {count} more").format(cards=names, count=more)
        yield _("Odds can't count an effect that you apply by hand: {cards}.").format(cards=names)
    if missing.impossible_back:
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
