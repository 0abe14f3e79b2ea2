"""Made-up decks of The Road, each with its own difficulty and mix, for the bot to learn on."""

from random import Random
from typing import Any, TypeVar

from companion.games.road.deck.file import build_deck
from companion.games.road.rules.cards import BACKS, COLOURS, POWERS, Deck
from companion.games.road.rules.effects import GAUGES

Values = dict[str, Any]
T = TypeVar("T")

_TOOLS = ("rope", "gas-mask", "torch", "key")


def random_deck(seed: int) -> Deck:
    return build_deck(_Author(seed).document(), f"random deck {seed}")


class _Author:
    def __init__(self, seed: int) -> None:
        self._random = random = Random(f"{seed} deck")
        self._harsh = random.uniform(0.35, 0.65)
        self._drained, self._restored = ([random.uniform(1, 3) for _g in GAUGES] for _n in (0, 1))
        self._tools = _TOOLS[: random.randint(2, 4)]
        self._backs = [random.uniform(1, 2) * share for share in (5, 6, 5, 1.6, 1.6)]
        self._food, self._finds, self._crowded = (random.uniform(0.6, 1.4) for _n in range(3))
        self._length = random.uniform(3.6, 4.4)

    def document(self) -> Values:
        random = self._random
        tools = [self._item(tags=[tag]) for tag in self._tools]
        powers = [self._item(power=power, weight=self._one(0, 0, 1)) for power in POWERS]
        powers[POWERS.index("cancel fatality")]["tags"] = ["lucky-charm"]
        elixir = self._item(type="care", use="life+1 / energy+1", tags=["elixir"])
        knuckles = self._item(type="weapon", strength=1, tags=["knuckles"])
        findings = [*tools, *powers, elixir, knuckles]
        findings += [self._goods(0) for _card in range(25 - len(findings))]
        lists = {
            "road": ("R", [self._road() for _card in range(random.randint(36, 44))]),
            "encounter": ("E", [self._encounter() for _card in range(20)]),
            "finding": ("F", findings),
            "fatality": ("X", [{"effect": self._fatality()} for _card in range(9)]),
            "land": ("L", [self._land() for _card in range(10)]),
        }
        document: Values = {"format": 1, "name": "Random"}
        for kind, (letter, cards) in lists.items():
            document[kind] = [{"id": f"{letter}{n:02}"} | card for n, card in enumerate(cards, 1)]
        document["trade"] = [
            {"id": colour + letter} | self._goods(grade)
            for grade, colour in enumerate("GOR")
            for letter in "ABCDE"
        ]
        document["destination"] = [{"id": letter} | self._destination() for letter in "ABCDE"]
        return document

    def _one(self, *things: T) -> T:
        return self._random.choice(things)

    def _by_weight(self, weights: dict[str, float]) -> str:
        return self._random.choices(list(weights), list(weights.values()))[0]

    def _loss(self, amount: int | str = 1) -> str:
        return f"{self._random.choices(GAUGES, self._drained)[0]}-{amount}"

    def _gain(self, amount: int | str = 1) -> str:
        return f"{self._random.choices(GAUGES, self._restored)[0]}+{amount}"

    def _cost(self) -> str:
        if self._random.random() < self._harsh:
            return self._one(*[self._loss(2), f"{self._loss()}, {self._loss()}"] * 3, "fatality")
        others = {"encounter": 4 * self._crowded, "encounter 2": 0.7, "discard": 0.6, "road": 0.6}
        return self._by_weight({self._loss(): 9, self._loss("?"): 0.2, "nothing": 1} | others)

    def _reward(self) -> str:
        finds = {"finding": 6 * self._finds, "finding 2": 1.5 * self._finds, "finding ?": 1}
        others = {"shortcut": 0.6, "vision": 0.4, "destiny+1": 0.4, "market 3 4 5": 0.7}
        return self._by_weight({self._gain(): 2.5, self._gain(2): 0.2} | finds | others)

    def _road(self) -> Values:
        need, cost, bargain = f"need {self._one(*self._tools)}", self._cost(), self._bargain()
        cross = self._by_weight(
            {
                bargain: 10,
                f"{bargain} / {self._bargain()}": 1.5,
                cost: 1.5,
                f"{cost} / {self._cost()}": 1,
                f"{need} / {cost}": 3,
                f"{need}, {self._reward()} / {bargain}": 1,
                need: 1,
                self._reward(): 0.7,
            }
        )
        bypass = self._by_weight({self._cost(): 6, "nothing": 1, "no": 2})
        return {"cross": cross, "bypass": bypass, "turn_around": self._one(0, "no", *[1, 2] * 4, 3)}

    def _bargain(self) -> str:
        return f"{self._cost()}, {self._reward()}"

    def _encounter(self) -> Values:
        grade = self._random.randrange(3)
        price = f"{COLOURS[grade]} {self._one('?', *range(grade, grade + 5))}"
        gift = f"gift {self._one(*'GO')}{self._one(*'ABCDE')}"
        return {
            "strength": self._one(0, 1, 1, 2, 2, 3, 3, 4, 5, 6, "?"),
            "trade": self._by_weight({price: 7, "ally": 1.5, "no": 1.5}),
            "special": self._one(self._loss(), self._cost(), self._gain(), self._reward(), gift),
            "back": self._random.choices(BACKS, self._backs)[0],
        }

    def _item(self, **values: Any) -> Values:
        weight = self._one(0, 1, 1, 2, 2)
        return {"type": "other", "value": self._one(1, 2, 2, 3), "weight": weight} | values

    def _goods(self, grade: int) -> Values:
        item = self._item(value=grade + self._random.randint(0, 3))
        kind = self._by_weight(
            {"food": 5 * self._food, "weapon": 2.5, "other": 2 / (1 + 3 * grade)}
        )
        if kind == "weapon":
            return item | {"type": kind, "strength": grade + self._random.randint(1, 3)}
        if kind == "other":
            return item | {
                "value": self._random.randint(2, 6),
                "weight": self._random.randint(0, 4),
            }
        gain = self._gain(self._one(1, 1, 2) + self._random.randint(0, grade))
        use = self._by_weight(
            {
                gain: 6,
                f"{gain}, {self._gain()}": 2 + grade,
                f"{gain} / {self._gain()}": 1.3,
                f"{self._gain(3)}, {self._loss()}": 1,
                self._one("shortcut", "destiny+2"): 0.4,
            }
        )
        keep = self._random.random() < 0.1
        return item | {
            "type": kind,
            "use": use,
            "weight": self._one(0, 0, 1, 1, 1, 2),
            "keep": keep,
        }

    def _fatality(self) -> str:
        blow = self._one("life-1, energy-1, moral-1", self._loss(2), self._loss(3))
        return self._by_weight(
            {
                self._loss(2): 2,
                self._loss(): 0.7,
                f"need {self._one(*self._tools)} / {blow}": 2,
                f"{self._loss('?')} / sacrifice": 1,
                "gauges to 1": 1,
                "thin trade": 1,
                f"road {self._one(2, 3)}": 1,
                "discard": 0.4,
            }
        )

    def _land(self) -> Values:
        roads = max(1, round(self._random.gauss(self._length, 0.9)))
        kind = (self._gain(), self._reward(), "nothing", self._bargain())
        harsh = (self._loss(), self._loss(), "encounter", "nothing", self._bargain())
        return {"roads": roads, "effect": self._one(*(kind if roads > self._length else harsh))}

    def _destination(self) -> Values:
        effect = self._one(self._loss(2), self._cost(), self._cost(), "fatality", self._bargain())
        return {"roads": self._random.randint(3, 6), "effect": effect}
