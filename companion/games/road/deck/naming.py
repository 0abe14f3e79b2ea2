"""What a card's printed name says about it: from an adopted deck, or else from the rulebook."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from string import capwords
from unicodedata import normalize

from companion.core.refusal import Refusal
from companion.games.road.deck.adoption import told
from companion.games.road.deck.known_cards import Values, named_in_rulebook, starting_points
from companion.games.road.deck.lesson import changed, untouched
from companion.games.road.rules.cards import ITEMS, Card, Deck, Kind
from companion.language import CARD, _, pgettext, translations

LONGEST_NAME = 40
_A_SLIP = 0.88  # how alike a title as read must be to a known name, to be taken for it


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, normalize("NFKD", name.casefold().replace("œ", "oe"))))


def same_name(known: str, name: str) -> bool:
    """Whether two names are the same, in any of the app's languages, letter case or accents."""
    return bool(known and name) and _plain(name) in map(_plain, translations(CARD, known))


def _known(deck: Deck, adopted: Deck | None) -> list[tuple[Kind, str]]:
    cards = (*deck.cards.values(), *(adopted.cards.values() if adopted else ()))
    return [*((card.kind, card.name) for card in cards if card.name), *named_in_rulebook()]


def spelled(title: str, deck: Deck, adopted: Deck | None) -> str:
    """The title as it was read, or the known name that it differs from by only a slip."""
    spellings = [each for _kind, name in _known(deck, adopted) for each in translations(CARD, name)]
    names = {_plain(each): each for each in reversed(spellings)}
    if title not in spellings and (close := get_close_matches(_plain(title), names, 1, _A_SLIP)):
        return names[close[0]]
    return (capwords(title) if title.isupper() else title)[:LONGEST_NAME]


def wrong_deck(name: str, due: set[Kind], deck: Deck, adopted: Deck | None) -> str:
    """A sentence saying that a card of this name is of another kind, or "" if it may be due."""
    kinds = {kind for kind, known in _known(deck, adopted) if same_name(known, name)}
    if not kinds or kinds & due or kinds | due <= set(ITEMS):  # an item may be found or bought
        return ""
    reason = _("{card} is {kind}, not {wanted}")
    return str(Refusal(reason, card=name, kind=min(kinds).one, wanted=min(due).one))


def _agreed(sources: Sequence[Values]) -> Values:
    """The values on which all these cards agree. Any other has to be asked."""
    first, *others = sources or [{}]
    return {key: value for key, value in first.items() if all(o.get(key) == value for o in others)}


def with_name(deck: Deck, card: Card, name: str, adopted: Deck | None) -> Card:
    """Name a card, and fill in what the adopted deck or the rulebook says of that name."""
    shared = (adopted.cards[each] for each in adopted.ids[card.kind]) if adopted else ()
    brought = _agreed([told(each) for each in shared if same_name(each.name, name)]) or _agreed(
        [each for each in starting_points(card) if same_name(each.get("name", ""), name)][:1]
    )
    known = brought.get("name", "")
    # A known name is kept in the form that gets translated, if that reads as the card does.
    name = known if _plain(pgettext(CARD, known)) == _plain(name) else name
    return changed(card, {**brought, **card.values, "name": name}) if name else card


def new_card(deck: Deck, free: Iterable[str], name: str, adopted: Deck | None) -> Card | None:
    """The free card that a new card of this name is learned as, or None if that is unclear."""
    cards = [deck.cards[card] for card in free]
    if named := [card for card in cards if same_name(card.name, name)]:
        return named[0] if all(told(card) == told(named[0]) for card in named) else None
    # A Trade card's id is printed on it, so it can't take just any.
    blank = (card for card in cards if untouched(card) and card.kind is not Kind.TRADE)
    return next((with_name(deck, card, name, adopted) for card in blank), None)
