"""Looking at the kiosk from inside deploy/prove-boot's machine, and telling the host."""

import subprocess
import time
from collections.abc import Callable
from pathlib import Path

NAME = "road-companion"
PYTHON = f"/opt/{NAME}/current/.venv/bin/python"
SETTINGS = Path(f"/var/lib/{NAME}/settings.toml")
AS_USER = ["setpriv", f"--reuid={NAME}", f"--regid={NAME}", "--init-groups", "--no-new-privs"]


def run(*command: str) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
    return done.stdout.strip()


def unit(name: str) -> str:
    return run("systemctl", "show", "--value", "--property", name, NAME)


def eventually(holds: Callable[[], object], seconds: float = 240) -> bool:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            return False
        time.sleep(3)
    return True


def running() -> bool:
    return unit("ActiveState") == "active"


def check(title: str, held: object) -> None:
    print("\nok" if held else "\nFAILED", title)


def screenshot(name: str) -> None:
    time.sleep(15)  # drawing without a GPU
    print(f"\nQEMU screendump {name}.png -f png")
    time.sleep(2)


def app(program: str = "python") -> Path:
    """The folder in /proc of the app, or of another of the unit's programs."""
    pids = Path(f"/sys/fs/cgroup/system.slice/{NAME}.service/cgroup.procs").read_text().split()
    processes = (Path("/proc", pid) for pid in pids)
    return next(
        process for process in processes if (process / "comm").read_text() == f"{program}\n"
    )


def as_app(script: str) -> str:
    """Run Python with the app's user, groups and view of the files."""
    inside = ["nsenter", "--mount", "--target", app().name]
    return run(*inside, *AS_USER, PYTHON, "-c", script)
