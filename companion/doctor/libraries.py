"""Whether each library loads, and in which version."""

import os
import platform
import re
import sqlite3
import subprocess
import sys
from contextlib import suppress
from importlib import metadata
from tempfile import TemporaryDirectory

from companion.doctor.findings import Finding, bad, good
from companion.hardware.board import is_kiosk, is_raspberry_pi
from companion.language import _

# For each distribution, a module that loads its compiled parts.
MODULES = {
    "numpy": "numpy",
    "opencv-python": "cv2",
    "pyapriltags": "pyapriltags",
    "pyzbar": "pyzbar.pyzbar",
    "onnxruntime": "onnxruntime",
    "rapidocr": "rapidocr",
    "Kivy": "kivy.graphics",
    "gpiozero": "gpiozero",
    "reportlab": "reportlab.pdfgen.canvas",
}
PI_MODULES = {"picamera2": "picamera2", "lgpio": "lgpio"}
PATIENCE = 120  # seconds

# This runs in a process of its own, since a library built for another numpy can crash as it loads.
_PROBE = """
import importlib, sys
for module in sys.argv[1:]:
    print("TRYING", module, flush=True)
    importlib.import_module(module)
"""


def versions() -> dict[str, str]:
    found = {"Python": platform.python_version(), "SQLite": sqlite3.sqlite_version}
    for name in ("road-companion", *MODULES, *PI_MODULES, "piper-tts"):
        with suppress(metadata.PackageNotFoundError):
            found[name] = metadata.version(name)
    return found


def check_libraries() -> Finding:
    """Load every library in another process, which takes a few seconds."""
    modules = MODULES | (PI_MODULES if is_raspberry_pi() else {})
    if fault := _first_fault(list(modules.values())) or _too_old():
        if is_kiosk():
            return bad(fault, _("Run sudo deploy/install again."))
        return bad(fault, _("Delete the .venv folder and start deploy/run, which installs afresh."))
    return good(", ".join(f"{name} {version}" for name, version in versions().items()))


def _first_fault(modules: list[str]) -> str:
    quiet = {"KIVY_NO_ARGS": "1", "KIVY_NO_CONFIG": "1", "KIVY_NO_FILELOG": "1"}
    quiet["ORT_DISABLE_TELEMETRY"] = "1"  # or ONNX Runtime reports to Microsoft as it loads
    try:
        with TemporaryDirectory() as folder:  # lgpio leaves a pipe in the working folder
            probe = subprocess.run(
                [sys.executable, "-c", _PROBE, *modules],
                cwd=folder,
                env=os.environ | quiet | {"KIVY_LOG_MODE": "PYTHON"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=PATIENCE,
            )
    except (OSError, subprocess.TimeoutExpired) as error:
        reason = error.strerror if isinstance(error, OSError) else _("no answer")
        return _("The libraries cannot be checked: {reason}").format(reason=reason)
    if not probe.returncode:
        return ""
    tried = ["Python", *re.findall(r"^TRYING (\w+)", probe.stdout, re.MULTILINE)]
    said = probe.stderr.strip().rpartition("\n")[2] if probe.returncode > 0 else _("it crashes")
    return _("{library} does not load: {reason}").format(library=tried[-1], reason=said[:120])


def _too_old() -> str:
    found = versions()
    with suppress(metadata.PackageNotFoundError):
        for requirement in metadata.requires("road-companion") or ():
            if (least := re.match(r"([\w-]+)>=([\w.]+)", requirement)) is None:
                continue
            have = next((v for name, v in found.items() if name.lower() == least[1]), None)
            if have and _numbers(have) < _numbers(least[2]):
                text = _("{library} is version {have}, and {needed} is needed.")
                return text.format(library=least[1], have=have, needed=least[2])
    return ""


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
