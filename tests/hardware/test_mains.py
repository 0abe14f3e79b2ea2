import pytest

from companion.hardware.mains import local_mains_hertz
from companion.store.settings import load_settings

AT_60 = ["America/New_York", "US/Pacific", "America/Sao_Paulo", "Asia/Seoul", "Asia/Riyadh"]
AT_50 = ["Europe/Paris", "America/Argentina/Buenos_Aires", "America/Martinique", "Asia/Tokyo"]


@pytest.mark.parametrize("zone", [*AT_60, *AT_50, "UTC", "Nowhere/Special", "CET-1CEST"])
def test_the_frequency_is_that_of_the_time_zones_country(monkeypatch, zone):
    monkeypatch.setenv("TZ", zone)

    assert local_mains_hertz() == (60 if zone in AT_60 else 50)


@pytest.mark.parametrize(
    ("written", "mains"), [("60", 60), ('"60"', 60), ('"50 Hz"', 50), ('"Auto"', "auto"), ("0", 0)]
)
def test_the_setting_as_people_write_it(tmp_path, written, mains):
    (tmp_path / "settings.toml").write_text(f"[camera]\nmains = {written}")

    assert load_settings(tmp_path).camera.mains == mains
