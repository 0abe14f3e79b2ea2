from itertools import combinations

import cv2
import numpy as np
import pytest

from card_markers import FACES, FAMILY_SIZE, SAFE_MARKERS
from card_markers.bitmaps import tag_bitmap
from companion.hardware.opencv import to_frame
from companion.hardware.scanner import Scanner
from companion.store.pictures import Pictures
from companion.vision import read_markers
from companion.vision.faces.face_watcher import FaceWatcher
from companion.vision.faces.kept_photo import cut_out, kept
from companion.vision.stickers.mirror import EVERY, MirrorCheck, read_either_way
from tests.vision.printed import laid
from tests.vision.printed import photograph as photograph_of
from tests.vision.stage import NEAR, Stage


def photograph(bitmap):
    stage = Stage(size=(110, 110))
    stage.lay(0, 55, 55, 20, bitmap=bitmap)
    return stage.frame()


def look_alikes():
    """Mirrored stickers, each with the tag of another number that is five modules from it."""
    tags = np.array([[np.rot90(tag_bitmap(m), n) for n in range(4)] for m in range(FAMILY_SIZE)])
    for marker in SAFE_MARKERS:
        mirrored = np.fliplr(tag_bitmap(marker))
        apart = (tags != mirrored).sum((2, 3))
        apart[marker] = 36
        assert apart.min() >= 5
        yield from ((marker, mirrored, tag) for tag in tags[apart == 5])


@pytest.mark.slow
def test_a_mirrored_sticker_is_no_other_even_if_smudged_to_within_the_decoders_reach():
    pairs = list(look_alikes())
    assert len(pairs) == 6
    for marker, mirrored, other in pairs:
        assert read_markers(photograph(mirrored)) == []
        [sighting], flipped = read_either_way(photograph(mirrored))
        assert (sighting.marker, flipped) == (marker, True)
        for smudges in combinations(np.argwhere(mirrored != other), 3):
            smudged = mirrored.copy()
            smudged[tuple(np.transpose(smudges))] ^= 255
            assert read_markers(photograph(smudged)) == []


@pytest.mark.parametrize(
    ("qr", "flip", "noticed"), [(False, -1, True), (False, 1, False), (True, -1, False)]
)
def test_only_a_mirrored_tag_gives_a_mirror_away(qr, flip, noticed):
    stage, check = Stage(size=(320, 240), zoom=NEAR), MirrorCheck()
    stage.lay(9, 200, 90, qr=qr)
    for _ in range(EVERY):
        frame = stage.frame()[:, ::flip]
        stage.watcher.see(frame)
        check.see(frame, stage.watcher.sightings)
    assert check.wrong_way is noticed
    assert bool(stage.watcher.sightings) is not noticed


@pytest.mark.parametrize(("shown", "noticed"), [("R06", True), ("R07", False)])
def test_a_learned_face_gives_a_mirror_away_and_is_known_once_that_is_corrected(shown, noticed):
    scanner, pictures, card = Scanner(lambda: None), Pictures(), laid("R06")
    pictures.put(FACES, kept(cut_out(photograph_of(card), card[1])))
    scanner.faces = FaceWatcher(pictures)
    mirrored = cv2.flip(photograph_of(laid(shown, degrees=7)), 1)

    def watch(start):
        for frame in range(start, start + 8):
            scanner.see(to_frame(mirrored, frame / 15))
        return scanner.picture.wrong_way, scanner.report()

    wrong_way, report = watch(0)
    assert (wrong_way, report.arrived, bool(report.unknown_cards)) == (noticed, (), not noticed)
    scanner.mirrored = True
    wrong_way, report = watch(8)
    assert (wrong_way, FACES in report.arrived) == (False, noticed)
