"""In My deck: learning a deck from the photographs on a USB stick."""

import time
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path

from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.games.road.learning.photographs import Photographs, files_in
from companion.games.road.learning.pile import DeckFull
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Kind
from companion.hardware.recordings import is_picture, is_video
from companion.hardware.title_reader import TitleReader
from companion.language import _, ngettext
from companion.problem import Problem
from companion.store.copies import Report
from companion.store.sticks import brought_files
from companion.ui.lists import MenuPage
from companion.ui.popups import MessagePage
from companion.ui.shell import Shell
from companion.ui.waiting import WaitPage
from companion.vision.photo import Photo
from companion.vision.titles.titles import Title


def choose_photographs(shell: Shell, learning: Learning, kind: Kind) -> None:
    """Offer each folder of pictures whole, and then each picture and video by itself."""
    files = brought_files(shell.folder, lambda file: is_picture(file) or is_video(file))
    if not files:
        words = _("No photographs were found. Put them on a USB stick, and plug it in.")
        raise Refusal(words)
    learn, choices = partial(_learn, shell, learning, kind), []
    for folder, count in Counter(file.parent for file in files if is_picture(file)).items():
        if count > 1:
            note = ngettext("{count} picture", "{count} pictures", count).format(count=count)
            choices.append(Choice(str(folder), folder.name, partial(learn, folder), note=note))
    for file in files:
        choices.append(Choice(str(file), file.name, partial(learn, file), note=file.parent.name))
    shell.open(MenuPage(shell, _("Which photographs?"), choices))


def _title(reader: TitleReader, photo: Photo) -> Title:
    """Wait for the reader's process, which gives its memory back when it ends."""
    reader.ask(None, photo)
    while not (answers := reader.answers()):
        time.sleep(0.02)
    title = answers[0][1]
    assert isinstance(title, Title)
    return title


def _learn(shell: Shell, learning: Learning, kind: Kind, source: Path) -> None:
    def work(report: Report) -> list[str]:
        with closing(TitleReader()) as reader:
            return learn(Photographs(learning, kind, partial(_title, reader)), report)

    def learn(photographs: Photographs, report: Report) -> list[str]:
        files, problems = files_in([source]), []
        for done, file in enumerate(files):
            try:
                for count, _card in enumerate(photographs.learn_from(file), 1):
                    report((done + count / (count + 10)) / len(files))  # the total isn't known
            except Problem as reason:
                problems.append(str(reason))
                if isinstance(reason, DeckFull):
                    break
            report((done + 1) / len(files))
        return [photographs.summary(), *problems[-1:]]

    def tell(sentences: list[str]) -> None:
        shell.open(MessagePage(shell, kind.label, " ".join(sentences), "camera"))

    shell.open(WaitPage(shell, _("Learning from the photographs"), work, tell))
