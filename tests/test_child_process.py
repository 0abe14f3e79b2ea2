import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# A parent that starts a child, has it answer, and then does as the test says.
PARENT = """
import os, signal
from companion.child_process import start_child

def echo(parent):
    while True:
        print("noise", flush=True)
        parent.send(parent.recv())

if __name__ == "__main__":
    signal.signal(signal.SIGINT, lambda *_: None)
    child, pipe = start_child(echo)
    {before}
    pipe.send("hello")
    print(pipe.recv(), os.environ.get("PYTHONSAFEPATH"), flush=True)
    {after}
"""


def run(*arguments, folder):
    """Returns only when every process that shares its output has ended."""
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT), "PYTHONSAFEPATH": ""},
        capture_output=True,
        text=True,
        timeout=60,
        start_new_session=True,
    )
    return done.returncode, done.stdout, done.stderr


@pytest.fixture
def parent(tmp_path):
    def start(before="", after=""):
        (script := tmp_path / "bin/parent.py").parent.mkdir()
        script.write_text(PARENT.format(before=before, after=after))
        return run(script, folder=tmp_path)

    return start


def test_a_child_prints_nothing_and_ends_with_its_parent(parent):
    assert parent() == (0, "hello None\n", "")


def test_a_child_ends_when_its_parent_is_killed(parent):
    killed = parent(after="os.kill(os.getpid(), signal.SIGKILL)")

    assert killed == (-signal.SIGKILL, "hello None\n", "")


def test_ctrl_c_reaches_only_the_parent(parent):
    assert parent(before="os.killpg(os.getpid(), signal.SIGINT)") == (0, "hello None\n", "")


def test_the_current_folder_shadows_no_library(parent, tmp_path):
    (tmp_path / "pickle.py").write_text("raise SystemExit('shadowed')")

    assert parent() == (0, "hello None\n", "")


def test_what_a_child_imports_again_loads_neither_kivy_nor_opencv(tmp_path):
    script = f"""
import runpy, sys
import companion.cli, companion.games.road.odds.worker, companion.hardware.picamera_child
runpy.run_path({str(ROOT / "deploy/kiosk.py")!r})
print(*{{"kivy", "cv2"}} & set(sys.modules))
"""

    assert run("-c", script, folder=tmp_path) == (0, "\n", "")


def test_the_main_scripts_which_every_child_runs_again_do_not_load_the_commands(tmp_path):
    script = f"""
import runpy, sys
import companion.__main__
runpy.run_path({str(ROOT / "deploy/kiosk.py")!r})
print("companion.cli" in sys.modules)
"""

    assert run("-c", script, folder=tmp_path) == (0, "False\n", "")
