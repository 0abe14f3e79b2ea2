from contextlib import closing

import cv2
import numpy as np
import pytest
from PIL import Image

from companion.hardware.frames import Frame
from companion.hardware.opencv import silence, to_frame
from companion.hardware.recordings import open_recording
from companion.vision.picture_file import PictureError, load_colour_picture, load_picture

RED, BLUE = [30, 40, 200], [180, 90, 20]


def flag(width=64, height=48):
    """Red on the left and blue on the right."""
    picture = np.full((height, width, 3), RED, np.uint8)
    picture[:, width // 2 :] = BLUE
    return picture


def ends(picture):
    return pytest.approx([*picture[4, 4].tolist(), *picture[4, -4].tolist()], abs=5)


def test_a_grey_source_gives_grey():
    image = np.arange(12, dtype=np.uint8).reshape(3, 4)

    assert (Frame(image, 0).colour() == image[..., None]).all()
    assert (Frame(image, 0).mirrored().colour() == image[:, ::-1, None]).all()


def test_a_frame_gives_its_colours_back_mirrored_or_small():
    frame = to_frame(flag(), 2.5)

    assert np.abs(frame.colour().astype(int) - flag()).max() <= 1
    assert ends(frame.mirrored().colour()) == BLUE + RED
    assert frame.mirrored().time == 2.5
    assert frame.colour((16, 12)).shape == (12, 16, 3)
    assert ends(frame.colour((16, 12))) == RED + BLUE


def test_videos_and_pictures_play_in_colour(tmp_path):
    silence()  # FFmpeg takes its log level once, at its first use
    cv2.imwrite(str(tmp_path / "1.png"), flag())
    film = cv2.VideoWriter(str(tmp_path / "a.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 20, (64, 48))
    film.write(flag())
    film.release()

    for path in (tmp_path, tmp_path / "a.avi"):
        with closing(open_recording(path)) as camera:
            assert ends(camera.read().colour()) == RED + BLUE


@pytest.mark.parametrize(("name", "width"), [("a.jpg", 2800), ("a.jpg", 4800), ("a.bmp", 2800)])
def test_a_large_file_is_scaled_down_in_colour(tmp_path, name, width):
    cv2.imwrite(str(tmp_path / name), flag(width, width * 3 // 4))

    picture = load_colour_picture(tmp_path / name)

    assert 3e6 <= picture.shape[0] * picture.shape[1] <= 4e6
    assert picture.shape[1] / picture.shape[0] == pytest.approx(4 / 3, abs=0.01)
    assert ends(picture) == RED + BLUE


@pytest.mark.parametrize(("name", "mode"), [("a.jpg", "RGB"), ("a.png", "RGBA")])
def test_colour_is_turned_upright_as_grey_is(tmp_path, name, mode):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(flag()[..., ::-1])).convert(mode).save(tmp_path / name, exif=exif)

    picture = load_colour_picture(tmp_path / name)

    assert picture.shape[:2] == load_picture(tmp_path / name).shape == (48, 64)
    assert ends(picture) == RED + BLUE


def test_what_is_transparent_is_white_and_what_is_damaged_is_refused(tmp_path):
    alpha = np.broadcast_to(np.where(np.arange(64) < 32, 255, 0).astype(np.uint8), (48, 64))
    cv2.imwrite(str(tmp_path / "a.png"), np.dstack([flag(), alpha]))
    (tmp_path / "b.png").write_text("damaged")

    assert ends(load_colour_picture(tmp_path / "a.png")) == [*RED, 255, 255, 255]
    with pytest.raises(PictureError, match="damaged"):
        load_colour_picture(tmp_path / "b.png")
