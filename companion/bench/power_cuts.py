"""Cut the power during play, learning, imports, backups and restores, and count what is lost.

sudo .venv/bin/python -m companion.bench.power_cuts 125

A child process gives inputs, and reports the state after each. At a random moment it is stopped
and the disks are copied. It then finishes that input. On the copies, the games, the deck and the
pictures must each be as they were either before that input or after it.
"""

import multiprocessing
import os
import shutil
import signal
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from hashlib import sha256
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory

import typer
from msgspec import structs

from companion.bench.disk_image import DiskImage
from companion.bench.storage import new_bot_game, play_turn
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.lesson import changed
from companion.games.road.deck.library import Library
from companion.games.road.deck.toml_writer import format_deck
from companion.games.road.learning.pile import Pile
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Card, Kind
from companion.store import backups
from companion.store.games import Store
from companion.store.pictures import CardPicture

_MOST_INPUTS = 5  # before a cut
_PICTURE_BYTES = 20_000
_PILES = (Kind.ROAD, Kind.ENCOUNTER, Kind.FINDING)
_FAULTS = ("losses", "repairs", "bad backups", "unsynced files that survived")

State = dict[str, str]  # a digest of each part of what the app shows


def _state(store: Store) -> State:
    listed = store.listing(finished=True) + store.listing(finished=False)
    games = [store.game(each.id) for each in sorted(listed)]
    learning = Learning.of(store)
    deck, pile = learning.follow(), Pile(learning, Kind.ROAD)
    pictures = store.pictures.all.items()
    parts = {
        "moves": [store.record(game) for game in games],
        "selections": [game.draft for game in games],
        "deck": format_deck(deck),
        "pictures": sorted((pile.card_of(m)[0].name, hash(each.jpeg)) for m, each in pictures),
    }
    return {name: sha256(repr(part).encode()).hexdigest() for name, part in parts.items()}


class _Owner:
    """Each public method is one input, with random details."""

    def __init__(self, data: Path, stick: Path, seed: int) -> None:
        self._data, self._stick, self._random = data, stick, Random(seed)
        self.store = Store(data)
        self._learning, self._steps = Learning.of(self.store), list[int]()
        self._changed_since_backup = False

    def play(self) -> None:
        stored, chance = self.store.latest(), self._random.random()
        if stored is None or stored.outcome:
            new_bot_game(self.store, self._random.getrandbits(31))
            return
        game = RoadController(self.store, stored)
        if chance < 0.3:  # putting a card off is saved with the selection, and makes no move
            later = frozenset([self._random.choice(game.deck.ids[Kind.ROAD])])
            game.note(structs.replace(game.draft.notebook, later=later))
        elif chance < 0.4 and game.head > 1:
            game.undo()
        else:
            play_turn(game)

    def learn(self) -> None:
        pile, chance = Pile(self._learning, self._random.choice(_PILES)), self._random.random()
        name = "".join(self._random.choices(ascii_lowercase, k=12))
        named = [card for card in self._learning.follow().cards.values() if card.name]
        if chance < 0.2 and self._steps:
            self._learning.undo(self._steps.pop())
        elif named and (chance < 0.5 or not pile.free()):
            card = self._random.choice(named)
            self._steps.append(self._learning.learn(card, changed(card, {"tags": (name,)})))
        else:
            picture = CardPicture(self._random.randbytes(_PICTURE_BYTES), (0.0,) * 8, 1, read=name)
            self._steps.append(pile.learn(picture).step)

    def import_deck(self) -> None:
        """Import the same cards under other ids, which their pictures must follow."""
        deck, kind = self._learning.follow(), self._random.choice(_PILES)
        ids = deck.ids[kind]
        pairs = zip(ids, self._random.sample(ids, len(ids)), strict=True)
        cards = {new: Card(new, kind, deck.cards[old].values) for new, old in pairs}
        Library(self._data).replace(replace(deck, cards={**deck.cards, **cards}))

    def back_up(self) -> None:
        backups.back_up(self._data, self._stick)

    def restore(self) -> None:
        """Back up and learn a card, and next time restore that backup."""
        if self._changed_since_backup:
            with self.store.paused():
                backups.restore(self._data, backups.backups_in(self._stick)[0])
            self.store.pictures.reload()
        else:
            self.back_up()
            self.learn()
        self._changed_since_backup = not self._changed_since_backup


Activity = Callable[[_Owner], None]
_ACTIVITIES = (_Owner.play, _Owner.learn, _Owner.import_deck, _Owner.back_up, _Owner.restore)


def _give_inputs(data: Path, stick: Path, activity: Activity, seed: int, out: Connection) -> None:
    owner = _Owner(data, stick, seed)
    while True:
        out.send(_state(owner.store))
        owner.store.back_up_soon()  # so that cuts also land in automatic backups
        activity(owner)


def _run_until_cut(
    card: DiskImage, stick: DiskImage, activity: Activity, random: Random
) -> list[State]:
    """The states that were shown before the cut, and the one that was on its way."""
    forks = multiprocessing.get_context("fork")  # the child inherits a bot that is ready
    ours, theirs = forks.Pipe(duplex=False)
    work = card.folder / "data", stick.folder, activity, random.getrandbits(31), theirs
    child = forks.Process(target=_give_inputs, args=work)
    child.start()
    theirs.close()
    assert child.pid
    try:
        states = []
        for _input in range(random.randint(2, 1 + _MOST_INPUTS)):
            start = time.monotonic()
            states.append(ours.recv())
        time.sleep(random.uniform(0, time.monotonic() - start))
        os.kill(child.pid, signal.SIGSTOP)
        os.waitpid(child.pid, os.WUNTRACED)
        while ours.poll():
            states.append(ours.recv())
        for disk in (card, stick):
            (disk.folder / "unsynced").write_text("This shows that the cut loses something.")
            disk.cut_power()
        os.kill(child.pid, signal.SIGCONT)
        return [*states, ours.recv()]
    finally:
        child.kill()
        child.join()
        ours.close()


def _restored_state(backup: Path) -> State | None:
    with TemporaryDirectory() as folder:
        if backups.restore(Path(folder), backup).problems:
            return None
        with closing(Store(Path(folder))) as store:
            return _state(store)


def _cut_once(
    card: DiskImage, stick: DiskImage, activity: Activity, random: Random
) -> Counter[str]:
    *shown, coming = _run_until_cut(card, stick, activity, random)
    tally = Counter({f"cuts in {activity.__name__}": 1, "inputs shown": len(shown) - 1})
    for disk in (card, stick):
        disk.power_on()
        survived = (disk.folder / "unsynced").exists()
        tally["unsynced files that survived" if survived else "unsynced files lost"] += 1
    with closing(Store(card.folder / "data")) as store:
        tally["repairs"] += bool(store.news or store.file_news)
        found = _state(store)
    for part, digest in found.items():
        if digest not in (shown[-1][part], coming[part]):
            tally.update(["losses", f"lost {part} in {activity.__name__}"])
    tally["cuts between storing and showing"] += found != shown[-1]
    if activity is _Owner.back_up:
        made = backups.backups_in(stick.folder)
        tally["losses"] += len(made) < len(shown) - 1
        tally["bad backups"] += sum(_restored_state(backup) != coming for backup in made[:2])
    return tally


def power_cuts(folder: Path, count: int, seed: int = 0) -> Counter[str]:
    random, tally = Random(seed), Counter(dict.fromkeys(_FAULTS, 0))
    play_turn(new_bot_game(Store(None), seed))
    with (
        closing(DiskImage(folder / "card", journal=True)) as card,
        closing(DiskImage(folder / "stick", journal=False)) as stick,  # as FAT has none
    ):
        for cut in range(count):
            tally.update(_cut_once(card, stick, _ACTIVITIES[cut % len(_ACTIVITIES)], random))
            stick.format()
            for replaced in backups.replaced_in(card.folder / "data"):
                shutil.rmtree(replaced)
    return tally


def main(count: int, seed: int = 0) -> None:
    if os.geteuid():
        raise typer.BadParameter("mounting the disk images takes root; run it with sudo")
    with TemporaryDirectory() as folder:
        tally = power_cuts(Path(folder), count, seed)
    print(*(f"{name}: {number:,}" for name, number in sorted(tally.items())), sep="\n")
    raise typer.Exit(int(any(tally[name] for name in _FAULTS)))


if __name__ == "__main__":
    typer.run(main)
