import pytest

from companion.language import speak
from tests.ui.screen import Screen


@pytest.fixture
def screen(tmp_path):
    with Screen(tmp_path) as screen:
        yield screen
    speak("en")
