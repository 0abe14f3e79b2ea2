"""Checks of the camera, its focus, and how much of the test sheet it reads."""

from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from statistics import median

import cv2
import numpy as np

from card_markers.bitmaps import TAG_MM
from companion.doctor.findings import Finding, Findings, Topic, bad, good, untested
from companion.hardware.board import is_raspberry_pi
from companion.hardware.camera import CameraError, CameraFinished, open_camera, parse_source
from companion.hardware.scanner import Picture, Scanner
from companion.hardware.status import Status
from companion.language import _
from companion.store.settings import CameraSettings
from companion.vision import Gray, Sighting, advice
from printables.targets import TARGETS

SETTLING = 2.5  # seconds for a camera to find its exposure and focus
DARK = 50  # the grey level that the brightest hundredth of a usable picture exceeds
MODULES = 10  # across a tag, with its white border
SOFT_MM = 0.7 * TAG_MM / MODULES  # an edge wider than this leaves a sticker no margin
_SAMPLES = 12  # to a module


def try_camera(source: str, settings: CameraSettings) -> Findings:
    """Open the camera and judge one frame, read as the game would read it."""
    connect = partial(open_camera, source, settings)
    try:
        with closing(connect()) as camera:
            frame = first = camera.read()
            with suppress(CameraFinished):
                while frame.time < first.time + SETTLING:
                    frame = camera.read()
    except CameraError as error:
        return check_optics(source, Status(False, str(error)), None)
    scanner = Scanner(connect)
    scanner.area, scanner.mirrored = settings.area, settings.mirrored
    scanner.rescan()
    scanner.see(frame)
    return check_optics(source, Status(True, camera.name), scanner.picture)


def check_optics(source: str, status: Status, picture: Picture | None) -> Findings:
    if picture is None:
        blind = untested(_("This needs a picture from the camera."))
        return {Topic.CAMERA: _no_picture(source, status), Topic.FOCUS: blind, Topic.SHEET: blind}
    return {
        Topic.CAMERA: _camera(status, picture),
        Topic.FOCUS: _focus(picture),
        Topic.SHEET: _sheet({sighting.marker for sighting in picture.sightings}),
    }


def edge_width(image: Gray, tag: Sighting) -> float:
    """How far a tag's black square takes to fade into its white border, in modules."""
    near, far = _SAMPLES, (MODULES - 1) * _SAMPLES
    square = np.array([(near, near), (far, near), (far, far), (near, far)], np.float32)
    straighten = cv2.getPerspectiveTransform(np.array(tag.corners, np.float32), square)
    size = (MODULES * _SAMPLES,) * 2
    flat = cv2.warpPerspective(image, straighten, size, borderMode=cv2.BORDER_REPLICATE)
    black, white = np.percentile(flat[near:far, near:far], [2, 98])
    steepest = []
    for turns in range(4):
        # Averaged along one edge, from the white border to the middle of the black one.
        profile = np.rot90(flat, turns)[near // 2 : near * 3 // 2, 2 * near : far - near].mean(1)
        steepest.append(float((profile[:-2] - profile[2:]).max()) / 2 * _SAMPLES)
    return float(white - black) / max(median(steepest), 1.0)


def _no_picture(source: str, status: Status) -> Finding:
    parsed = parse_source(source) if source.strip() else Path()
    if parsed == "none":
        return untested(_("The camera is off"), _('Set camera.source to "auto" to use one.'))
    if isinstance(parsed, Path):
        fix = _('Name a video, a picture or a folder of pictures, or use "auto" for a camera.')
    elif is_raspberry_pi():
        fix = _(
            "Power off, and reseat the camera's ribbon cable at both ends, the right way round."
            " Close any other program that uses the camera."
        )
    else:
        fix = _(
            "Plug in a webcam, and close any other program that uses it. You can also play without"
            " one."
        )
    return bad(status.text, fix)


def _camera(status: Status, picture: Picture) -> Finding:
    image = picture.frame.image
    if picture.blind or np.percentile(image[::8, ::8], 99) < DARK:
        return bad(_("The picture is too dark."), _("Uncover the lens, or add a lamp at one side."))
    if picture.wrong_way:
        fix = _("Open Settings, Camera with a card in view, and the app corrects it.")
        return bad(_("The picture is mirrored, so no sticker is read."), fix)
    return good(f"{status.text}, {image.shape[1]}×{image.shape[0]}")


def _focus(picture: Picture) -> Finding:
    fix = _(
        "Clean the lens and keep it at least 10 cm away. On a Module 2, turn the lens."
        " With a Module 3, lay a card in view and open Settings, Set up the camera."
    )
    tags = [sighting for sighting in picture.sightings if not sighting.is_qr]
    if not tags:
        # The scan spot's limit is the laxer one, so it holds wherever the camera stands.
        if advice.is_blurred(picture.frame.image, overhead=False):
            return bad(_("No sticker is read, and the picture is blurred."), fix)
        return untested(_("No sticker is read. Show the test sheet or a card."), fix)
    sizes = {target.marker: target.mm for target in TARGETS}
    largest = sorted(tags, key=lambda tag: -tag.side)[:5]
    mm = median(
        edge_width(picture.frame.image, tag) * sizes.get(tag.marker, TAG_MM) / MODULES
        for tag in largest
    )
    text = _("Edges are {width:.1f} mm wide; up to {limit:.1f} mm is sharp enough.")
    text = text.format(width=mm, limit=SOFT_MM)
    return good(text) if round(mm, 1) <= round(SOFT_MM, 1) else bad(text, fix)


def _sheet(markers: set[int]) -> Finding:
    read = [target for target in TARGETS if target.marker in markers]
    sizes = [target.mm for target in read if not target.qr]
    if not read:
        fix = _(
            "Print the test sheet at 100% with road print test-sheet, and lay it under the camera."
        )
        return untested(_("The test sheet is not in view."), fix)
    count = _("{read} of {all} markers read.").format(read=len(read), all=len(TARGETS))
    if not sizes or min(sizes) > TAG_MM:
        text = _("{count} Those of a sticker's size are not.").format(count=count)
        return bad(text, _("Lower the camera, check its focus, or add light."))
    if any(target.corner and target not in read for target in TARGETS):
        fix = _("Centre the sheet, raise the camera or widen its area, and move any glare aside.")
        return bad(_("{count} A corner is missing.").format(count=count), fix)
    return good(_("{count} The smallest is {size:g} mm.").format(count=count, size=min(sizes)))
