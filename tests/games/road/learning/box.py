"""An owner's data folder, with pictures that say which piece of cardboard they are of."""

from contextlib import closing, contextmanager

from card_markers import is_card
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.amendments import amended
from companion.games.road.deck.library import Library, empty_deck
from companion.games.road.deck.merge import Taught
from companion.games.road.deck.stickers import card_for
from companion.games.road.learning.copies import proposal
from companion.games.road.learning.pile import Pile
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Kind
from companion.games.road.rules.moves import parse_move
from companion.store.games import Store
from companion.store.pictures import CardPicture

PLAIN = {"turn_around": "1", "bypass": "nothing", "cross": "nothing"}
TERRITORY = [
    (card, key, value)
    for card in ("L01", "L02", "A")
    for key, value in (("roads", "9"), ("effect", "nothing"))
]


def picture(cardboard, title=None):
    return CardPicture(cardboard.encode(), (0, 0, 9, 0, 9, 9, 0, 9), 1.0, read=title or cardboard)


def deck_of(**cards):
    """Each card is a name, or its values."""
    values = {card: {"name": v} if isinstance(v, str) else v for card, v in cards.items()}
    rows = [(card, key, text) for card, each in values.items() for key, text in each.items()]
    return amended(empty_deck(), [*rows, *TERRITORY])


@contextmanager
def opened(folder):
    with closing(Store(folder)) as store:
        learning = Learning.of(store)
        learning.follow()
        yield store, learning


def learn(learning, *names, kind=Kind.ROAD):
    return [Pile(learning, kind).learn(picture(name)) for name in names]


def imported(learning, *, app_open=False, **cards):
    """As the command line does it. An open app merges in what it has been taught."""
    Library(learning.library.folder).replace(deck_of(**cards))
    if not app_open:
        learning.library._taught = Taught()
    learning.library.take_in()
    return learning.follow()


def shows(learning):
    """By card id, what its pictures are of."""
    deck, views = learning.follow(), learning.pictures.views
    return {
        card_for(deck, marker).id: "+".join(view.jpeg.decode() for view in views[marker])
        for marker in filter(is_card, views)
    }


def waiting(learning):
    return sorted(picture.jpeg.decode() for _card, picture in learning.waiting().values())


def play(game, *lines):
    for line in lines:
        game.play(parse_move(line))


def new_game(store, learning):
    """At the first Road card."""
    deck = learning.follow()
    learning.teach(deck, amended(deck, TERRITORY))
    game = RoadController.start(store, learning.deck, "survivor", seed=1, own=True)
    play(game, "destination A", "land L01")
    return game


def reopen(store):
    game = RoadController(store, store.latest())
    game.lessons.resume()
    return game


def learn_and_play(game, name, values=PLAIN):
    card = proposal(game, game.state.left(game.deck, Kind.ROAD), name)
    rows = [(card.id, key, text) for key, text in {"name": name, **values}.items()]
    game.lessons.teach(amended(game.deck, rows).cards[card.id], picture(name), to_play=True)
    game.pick(card.id)
    return card.id
