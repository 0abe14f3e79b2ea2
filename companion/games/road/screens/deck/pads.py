"""The answers to each question about a card, as buttons that mirror its pictograms."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from companion.core.views import Chip, Choice, Tile
from companion.games.road.deck.known_cards import (
    PLAIN_ITEM,
    Values,
    starting_points,
    unmet_needs,
    with_tag,
)
from companion.games.road.deck.lesson import IDENTITY, Lesson, changed
from companion.games.road.rules.cards import (
    BACKS,
    COLOURS,
    ITEMS,
    LINES,
    POWERS,
    Card,
    Deck,
    Kind,
    Price,
    colour_label,
)
from companion.games.road.rules.effects import (
    DRAWS,
    MAX_AMOUNT,
    PHRASES,
    TRACKS,
    Effect,
    Verb,
    parse_tag,
)
from companion.games.road.view.effect_looks import effect_chips, look
from companion.games.road.view.faces import line_chips, tile, value_chips
from companion.games.road.view.words import back_label
from companion.language import CARD, _, pgettext
from companion.ui.entry import NumberPage, TextPage
from companion.ui.lists import MenuPage, PickPage
from companion.ui.shell import Shell

_ANY_NUMBER = range(MAX_AMOUNT + 1)
_LONGEST_TAG = 24
_USUAL_NEEDS = ("rope", "gas-mask", "torch")


class Pads:
    def __init__(
        self,
        shell: Shell,
        deck: Deck,
        lesson: Lesson,
        wanted: Sequence[str],
        save: Callable[[Card], object],
    ) -> None:
        self.save = save
        self.shell, self.deck, self.lesson, self.wanted = shell, deck, lesson, wanted

    def buttons(self) -> tuple[list[Choice], int]:
        """The current question's answers, and how many go in a row."""
        key = self.lesson.key
        if key in LINES:
            return list(self._line()), 6
        if key == "trade":
            return list(self._trade()), 8
        if key in (IDENTITY, "tags", "keep"):
            return list(self._identity()), 4
        if key == "type":
            return list(self._types({})), 3
        if key in ("power", "back"):
            return list(self._powers() if key == "power" else self._backs()), 3
        return list(self._number(key)), 5

    def _says(self, key: str, label: str, values: Values, *chips: Chip, then: str = "") -> Choice:
        return Choice(key, label, partial(self.lesson.answer, values, then), chips=chips)

    def _identity(self) -> Iterator[Choice]:
        deck, card = self.deck, self.lesson.card
        for tag in self.wanted:
            yield self._says(f"is {tag}", deck.tagged_title(tag), with_tag(deck, card, tag))
        if self.wanted:
            return
        for number, values in enumerate(starting_points(deck, card)):
            name = values.get("name", "")
            chips = () if name else line_chips(deck, values["effect"])
            yield self._says(name or f"known {number}", pgettext(CARD, name), values, *chips)
        for tag in unmet_needs(deck) if card.kind in ITEMS else ():
            name = deck.tagged_title(tag)
            yield self._says(f"is {tag}", name, {**PLAIN_ITEM, "tags": (tag,), "name": name})
        # These come last, so that a Rope isn't taken for just another item.
        if card.kind in ITEMS:
            yield from self._types(PLAIN_ITEM)
        elif card.kind is Kind.ENCOUNTER:
            yield self._says("person", _("Someone else"), {"tags": ()}, Chip("encounter"))
            yield self._says("animal", _("Another animal"), {"tags": ("animal",)}, Chip("paw"))
        else:
            yield self._says("none", _("None of these"), {})

    def _types(self, plain: Values) -> Iterator[Choice]:
        for word in ("weapon", "food", "care"):
            (chip,) = self._chips("type", word)
            values = {**plain, "type": word} | ({"use": ()} if word == "weapon" else {})
            yield self._says(word, chip.text, values, Chip(chip.icon))
        other = {**plain, "type": "other"}
        yield self._says("usable", _("Other, with an effect"), other, Chip("use"), then="use")
        yield self._says("other", _("Other, no effect"), {**other, "use": ()}, Chip("finding"))

    def _powers(self) -> Iterator[Choice]:
        yield self._says("no", _("None"), {"power": "no"})
        yield from (self._says(p, "", {"power": p}, *self._chips("power", p)) for p in POWERS)

    def _chips(self, key: str, value: str) -> tuple[Chip, ...]:
        return value_chips(self.deck, changed(self.lesson.card, {key: value}), key)

    def _backs(self) -> Iterator[Choice]:
        return (self._says(back, back_label(back), {"back": back}) for back in BACKS)

    def _number(self, key: str) -> Iterator[Choice]:
        yield from (self._says(str(n), str(n), {key: n}) for n in range(10))
        if key != "weight":
            yield self._says("?", "?", {key: "?"})
        if key == "turn_around":
            yield self._says("no", _("Red arrow"), {key: "no"}, Chip("turn", tone="bad"))
        page = NumberPage(
            self.shell, _("Number"), _ANY_NUMBER, lambda n: self.lesson.answer({key: n})
        )
        yield Choice("larger", _("More…"), partial(self.shell.open, page))

    def _trade(self) -> Iterator[Choice]:
        for colour in COLOURS:
            for price in (*(Price(colour, n) for n in range(7)), Price(colour, "?")):
                yield self._says(str(price), "", {"trade": price}, Chip(colour, str(price.amount)))
        yield self._says("ally", _("Ally"), {"trade": "ally"}, Chip("ally"))
        yield self._says("no", _("None"), {"trade": "no"}, Chip("close", tone="bad"))
        for colour in COLOURS:
            page = NumberPage(
                self.shell, colour_label(colour), _ANY_NUMBER, partial(self._price, colour)
            )
            yield Choice(colour, "", partial(self.shell.open, page), chips=(Chip(colour, "7+"),))

    def _price(self, colour: str, amount: int) -> None:
        self.lesson.answer({"trade": Price(colour, amount)})

    def _step(self, effect: Effect) -> Choice:
        key = _key(effect.verb, partial(self.lesson.add, effect))
        chips = effect_chips(self.deck, effect) if effect.verb in TRACKS else key.chips
        return replace(key, key=str(effect), chips=chips)

    def _line(self) -> Iterator[Choice]:
        lesson, step = self.lesson, self._step
        for loss, draws in ((True, DRAWS[:2]), (False, DRAWS[2:])):
            yield from (step(Effect(gauge, loss=loss)) for gauge in TRACKS)
            yield from (step(Effect(draw)) for draw in draws)
        yield from (
            _key("need", self._need),
            _key("gift", self._gift),
            _key("market", self._market),
        )
        for tag in _USUAL_NEEDS if lesson.key != "use" else ():
            key = _key("need", partial(self._needs, tag))
            yield replace(key, key=f"need {tag}", note=self.deck.tagged_title(tag))
        yield from (step(Effect(p)) for p in PHRASES if lesson.card.kind not in look(p).no_key)
        if lesson.key != "use":  # an item with no effect has no such line
            yield self._says(
                "nothing", look("nothing").label, {lesson.key: ((Effect("nothing"),),)}
            )
        yield Choice("?", "?", lesson.make_variable)
        yield Choice("/", "/", lesson.add_option)
        yield Choice("erase", _("Erase"), lesson.erase)
        if lesson.key in ("cross", "bypass", "use"):
            yield self._says("no", _("Not on the card"), {lesson.key: ()})
        if lesson.key == "use":
            keep = bool(lesson.card.values.get("keep"))
            toggle = partial(setattr, lesson, "card", changed(lesson.card, {"keep": not keep}))
            tick = Chip("check" if keep else "blank")
            yield Choice("keep", "", toggle, chips=(tick,), note=_("Kept after use"))

    def _need(self) -> None:
        names = {t: self.deck.tagged_title(t) for t in (*_USUAL_NEEDS, *unmet_needs(self.deck))}
        choices = [
            Choice(tag, name, partial(self._needs, tag), "need") for tag, name in names.items()
        ]
        choices.append(Choice("other", _("Another item…"), self._need_another, "search"))
        self.shell.open(MenuPage(self.shell, _("Which item does it need?"), choices))

    def _needs(self, tag: str) -> None:
        if tag.strip():
            self.lesson.add(Effect("need", name=plain_tag(tag)))

    def _need_another(self) -> None:
        """An item that is taught already gets a tag now, as nothing would ask about it again."""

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
        self.shell.open(
            PickPage(self.shell, _("Which item does it need?"), tiles, take, first=first)
        )

    def _gift(self) -> None:
        tiles = [tile(self.deck, card) for card in self.deck.ids[Kind.TRADE]]
        self.shell.open(
            PickPage(
                self.shell,
                _("Which Trade card?"),
                tiles,
                lambda card: self.lesson.add(Effect("gift", name=card)),
            )
        )

    def _market(self, *prices: int) -> None:
        if len(prices) == len(COLOURS):
            self.lesson.add(Effect("market", prices=prices))
        else:
            title = _("Price of a {colour} card").format(colour=colour_label(COLOURS[len(prices)]))
            self.shell.open(
                NumberPage(self.shell, title, range(12), partial(self._market, *prices))
            )


def _key(verb: Verb, act: Callable[[], object]) -> Choice:
    effect = look(verb)
    return Choice(verb, "", act, chips=(effect.chip._replace(text=""),), note=effect.label)


def plain_tag(text: str) -> str:
    """A tag with nothing in it that the notation of a line would take for punctuation."""
    return parse_tag("".join(c if c.isalnum() else " " for c in text)) or "item"
