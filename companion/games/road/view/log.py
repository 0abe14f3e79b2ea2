"""The log: a game day by day and card by card, in sentences."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from companion.core.game_type import Played
from companion.core.views import Chip, Tile
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.games.road.rules.state import Outcome, State
from companion.games.road.view.causes import rule_causes, with_causes
from companion.games.road.view.event_looks import event_look
from companion.games.road.view.faces import tile
from companion.games.road.view.story import is_payment, story
from companion.games.road.view.words import figure_label, gauge_label, listed, reaction_words
from companion.language import _

SET_UP = 0  # in the place of a day
Moves = Sequence[Played[State, ev.Event]]

_DECISIONS = (
    "cross",
    "bypass",
    "turn",
    "fight",
    "refuse",
    "sacrifice",
    "offer",
    "recruit",
    "decline",
)
_IDLE = ("pass", "leave", "done")
_UNTOLD = (ev.Dawned, ev.Left, ev.Readied, ev.Shuffled)
_MOST_DIFFERENCES = 3  # of a change to the past; its own page has them all


class LogEntry(NamedTuple):
    """One card, and what came of it."""

    at: int  # the move that a touch opens: the decision on this card, if there was one
    day: int
    card: Tile
    text: str
    losses: tuple[Chip, ...]  # of the gauges and the meter
    is_correction: bool


@dataclass(eq=False)
class Group:
    """The events of one entry."""

    at: int
    day: int
    card: str
    events: list[ev.Event] = field(default_factory=list)
    decision: str = ""
    resumed: bool = False  # it goes on with a card that other entries interrupted
    # By the place of each event that a rule caused: the rule's text, or "" if told that day.
    reasons: dict[int, str] = field(default_factory=dict)


def log_entries(deck: Deck, moves: Moves) -> list[LogEntry]:
    return [entry for group in grouped(deck, moves) if (entry := _entry(deck, group)).text]


def notable_moves(moves: Moves) -> list[int]:
    """The places of the moves that are worth stepping to: all but those that close a window."""
    return [
        at
        for at, played in enumerate(moves)
        if played.move.verb not in _IDLE or not all(isinstance(e, _UNTOLD) for e in played.events)
    ]


def grouped(deck: Deck, moves: Moves) -> list[Group]:
    """Sort a game's events by their cards. A card is split where others come between."""
    groups: list[Group] = []
    latest: dict[tuple[int, str], Group] = {}  # by day and card
    explained: set[tuple[int, str]] = set()  # the rules whose text was told, by day
    for at, played in enumerate(moves):
        before, state = moves[at - 1].state if at else None, played.state
        day = state.day if state.day > 1 or state.land or state.row else SET_UP
        if before and played.move.verb in _DECISIONS:
            group = latest.get((day, getattr(before.prompt, "card", "")))
            if group and not group.decision:
                group.at, group.decision = at, played.move.verb
        rules = rule_causes(deck, played.events, (before or state, state))
        homes: dict[int, Group] = {}  # by the place of an event in the move
        for place, (event, cause) in enumerate(with_causes(deck, played.events, before)):
            rule, trigger = rules.get(place, (None, place))
            if isinstance(event, _UNTOLD) or (rule and isinstance(event, ev.Spared)):
                continue
            last = groups[-1] if groups and groups[-1].day == day else None
            if trigger in homes:
                group = homes[trigger]
            elif last and last.at == at and _continues(last, event):
                group = last
            else:
                group = None if _begins(event) else latest.get((day, cause))
            resumed = group not in (None, last) and trigger not in homes
            if group is None or resumed:
                card = getattr(event, "card", "") if _begins(event) else cause
                opens = group.at if group and group.decision else at
                groups.append(group := Group(opens, day, card, resumed=resumed))
                latest[day, card] = group
            if rule:
                reason = str(rule.text)
                group.reasons[len(group.events)] = "" if (day, reason) in explained else reason
                explained.add((day, reason))
            group.events.append(event)
            homes[place] = group
    return groups


def _begins(event: ev.Event) -> bool:
    """Whether an event gets an entry of its own. The others go with the card that caused them."""
    match event:
        case ev.Gained(how=how):
            return how != "gift"
        case ev.Parted(how=how):
            return how in ("used", "dropped", "paid")
    return isinstance(
        event,
        ev.Started
        | ev.Headed
        | ev.Flipped
        | ev.Kept
        | ev.Answered
        | ev.Corrected
        | ev.Mended
        | ev.Ended,
    )


def _continues(group: Group, event: ev.Event) -> bool:
    """A deal is one entry, and so is a change to the past with all that it changed."""
    if is_payment(event) or (isinstance(event, ev.Gained) and event.how == "bought"):
        return True
    return isinstance(group.events[0], ev.Mended)


def group_sentences(deck: Deck, group: Group, *, meetings: bool = False) -> list[str]:
    """Tell what came of a card. With `meetings`, an Encounter is introduced before it acts."""
    first = group.events[0]
    events = [event for place, event in enumerate(group.events) if place not in group.reasons]
    sentences = list(_sentences(deck, events, meetings=meetings))
    if group.card and group.resumed:
        if sentences and isinstance(first, ev.GaugeMoved | ev.FatalityDrawn):
            title = deck.cards[group.card].title
            sentences[0] = _("{card}: {cost}").format(card=title, cost=sentences[0])
    elif group.card and not _begins(first) and deck.cards[group.card].kind is Kind.DESTINATION:
        sentences.insert(0, _("You draw near to {card}").format(card=deck.cards[group.card].the))
    if group.decision == "decline":
        sentences.append(_("You decline"))
    for place, reason in group.reasons.items():
        sentences += filter(None, [reason, *_sentences(deck, [group.events[place]])])
    return sentences


def paragraph(sentences: Iterable[str]) -> str:
    return " ".join(s if s.endswith((".", "!", "?", "…")) else f"{s}." for s in sentences)


def _entry(deck: Deck, group: Group) -> LogEntry:
    events, sentences = group.events, group_sentences(deck, group)
    corrects = isinstance(events[0], ev.Corrected | ev.Mended)
    if corrects and len(sentences) > 1 + _MOST_DIFFERENCES:
        sentences[1 + _MOST_DIFFERENCES :] = [_("There is more")]
    text = paragraph(sentences)
    chips = (
        event_look(deck, e).chip
        for e in events
        if isinstance(e, ev.GaugeMoved | ev.MeterMoved) and e.by < 0
    )
    return LogEntry(
        group.at, group.day, _picture(deck, group), text, tuple(filter(None, chips)), corrects
    )


def _picture(deck: Deck, group: Group) -> Tile:
    match group.events[0], group.events[-1]:
        case ev.Corrected() | ev.Mended(), _last:
            return Tile("", "", "edit")
        case _first, ev.Gained(card, "bought"):
            return tile(deck, card)
        case _first, _last if group.card:
            return tile(deck, group.card)
        case ev.Ended(outcome), _last:
            return Tile("", "", "trophy" if outcome == Outcome.WON else "skull")
        case ev.Answered(), _last:
            return Tile("", "", "special")
    return Tile("", "", "day")


def _sentences(deck: Deck, events: Sequence[ev.Event], *, meetings: bool = False) -> Iterator[str]:
    if paid := [e.card for e in events if isinstance(e, ev.Parted) and e.how == "paid"]:
        bought = [e.card for e in events if isinstance(e, ev.Gained)]
        given, got = (listed(deck.cards[card].the for card in cards) for cards in (paid, bought))
        yield _("You trade {given} for {got}").format(given=given, got=got)
        events = [e for e in events if not is_payment(e) and not isinstance(e, ev.Gained)]
    fatalities = 0
    for way, run in groupby(_worth_telling(deck, events, meetings=meetings), _gain_or_loss):
        if way:
            moved = (e for e in run if isinstance(e, ev.GaugeMoved))
            points = listed(
                _("{count} {gauge}").format(count=abs(e.by), gauge=gauge_label(e.gauge))
                for e in moved
            )
            words = {
                "gain": _("You gain {points}"),
                "loss": _("You lose {points}"),
                "spent": _("You spend {points}"),
            }
            yield words[way].format(points=points)
            continue
        for previous, event, following in _with_neighbours(list(run)):
            match event:
                case ev.Flipped() if isinstance(following, ev.Reacted):
                    yield _meeting(deck.cards[event.card], following.back)
                case ev.Reacted(card, back):
                    if not isinstance(previous, ev.Flipped):
                        yield reaction_words(deck.cards[card], back)
                case ev.FatalityDrawn():
                    fatalities += 1
                    another = _("Another Fatality awaits you")
                    yield from [another] if fatalities > 1 else story(deck, [event])
                case ev.Spared("price") if not any(isinstance(e, ev.Reacted) for e in events):
                    yield _("There are goods for sale, but you can't afford any")
                case ev.MeterMoved(by):
                    rise = _("The “{meter}” meter rises by {count}")
                    text = rise if by > 0 else _("The “{meter}” meter falls by {count}")
                    yield text.format(meter=figure_label("meter", deck), count=abs(by))
                case _:
                    yield from story(deck, [event])


def _with_neighbours(
    events: list[ev.Event],
) -> Iterator[tuple[ev.Event | None, ev.Event, ev.Event | None]]:
    return zip([None, *events[:-1]], events, [*events[1:], None], strict=True)


def _meeting(card: Card, back: str) -> str:
    if back.startswith("attack"):
        words = _("You meet {card}, who attacks")
    elif card.values.get("trade") == "ally":
        words = _("You meet {card}, who offers to join you")
    elif card.values.get("trade") == "no":
        words = _("You meet {card}, who has nothing to trade")
    else:
        words = _("You meet {card}, who offers to trade")
    return words.format(card=card.the)


def _gain_or_loss(event: ev.Event) -> str:
    if not isinstance(event, ev.GaugeMoved):
        return ""
    return "gain" if event.by > 0 else "spent" if event.gauge == "destiny" else "loss"


def _worth_telling(deck: Deck, events: Sequence[ev.Event], *, meetings: bool) -> Iterator[ev.Event]:
    """Leaves out what a later event says better, as a fight does of the attack that began it."""
    spent = [n for n, event in enumerate(events) if isinstance(event, ev.DestinySpent)]
    reacted = [e for e in events[spent[-1] if spent else 0 :] if isinstance(e, ev.Reacted)]
    reaction = reacted[-1] if reacted and reacted[-1].back != "none" else None
    before = (e for e in events[: spent[-1] if spent else 0] if isinstance(e, ev.Reacted))
    escaped = next((e for e in before if e.back != "none"), None)  # what Destiny was spent on
    settled = any(isinstance(event, ev.Acted | ev.Fought | ev.Recruited) for event in events)
    for n, event in enumerate(events):
        match event:
            case ev.Flipped(card) if meetings and deck.cards[card].kind is Kind.ENCOUNTER:
                yield event
            case ev.Reacted() if event is escaped or (meetings and event is reaction):
                yield event
            case ev.Reacted(_card, back) if event is reaction and "fatality" in back:
                yield event  # or the Fatality would come from nowhere
            case ev.Flipped() if settled or reaction:
                pass
            case ev.Reacted() if settled or event is not reaction:
                pass
            case ev.DestinySpent():
                pass
            case ev.GaugeMoved("destiny", _by, level) if n - 1 in spent:
                if n - 1 == spent[-1]:
                    yield ev.GaugeMoved("destiny", -len(spent), level)
            case _:
                yield event
