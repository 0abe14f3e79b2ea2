"""Small decks, and positions in them, for the bot and the odds."""

from random import Random

from msgspec.structs import replace

from companion.games.road.deck.file import build_deck
from companion.games.road.rules import steps as st
from companion.games.road.rules.moves import parse_move
from companion.games.road.rules.state import new_game
from companion.games.road.rules.transition import apply


def road(cross, bypass="no", turn="no"):
    return {"cross": cross, "bypass": bypass, "turn_around": turn}


def foe(back, strength=3, special="nothing", trade="no"):
    known = {"back": back} if back else {}
    return {"strength": strength, "trade": trade, "special": special} | known


def item(value=1, weight=0, **more):
    kind = "food" if "use" in more else "weapon" if "strength" in more else "other"
    return {"type": kind, "value": value, "weight": weight} | more


def land(roads, effect="nothing"):
    return {"roads": roads, "effect": effect}


def deck_of(**lists):
    """Cards get their ids by their place: R01, R02… and GA, GB… for Trade cards."""
    lists = {"land": [land(1)] * 10, "destination": [land(1)]} | lists
    letters = {"road": "R", "encounter": "E", "finding": "F", "fatality": "X", "land": "L"}

    def card_id(kind, place):
        if kind in letters:
            return f"{letters[kind]}{place + 1:02}"
        return "G" * (kind == "trade") + "ABCDE"[place]

    document = {
        kind: [{"id": card_id(kind, n)} | card for n, card in enumerate(cards)]
        for kind, cards in lists.items()
    }
    return build_deck({"format": 1, "name": "Small"} | document, "small")


def position(deck, *lines, day=6, ahead=1, **fields):
    """A game between two cards, after some moves, with the events of those moves."""
    state = replace(new_game(deck), steps=(st.BetweenCards(),), mode="survivor", destination="A")
    drawn = frozenset((*fields.get("inventory", ()), *fields.get("allies", ())))
    state = replace(state, day=day, road_ahead=ahead, road_deck=state.road_deck - ahead)
    state, past = replace(state, drawn=drawn, **fields), []
    for line in lines:
        state, events = apply(deck, state, parse_move(line))
        past += events
    return state, past


def wild_deck(seed):
    """A complete deck of any size, with every kind of step in any place."""
    random = Random(seed)
    steps = [
        *("life-1", "energy-1", "moral-?", "life+2", "energy+?", "moral+9", "destiny+1"),
        *("life-3", "energy-3", "moral-3"),
        *("destiny-1", "finding", "finding ?", "fatality", "road", "need rope", "discard"),
        *("discard if any", "sacrifice", "gift GA", "gift RE", "market 0 1 ?", "vision"),
        *("shortcut", "gauges to 1", "thin trade", "nothing", "by hand"),
    ]

    def line(*more):
        def option():
            return ", ".join(random.choices([*steps, *more], k=random.randint(1, 2)))

        return " / ".join(option() for _option in range(random.choice((1, 1, 2))))

    def amount():
        return random.choice((0, 1, 2, 3, "?"))

    def thing():
        power = random.choice(("carry+2", "finds+1", "cancel road", "cancel fatality"))
        extras = [{"use": line("encounter")}, {"strength": amount()}, {"power": power}]
        tags = random.sample(("rope", "gas-mask", "knuckles", "elixir", "lucky-charm"), 1)
        keep = random.random() < 0.3
        return item(amount(), random.randint(0, 4), tags=tags, keep=keep, **random.choice(extras))

    def action():
        return random.choice(("no", line("encounter", "encounter 2"), line("encounter")))

    def several(make, least, most):
        return [make() for _card in range(random.randint(least, most))]

    backs = ("none", "attack", "trade", "attack+fatality", "trade+fatality")
    trades = ("ally", "no", "green ?", "green 2", "red 1")
    return deck_of(
        road=several(lambda: road(action(), action(), random.choice(("no", amount()))), 0, 40),
        encounter=several(
            lambda: foe(random.choice(backs), amount(), line(), random.choice(trades)), 0, 6
        ),
        finding=several(thing, 0, 14),
        trade=several(thing, 0, 5),
        fatality=several(lambda: {"effect": line("encounter")}, 0, 4),
        land=several(lambda: land(amount(), line("encounter")), 1, 10),
        destination=several(lambda: land(amount(), line()), 1, 5),
    )
