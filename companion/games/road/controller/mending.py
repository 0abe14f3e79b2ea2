"""Playing the later moves again after a change to the past. Nothing is drawn or rolled anew."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from companion.core import changes
from companion.core.game_type import Played
from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.road.controller.decisions import Turn, forced
from companion.games.road.controller.past import Change, Past, mended_card, real_fixes, renamed
from companion.games.road.deck.amendments import amended_by
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.corrections import MENDED, figures
from companion.games.road.rules.differences import carried_over, differences, shifted
from companion.games.road.rules.foresight import foresee
from companion.games.road.rules.legal import is_legal, story_moves
from companion.games.road.rules.prompts import instruction
from companion.games.road.rules.state import State
from companion.games.road.rules.transition import answers, apply
from companion.games.road.rules.unknown import Unknown
from companion.language import _

_MAY_LAPSE = ("pass", "leave", "choose", "done", "fix")  # nothing is lost where they have no use


class Rewrite(NamedTuple):
    """What `Controller.rewrite` takes. Its last move tells of the mend, and of what now differs."""

    kept: int
    moves: Turn


class Misfit(NamedTuple):
    at: int  # the place of the first later move that can't be played
    move: Move
    refusal: Refusal


class Mend(NamedTuple):
    replayed: Rewrite  # as far as the later moves fit
    misfit: Misfit | None = None
    corrected: Rewrite | None = None  # with a misfit: the game as it stands, and the difference


class _Run:
    def __init__(self, deck: Deck, state: State) -> None:
        self.deck, self.state = deck, state
        self.played: Turn = []

    def play(self, *moves: Move) -> None:
        for each in moves:
            deck = amended_by(self.deck, each)
            self.state, events = apply(deck, self.state, each)
            self.deck = deck
            self.played.append(Played(str(each), events, self.state))

    def play_again(self, each: Move, told: ev.Mended) -> None:
        """Play a later move, after whatever now comes before it and needs no deciding."""
        while not is_legal(self.deck, self.state, each):
            step, meant = self.state.prompt, renamed(each, told.over, told.card)
            due = step is not None and answers(step, each.verb)
            due &= each.verb != "story" or step == st.Story(each.args[0])
            if is_legal(self.deck, self.state, meant):  # it is about the card that was misread
                each = meant
            elif each.verb in _MAY_LAPSE and not due:
                return
            elif step is None or (due and each.verb != "choose"):
                break
            elif between := self._undecided():
                self.play(*between)
            elif due:
                break
            elif each.verb == "story":  # its beat no longer comes up here
                return
            else:
                reason = _("The game now asks for something else: {step}")
                raise Refusal(reason, step=instruction(self.deck, self.state))
        self.play(each)

    def _undecided(self) -> Sequence[Move]:
        """The player made no deal here at the time. A new beat with no choice goes to the log."""
        if isinstance(self.state.prompt, st.Trading | st.Leaving):
            return [move("pass" if isinstance(self.state.prompt, st.Trading) else "leave")]
        if isinstance(step := self.state.prompt, st.Story):
            ways = story_moves(self.deck, step)
            return ways * (len(ways) == 1)
        return forced(self.deck, self.state, "")

    def correct(self, fixes: Iterable[Move]) -> int:
        """Play those that can be, such as for an item that isn't used up, and count them."""
        before = len(self.played)
        for fix in fixes:
            with suppress(Refusal):
                self.play(fix)
        return len(self.played) - before

    def retell(self, *events: ev.Event) -> None:
        self.play(MENDED)
        self.played[-1] = replace(self.played[-1], events=events)


def mend(past: Past, change: Change) -> Mend:
    """What a change would lead to. The moves before it stay as they are stored."""
    kept = min(change.added)
    run, misfit, corrected = _Run(*past.before(kept)), None, None
    carrying, carried = {at for each in past.differences for at in each.places}, 0
    for at, each in _script(past, change, kept):
        if each == MENDED:  # an earlier mend stays in the log
            told, *rest = past.moves[at].events
            run.retell(_carrying(told, carried), *rest)
            carried = 0
        elif at in carrying and each == past.moves[at].move and misfit is None:
            carried += run.correct(_carried_again(past, at, run))
        elif misfit is None:
            try:
                run.play_again(each, change.told)
            except Refusal as refusal:
                misfit = Misfit(at, each, refusal)
                corrected = _as_correction(past, change, at, run)
        elif mended_card(each):  # a card's values hold wherever the game goes on from
            run.correct([each])
    if not misfit and run.state.prompt != past.game.state.prompt:
        while moves := forced(run.deck, run.state, run.played[-1].move.verb if run.played else ""):
            run.play(*moves)
    undrawn = _drawn_in(past.moves[misfit.at :], run.state) if misfit and run.state.steps else ()
    return Mend(_closed(past, change, kept, run, undrawn), misfit, corrected)


def _carrying(told: ev.Event, count: int) -> ev.Event:
    return structs.replace(told, carried=count) if isinstance(told, ev.Mended) else told


def _carried_again(past: Past, at: int, run: _Run) -> Iterable[Move]:
    """A mend's correction is a difference, where one made by hand is the figure itself."""
    fix, was, now = past.moves[at].move, figures(past.before(at)[1]), figures(past.moves[at].state)
    what = fix.args[0]
    return shifted(run.deck, run.state, what, now[what] - was[what]) if what in was else [fix]


def _script(past: Past, change: Change, first: int) -> Iterator[tuple[int, Move]]:
    for at in range(first, len(past.moves)):
        yield from ((at, each) for each in change.added.get(at, ()))
        if at not in change.struck:
            yield at, past.moves[at].move


def _drawn_in(moves: Turn, state: State) -> tuple[str, ...]:
    """The cards that these moves drew and that state has not, in their order."""
    named = (
        card
        for played in moves
        for card in (*played.move.args, *(getattr(e, "card", "") for e in played.events))
        if card in played.state.drawn and card not in state.drawn
    )
    return tuple(dict.fromkeys(named))


def _closed(
    past: Past, change: Change, kept: int, run: _Run, undrawn: tuple[str, ...] = ()
) -> Rewrite:
    game = past.game
    told: list[ev.Event] = [change.told, *differences(game.deck, game.state, run.deck, run.state)]
    told += [ev.Differed("undrawn", cards=undrawn)] if undrawn else []
    told += [ev.Ended(run.state.outcome)] if run.state.outcome else []
    run.retell(*told)
    return Rewrite(kept, run.played)


def _card_over(deck: Deck, state: State) -> State:
    """So that two ways through a card compare, even where one stops for a draw halfway."""
    return foresee(deck, state, ()).end or state


def _as_correction(past: Past, change: Change, at: int, parted: _Run) -> Rewrite | None:
    """Carry over to the present how the two games differed where they parted."""
    game = past.game
    old, new = _card_over(*past.before(at)), _card_over(parted.deck, parted.state)
    # What earlier mends of the card corrected after that point is taken back.
    later = [places for places in change.replaces if places.start >= at]
    pairs = [*((past.before(p.stop)[1], past.before(p.start)[1]) for p in later), (old, new)]
    fixes: Iterable[Move] = (
        *(fix for card in change.cards for fix in real_fixes(game.deck.cards[card.id], card)),
        *carried_over(game.deck, pairs, game.state),
        *[move("fix", "return", change.told.over)] * (change.told.over in old.drawn - new.drawn),
    )
    run = _Run(game.deck, game.state)
    told = structs.replace(change.told, carried=run.correct(fixes))
    return _closed(past, change._replace(told=told), len(past.moves), run) if run.played else None


def wanted_value(proposal: Mend) -> str:
    """The card that must be taught before more of the later moves can be tried."""
    refusal = proposal.misfit.refusal if proposal.misfit else None
    return refusal.card if isinstance(refusal, Unknown) else ""


def matters(past: Past, proposal: Mend) -> bool:
    """Whether the game would stand any differently."""
    last = proposal.replayed.moves[-1]
    return bool(proposal.misfit or last.events[1:] or last.state.steps != past.game.state.steps)


def accept(past: Past, change: Change, rewrite: Rewrite) -> None:
    game, told = past.game, change.told
    game.play_discarding_redo(lambda: game.rewrite(changes.Rewrite(*rewrite)))
    at = min(change.added)
    if told.card and past.moves[at].move.verb == "meet" and not game.notice:
        game.cards.unlearn_back(told.over)  # the back that lay on top was the other card's
        if back := past.before(at)[1].top_back:
            game.cards.learn_back(told.card, back)
