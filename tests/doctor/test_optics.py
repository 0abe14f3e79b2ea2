import math

import cv2
import pytest
from msgspec.structs import replace

from companion.doctor.findings import Topic
from companion.doctor.optics import edge_width, try_camera
from companion.store.settings import default_settings
from companion.vision import read_markers
from printables.targets import TARGETS
from tests.doctor.sheet import COARSE, photograph
from tests.hardware.tables import table_with

SETTINGS = default_settings().camera


def judge(folder, image, settings=SETTINGS):
    cv2.imwrite(str(folder / "view.png"), image)
    return try_camera(str(folder / "view.png"), settings)


def verdicts(findings):
    return [findings[topic].verdict for topic in (Topic.CAMERA, Topic.FOCUS, Topic.SHEET)]


def test_the_printed_sheet_passes(tmp_path):
    findings = judge(tmp_path, photograph())

    assert verdicts(findings) == ["good", "good", "good"]
    assert f"{len(TARGETS)} of {len(TARGETS)}" in findings[Topic.SHEET].text


def test_blur_is_reported_while_the_stickers_still_read(tmp_path):
    assert verdicts(judge(tmp_path, photograph(blur_mm=0.55))) == ["good", "bad", "good"]


@pytest.mark.slow
@pytest.mark.parametrize("blur_mm", [0.25, 0.4])
@pytest.mark.parametrize("light", [0.3, 0.9])
def test_an_edge_is_as_wide_as_optics_says_in_any_light(blur_mm, light):
    image = photograph(blur_mm, light)
    target = next(target for target in TARGETS if target.mm == 20)
    tag = next(tag for tag in read_markers(image) if tag.marker == target.marker)

    # Sampling adds half a pixel of blur, and a blurred step rises over √(2π) sigmas.
    sigma = math.hypot(blur_mm, 0.5 / COARSE)
    assert edge_width(image, tag) * 2 == pytest.approx(math.sqrt(math.tau) * sigma, rel=0.15)


def test_an_area_that_cuts_off_the_sheet_is_reported(tmp_path):
    sheet = judge(tmp_path, photograph(), replace(SETTINGS, area=(0, 0, 0.7, 1)))[Topic.SHEET]

    assert sheet.verdict == "bad"
    assert "corner" in sheet.text


def test_a_card_is_enough_for_the_focus(tmp_path):
    assert verdicts(judge(tmp_path, table_with(5))) == ["good", "good", "untested"]


def test_a_covered_lens_is_reported_and_nothing_else_is_claimed(tmp_path):
    assert verdicts(judge(tmp_path, table_with() // 20)) == ["bad", "untested", "untested"]


@pytest.mark.slow
def test_blur_is_reported_when_no_sticker_reads(tmp_path):
    assert verdicts(judge(tmp_path, photograph(blur_mm=2.5))) == ["good", "bad", "untested"]


@pytest.mark.slow
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_mirrored_camera_fails_until_the_setting_matches(tmp_path, mirrored):
    settings = replace(SETTINGS, mirrored=mirrored)
    right, wrong = (photograph(), photograph()[:, ::-1])[:: -1 if mirrored else 1]

    assert verdicts(judge(tmp_path, right, settings)) == ["good", "good", "good"]
    camera = judge(tmp_path, wrong, settings)[Topic.CAMERA]
    assert (camera.verdict, "mirrored" in camera.text) == ("bad", True)


def test_a_camera_that_is_turned_off_is_no_fault_but_a_missing_one_is(tmp_path):
    assert verdicts(try_camera("none", SETTINGS)) == ["untested"] * 3
    assert verdicts(try_camera(str(tmp_path / "gone"), SETTINGS)) == ["bad", "untested", "untested"]
