"""`road voice get`, from folders and from a hub of the test's own."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from typer.testing import CliRunner

from companion.cli import app, voice, voice_sources
from companion.problem import Problem
from companion.store.backups import back_up
from companion.store.voices import find_voice
from tests.hardware.voices import description, install_piper, put_voice

ENGLISH = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
FRENCH = "fr/fr_FR/siwis/medium/fr_FR-siwis-medium.onnx"


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.removeprefix("/rhasspy/piper-voices/resolve/main/")
        if (body := self.server.files.get(name)) is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", str(self.server.lengths.get(name, len(body))))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_args):
        pass


@pytest.fixture(autouse=True)
def hub(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.lengths, hub.files = {}, {ENGLISH: b"model", FRENCH: b"model"}
        hub.files |= {f"{name}.json": description(name[:2]).encode() for name in hub.files}
        hub.files["en/en_US/ljspeech/medium/MODEL_CARD"] = b"* License: public domain\n"
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
        yield hub
        hub.shutdown()


@pytest.fixture
def data(tmp_path, monkeypatch):
    install_piper(monkeypatch)
    put_voice(tmp_path / "data")
    return tmp_path / "data"


def get(data, *more, answer=None):
    arguments = ["--data", str(data), "voice", "get", *map(str, more)]
    return CliRunner().invoke(app, arguments, answer, catch_exceptions=False).output


def voices(data):
    return sorted(str(path.relative_to(data)) for path in data.glob("voices/*/*.onnx"))


def refused(data, why, *more):
    before = sorted(data.glob("voices/**/*"))
    with pytest.raises(Problem, match=why):
        get(data, *more)
    assert sorted(data.glob("voices/**/*")) == before


def test_the_screens_language_gets_its_voice_and_backups_leave_it_out(data, tmp_path):
    assert "public domain" in get(data)
    (data / "settings.toml").write_text('[screen]\nlanguage = "fr"')
    assert "Français" in get(data)

    assert voices(data) == [
        "voices/en-2/en_US-ljspeech-medium.onnx",
        "voices/fr-1/fr_FR-siwis-medium.onnx",
    ]
    assert not list(back_up(data, tmp_path).folder.rglob("*onnx*"))


def test_the_whole_terms_are_shown_before_the_voice_is_fetched(data, hub, monkeypatch):
    card = "* License: CC-BY 4.0\n\n## Training\n\nFinetuned from the lessac voice.\x1b[2J"
    hub.files["fr/fr_FR/siwis/medium/MODEL_CARD"] = card.encode()
    monkeypatch.setattr(voice, "at_a_terminal", lambda: True)
    model = hub.files.pop(FRENCH)  # asking for it now would fail

    shown = get(data, "fr", answer="n\n")

    for words in ("CC-BY 4.0", "Finetuned from the lessac voice.[2J", "not for commercial use"):
        assert words in shown
    assert not find_voice(data, "fr")
    hub.files[FRENCH] = model
    get(data, "fr", answer="y\n")
    assert "CC-BY 4.0" in find_voice(data, "fr").with_name("TERMS.txt").read_text()


def test_a_voice_without_terms_or_tuned_from_another_says_so(data):
    assert "its terms are unknown" in get(data, "fr")
    assert "whose terms may apply" in voice_sources.terms_of("a", "Fine-tuned from ryan")


@pytest.mark.parametrize("name", ["Mine.onnx.json", "mine.json", "en_en_GB_Mine.onnx.json"])
def test_a_folder_as_people_save_it(data, tmp_path, name):
    (stick := tmp_path / "my stick").mkdir()
    (stick / "Mine.onnx").write_bytes(b"model")
    (stick / "._Mine.onnx").write_bytes(b"from a Mac")
    (stick / name).write_text(description("en-GB-x-rp"), "utf-8-sig")
    get(data, stick)

    assert voices(data) == ["voices/en-2/Mine.onnx"]
    assert (data / "voices/en-2/Mine.onnx.json").read_text().startswith("{")


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({}, "this is none"),
        ({"a.onnx": "model"}, "a.onnx.json must lie beside it"),
        ({"a.onnx": "model", "b.onnx": "model"}, "several voices"),
        ({"a.onnx": "model", "a.onnx.json": "<html>"}, "does not describe"),
        ({"a.onnx": "model", "a.onnx.json": "[]"}, "does not describe"),
        ({"a.onnx": "model", "a.onnx.json": description("de")}, "only in en and fr"),
        ({"a.onnx": "mod", "a.onnx.json": description()}, "does not speak"),
    ],
)
def test_a_bad_folder_changes_nothing(data, tmp_path, files, why):
    (stick := tmp_path / "stick").mkdir()
    for name, text in files.items():
        (stick / name).write_text(text)

    refused(data, why, stick)


def test_a_bad_name_or_download_changes_nothing(data, hub):
    refused(data, "neither a folder nor a voice", "../ljspeech")
    refused(data, "There is no voice en_US-nobody-low", "en_US-nobody-low")
    refused(data, "only in en and fr", "de_DE-thorsten-low")
    hub.lengths[ENGLISH] = 1000
    refused(data, "Only a part")
    hub.lengths[ENGLISH] = voice_sources.LARGEST + 1
    refused(data, "limit of 250 MB")
    hub.shutdown()
    hub.server_close()
    refused(data, "Check the network")


def test_without_piper_it_says_how_to_get_that(data, monkeypatch):
    install_piper(monkeypatch, installed=False)
    refused(data, "deploy/run voice get")
    monkeypatch.setenv("ROAD_KIOSK", "1")
    refused(data, "deploy/install --voice")


def test_what_a_power_cut_left_is_no_voice_and_is_cleared(data):
    (part := data / "voices/.road-companion.part").mkdir()
    (part / "half.onnx").write_bytes(b"mo")
    assert find_voice(data, "en").stem == "en_XX-test-low"

    get(data)
    assert not part.exists()
