import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from companion.core.moves import move, parse_move
from companion.core.refusal import Refusal

WORDS = some.text(some.sampled_from("ab \\\"'#=é\N{NO-BREAK SPACE}"), max_size=6)


@settings(derandomize=True, max_examples=300)
@given(some.lists(WORDS, max_size=4))
def test_any_words_come_back_from_their_line(words):
    played = move("join", *words)

    assert parse_move(f"{played} # a comment") == played


@pytest.mark.parametrize("line", ["", "  ", " # " + "long " * 500])
def test_blank_lines_and_comments_are_no_moves(line):
    assert parse_move(line) is None


def test_an_open_quotation_is_refused():
    with pytest.raises(Refusal, match="not closed"):
        parse_move('join "Ann Lee')
