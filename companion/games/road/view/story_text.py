"""The cards of a saved story as prose: a paragraph for each stretch of road."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.view.log import Group, group_sentences, paragraph
from companion.games.road.view.words import listed
from companion.language import _


def stretches(deck: Deck, groups: Iterable[Group]) -> list[list[Group]]:
    """Put the finds, meetings and deals with the card or the beat that came before them."""
    found: list[list[Group]] = []
    for group in groups:
        if not found or _opens_stretch(deck, group.events[0]):
            found.append([])
        found[-1].append(group)
    return found


def _opens_stretch(deck: Deck, event: ev.Event) -> bool:
    if isinstance(event, ev.Flipped):
        return deck.cards[event.card].kind is not Kind.ENCOUNTER
    return isinstance(event, ev.Headed | ev.Answered | ev.Corrected | ev.Mended)


def stretch_text(deck: Deck, stretch: Sequence[Group]) -> str:
    return paragraph(_sentences(deck, stretch))


def _sentences(deck: Deck, stretch: Sequence[Group]) -> Iterator[str]:
    for words, run in groupby(_finds_before_drops(stretch), _item_words):
        groups = list(run)
        if words:
            yield words.format(card=listed(deck.cards[group.card].the for group in groups))
        for group in groups:
            # The page has told the title and the choice, and the list above has told the item.
            told = words or isinstance(group.events[0], ev.Started | ev.Answered)
            yield from group_sentences(deck, group, meetings=True)[1 if told else 0 :]


def _finds_before_drops(stretch: Sequence[Group]) -> Iterator[Group]:
    """Reorder finds and drops that alternate, so that one sentence can tell all of each."""
    for about_items, run in groupby(stretch, lambda group: bool(_item_words(group))):
        groups = list(run)
        if about_items:
            groups.sort(key=lambda group: isinstance(group.events[0], ev.Parted))
        yield from groups


def _item_words(group: Group) -> str:
    """The sentence that can name this group's item together with others, if there is one."""
    match group.events[0]:
        case ev.Gained(how="kit" | "start"):
            return _("You start with {card}")
        case ev.Gained(how="found"):
            return _("You find {card}")
        case ev.Parted(how="dropped"):
            return _("Your pack is too heavy, so you leave {card} behind")
    return ""
