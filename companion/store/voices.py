"""The voices in the data folder: one for each language, in `voices/en-1/` and so on.

Backups leave them out, as they are large and can be fetched again.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.store.swap import drafting
from companion.store.text_file import next_numbered, numbered

FOLDER = "voices"


def find_voice(data: Path | None, language: str) -> Path | None:
    """The .onnx file of a language's voice, if there is one."""
    places = numbered(data / FOLDER, f"{language}-") if data else []
    return next((model for place in places for model in place.glob("[!.]*.onnx")), None)


def description_of(model: Path) -> Path:
    return model.with_name(f"{model.name}.json")


@contextmanager
def new_voice(data: Path, language: str) -> Iterator[Path]:
    """Yield a folder to fill. The old voice is deleted only once the new one is in place."""
    folder, prefix = data / FOLDER, f"{language}-"
    older = numbered(folder, prefix)
    with drafting(next_numbered(folder, prefix)) as draft:
        yield draft
    for place in older:
        shutil.rmtree(place, ignore_errors=True)
