"""The findings as text, and one file with all that a bug report needs."""

import os
import platform
import textwrap
from contextlib import suppress
from pathlib import Path

from companion.doctor.findings import Finding, Findings, Topic
from companion.doctor.libraries import versions
from companion.hardware.board import is_kiosk, model
from companion.store.settings import FILE_NAME
from companion.store.text_file import FileError, write_keeping

TAIL = 20_000  # bytes of each file


def describe(topic: Topic, finding: Finding) -> str:
    head = f"{finding.verdict.label:11}{topic.label:12}"
    body = "\n".join(filter(None, (finding.text, finding.fix)))
    return head + textwrap.indent(body, " " * len(head)).lstrip()


def write_report(
    file: Path, findings: Findings, folder: Path | None, more: dict[str, str] | None = None
) -> Path | None:
    """Write a report with no game or picture in it. If a file was there, return its new name."""
    sections = {
        "Checks": "\n".join(
            describe(topic, findings[topic]) for topic in Topic if topic in findings
        ),
        "System": "\n".join(filter(None, _system())),
        "Versions": "\n".join(f"{name} {version}" for name, version in versions().items()),
        **(more or {}),
    }
    if folder:
        if file.resolve().parent == folder.resolve() and file.suffix != ".txt":
            raise FileError(file, "in the data folder, give the report a name that ends in .txt")
        for source in (folder / FILE_NAME, *sorted(folder.glob("*.log"))):
            with suppress(OSError):
                sections[source.name] = _tail(source)
    return write_keeping(file, "".join(f"== {name}\n{text}\n\n" for name, text in sections.items()))


def _system() -> list[str]:
    facts = [model(), platform.platform(), "Kiosk" if is_kiosk() else ""]
    with suppress(OSError):
        facts.append(platform.freedesktop_os_release()["PRETTY_NAME"])
    return facts


def _tail(file: Path) -> str:
    with file.open("rb") as opened:
        opened.seek(max(0, opened.seek(0, os.SEEK_END) - TAIL))
        return opened.read().decode(errors="replace").strip()
