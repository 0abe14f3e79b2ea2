"""Questions that have the card reader learn the whole practice box."""

from companion.bench.drawn_cards import photo_of
from companion.games.road.deck.file import practice_deck
from companion.games.road.demo.card_sides import face_picture
from companion.games.road.learning.printed_values import printed_on
from companion.games.road.rules.cards import Kind
from companion.games.road.view.faces import face
from companion.vision.faces.kept_photo import kept
from companion.vision.layouts.box_reader import DeckQuestion, TaughtCard


def deck_questions(pixels: int) -> list[DeckQuestion]:
    """For each deck, a card of this length to read, with all the other cards taught."""
    deck, questions = practice_deck(), []
    for kind in (kind for kind in Kind if kind is not Kind.DESTINATION):
        photos = (photo_of(face_picture(face(deck, card)), pixels) for card in deck.ids[kind])
        new, cards = next(photos), zip(deck.ids[kind][1:], photos, strict=True)
        taught = {c: TaughtCard(kept(photo), printed_on(deck.cards[c])) for c, photo in cards}
        questions.append(DeckQuestion(kind, taught, new))
    return questions
