"""Runs as root inside deploy/prove-boot's machine, and tries the kiosk as an owner would."""

import os
import signal
import sys
import time
from pathlib import Path

import devices
from checks import NAME, SETTINGS, app, as_app, check, eventually, run, running, screenshot
from evdev import AbsInfo, UInput, ecodes

RANGE = 4095
# In design units.
NEW_GAME = 186, 172
SHUT_DOWN = 720, 408  # on the screen that says why the game cannot start


def plug_in_touchscreen() -> UInput:
    axis = AbsInfo(0, 0, RANGE, 0, 0, 0)
    axes = [ecodes.ABS_X, ecodes.ABS_Y]
    events = {ecodes.EV_KEY: [ecodes.BTN_TOUCH], ecodes.EV_ABS: [(code, axis) for code in axes]}
    return UInput(events, name="Simulated touchscreen", input_props=[ecodes.INPUT_PROP_DIRECT])


def touch(panel: UInput, x: float, y: float) -> None:
    mode = next(Path("/sys/class/drm").glob("card*-*/modes")).read_text().split()[0]
    width, height = map(int, mode.split("x"))
    long, short = max(width, height), min(width, height)
    scale = min(long / 800, short / 480)
    across, down = x * scale / long, y * scale / short
    if height > width:
        across, down = down, 1 - across
    panel.write(ecodes.EV_ABS, ecodes.ABS_X, round(across * RANGE))
    panel.write(ecodes.EV_ABS, ecodes.ABS_Y, round(down * RANGE))
    for pressed in (1, 0):  # with no pause, which the slow drawing would stretch to a long press
        panel.write(ecodes.EV_KEY, ecodes.BTN_TOUCH, pressed)
        panel.syn()


def try_stick(kind: str) -> None:
    print(f"\nQEMU device_add usb-storage,drive={kind},id=stick,removable=on")
    eventually(lambda: list(Path("/media").iterdir()), 60)
    time.sleep(5)
    script = (
        "from companion.store.sticks import *; from companion.store.text_file import *\n"
        "file = usb_sticks()[0] / 'été.txt'; write_text(file, 'kept'); print(read_text(file))"
    )
    check(f"the app's user finds, writes and reads a stick ({kind})", as_app(script) == "kept")
    idle = eventually(lambda: f" {kind} " not in Path("/proc/mounts").read_text(), 60)
    print("\nQEMU device_del stick")
    gone = eventually(lambda: not list(Path("/media").iterdir()), 60)
    check(f"it is unmounted while idle, and gone once pulled out ({kind})", idle and gone)


def main() -> None:
    run("modprobe", "uinput")
    panel = plug_in_touchscreen()
    check("the game starts at boot", eventually(running))
    started, first = time.monotonic(), app()
    check("it does not run as root", app().owner() == NAME)
    screenshot("1-home")
    touch(panel, *NEW_GAME)
    screenshot("2-touched")
    tables = [Path("/proc/net", name).read_text() for name in ("tcp", "tcp6", "udp", "udp6")]
    check("no port is open", all(len(table.splitlines()) == 1 for table in tables))
    for kind in ("vfat", "exfat"):
        try_stick(kind)
    time.sleep(max(0.0, started + 70 - time.monotonic()))
    check("it outlives two watchdog periods", running() and app() == first)

    os.kill(int(first.name), signal.SIGSTOP)
    restarted = eventually(lambda: not first.exists() and running())
    noticed = "Watchdog timeout" in run("journalctl", "--unit", NAME)
    check("the watchdog restarts a frozen app", restarted and noticed)
    screenshot("3-restarted")

    print(report := run("road", "doctor"))
    check("sudo road doctor sees the touchscreen", "Simulated touchscreen" in report)
    check("the game comes back after it", eventually(running))

    devices.try_sound()
    devices.try_buttons()
    devices.try_camera()

    SETTINGS.write_text("[screen]\nrotaton = 180\n")
    run("systemctl", "restart", NAME)
    check("a mistyped setting does not keep the screen dark", running())
    screenshot("5-mistyped")
    print(run("journalctl", "--unit", NAME))
    touch(panel, *SHUT_DOWN)
    time.sleep(60)
    screenshot("6-still-on")
    print(run("journalctl", "--lines", "40"))


if __name__ == "__main__":
    try:
        main()
    except Exception as error:
        check(f"the proof broke off: {error!r}", False)
        print(run("journalctl", "--unit", NAME))
    print("\nQEMU quit")
    sys.exit(1)
