"""Learning one deck's cards from photographs and videos."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from card_markers import NO_CARDS, is_card, is_face
from companion.core.refusal import Refusal
from companion.games.road.deck.naming import spelled, with_name
from companion.games.road.deck.stickers import card_for
from companion.games.road.learning.card_pictures import pictured
from companion.games.road.learning.pile import Learned, Pile
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Kind
from companion.hardware.card_files import cards_in_photograph, cards_in_video
from companion.hardware.recordings import is_video, pictures_in
from companion.language import _
from companion.store.pictures import CardPicture
from companion.store.text_file import FileError, os_cause
from companion.vision.faces.kept_photo import kept
from companion.vision.faces.known_faces import KnownFaces
from companion.vision.faces.laid_cards import LaidCard
from companion.vision.photo import Photo
from companion.vision.titles.titled import titled
from companion.vision.titles.titles import Title, read_title

Status = Literal["learned", "known", "unsure"]


class Report(NamedTuple):
    status: Status
    id: str  # empty if it is unsure, or waits for the owner to pick its card
    name: str
    corners: list[list[float]]  # in the source's pixels
    note: str = ""

    @property
    def words(self) -> str:
        return " ".join(filter(None, (f"{self.status:7}", self.id, self.name, self.note)))

    def as_json(self) -> dict[str, object]:
        card = {"id": self.id or None, "name": self.name or None}
        return {"status": self.status, **card, "corners": self.corners}


def files_in(sources: Iterable[Path]) -> list[Path]:
    """The files to read, with each folder's pictures in order of name."""
    files = []
    for source in sources:
        try:
            source.stat()
            found = pictures_in(source) if source.is_dir() else [source]
        except OSError as error:
            raise FileError(source, os_cause(error)) from None
        if not found:
            raise FileError(source, _("it has no pictures in it"))
        files += found
    return files


class Photographs:
    """Each card is saved as soon as it is learned, so that stopping early loses nothing."""

    def __init__(
        self, learning: Learning, kind: Kind, read: Callable[[Photo], Title] | None = None
    ) -> None:
        self._learning, self._pile = learning, Pile(learning, kind)
        self._read = read or read_title
        self._known = KnownFaces(learning.pictures)
        self.counts = Counter[str]()

    def learn_from(self, file: Path) -> Iterator[Report]:
        """Raises a `Problem` if the file can't be read, or if the deck is full."""
        self._learning.follow()
        video, in_picture = is_video(file), Counter[int]()
        for card in (cards_in_video if video else cards_in_photograph)(self._known, file):
            try:
                report = self._take(card, Counter() if video else in_picture)
            except Refusal as reason:
                report = _report("unsure", card, note=f"({reason})")
            if report:
                self.counts[report.status] += 1
                if report.status == "learned" and not (report.id and report.name):
                    self.counts["nameless" if report.id else "waiting"] += 1
                yield report

    def summary(self) -> str:
        counts = self.counts
        if not counts:
            return _("No card was found. Lay the cards apart on a plain table, each one whole.")
        words = _("Learned: {learned}. Known already: {known}. Not sure: {unsure}.")
        sentences = [words.format_map(counts)]
        if counts["unsure"]:
            sentences.append(_("Show the unsure ones to the camera, or photograph them again."))
        if counts["nameless"]:
            words = _("Waiting in My deck for you to type their name: {nameless}.")
            sentences.append(words.format_map(counts))
        if counts["waiting"]:
            words = _("Waiting in My deck for you to pick their card: {waiting}.")
            sentences.append(words.format_map(counts))
        return " ".join(sentences)

    def _take(self, card: LaidCard, in_picture: Counter[int]) -> Report | None:
        """`in_picture` counts the faces so far, since two alike are two copies."""
        marker = card.unknown.kept_as if card.unknown else card.marker
        if marker is None:
            if card.unknown and card.unknown.unsure:
                return _report("unsure", card)
            learned = self._pile.learn(self._picture(card))
            in_picture[learned.marker] += 1
            return _learned(card, learned)
        if self._learning.is_ignored(marker) or not (is_card(marker) or marker >= NO_CARDS):
            return None
        if is_card(marker) and not is_face(marker):
            return self._stickered(card, marker)
        copies = self._learning.pictures.copies(marker)
        earlier = sum(in_picture[each] for each in copies)
        in_picture[marker] += 1
        if earlier >= len(copies):
            return _learned(card, self._pile.copy(marker))
        known, placed = self._pile.card_of(copies[earlier])
        return _report("known", card, known.id if placed else "", known.values.get("name", ""))

    def _stickered(self, card: LaidCard, marker: int) -> Report:
        learning = self._learning
        learning.make_way(marker)
        deck, old = learning.deck, card_for(learning.deck, marker)
        if pictured(deck, learning.pictures, old.id) is not None:
            return _report("known", card, old.id, old.name)
        picture, adopted = self._picture(card), learning.adopted
        name = old.name or spelled(picture.read or "", deck, adopted)
        learning.keep(marker, picture)
        learning.learn(old, with_name(deck, old, name, adopted))
        return _report("learned", card, old.id, name)

    def _picture(self, card: LaidCard) -> CardPicture:
        clear = card.unknown.clear if card.unknown else True
        return titled(kept(card.photo, clear), self._read(card.photo))


def _report(status: Status, card: LaidCard, id: str = "", name: str = "", note: str = "") -> Report:
    return Report(status, id, name, card.corners.astype(float).round(1).tolist(), note)


def _learned(card: LaidCard, learned: Learned) -> Report:
    note = "" if learned.name else "(its name could not be read)"
    note = note if learned.id else "(pick its card in My deck)"
    return _report("learned", card, learned.id, learned.name, note)
