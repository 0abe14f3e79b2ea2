"""Everything that `road scenario check` finds in a file."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.values import suggest
from companion.games.road.rules.cards import ITEM_TYPES
from companion.games.road.rules.cues import ANY_TAG, HAPPENINGS
from companion.games.road.rules.scenario import ARRIVED, Condition, Reply, Scenario
from companion.games.road.scenarios.file import Reading
from companion.games.road.scenarios.pictures import subjects
from companion.games.road.scenarios.reach import never_set, unreachable
from companion.language import _


def mistakes(reading: Reading) -> Iterator[str]:
    """Yield a file's mistakes, beginning with those that keep it from being played."""
    scenario, problems, places = reading
    yield from problems
    pictures = {f"{places['beat', at]}, ": beat.picture for at, beat in enumerate(scenario.beats)}
    pictures |= {f"{places['ending', n]}, ": end.picture for n, end in enumerate(scenario.endings)}
    for where, name in {"": scenario.picture, **pictures}.items():
        if name and name.lower() not in subjects():
            fix = suggest(name.lower(), get_close_matches(name.lower(), subjects(), 5, 0))
            yield f"{where}picture: " + _("there is no picture of this name; {fix}").format(fix=fix)
    flags = {flag for beat in scenario.beats for answer in beat.answers for flag in answer.sets}
    flags.update(*scenario.secrets)
    conditions = {
        "rule": [rule.condition for rule in scenario.rules],
        "beat": [beat.condition for beat in scenario.beats],
        "ending": [ending.condition for ending in scenario.endings],
    }
    for kind, some in conditions.items():
        for at, condition in enumerate(some):
            for flag in sorted(condition.without - flags - {ARRIVED}):
                yield f"{places[kind, at]}, if: {never_set(flag, flags)}"
    for at, beat in enumerate(scenario.beats):
        for number, choice in enumerate(beat.answers, 1):
            for mistake in _reply_mistakes(choice.replies, flags):
                yield f"{places['beat', at]}, choice {number}, {mistake}"
    for kind, at, why in unreachable(scenario):
        if not any(problem.startswith(f"{places[kind, at]}, ") for problem in problems):
            yield f"{places[kind, at]}: " + _("it is unreachable: {why}").format(why=why)


def _reply_mistakes(replies: Sequence[Reply], flags: set[str]) -> Iterator[str]:
    for at, reply in enumerate(replies):
        for flag in sorted((reply.condition.flags | reply.condition.without) - flags):
            yield f"reply {at + 1}, if: {never_set(flag, flags)}"
        if any(earlier.condition in (Condition(), reply.condition) for earlier in replies[:at]):
            why = _("an earlier reply fits whenever this one does")
            yield f"reply {at + 1}: " + _("it is unreachable: {why}").format(why=why)


def likely_slips(scenario: Scenario) -> Iterator[str]:
    """Yield what may be deliberate but is more often a slip, such as an unknown tag."""
    cards, kit = practice_deck().cards.values(), scenario.set_up.starting_cards
    known = {tag for card in cards for tag in card.values.get("tags", ())}
    steps = (step for beat in scenario.beats for answer in beat.answers for step in answer.effect)
    tags = {tag for tags in kit for tag in tags} | {s.name for s in steps if s.verb == "need"}
    tagged = (cue for cue in scenario.cues if HAPPENINGS.get(cue.what) == ANY_TAG)
    tags |= {cue.detail for cue in tagged} - {"", *ITEM_TYPES}
    for tag in sorted(tags - known):
        words = _('no card of the rulebook has the tag "{tag}"; {fix}')
        yield words.format(tag=tag, fix=suggest(tag, sorted(known)))
    for result in sorted({"won", "lost"} - {ending.result for ending in scenario.endings}):
        yield _('no ending has result = "{result}"').format(result=result)
