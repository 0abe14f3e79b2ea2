"""Whatever is done to a deck, no picture is lost, and none ever plays another card."""

import errno
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from random import Random

import pytest

from card_markers import is_card
from companion.games.road.deck.amendments import amended
from companion.games.road.deck.stickers import card_for, face_ids
from companion.games.road.learning.adoption import adopt_whole
from companion.games.road.learning.pile import Pile
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Kind
from companion.problem import Problem
from tests.games.road.learning import box
from tests.games.road.screens.owner import replays

NAMES = ["Ford", "Fort", "Mill", "Hill", "Well", "Wall", "Silo", "Quarry"]


class Killed(BaseException):
    pass


def cardboard(name):
    """Every spelling of a card's name, and of each of its pictures, begins with the true one."""
    return name.partition(" ")[0].title()


class Owner:
    def __init__(self, folder, seed):
        self.folder, self.random, self.open = folder, Random(seed), ExitStack()
        self.steps, self.game, self.played = [], None, {}
        self.restart()

    def restart(self):
        self.open.close()
        self.store, self.learning = self.open.enter_context(box.opened(self.folder))
        self.game = box.reopen(self.store) if self.store.latest() else None

    def spelling(self, name=None):
        return f"{name or self.random.choice(NAMES)} {self.random.getrandbits(60):x}"

    def named(self):
        return [c for c in self.learning.follow().cards.values() if c.name and c.kind is Kind.ROAD]

    def friends_deck(self):
        names = self.random.sample(NAMES, self.random.randint(0, len(NAMES)))
        spelled = {cardboard(card.name): card.name for card in self.named()}
        ids = self.random.sample([f"R{n:02}" for n in range(1, 11)], len(names))
        return {
            card: {"name": self.random.choice([name, spelled.get(name, name).upper()]), **box.PLAIN}
            for card, name in zip(ids, names, strict=True)
        }

    def learn(self):
        name = self.random.choice(NAMES)
        picture = box.picture(self.spelling(name), name)
        self.steps.append(Pile(self.learning, Kind.ROAD).learn(picture).step)

    def rename(self):
        for card in self.random.sample(self.named(), min(1, len(self.named()))):
            deck, name = self.learning.deck, self.spelling(cardboard(card.name))
            self.learning.teach(deck, amended(deck, [(card.id, "name", name)]))

    def merge(self):
        cards = self.named()
        pairs = [
            (a, b)
            for a in cards
            for b in cards
            if a != b and cardboard(a.name) == cardboard(b.name)
        ]
        if pairs:
            self.learning.merge(*self.random.choice(pairs))

    def place(self):
        for serial, (_was, picture) in self.learning.waiting().items():
            for card in self.named():
                if cardboard(card.name) == cardboard(picture.jpeg.decode()):
                    self.steps.append(self.learning.learn(card, card, waiting=serial))
                    return

    def import_(self):
        box.imported(self.learning, app_open=True, **self.friends_deck())

    def adopt(self):
        adopt_whole(self.learning, box.deck_of(**self.friends_deck()))

    def revert(self):
        if earlier := self.learning.library.earlier():
            self.learning.library.revert(self.random.choice(earlier[:6]))

    def new_game(self):
        self.game, self.played = None, {}
        self.game = box.new_game(self.store, self.learning)

    def play(self):
        game, views = self.game, self.learning.pictures.views
        if game is None or not isinstance(game.state.prompt, st.BetweenCards | st.RoadFlipped):
            return
        box.play(game, *(["bypass"] if isinstance(game.state.prompt, st.RoadFlipped) else []))
        faces = [marker for marker in views if face_ids(game.deck, marker)]
        if faces and self.random.random() < 0.5:
            game.scan(self.random.choice(faces))
        elif box.proposal(game, game.state.left(game.deck, Kind.ROAD), name := self.spelling()):
            box.learn_and_play(game, name)

    def undo(self):
        if self.game and self.random.random() < 0.7:
            for _press in range(self.random.randint(1, 3)):
                self.game.undo()
        elif self.steps:
            self.learning.undo(step := self.steps.pop())
            if self.random.random() < 0.5:
                self.learning.redo(step)

    def redo(self):
        if self.game:
            self.game.redo()

    def pictures(self, *, undone):
        pictures = self.learning.pictures
        rows = (row for row in pictures.record.pictures.values() if undone or not row.undone)
        return {pictures.picture(row).jpeg for row in rows}

    def check(self):
        learning, game = self.learning, self.game
        deck = learning.follow()
        shown = {
            view.jpeg
            for m in filter(is_card, learning.pictures.views)
            for view in learning.pictures.views[m]
        }
        waits = {
            learning.pictures.picture(row).jpeg
            for row in learning.record.pictures.values()
            if row.card in learning.waiting()
        }
        assert self.pictures(undone=False) <= shown | waits
        if game:
            game.follow_deck()
        for marker in filter(is_card, learning.pictures.views):
            cards = [
                card_for(deck, marker),
                *(game.deck.cards[c] for c in (face_ids(game.deck, marker) if game else ())),
            ]
            for view in learning.pictures.views[marker]:
                assert {cardboard(card.name) for card in cards} - {""} <= {
                    cardboard(view.jpeg.decode())
                }
        if game:
            row = {card: cardboard(game.deck.cards[card].name) for card in game.state.drawn}
            assert all(
                self.played[card] in (name, "") for card, name in row.items() if card in self.played
            )
            self.played = row


def failing_after(writes, error):
    """Each file takes its place by a rename, so that is where a write is cut short."""
    real, left = Path.replace, count(writes, -1)

    def replace(path, target):
        if next(left) <= 0:
            raise error
        return real(path, target)

    return replace


ACTS = """learn learn rename merge place import_ adopt revert new_game play play play play
undo undo redo restart"""


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 7))]
)
def test_no_picture_is_lost_and_none_plays_another_card(tmp_path, monkeypatch, seed):
    owner = Owner(tmp_path, seed)
    with owner.open:
        for _act in range(60):
            act, random = owner.random.choice(ACTS.split()), owner.random
            before, kept = owner.pictures(undone=False), owner.pictures(undone=True)
            if random.random() < 0.25 and act != "restart":
                error = random.choice([Killed(), OSError(errno.ENOSPC, "full")])
                with monkeypatch.context() as patch, suppress(Killed, Problem):
                    patch.setattr(Path, "replace", failing_after(random.randint(0, 3), error))
                    getattr(owner, act)()
                if isinstance(error, Killed) or owner.game is None:
                    owner.restart()
                    owner.played = {} if act == "new_game" else owner.played
            else:
                getattr(owner, act)()
            owner.check()
            assert kept <= owner.pictures(undone=True)
            assert act in ("undo", "redo") or before <= owner.pictures(undone=False)
        assert owner.pictures(undone=True)
        assert owner.game is None or replays(owner.game)
