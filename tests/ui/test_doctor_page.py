import pytest

from companion.doctor.findings import Topic
from companion.hardware.buttons import Key
from companion.hardware.frames import Frame
from companion.hardware.status import Status
from companion.ui.window import landscape
from tests.doctor.sheet import photograph
from tests.ui.screen import Screen

# isort: split
from companion.ui.doctor_page import DoctorPage

ENTER = 13


@pytest.fixture
def screen(tmp_path):
    with Screen(tmp_path) as screen:
        screen.shell.act(lambda: screen.shell.open(DoctorPage(screen.shell)))
        screen.page.slow.result(timeout=300)
        yield screen


def show(screen, image):
    scanner = screen.shell.scanner
    scanner.status = Status(True, "Pi camera (imx708)")
    scanner.rescan()
    scanner.see(Frame(image, 0))
    screen.shell.poll()


@pytest.mark.slow
@pytest.mark.parametrize("blur_mm", [None, 0.1, 0.55])
def test_every_topic_fits(screen, blur_mm):
    if blur_mm:
        show(screen, photograph(blur_mm))
    for topic in Topic:
        screen.touch(topic)

        assert screen.page.findings[topic].text in screen.text
        assert screen.faults() == []


@pytest.mark.slow
def test_the_sheet_is_judged_live(screen):
    screen.touch("sheet")
    assert screen.page.findings[Topic.SHEET].verdict == "untested"

    show(screen, photograph())
    screen.touch("sheet")
    assert "12 of 12" in screen.text


def test_buttons_on_trial_only_count_and_a_keyboard_is_not_a_button(screen):
    page = screen.page
    screen.touch("buttons")
    for key in (*Key, Key.UNDO):
        screen.press(key)

    assert screen.page is page
    assert "All three buttons work." in screen.text
    assert "×2" in screen.text

    screen.key(ENTER)
    assert screen.page is not page


def test_elsewhere_undo_goes_back(screen):
    page = screen.page
    screen.press(Key.UNDO)

    assert screen.page is not page


def test_touch_passes_after_all_four_corners(screen):
    screen.touch("touch")
    screen.touch("try")
    screen.touch_at(760, 440)  # where a mirrored panel would report the first
    for corner, place in enumerate([(20, 20), (780, 20), (780, 460), (20, 460)], 1):
        assert f"{corner}/4" in screen.text
        assert screen.faults() == []
        screen.touch_at(*place)

    assert "All four corners answer." in screen.text


def test_each_report_gets_a_file_of_its_own(screen, tmp_path):
    for _ in range(2):
        screen.touch("report")
        screen.touch("close")

    assert "Test sheet" in (tmp_path / "road-report-2.txt").read_text()


@pytest.mark.parametrize(
    ("rotation", "size", "turned"),
    [
        (0, (800, 480), 0),
        (180, (800, 480), 180),
        (90, (1920, 1080), 0),
        (0, (720, 1280), 90),
        (90, (720, 1280), 90),
        (180, (720, 1280), 270),
    ],
)
def test_a_full_screen_is_landscape_on_any_display(rotation, size, turned):
    assert landscape(rotation, *size) == turned
