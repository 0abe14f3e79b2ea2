"""Sheets of stickers for the owner's cards."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from card_markers import Series, cards_of, marker_of
from card_markers.bitmaps import QR_MM, TAG_MM
from companion.core.views import Chip
from companion.games.road.deck.library import empty_deck
from companion.games.road.rules.cards import BACKS, Kind
from companion.games.road.rules.characters import CHARACTERS
from companion.games.road.view.words import back_label
from companion.language import _
from companion.problem import Problem
from printables.chips import draw_chips, icon_colour
from printables.document import Document
from printables.paper import Area, Paper
from printables.pen import FAINT, GREY, HAIRLINE, Pen

# The smallest give both kinds a module of 0.8 mm; the largest still fits on a card.
SMALLEST_TAG_MM, SMALLEST_QR_MM, LARGEST_MM = 8, 20, 50
MOST_STICKERS = 500
_LABEL_MM, _HEADING_MM, _GAP_MM = 4, 6.5, 2


class StickerError(Problem):
    """The stickers that were asked for can't be made."""


class Sticker(NamedTuple):
    id: str
    marker: int
    label: tuple[Chip, ...]


class Group(NamedTuple):
    icon: str
    heading: str
    advice: str
    stickers: Sequence[Sticker]


def whole_box() -> list[Group]:
    """Every card, by deck; then characters, spares and the Encounter backs."""
    deck, known = empty_deck(), _stickers()
    any_card = _("Any sticker on the face of any card of this deck")
    groups = [
        Group(kind, kind.label, advice, [known[card] for card in cards or deck.ids[kind]])
        for kind, advice, cards in (
            (Kind.ROAD, any_card, ()),
            (Kind.ENCOUNTER, any_card, ()),
            (Kind.FINDING, any_card, ()),
            (Kind.TRADE, _("Match colour and letter: GB goes on Green B"), ()),
            (Kind.FATALITY, any_card, ()),
            (Kind.LAND, any_card, ()),
            (Kind.DESTINATION, _("Optional: this card needs no scan"), ("DEST",)),
        )
    ]
    characters = [known[name] for name in CHARACTERS]
    spares = [known[spare] for spare in cards_of(Series.SPARE)]
    groups.append(Group("ally", _("Characters"), _("Match the name"), characters))
    groups.append(Group("blank", _("Spares"), _("For a lost or damaged sticker"), spares))
    # How the box shares its backs among the symbols is not published, so each could have them all.
    for back in BACKS:
        heading = _("Encounter back: {symbol}").format(symbol=back_label(back))
        advice = _("One on each back with this symbol")
        copies = [known[back]] * len(deck.ids[Kind.ENCOUNTER])
        groups.append(Group(Kind.ENCOUNTER, heading, advice, copies))
    return groups


def replacements(ids: Sequence[str]) -> list[Group]:
    """A sticker for each id, however often it is named."""
    if not 0 < len(ids) <= MOST_STICKERS:
        raise StickerError(f"Name 1 to {MOST_STICKERS} stickers, not {len(ids)}")
    known = {name.casefold(): sticker for name, sticker in _stickers().items()}
    for name in ids:
        if name.casefold() not in known:
            near = get_close_matches(name.casefold(), known, 1, 0.7)
            guess = f" Did you mean {known[near[0]].id}?" if near else ""
            raise StickerError(
                f"There is no sticker {name!r}.{guess} Ids look like R07, GB, DEST, S01 or hester;"
                f" the Encounter backs are {', '.join(BACKS)}"
            )
    stickers = [known[name.casefold()] for name in ids]
    return [
        Group(
            "blank", _("Replacements"), _("Each replaces the sticker with the same code"), stickers
        )
    ]


def _stickers() -> dict[str, Sticker]:
    labels: dict[tuple[Series, str], tuple[Chip, ...]] = {
        (Series.OWN, "DEST"): (Chip(Kind.DESTINATION, "DEST"),)
    }
    for card in empty_deck().cards.values():
        if card.kind is not Kind.DESTINATION:
            icon = card.colour if card.kind is Kind.TRADE else card.kind
            labels[Series.OWN, card.id] = (Chip(icon, card.id),)
    for series in (Series.SPARE, Series.CHARACTER):
        labels |= {(series, name): (Chip("", name.title()),) for name in cards_of(series)}
    for back in BACKS:
        symbol, *more = back.split("+")
        words = back_label(symbol) + "+" * len(more)
        labels[Series.BACK, back] = (Chip("", words), *map(Chip, more))
    return {
        name: Sticker(name, marker_of(series, name), label)
        for (series, name), label in labels.items()
    }


def stickers_pdf(
    groups: Sequence[Group], paper: Paper, *, qr: bool = False, size: float | None = None
) -> bytes:
    """`size` is a marker's side in millimetres, white border included."""
    usual, smallest = (QR_MM, SMALLEST_QR_MM) if qr else (TAG_MM, SMALLEST_TAG_MM)
    side = usual if size is None else size
    if not smallest <= side <= LARGEST_MM:
        kind = "QR stickers" if qr else "Stickers"
        raise StickerError(f"{kind} are {smallest} to {LARGEST_MM} mm wide, not {side:g}")
    document = Document(_("Stickers, {size:g} mm").format(size=side), paper)
    # Small markers keep the usual width, which their ids need.
    cell = Area(0, 0, max(side, TAG_MM), side + _LABEL_MM)
    for blocks in _pages(groups, document.body(), cell):
        with document.page(_("Cut along the grey lines. Keep the white border.")):
            for group, heading, places in blocks:
                _heading(document.pen, group, heading)
                for sticker, place in places:
                    _sticker(document.pen, sticker, place, side, qr)
    return document.pdf()


_Block = tuple[Group, Area, list[tuple[Sticker, Area]]]


def _pages(groups: Sequence[Group], body: Area, cell: Area) -> Iterator[list[_Block]]:
    """Each group starts a row under its heading, which is repeated if it runs over a page."""
    columns, y = int(body.w / cell.w), 0.0
    page: list[_Block] = []
    for group in groups:
        for first in range(0, len(group.stickers), columns):
            if y + cell.h + (0 if first else _HEADING_MM) > body.h:
                yield page
                page, y = [], 0
            if not first or not page:
                page.append((group, body.part(0, y, columns * cell.w, _HEADING_MM), []))
                y += _HEADING_MM
            for column, sticker in enumerate(group.stickers[first : first + columns]):
                page[-1][2].append((sticker, body.part(column * cell.w, y, cell.w, cell.h)))
            y += cell.h
        y += _GAP_MM
    yield page


def _heading(pen: Pen, group: Group, area: Area) -> None:
    pen.icon(group.icon, area.part(0, 0.8, 4.4, 4.4), icon_colour(group.icon))
    pen.text(group.heading, area.part(6, 0, area.w / 2, 6), 4, bold=True)
    pen.text(group.advice, area.part(area.w / 2, 0, area.w / 2, 6), 3, GREY, align="right")


def _sticker(pen: Pen, sticker: Sticker, place: Area, side: float, qr: bool) -> None:
    pen.marker(sticker.marker, place.x + (place.w - side) / 2, place.y, side, qr=qr)
    label = place.part(0.8, side, place.w - 1.6, _LABEL_MM - 0.3)
    draw_chips(pen, sticker.label, label, 2.8, centre=True)
    pen.outline(place, FAINT, HAIRLINE)
