"""Sound, the buttons and a webcam, through the real libraries, on simulated devices."""

import subprocess
import time
from pathlib import Path

from checks import AS_USER, NAME, PYTHON, app, as_app, check, eventually, run, screenshot

HEADER = 15  # the chip's number
CONFIRM, DESTINY, UNDO = 17, 27, 22
PI_5 = "d04170"  # its revision code

DOCTOR = """
from companion.doctor.sound import check_sound
print(*check_sound({setting!r}, None)[:2])
"""
PLAY = """
import threading
from companion.hardware.sound import Sounds
Sounds(muted=False).play("danger")
for thread in threading.enumerate()[1:]:
    thread.join()
"""
COUNT_PRESSES = """
from msgspec.structs import replace
from companion.hardware.buttons import Buttons
from companion.store.settings import default_settings
buttons = Buttons(replace(default_settings().buttons, {changes}))
print(buttons.status.text, flush=True)
input()
print(*buttons.presses())
"""
READ_FRAME = """
from companion.hardware.camera import CameraError, open_camera
from companion.store.settings import default_settings
try:
    camera = open_camera("auto", default_settings().camera)
    image = camera.read().image
    camera.close()
    print(*image.shape, image.min(), image.max())
except CameraError as error:
    print(error)
"""


def holds(process: Path, device: str) -> bool:
    return device in run("ls", "-l", f"{process}/fd").split()


def try_sound() -> None:
    def doctor(setting: str) -> str:
        print(finding := as_app(DOCTOR.format(setting=setting)))
        return finding

    run("modprobe", "snd-aloop")  # card 0, as HDMI is on a Pi
    run("udevadm", "settle")
    check("with no speaker, the doctor names card 0", "good Sound goes to Loop" in doctor("auto"))
    print("\nQEMU device_add usb-audio,audiodev=speaker,id=loudspeaker")
    eventually(Path("/dev/snd/pcmC1D0p").exists, 60)
    run("udevadm", "settle")
    check("a USB speaker plugged in later is used", "good Sound goes to QEMU USB" in doctor("auto"))
    as_app(PLAY)  # the host listens
    chosen = doctor("sysdefault:CARD=Loopback")
    check("the setting chooses another card", "good Sound goes to Loopback" in chosen)
    print("\nQEMU device_del loudspeaker")
    eventually(lambda: not Path("/dev/snd/pcmC1D0p").exists(), 60)
    gone = doctor("sysdefault:CARD=Audio")
    check("the doctor fails a chosen speaker that is unplugged", gone.startswith("bad"))


def add_gpio_chips() -> None:
    run("modprobe", "gpio_simulator")
    run("systemctl", "start", "sys-kernel-config.mount")
    board = Path("/sys/kernel/config/gpio-sim/pi")
    for number in range(len(list(Path("/dev").glob("gpiochip*"))), HEADER + 1):
        (bank := board / f"bank{number}").mkdir(parents=True)
        (bank / "num_lines").write_text("28")  # Bookworm has room for 512 in all
        (bank / "label").write_text("pinctrl-rp1" if number == HEADER else f"other-{number}")
    (board / "live").write_text("1")
    # gpiozero works only on what says that it is a Pi.
    (cpuinfo := Path("/run/cpuinfo")).write_text(
        f"{Path('/proc/cpuinfo').read_text()}Revision : {PI_5}\n"
    )
    run("mount", "--bind", str(cpuinfo), "/proc/cpuinfo")
    run("udevadm", "settle")


def press(pin: int) -> None:
    """The contact bounces three times as it closes, and again as it opens."""
    line = Path(f"/sys/bus/gpio/devices/gpiochip{HEADER}/sim_gpio{pin}/pull")
    for end, start in (("pull-down", "pull-up"), ("pull-up", "pull-down")):
        for pull in [end, start] * 3 + [end]:
            line.write_text(pull)
            time.sleep(0.001)
        time.sleep(0.1)


def presses(changes: str) -> list[str]:
    command = [*AS_USER, PYTHON, "-c", COUNT_PRESSES.format(changes=changes)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as counter:
        assert counter.stdout
        print(counter.stdout.readline())
        for pin in (CONFIRM, CONFIRM, DESTINY, UNDO):
            press(pin)
        print(counted := counter.communicate("\n")[0])
    return counted.split()


def try_buttons() -> None:
    run("systemctl", "stop", NAME)
    add_gpio_chips()
    check("without debouncing, bouncing contacts count too often", len(presses("bounce=0")) > 4)
    check("with it, each counts once", presses("") == ["confirm", "confirm", "destiny", "undo"])
    run("systemctl", "start", NAME)
    check(f"the kiosk finds the header on chip {HEADER}", holds(app(), f"/dev/gpiochip{HEADER}"))
    press(CONFIRM)
    screenshot("4-confirmed")


def try_camera() -> None:
    def read_frame() -> str:
        print(said := run(*AS_USER, PYTHON, "-c", READ_FRAME))
        return said

    # One capture device, with a webcam and an HDMI input. The latter brings a CEC device.
    run("modprobe", "vivid", "node_types=1", "num_inputs=2", "input_types=0xc")
    check(
        "the kiosk takes a webcam plugged in later", eventually(lambda: holds(app(), "/dev/video0"))
    )
    time.sleep(10)
    check("a second program is told that it is busy", "another program" in read_frame())

    events = {
        f"/dev/input/{event.name}": (event / "device/id/bustype").read_text().strip()
        for event in Path("/sys/class/input").glob("event*")
    }
    taken = {bus for device, bus in events.items() if holds(app("cage"), device)}
    ignored = "001e" in events.values() and "001e" not in taken
    check("cage takes the touchscreen but not the CEC device", taken and ignored)

    run("systemctl", "stop", NAME)
    run("v4l2-ctl", "--set-ctrl", "test_pattern=1")  # bars from white to black
    frame = read_frame()
    print(form := run("v4l2-ctl", "--get-fmt-video"))
    stretched = frame in ("1080 1920 0 254", "1080 1920 0 255")  # the conversions round
    check("YUYV's limited range arrives stretched", "Limited Range" in form and stretched)
    run("modprobe", "--remove", "vivid")
