import pytest

from companion.core.spoken_text import LONGEST, sentences


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Life −1", ["Life minus 1."]),
        ("Moral +2 · Energy -1", ["Moral plus 2.", "Energy minus 1."]),
        ("Draw a Finding (×2)", ["Draw a Finding, 2 times."]),
        ("“Who’s there?” he asks.\nNobody… is.", ["Who's there? he asks.", "Nobody. is."]),
        ("« Pont levé »\N{NO-BREAK SPACE}: a half-day", ["Pont levé: a half-day."]),
        ("Dr. Moss (the elder) waits.", ["Dr. Moss, the elder, waits."]),
        ("You find ★ *Axe* 斧 🪓 [[aks]]", ["You find Axe, aks."]),
        ("You meet the OLD MAN. GO!", ["You meet the Old Man.", "Go!"]),
        ("L’ÉCLUSE, DR. MOSS's DOG", ["L'écluse, Dr. Moss's Dog."]),
        ("I take R17, the Mark II and McCoy", ["I take R17, the Mark II and McCoy."]),
        ("→ … !", []),
        ("", []),
    ],
)
def test_a_text_becomes_sentences_of_words(text, said):
    assert sentences([text]) == said


@pytest.mark.parametrize("text", ["and on we go, " * 30, "on and " * 60, "o" * 300, "a-b " * 99])
def test_a_long_sentence_comes_in_pieces_and_loses_nothing(text):
    said = sentences([f"{text} home."])

    assert max(map(len, said)) <= LONGEST
    assert "".join(said).replace(" ", "") == f"{text} home.".replace(" ", "")
