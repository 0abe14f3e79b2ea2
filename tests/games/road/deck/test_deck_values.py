import pytest

from companion.games.road.deck.values import READERS, written
from companion.games.road.rules.cards import Kind


@pytest.mark.parametrize(
    ("kind", "key", "typed", "kept"),
    [
        (Kind.ROAD, "name", "  Old   Mill ", "Old Mill"),
        (Kind.ROAD, "name", 1984, "1984"),
        (Kind.ROAD, "turn_around", " NO ", "no"),
        (Kind.ROAD, "turn_around", False, "no"),
        (Kind.ROAD, "turn_around", 0, 0),
        (Kind.ROAD, "cross", "Need Gas Mask/MORALE −1", "need gas-mask / moral-1"),
        (Kind.ROAD, "cross", "By hand,findings 1", "by hand, finding"),
        (Kind.ROAD, "sticker", "s01", "S01"),
        (Kind.ENCOUNTER, "trade", "Orange?", "orange ?"),
        (Kind.ENCOUNTER, "back", "Attack + Fatality", "attack+fatality"),
        (Kind.ENCOUNTER, "back", "no", "none"),
        (Kind.FINDING, "value", "2,00", 2),
        (Kind.FINDING, "value", 2.0, 2),
        (Kind.FINDING, "value", "?", "?"),
        (Kind.FINDING, "keep", "TRUE", True),
        (Kind.FINDING, "power", "Carry + 2", "carry+2"),
        (Kind.FINDING, "tags", "Gas Mask; rope, rope", ["gas-mask", "rope"]),
        (Kind.FINDING, "tags", ["cat, animal"], ["cat", "animal"]),
        (Kind.FINDING, "tags", "no", []),
    ],
)
def test_values_as_people_type_them(kind: Kind, key: str, typed: object, kept: object) -> None:
    value = READERS[kind][key](typed)
    assert written(key, value) == kept
    assert READERS[kind][key](kept) == value


@pytest.mark.parametrize(
    ("kind", "key", "typed", "cause"),
    [
        (Kind.ROAD, "name", "x" * 81, "limit of 80"),
        (Kind.ROAD, "name", "a\x1b[0m", "control character"),
        (Kind.ROAD, "cross", "need \x00", "control character"),
        (Kind.ROAD, "cross", "need _", "must name a tag"),
        (Kind.ROAD, "cross", "finding 100", "limit of 99"),
        (Kind.ROAD, "cross", ",".join(["road"] * 59), "limit of 300"),
        (Kind.ROAD, "cross", "enrgy-1", 'did you mean "energy"'),
        (Kind.ROAD, "sticker", "S99", "no sticker"),
        (Kind.ENCOUNTER, "trade", "gren 2", 'did you mean "green"'),
        (Kind.ENCOUNTER, "trade", "4", "not an offer"),
        (Kind.FINDING, "weight", "?", "never"),
        (Kind.FINDING, "value", 2.5, "not a number"),
        (Kind.FINDING, "value", "1,000", "not a number"),
        (Kind.FINDING, "value", -1, "not a number"),
        (Kind.FINDING, "tags", [f"tag{n}" for n in range(99)], "limit of 300"),
        (Kind.FINDING, "tags", [["rope"]], "in quotes"),
    ],
)
def test_a_bad_value_names_the_cause(kind: Kind, key: str, typed: object, cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        READERS[kind][key](typed)
