"""The frequency of the mains electricity, which decides how fast lamps flicker."""

from babel.core import get_global
from babel.localtime import get_localzone

# Japan has both frequencies in one time zone. It gets Tokyo's, which is 50.
_COUNTRIES_AT_60 = (
    "AG AI AS AW BL BM BR BS BZ CA CO CR CU DO EC FM GT GU GY HN HT KN KR KY LR MF MH MP MS MX NI"
    " PA PE PF PH PR PW SA SR SV SX TC TT TW UM US VE VG VI"
)


def local_mains_hertz() -> int:
    """The frequency in the country of this computer's time zone, or 50 if that is unknown."""
    try:
        zone = str(get_localzone())
    except (LookupError, ValueError, OSError):
        return 50
    countries = get_global("zone_territories")
    country = countries.get(zone) or countries.get(get_global("zone_aliases").get(zone, ""))
    return 60 if country in _COUNTRIES_AT_60.split() else 50
