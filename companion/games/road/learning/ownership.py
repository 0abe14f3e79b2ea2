"""Keeping the record of pictures true of the owner's deck. Every function returns a new record.

A card has a serial number, which its pictures and its games refer to. Its id is only a place.
"""

import zlib
from collections.abc import Collection, Mapping
from contextlib import suppress

from msgspec.structs import replace

from card_markers import NO_CARDS, is_card, is_face
from companion.core.refusal import Refusal
from companion.games.road.deck.adoption import LETTERED
from companion.games.road.deck.document import kind_of
from companion.games.road.deck.lesson import untouched
from companion.games.road.deck.library import deck_in
from companion.games.road.deck.naming import same_name
from companion.games.road.deck.pairing import pair
from companion.games.road.deck.stickers import card_for, markers_of
from companion.games.road.learning.changes import card_from_text, values_as_text
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.store.picture_record import Filed, Place, Record, new_number


def checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def placed(record: Record) -> dict[int, str]:
    """The id of each card that the deck has, by serial number. Merged entries share one."""
    return {serial: place.id for serial, place in record.cards.items() if place.waiting is None}


def serials(record: Record) -> dict[str, int]:
    return {card: serial for serial, card in reversed(placed(record).items())}


def waiting_card(place: Place) -> Card:
    return card_from_text(place.id, kind_of(place.id) or Kind.ROAD, place.waiting or {})


def _rows_in_use(record: Record) -> list[Filed]:
    return [row for row in record.pictures.values() if not row.undone]


def known_by_face(record: Record) -> set[str]:
    """The ids of the cards that have a picture, and no sticker."""
    ids, faces = placed(record), (row for row in _rows_in_use(record) if is_face(row.marker or 0))
    return {ids[row.card] for row in faces if row.card in ids}


def _card_of(deck: Deck, marker: int | None) -> Card | None:
    with suppress(Refusal):
        return card_for(deck, marker) if marker is not None and is_card(marker) else None
    return None


def numbered(record: Record, deck: Deck) -> Record:
    """Give a serial number to each card that has a value or a picture, and to no other."""
    by_id, rows = serials(record), dict(record.pictures)
    for number, row in record.pictures.items():
        if not row.card and (card := _card_of(deck, row.marker)):
            sticker = None if is_face(row.marker or 0) else row.marker
            serial = by_id.setdefault(card.id, new_number())
            rows[number] = replace(row, card=serial, sticker=sticker)
    known = [card.id for card in deck.cards.values() if not untouched(card)]
    by_id |= {card: new_number() for card in known if card not in by_id}
    cards = record.cards | {serial: Place(card) for card, serial in by_id.items()}
    record = replace(record, pictures=rows, cards=cards)
    ids = placed(record)
    in_use = {*known, *(ids.get(row.card) for row in _rows_in_use(record))}
    cards = {s: place for s, place in cards.items() if s not in ids or ids[s] in in_use}
    return replace(record, cards=cards)


def saved_with(record: Record, text: str, versions: Collection[int]) -> Record:
    """The record for this text of the deck, once its cards have their places there."""
    deck = deck_in(text)
    record = numbered(record, deck)
    ids, rows = placed(record), dict(record.pictures)
    stickers = {(ids.get(row.card), row.sticker) for row in _rows_in_use(record)}
    for number, row in record.pictures.items():
        if row.card in ids:
            face, sticker = markers_of(deck, ids[row.card]) or (None, None)
            marker = sticker if (ids[row.card], sticker) in stickers else face
            rows[number] = replace(row, marker=marker)
        elif row.card and row.marker is not None:
            rows[number] = replace(row, marker=NO_CARDS + row.card)
    earlier = {version: was for version, was in record.earlier.items() if version in versions}
    wanted = {row.card for row in rows.values()}.union(ids, *earlier.values())
    cards = {serial: place for serial, place in record.cards.items() if serial in wanted}
    earlier[checksum(text)] = ids
    return replace(record, pictures=rows, deck=text, cards=cards, earlier=earlier)


def first_read(record: Record, deck: Deck, names: Mapping[str, str]) -> Record:
    """Version 0.2 filed pictures by id. One whose file `names` another card is set to wait."""
    rows, cards = dict(record.pictures), dict(record.cards)
    for number, row in record.pictures.items():
        card, name = _card_of(deck, row.marker), names.get(row.file)
        if card and name and is_face(row.marker or 0) and not same_name(card.name, name):
            rows[number], cards[number] = replace(row, card=number), Place(card.id, {"name": name})
    record = numbered(replace(record, pictures=rows, cards=cards), deck)
    # A card with no picture stays free for one that waits.
    pictured = {row.card for row in record.pictures.values()}
    return replace(record, cards={s: place for s, place in record.cards.items() if s in pictured})


def followed(record: Record, old: Deck, text: str) -> Record:
    """Move each card to its place in a deck that was imported, brought back or edited."""
    deck, before = deck_in(text), placed(record)
    was = {
        serial: old.cards[before[serial]] if serial in before else waiting_card(place)
        for serial, place in record.cards.items()
    }
    version = record.earlier.get(checksum(text), {})
    ids = {serial: card for serial, card in version.items() if serial in was}
    ids = _paired(record, was, ids, deck)
    cards = {
        serial: Place(ids[serial]) if serial in ids else Place(card.id, values_as_text(card))
        for serial, card in was.items()
    }
    # A card that Undo had forgotten is back with this version, and so is its picture.
    back = {s: card for s, card in version.items() if s not in was and card not in ids.values()}
    cards |= {serial: Place(card) for serial, card in back.items()}
    rows = {
        number: replace(row, undone=False) if row.card in back else row
        for number, row in record.pictures.items()
    }
    # Undo must not take values off a card that came from elsewhere.
    edited = {s for s in before if s not in version and deck.cards.get(ids.get(s, "")) != was[s]}
    history = {
        number: replace(step, changes=()) if step.card in edited else step
        for number, step in record.history.items()
    }
    return replace(record, pictures=rows, cards=cards, history=history)


def _paired(
    record: Record, was: Mapping[int, Card], known: Mapping[int, str], deck: Deck
) -> dict[int, str]:
    """Add to the `known` ids those that the cards' names give."""
    before, first = placed(record), serials(record)
    rows = _rows_in_use(record)
    ids = dict(known)
    for serial in known.keys() & before.keys():  # entries that were merged since go along
        ids |= {s: known[serial] for s in before if before[s] == before[serial] and s not in ids}
    olds = {serial: was[serial] for serial in first.values() if serial not in ids}
    waiting = (row.card for row in rows if row.card in was and row.card not in before)
    olds |= {serial: was[serial] for serial in waiting if serial not in ids and was[serial].values}
    ids |= pair(olds, (card for card in deck.cards.values() if card.id not in ids.values()))
    by_face = known_by_face(record)
    for card, serial in first.items():
        # With no name to go by, a sticker or a printed letter still says which card it is.
        by_id = not was[serial].name and (card not in by_face or was[serial].kind in LETTERED)
        if by_id and serial not in ids and card in deck.cards and card not in ids.values():
            ids[serial] = card
    merged = (serial for serial, card in before.items() if first[card] in ids)
    return {serial: ids[first[before[serial]]] for serial in merged} | ids
