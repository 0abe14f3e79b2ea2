"""The keys that give a card its values, mirroring its pictograms."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from companion.core.views import Chip, Choice, Tile
from companion.games.road.deck.known_cards import unmet_needs
from companion.games.road.deck.lesson import Lesson, changed, plain_tag
from companion.games.road.rules.cards import (
    BACKS,
    COLOURS,
    ITEMS,
    POWERS,
    Card,
    Deck,
    Kind,
    Price,
    colour_label,
)
from companion.games.road.rules.effects import DRAWS, MAX_AMOUNT, PHRASES, TRACKS, Effect, Verb
from companion.games.road.rules.effects import parse_line as line_of
from companion.games.road.view.card_words import question
from companion.games.road.view.effect_looks import effect_chips, look
from companion.games.road.view.faces import tile, value_chips
from companion.games.road.view.lesson_rows import value_key
from companion.games.road.view.words import back_label
from companion.language import _
from companion.ui.entry import NumberPage, TextPage
from companion.ui.lists import PickPage
from companion.ui.shell import Shell

_LONGEST_TAG = 24
_USUAL_NEEDS = ("rope", "gas-mask", "torch")
_GAINS = ("life+1", "energy+1", "moral+1")
_LOSSES = ("life-1", "energy-1", "moral-1", "encounter", "finding", "fatality")


class Pad(NamedTuple):
    """Keys that take the place of the card's values for one touch."""

    title: str
    keys: Sequence[Choice]
    columns: int
    asks: str = ""  # a key that may be answered meanwhile, by reading the card's title


class Pads:
    def __init__(
        self,
        shell: Shell,
        deck: Deck,
        lesson: Lesson,
        show: Callable[[Pad], object],
        save: Callable[[Card], object],
    ) -> None:
        self.shell, self.deck, self.lesson, self.show, self.save = shell, deck, lesson, show, save

    def steps(self) -> list[list[Choice]]:
        """The rows of the commonest pictograms, which write the open line."""
        lesson, kind = self.lesson, self.lesson.card.kind
        gains, losses = ([self._step(line_of(t)[0][0]) for t in row] for row in (_GAINS, _LOSSES))
        option = Choice("/", "/", lesson.add_option)
        more = Choice("steps", _("More…"), self._other_steps)
        if kind in ITEMS:
            keep = bool(lesson.card.values.get("keep"))
            toggle, tick = partial(lesson.mark, {"keep": not keep}), "check" if keep else "blank"
            kept = Choice("keep", "", toggle, chips=(Chip(tick),), note=_("Kept"))
            return [[*gains, option, kept, more]]
        last = _key("need", self._need) if kind is Kind.ROAD else self._step(Effect("discard"))
        variable = Choice("?", "?", lesson.make_variable)
        return [[*losses, last], [*gains, self._step(Effect("road")), variable, option, more]]

    def _step(self, effect: Effect) -> Choice:
        key = _key(effect.verb, partial(self.lesson.add, effect))
        chips = effect_chips(self.deck, effect) if effect.verb in TRACKS else key.chips
        return replace(key, key=str(effect), chips=chips)

    def every_step(self) -> Iterator[Choice]:
        kind = self.lesson.card.kind
        yield from (self._step(Effect(t, loss=loss)) for loss in (True, False) for t in TRACKS)
        yield from (self._step(Effect(draw)) for draw in DRAWS)
        yield from (_key("need", self._need), _key("gift", self._gift))
        yield _key("market", self._market)
        yield from (self._step(Effect(p)) for p in PHRASES if kind not in look(p).no_key)
        yield Choice("?", "?", self.lesson.make_variable)

    def _other_steps(self) -> None:
        key, common = self.lesson.key, {step.key for row in self.steps() for step in row}
        keys = [step for step in self.every_step() if step.key not in common]
        if key == "cross":  # its row has no room for this
            keys.append(self._says(key, line_of("nothing"), look("nothing").label))
        self.show(Pad(question(key), keys, 4 if len(keys) <= 16 else 5))

    def _says(self, key: str, value: object, label: str, *chips: Chip) -> Choice:
        answer = partial(self.lesson.answer, {key: value})
        return Choice(value_key(key, value), label, answer, chips=chips)

    def others(self, key: str) -> None:
        """The values that a row has no key for."""
        if key in COLOURS:
            self._numbers("trade", partial(Price, key), Chip(key))
        elif key == "power":
            self.show(Pad(question(key), list(self._powers()), 3))
        elif key == "back":
            self.show(Pad(question(key), [self._says(key, b, back_label(b)) for b in BACKS], 3))
        else:
            self._numbers(key, lambda amount: amount)

    def _numbers(self, key: str, value: Callable[..., object], *chips: Chip) -> None:
        def take(number: int) -> None:
            self.lesson.answer({key: value(number)})

        amounts = [*range(10)] if key == "weight" else [*range(10), "?"]
        keys = [self._says(key, value(amount), str(amount), *chips) for amount in amounts]
        page = NumberPage(self.shell, _("Number"), range(MAX_AMOUNT + 1), take)
        keys.append(Choice("larger", _("More…"), partial(self.shell.open, page)))
        self.show(Pad(question(key), keys, 4))

    def _powers(self) -> Iterator[Choice]:
        """The keys for an item's powers. Choosing one also says that the item has no other use."""
        deck, card = self.deck, self.lesson.card
        plain = {"use": (), "type": "other", **self.lesson.preview.values}
        for power in POWERS:
            chips = value_chips(deck, changed(card, {"power": power}), "power")
            take = partial(self.lesson.answer, {**plain, "power": power})
            yield Choice(f"power {power}", "", take, chips=chips)
        # The box may call these by a name that the app doesn't know.
        items = [other for other in deck.cards.values() if other.kind in ITEMS]
        unmet = [tag for tag in _USUAL_NEEDS if not any(item.known_as(tag) for item in items)]
        for tag in dict.fromkeys((*unmet, *unmet_needs(deck))):
            tags = (*card.values.get("tags", ()), tag)
            take = partial(self.lesson.answer, {**plain, "tags": tags})
            label = _("Counts as {item}").format(item=deck.the_tagged(tag))
            yield Choice(f"is {tag}", label, take)
        yield self._says("power", "no", _("None"))

    def _need(self) -> None:
        keys = []
        for tag in dict.fromkeys((*_USUAL_NEEDS, *unmet_needs(self.deck))):
            need = Effect("need", name=tag)
            chips, add = effect_chips(self.deck, need), partial(self.lesson.add, need)
            keys.append(Choice(str(need), "", add, chips=chips))
            either = (*chips, Chip("", "/")), _("or else…")
            keys.append(Choice(f"{need} /", "", partial(add, or_else=True), "", *either))
        keys.append(Choice("other", _("Another item…"), self._need_another, "search"))
        self.show(Pad(_("Which item does it need?"), keys, 2))

    def _needs(self, tag: str) -> None:
        if tag.strip():
            self.lesson.add(Effect("need", name=plain_tag(tag)))

    def _need_another(self) -> None:
        """Let the line need an item that has no tag yet, and give that item its tag."""

        def take(card_id: str) -> None:
            if card_id not in self.deck.cards:
                self.shell.open(TextPage(self.shell, _("Name"), "", _LONGEST_TAG, self._needs))
                return
            item = self.deck.cards[card_id]
            tags = item.values.get("tags") or (plain_tag(item.values.get("name") or item.id),)
            self.save(changed(item, {"tags": tags}))
            self._needs(tags[0])

        items = (card for card in self.deck.cards.values() if card.kind in ITEMS)
        tiles = [tile(self.deck, item.id) for item in items if not item.tags_unknown]
        first = [Tile("unseen", _("Not seen yet"), "edit")]
        picker = PickPage(self.shell, _("Which item does it need?"), tiles, take, first=first)
        picker.ignores_cards = True
        self.shell.open(picker)

    def _gift(self) -> None:
        keys = []
        for card in self.deck.ids[Kind.TRADE]:
            gift, name = Effect("gift", name=card), self.deck.cards[card].title
            chips = effect_chips(self.deck, gift)
            keys.append(Choice(str(gift), "", partial(self.lesson.add, gift), "", chips, name))
        self.show(Pad(_("Which Trade card?"), keys, 5))

    def _market(self, *prices: int) -> None:
        if len(prices) == len(COLOURS):
            self.lesson.add(Effect("market", prices=prices))
            return
        colour = COLOURS[len(prices)]
        keys = [
            Choice(f"price {n}", str(n), partial(self._market, *prices, n), chips=(Chip(colour),))
            for n in range(12)
        ]
        self.show(Pad(_("Price per {colour} card").format(colour=colour_label(colour)), keys, 4))


def _key(verb: Verb, act: Callable[[], object]) -> Choice:
    effect = look(verb)
    return Choice(verb, "", act, chips=(effect.chip._replace(text=""),), note=effect.label)
