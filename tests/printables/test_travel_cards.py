"""Printed cards stay in people's boxes, so what each marker stands for is pinned here."""

import pytest

from card_markers import Series, marker_of
from companion.art.pictograms import PICTOGRAMS
from companion.core.moves import parse_move
from companion.games.travel.cards import cards
from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.journey.controller import JourneyController
from companion.language import LANGUAGES, speak
from companion.store.games import Store
from printables.cards import card_sheets
from printables.paper import Paper
from printables.travel_cards import convoy_cards, journey_cards
from printables.travel_rules import convoy_rules_pdf, journey_rules_pdf
from tests.printables.printout import pages

RELEASED = {
    "journey": """J01=1 J02=2 J03=3 J04=4 J05=5 J06=6 J07=7 J08=8 J09=leg J10=rest J11=forage
    J12=care J13=break J14=buy J15=commerce J16=deliver J17=setback J18=danger J19=forward
    J20=bypass J21=retreat J22=leave J23=side J24=down J25=carry J26=mark J27=arrive""",
    "convoy": """V01=1 V02=2 V03=3 V04=4 V05=5 V06=6 V07=7 V08=8 V09=9 V10=10 V11=11 V12=12
    V13=animal1 V14=animal2 V15=animal3 V16=animal4 V17=small1 V18=small2 V19=small3 V20=small4
    V21=medium1 V22=medium2 V23=medium3 V24=medium4 V25=large1 V26=large2 V27=rig1 V28=rig2
    V29=small-trailer1 V30=small-trailer2 V31=medium-trailer1 V32=medium-trailer2
    V33=large-trailer1 V34=large-trailer2 V35=drive V36=wait V37=helm V38=walk V39=check
    V40=injure V41=heal V42=hitch V43=unhitch V44=damage V45=repair V46=crash V47=attack V48=flee
    V49=destiny V50=settle""",
}
PRINTED = {"journey": journey_cards, "convoy": convoy_cards}


@pytest.mark.parametrize("kind", RELEASED)
def test_what_each_marker_stands_for_never_changes(kind):
    pairs = (each.split("=") for each in RELEASED[kind].split())
    released = {marker_of(Series(kind), id): meaning for id, meaning in pairs}
    assert {m: f"{card.name}{card.number or ''}" for m, card in cards(kind).items()} == released


@pytest.mark.parametrize("kind", PRINTED)
def test_each_card_is_printed_once_with_its_own_marker_and_title(kind):
    printed = PRINTED[kind]()
    assert [marker for marker, _face in printed] == list(cards(kind))
    assert all(marker == marker_of(Series(kind), face.id) for marker, face in printed)
    assert len({face.title for _marker, face in printed}) == len(printed)
    assert {face.icon for _marker, face in printed} <= set(PICTOGRAMS)


@pytest.mark.parametrize(
    ("controller", "first"),
    [(JourneyController, "journey domestic legs 1 danger 0 coins 0"), (ConvoyController, "convoy")],
)
def test_every_action_card_names_an_action(controller, first):
    game = controller.create(Store(None), parse_move(first), seed=0)
    wanted = {card.name for card in cards(game.kind).values() if card.role == "action"}
    assert wanted <= {action.key for action in game.actions()}


def says(cards, id):
    (face,) = (face for _marker, face in cards() if face.id == id)
    return [row.chips[0].text for row in face.rows]


def test_an_action_card_says_its_cost_and_a_vehicles_has_room_for_its_figures():
    assert says(journey_cards, "J20") == ["2 setbacks", "Full Action"]
    assert says(journey_cards, "J14") == ["Domestic: 1 coin each", "International: 10 coins each"]
    assert says(convoy_cards, "V47")[0] == "5 dice against the attack's wins"
    assert says(convoy_cards, "V21") == ["Name:", "Comfortable:", "Emergency:", "CP/100 mi:"]
    assert says(convoy_cards, "V13") == says(convoy_cards, "V29") == says(convoy_cards, "V21")[:3]


@pytest.fixture(params=LANGUAGES)
def language(request):
    speak(request.param)
    yield
    speak("en")


@pytest.mark.slow
@pytest.mark.parametrize("kind", PRINTED)
def test_no_word_of_a_card_is_cut_off_and_its_marker_is_clear(language, kind):
    sheets = pages(card_sheets("", PRINTED[kind](), Paper.A4))
    assert all("…" not in page.text() for page in sheets)
    assert sorted(seen.marker for page in sheets for seen in page.markers()) == sorted(cards(kind))


@pytest.mark.parametrize(
    ("maker", "game"),
    [(journey_rules_pdf, JourneyController), (convoy_rules_pdf, ConvoyController)],
)
def test_the_one_page_of_rules_has_all_that_the_screen_has(language, maker, game):
    (page,) = pages(maker(Paper.LETTER))
    printed = "".join(page.text().split())
    for part in game.reference(game.rules.material(game.rules.bundled()), {}).parts:
        lines = map("".join, part.rows) if hasattr(part, "rows") else (e.text for e in part.entries)
        assert [line for line in lines if "".join(line.split()) not in printed] == []
