"""French that must be right whatever a player calls someone."""

import re

from tests import catalogue


def test_no_name_follows_a_word_that_a_vowel_would_elide():
    elided = re.compile(
        r"\b(de|que|le|la) \{(who|other|unit|leader|names|goods|part|skill)\}", re.I
    )
    assert [each.string for each in catalogue.french() if elided.search(str(each.string))] == []
