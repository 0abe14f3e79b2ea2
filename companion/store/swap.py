"""Replacing several files of the data folder: all or none, and keeping the old ones."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.store.database import COMPANIONS, FILE_NAME
from companion.store.disk import make_folder, sync
from companion.store.picture_files import FOLDER as PICTURES
from companion.store.text_file import move

_READY = ".incoming-"


@contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """Give an empty folder to fill, which then gets this name, whole or not at all."""
    draft = folder.with_name(".road-companion.part")
    shutil.rmtree(draft, ignore_errors=True)
    try:
        make_folder(folder.parent)
        draft.mkdir()
        yield draft
        sync(draft)
        draft.rename(folder)
        sync(folder.parent)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def incoming(aside: Path) -> Path:
    """Where new files wait for `finish_swap`, which puts those that they replace in `aside`."""
    return aside.with_name(f"{_READY}{aside.name}")


def finish_swap(folder: Path) -> None:
    """Move waiting files in. After a power cut it carries on where it stopped."""
    for ready in folder.glob(f"{_READY}*"):
        aside = folder / ready.name.removeprefix(_READY)
        # Pictures go with their deck, so none of the old ones may stay among the new.
        if (ready / PICTURES).exists():
            if (folder / PICTURES).exists():
                move(folder / PICTURES, aside / PICTURES)
            move(ready / PICTURES, folder / PICTURES)
        for name in [path.relative_to(ready) for path in ready.rglob("*") if path.is_file()]:
            # The old file's log must never meet the new file.
            for old in (*COMPANIONS, name) if name == Path(FILE_NAME) else (name,):
                if (folder / old).exists():
                    move(folder / old, aside / old)
            move(ready / name, folder / name)
        shutil.rmtree(ready)
