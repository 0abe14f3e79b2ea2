"""What can be looked up is true, complete, and gives nothing away."""

from dataclasses import replace
from random import Random

import pytest

from companion.core.refusal import Refusal
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.library import empty_deck
from companion.games.road.rules.cards import Kind
from companion.games.road.rules.state import new_game
from companion.games.road.rules.transition import apply
from companion.games.road.view.lookups.cards import card_lookup
from companion.games.road.view.lookups.discards import pile
from companion.games.road.view.lookups.links import everything, links
from companion.games.road.view.lookups.reference import contents, rules_for
from companion.games.road.view.play_view import play_view
from companion.games.road.view.rescue import rescue
from companion.games.road.view.symbols import meanings
from tests.games.road.rules.test_random_games import some_move
from tests.games.road.scripts import SAMPLE, game_at, opening, played

VISION = "road R02; cross; meet E06; back none; face"


def words(entry):
    return " ".join(filter(None, (entry.title, *(chip.text for chip in entry.chips), entry.text)))


def told(lookup):
    return [words(entry) for entry in lookup.entries]


def links_at(*script, deck=SAMPLE):
    return links(deck, played(*script, deck=deck).state)


def forgetting(card_id, *keys):
    card = SAMPLE.cards[card_id]
    values = {key: value for key, value in card.values.items() if key not in keys}
    return with_card(SAMPLE, replace(card, values=values))


def test_the_destination_tells_its_penalty():
    roads, penalty, *_symbols = told(links_at("start survivor; destination B").destination())
    assert roads == "Road cards 1"
    assert penalty.startswith("Penalty Life −2 It strikes as day 6 dawns")


def test_the_character_tells_ability_and_weakness():
    lookup = links_at(opening(who="hester")).character()
    ability, weakness, *_rest = told(lookup)
    assert lookup.title == "Hester"
    assert ability.startswith("Ability Is never hurt by animals.")
    assert weakness.startswith("Weakness Never turns around.")


def test_the_load_tells_tomorrows_limit():
    head = told(links_at(opening("F04", "F09"), "fix day 2").load())[0]
    assert head == "Weight: 1 of 8 Tomorrow's limit: 7"


@pytest.mark.parametrize(
    ("deck", "card", "does"),
    [
        (SAMPLE, "F04", [("life", "+1"), ("energy", "+1")]),
        (SAMPLE, "F05", [("strength", "2")]),
        (SAMPLE, "F01", [("need", "opens ways")]),
        (SAMPLE, "F03", [("finding", "?+1"), ("need", "")]),
        (SAMPLE, "F10", [("fatality", "cancel")]),
        (SAMPLE, "F08", [("", "to trade")]),
        (forgetting("F04", "use"), "F04", [("", "unknown")]),
        (forgetting("F05", "strength"), "F05", [("strength", "…")]),
        (forgetting("F08", "type"), "F08", [("", "unknown")]),
    ],
)
def test_a_tile_shows_what_its_item_does(deck, card, does):
    (tile,) = play_view(game_at(opening(card), deck=deck)).pack
    assert [chip[:2] for chip in tile.does] == does


def test_what_is_left_of_a_card_shrinks_as_it_is_resolved():
    def left(*script):
        game = game_at(opening(land="L03"), "road R01", *script, deck=practice_deck())
        to_come = play_view(game).to_come
        return [chip[:2] for chip in to_come.chips] if to_come else []

    rest = [("moral", "−1"), ("finding", "×?")]
    assert left() == []
    assert left("cross; meet E10") == [("encounter", ""), *rest]
    assert left("cross; meet E10; back trade; face; meet E09") == rest
    assert left("cross; meet E10; back trade; face; meet E09; back trade; face") == []


def test_a_foreseen_fatality_is_named_and_the_others_are_not():
    game = game_at(opening("F10"), "fix fatalities 2", VISION, "vision 2 X01; fix roads 0")
    view = play_view(game)
    assert [slot.title for slot in view.row[-2:]] == ["", "Gloom"]
    assert [choice.chips[0].text for choice in view.choices] == ["place 1", "Gloom"]
    assert told(view.links.today())[1:3] == [
        "A face-down Fatality Waiting, place 1",
        "Gloom Moral −2 Waiting, place 2",
    ]
    view.choices[1].act()
    assert "The Gloom is cancelled" in game.log()


def test_the_top_of_the_fatality_deck_is_remembered():
    today = links_at(opening(), VISION, "vision deck X01").today()
    assert "Gloom Moral −2 On top of the Fatality deck" in told(today)


def test_discards_are_named_if_seen_and_counted_if_not():
    script = "fix fatalities 1; use F10 1; road R01; bypass; road R02"
    state = played(opening("F10", mode="equipped"), script).state
    assert pile(SAMPLE, state, Kind.ROAD) == (("R01",), 0, 11)  # the Caravan is still in play
    assert pile(SAMPLE, state, Kind.FATALITY) == ((), 1, 6)
    assert pile(SAMPLE, state, Kind.LAND) == ((), 1, 1)
    encounters = links(SAMPLE, state).discards().entries[1]
    assert told(encounters.link()) == ["Punk Gang 9 Out of this game"]
    seen = played("start survivor; destination A; land L01 over L02").state
    assert pile(SAMPLE, seen, Kind.LAND) == (("L02",), 0, 1)


def test_achievements_show_counts_parts_and_what_a_win_would_earn():
    fight = "road R02; cross; meet E09; back attack; face; fight"
    lines = told(links_at(opening("F07", "F13", "GB", who="hester"), fight).achievements())
    for start in (
        "Tough 1/10",
        "Zoologist 1/4 Cat",
        "Literary Old Bible End",
        "I like my steak well cooked On course Saucepan Raw Meat",
        "Hester On course",
    ):
        assert any(line.startswith(start) for line in lines), start
    assert not any("Pytheas" in line for line in lines)


def test_an_unknown_strength_is_not_counted_as_0():
    to = links_at(opening("F05"), deck=forgetting("F05", "strength"))
    assert told(to.strength())[0].startswith("Strength: unknown")
    assert any(line.startswith("Invincible …/7") for line in told(to.achievements()))


def test_every_symbol_of_the_rules_leads_to_a_topic():
    topics = {entry.title for entry in contents().entries}
    others = {symbol for symbol in meanings() if rules_for(symbol)().title not in topics}
    assert others == {
        "close",
        "edit",
        "chart",
        "meter",
    }  # the app's own, which lead to the contents


@pytest.mark.parametrize("deck", [practice_deck(), empty_deck()])
def test_every_card_can_be_looked_up(deck):
    for card in deck.cards.values():
        lookup = card_lookup(deck, card.id)
        unknown = [entry for entry in lookup.entries if "unknown" in words(entry)]
        assert len(unknown) == len(set(card.missing) - {"type"})


def cards_named(lookup, depth=2):
    yield from [lookup.face.id] if lookup.face else ()
    for entry in lookup.entries if depth and not lookup.face else ():
        if entry.link and entry.icon != "book":
            yield from cards_named(entry.link(), depth - 1)


@pytest.mark.parametrize("seed", range(12))
def test_random_games_name_only_seen_cards_and_account_for_all_on_a_half_taught_deck(seed):
    random, deck = Random(seed), practice_deck()
    half = replace(
        deck,
        cards={
            key: replace(
                card, values={k: v for k, v in card.values.items() if random.random() < 0.5}
            )
            for key, card in deck.cards.items()
        },
    )
    state, seen = new_game(deck), set()
    while not state.outcome:
        move = some_move(random, deck, state)
        try:
            state, events = apply(deck, state, move)
        except Refusal:
            continue
        seen |= {*move.args, *(getattr(event, "card", "") for event in events)}
        rescue(half, state)
        links(half, state).rest_of_card()
        for kind in (Kind.ROAD, Kind.FATALITY):
            cards, unseen, in_deck = pile(half, state, kind)
            ahead = state.road_ahead if kind is Kind.ROAD else len(state.waiting)
            in_play = len(deck.ids[kind]) - len(cards) - unseen - in_deck - ahead
            assert unseen >= 0
            assert in_play in (0, int(state.card in deck.ids[kind]))
        if random.random() < 0.2:
            assert set(cards_named(everything(half, state), 3)) <= seen


@pytest.mark.parametrize(
    ("items", "script", "warning"),
    [
        ("F04 F05", "fix life 0", "Life is at 0. Using the Tin Can now would help."),
        ("GA F04", "fix life 0; fix energy 0", "Life and Energy are at 0. Using the Tin Can or"),
        ("F12", "fix moral 0; fix roads 0; fix fatalities 1", "Moral is at 0. Using the Artis"),
        ("F04", "fix roads 0; sleep; fix life 0", "Life is at 0."),
        ("F04", "fix life 1", ""),
        ("F04", "fix moral 0", ""),
        ("F11", "use F11; fix moral 0", ""),
        ("F04", "fix life 0; road R01", ""),
    ],
)
def test_a_gauge_at_0_names_the_items_that_would_help(items, script, warning):
    said = rescue(SAMPLE, played(opening(*items.split()), script).state).warning
    assert said.startswith(warning) if warning else not said


@pytest.mark.parametrize(("moral", "helps"), [(2, True), (1, False), (0, False)])
def test_an_item_that_empties_another_gauge_or_kills_is_no_help(moral, helps):
    deck = practice_deck()
    script = opening("F12", land="L03"), f"fix energy 0; fix moral {moral}"
    assert bool(rescue(deck, played(*script, deck=deck).state).ways) == helps


def test_an_item_that_is_not_known_yet_is_not_promised_or_asked_about():
    game = game_at(opening("F04"), "fix life 0", deck=forgetting("F04", "use"))
    assert play_view(game).warning.startswith("Life is at 0. You could try the Tin Can")
    assert game.draft.question is None
    game = game_at(opening("F05"), "fix life 0", deck=forgetting("F05", "strength"))
    assert play_view(game).warning == ""
