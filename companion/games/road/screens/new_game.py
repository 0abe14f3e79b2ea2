"""Choosing a deck, and a mode and a character or else a scenario."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from card_markers import Series, sticker_of
from companion.art import palette as ink
from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.character_files import character_files, load_character
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.known_cards import with_tag
from companion.games.road.deck.lesson import changed
from companion.games.road.deck.library import Library, library_of
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.characters import CHARACTERS, MODES, Character, character_words
from companion.games.road.rules.scenario import NO_SCENARIO
from companion.games.road.rules.unknown import Unnamed
from companion.games.road.scenarios.shelf import reread
from companion.games.road.screens.character_page import CharacterPage
from companion.games.road.screens.learning.find_page import FindPage
from companion.games.road.screens.play import open_game
from companion.games.road.screens.scenario_page import ScenarioPage, terms
from companion.games.road.view.words import kit_words, mode_label, mode_note, trait_note
from companion.language import _
from companion.problem import Problem
from companion.store.games import Store
from companion.store.pictures import CardPicture
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.lists import MenuPage
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size


class NewGamePage(ShellPage):
    def __init__(
        self, shell: Shell, store: Store, *, simulated: bool = False, seed: int | None = None
    ) -> None:
        super().__init__(shell)
        self.store, self.simulated = store, simulated
        self.seed = secrets.randbits(31) if seed is None else seed
        self.library = None if simulated else library_of(store)
        self.decks = {"practice": practice_deck()}
        self.trouble = ""
        if self.library:
            self._offer_decks(self.library)
        self.choice = next(iter(self.decks))
        self.mode, named = "equipped", shell.setup.deck
        self.scenario = named.scenario if isinstance(named, Deck) else NO_SCENARIO
        self.who: Character | None = None
        self.path: Path | None = None  # the file of a player's own character

    def _offer_decks(self, library: Library) -> None:
        """The owner's deck comes first, so that no real card gets a practice value unasked."""
        try:
            self.decks = {"own": library.load(), **self.decks}
        except Problem as problem:
            self.trouble = str(problem)
        if isinstance(named := self.shell.setup.deck, Deck):
            key = next((key for key, deck in self.decks.items() if deck == named), "file")
            self.decks = {key: named, **self.decks}

    def fill_in_as(self, game: RoadController) -> None:
        """Choose the deck, the mode and the character of an earlier game."""
        if not game.cards.library:
            played = game.deck.name, game.deck.unofficial
            others = ((key, deck) for key, deck in self.decks.items() if key != "own")
            self.choice = next((k for k, d in others if (d.name, d.unofficial) == played), "played")
            if self.choice == "played":  # its file isn't at hand, but the game has a copy
                self.decks["played"] = game.deck
        elif "own" in self.decks:
            self.choice = "own"
        self.mode, self.who = game.state.mode, game.state.character
        if game.state.plot.scenario:
            self.scenario = reread(game.deck.scenario, self.shell.files)
        if self.who and self.who not in CHARACTERS.values() and self.shell.folder:
            words = character_words(self.who)
            for path in character_files(self.shell.folder):
                with suppress(Problem):
                    if character_words(who := load_character(path)) == words:
                        self._take(who, path)

    @property
    def deck(self) -> Deck:
        return self.decks[self.choice]

    def update(self) -> None:
        if trouble := self.trouble:
            self.trouble = ""
            raise Problem(trouble)
        if self.library and "own" in self.decks:
            self.decks["own"] = self.library.load()

    def scan(self, marker: int) -> bool:
        sticker = sticker_of(marker)
        if sticker and sticker.series is Series.CHARACTER and sticker.card in CHARACTERS:
            self._take(CHARACTERS[sticker.card])
            return True
        return False

    def draw(self, p: Painter) -> None:
        p.highlight("start")
        tools, body = self.frame(p, _("New demo game") if self.simulated else _("New game"))
        parts.button(p, "start", tools, _("Start"), self._start, "cross", main=True)
        decks, body = body.cut_top(78, 8)
        for (key, deck), box in zip(
            self.decks.items(), decks.grid(max(2, len(self.decks))), strict=False
        ):
            title = {"own": _("My deck"), "practice": _("Practice deck")}.get(key, deck.name)
            note = (
                _("Unofficial: not the cards of the box")
                if deck.unofficial
                else _("The real cards, learned as they turn up")
            )
            _option(
                p,
                f"deck {key}",
                title,
                note,
                box,
                key == self.choice,
                partial(setattr, self, "choice", key),
            )
        modes, body = body.cut_top(100, 8)
        *places, last = modes.grid(len(MODES) + 1)
        told = bool(self.scenario.id)
        for mode, box in zip(MODES, places, strict=True):
            note, chosen = mode_note(mode, character=self.who is not None), mode == self.mode
            act = partial(self._take_mode, mode)
            _option(p, f"mode {mode}", mode_label(mode), note, box, chosen and not told, act)
        note = _("{title}. Unofficial.").format(
            title=str(self.scenario.title) or _("A story to live")
        )
        _option(p, "scenario", _("Scenario…"), note, last, told, self._choose_scenario)
        if told:
            terms(p, self.deck, self.scenario, body, self.scroll)
            return
        people, about = body.cut_top(TOUCH, GAP)
        *places, last = people.grid(len(CHARACTERS) + 2)
        for (key, who), box in zip({"": None, **CHARACTERS}.items(), places, strict=True):
            name = who.name if who else _("Yourself")
            _option(p, f"character {key}", name, "", box, who == self.who, partial(self._take, who))
        own = self.who if self.who not in CHARACTERS.values() else None
        _option(p, "own", own.name if own else _("Your own…"), "", last, own is not None, self._own)
        self._describe(p, about)

    def _describe(self, p: Painter, box: Box) -> None:
        p.scenery(box, self.who.name if self.who else "", ink.mix(ink.NIGHT, ink.AMBER, 0.6), 0.85)
        p.fill(box, ink.NIGHT, alpha=0.7 if self.who and self.who.story else 0.1)
        p.fade(box, "left")
        box, who = box.inset(14, 8), self.who
        if who is None:
            p.text(
                _("No ability and no weakness. The mode sets what you carry."),
                box,
                Size.BODY,
                ink.DUST,
            )
            return
        if who.story:
            story, box = box.cut_right(box.w * 0.46, 12)
            p.long_text(who.story, who.story, story, Size.NOTE)
        lines = (
            ("finding", kit_words(self.deck, who.kit)),
            ("check", trait_note(who.ability)),
            ("close", trait_note(who.weakness)),
        )
        for (icon, text), place in zip(lines, box.grid(1, 3, 0), strict=True):
            mark, place = place.cut_left(24, 10)
            p.icon(icon, mark, {"check": ink.GOOD, "close": ink.BAD}.get(icon))
            p.text(text, place, Size.NOTE if who.story else Size.BODY, name=icon == "finding")

    def _take_mode(self, mode: str) -> None:
        self.mode, self.scenario = mode, NO_SCENARIO

    def _choose_scenario(self) -> None:
        self.shell.open(ScenarioPage(self.shell, partial(setattr, self, "scenario")))

    def _take(self, who: Character | None, path: Path | None = None) -> None:
        self.who, self.path = who, path

    def _own(self) -> None:
        self.shell.open(MenuPage(self.shell, _("Your own characters"), list(self._own_choices())))

    def _own_choices(self) -> Iterator[Choice]:
        editor = partial(CharacterPage, self.shell, self.deck, self._take)
        yield Choice("create", _("Create one"), lambda: self.shell.open(editor()), "care")
        if self.who and self.who not in CHARACTERS.values():
            label = _("Edit {name}").format(name=self.who.name)
            yield Choice(
                "change", label, lambda: self.shell.open(editor(self.who, self.path)), "edit"
            )
        for path in character_files(self.shell.folder) if self.shell.folder else ():
            try:
                name, note = load_character(path).name, ""
            except Problem:
                name, note = path.name, _("This file has a mistake")
            yield Choice(path.name, name, partial(self._load, path), "encounter", note=note)

    def _load(self, path: Path) -> None:
        self._take(load_character(path), path)

    def _start(self) -> None:
        words = character_words(self.who) if self.who else ()
        try:
            game = RoadController.start(
                self.store,
                replace(self.deck, scenario=self.scenario),
                self.mode,
                words,
                seed=self.seed,
                simulated=self.simulated,
                own=self.choice == "own",
            )
        except Unnamed as unnamed:
            self.shell.open(
                FindPage(self.shell, self.deck, unnamed.tag, partial(self._name, unnamed.tag))
            )
        else:
            open_game(self.shell, game)

    def _name(self, tag: str, card_id: str, picture: CardPicture | None) -> None:
        card = self.deck.card(card_id, Kind.ENCOUNTER)
        if not card.tags_unknown:
            reason = _("That is {card}, not {wanted}")
            raise Refusal(reason, card=card.the, wanted=self.deck.the_tagged(tag))
        deck = with_card(self.deck, changed(card, with_tag(self.deck, card, tag)))
        if self.library and self.choice == "own":
            Learning.of(self.store).learn(card, deck.cards[card_id], picture)
        self.decks[self.choice] = deck
        self._start()


def _option(
    p: Painter, key: str, title: str, note: str, box: Box, chosen: bool, act: Callable[[], object]
) -> None:
    parts.tab(p, Choice(key, "", act), box, chosen)
    box, colour = box.inset(12 if note else 4, 5), ink.BONE if chosen else ink.DUST
    head, rest = box.cut_top(28 if note else box.h)
    p.text(title, head, colour=colour, bold=True, align="left" if note else "centre", name=True)
    p.text(note, rest, Size.NOTE, ink.DUST, valign="top", name=key == "scenario")
