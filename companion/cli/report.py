"""`road report`: everything that a first try on a real Pi can tell the project, in one file."""

import subprocess
import sys
from pathlib import Path
from typing import Annotated

import typer

from companion.cli.doctor import run_checks, save_report
from companion.core.options import Data, data_folder

BENCHMARKS = (("memory",), ("play", "--games", "1"))
PATIENCE = 900  # seconds for each


def report(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="Where to save it.")] = Path("road-report.txt"),
    data: Data = None,
) -> None:
    """Check the hardware, measure speed and memory, and save it all, with no card's picture."""
    folder = data_folder(context, data)
    findings = run_checks(context, folder)
    sections = {}
    for arguments in BENCHMARKS:
        typer.echo(f"Measuring {arguments[0]}. This can take a few minutes.")
        sections[f"road bench {' '.join(arguments)}"] = _benchmark(folder, arguments)
    sections["Cards and games"] = _box_figures(folder)
    save_report(file, findings, folder, sections)


def _benchmark(folder: Path, arguments: tuple[str, ...]) -> str:
    """Run a benchmark in a new process, so that a crash spoils only its part of the report."""
    command = [sys.executable, "-P", "-m", "companion", "--data", str(folder), "bench", *arguments]
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=PATIENCE
        )
    except subprocess.TimeoutExpired:
        return f"It had not finished after {PATIENCE} seconds."
    if done.returncode:
        return f"{done.stdout}It failed with status {done.returncode}.\n{done.stderr[-2000:]}"
    return done.stdout.strip()


def _box_figures(folder: Path) -> str:
    try:
        from companion.doctor.box_figures import card_figures, game_figures
    except ImportError as error:  # a broken library is just what the report is for
        return str(error)
    return "\n".join((*card_figures(folder), *game_figures(folder)))
