"""`road doctor`: check the hardware and the installation."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from companion.core.options import Data, data_folder
from companion.doctor.findings import Finding, Findings, Topic, Verdict, untested
from companion.store.settings import (
    ButtonSettings,
    Settings,
    SettingsError,
    default_settings,
    load_settings,
)

PRESS_WITHIN = 30  # seconds


def doctor(
    context: typer.Context,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write a file for a bug report.")
    ] = None,
    camera: Annotated[
        str | None, typer.Option(help="Check this camera, video or picture instead.")
    ] = None,
    data: Data = None,
) -> None:
    """Check the hardware and the installation. Exits with 1 if something has a problem."""
    folder = data_folder(context, data)
    findings = run_checks(context, folder, camera)
    if report:
        save_report(report, findings, folder)
    if any(finding.verdict is Verdict.BAD for finding in findings.values()):
        raise typer.Exit(1)


def run_checks(context: typer.Context, folder: Path, camera: str | None = None) -> Findings:
    """Print each finding as it comes."""
    from companion.doctor.report import describe

    try:
        settings = load_settings(folder)
    except SettingsError:  # the storage check reports it
        settings = default_settings()
    source = camera or context.find_root().params.get("camera") or settings.camera.source
    findings: Findings = {}
    for topic, finding in _checks(folder, settings, source):
        findings[topic] = finding
        typer.echo(describe(topic, finding))
    return findings


def save_report(
    file: Path, findings: Findings, folder: Path, more: dict[str, str] | None = None
) -> None:
    from companion.doctor.report import write_report

    if kept := write_report(file, findings, folder, more):
        typer.echo(f"The file that was there is now {typer.format_filename(kept)}")
    typer.echo(f"The report is in {typer.format_filename(file)}")


def _checks(folder: Path, settings: Settings, source: str) -> Iterator[tuple[Topic, Finding]]:
    from companion.doctor import machine
    from companion.doctor.libraries import check_libraries
    from companion.doctor.storage import check_storage

    yield Topic.LIBRARIES, (libraries := check_libraries())
    yield Topic.STORAGE, check_storage(folder)
    yield Topic.POWER, machine.check_power()
    yield Topic.MEMORY, machine.check_memory()
    yield Topic.DISPLAY, machine.check_display()
    yield Topic.TOUCH, machine.check_touch()
    if libraries.verdict is Verdict.BAD:
        # The rest would load those same libraries here.
        rest = Topic.SOUND, Topic.VOICE, Topic.BUTTONS, Topic.CAMERA, Topic.FOCUS, Topic.SHEET
        for topic in rest:
            yield topic, untested("This check needs the libraries to load.")
        return
    from companion.doctor.optics import try_camera
    from companion.doctor.sound import check_sound
    from companion.doctor.voice import check_voice

    device, volume = settings.sound.device, settings.sound.volume
    yield Topic.SOUND, check_sound(device, "dawn" if at_a_terminal() else None, volume)
    trial = check_voice(folder, settings)
    yield Topic.VOICE, trial.finding
    if at_a_terminal():
        trial.play(settings.sound)
    yield Topic.BUTTONS, _buttons(settings.buttons)
    yield from try_camera(source, settings.camera).items()


def _buttons(settings: ButtonSettings) -> Finding:
    from companion.doctor.buttons import ButtonTest
    from companion.hardware.buttons import Buttons, Key

    with closing(Buttons(settings)) as buttons:
        test = ButtonTest(buttons)
        if buttons.status.working and at_a_terminal():
            typer.echo(f"Press Confirm, Destiny and Undo within {PRESS_WITHIN} seconds.")
            deadline = time.monotonic() + PRESS_WITHIN
            while (waiting := set(Key) - set(test.counts)) and time.monotonic() < deadline:
                buttons.light(waiting)
                time.sleep(0.05)
                for key in buttons.presses():
                    typer.echo(f"  {key.label}")
        return test.finding()


def at_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
