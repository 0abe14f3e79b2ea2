"""How The Road fits its later moves to a change of an earlier one."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from companion.core.changes import Proposal, Rerun, Rewrite
from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.road.controller.decisions import Turn, forced
from companion.games.road.controller.past import Past, RoadChange, edited_card, real_fixes, renamed
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.corrections import figures
from companion.games.road.rules.differences import carried_over, differences, shifted
from companion.games.road.rules.foresight import foresee
from companion.games.road.rules.legal import is_legal, story_moves
from companion.games.road.rules.prompts import instruction
from companion.games.road.rules.state import State
from companion.games.road.rules.transition import answers
from companion.games.road.rules.unknown import Unknown
from companion.language import _

_MAY_LAPSE = ("pass", "leave", "choose", "done", "fix")  # nothing is lost where they have no use


RoadRewrite = Rewrite[State, ev.Event]
RoadProposal = Proposal[State, ev.Event]


class _RoadRerun(Rerun[Deck, State, ev.Event]):
    def __init__(self, past: Past, change: RoadChange) -> None:
        super().__init__(past.game.rules, *past.before(change.first))
        self.past, self.change = past, change
        self._correcting = {at for each in past.differences for at in each.places}
        self._corrected = 0  # moves of an earlier change's correction that were played again

    @property
    def deck(self) -> Deck:
        return self.material

    def play_again(self, at: int, each: Move, *, added: bool) -> None:
        if at in self._correcting and not added:
            self._corrected += self.play_if_legal(self._same_difference(at))
        else:
            self._play_when_due(each)

    def keep_note(self, events: Sequence[ev.Event]) -> None:
        note, *rest = events
        if isinstance(note, ev.Mended):
            note = structs.replace(note, carried=self._corrected)
        self.note(note, *rest)
        self._corrected = 0

    def play_after_misfit(self, each: Move) -> None:
        if edited_card(each):  # a card's values hold wherever the game goes on from
            self.play_if_legal([each])

    def _same_difference(self, at: int) -> Iterable[Move]:
        """A change's correction is a difference, where one made by hand is the figure itself."""
        played = self.past.moves[at]
        what, was, now = (
            played.move.args[0],
            figures(self.past.before(at)[1]),
            figures(played.state),
        )
        if what not in was:
            return [played.move]
        return shifted(self.deck, self.state, what, now[what] - was[what])

    def _play_when_due(self, each: Move) -> None:
        """Play a later move, after whatever now comes before it and needs no deciding."""
        note = self.change.note
        while not is_legal(self.deck, self.state, each):
            step, meant = self.state.prompt, renamed(each, note.over, note.card)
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
            return ways if len(ways) == 1 else []
        return forced(self.deck, self.state, "")


def propose(past: Past, change: RoadChange) -> RoadProposal:
    """Work out what a change would lead to."""
    run = _RoadRerun(past, change)
    run.replay(past.moves, change)
    misfit = run.misfit
    if not misfit and run.state.prompt != past.game.state.prompt:
        while moves := forced(run.deck, run.state, run.played[-1].move.verb if run.played else ""):
            run.play(*moves)
    undrawn = _drawn_in(past.moves[misfit.at :], run.state) if misfit and run.state.steps else ()
    corrected = (
        _as_correction(past, change, misfit.at, _card_over(*run.at_misfit)) if misfit else None
    )
    return Proposal(_with_note(past, change.note, change.first, run, undrawn), misfit, corrected)


def _drawn_in(moves: Turn, state: State) -> tuple[str, ...]:
    """List the cards that these moves drew and that state has not, in their order."""
    named = (
        card
        for played in moves
        for card in (*played.move.args, *(getattr(e, "card", "") for e in played.events))
        if card in played.state.drawn and card not in state.drawn
    )
    return tuple(dict.fromkeys(named))


def _with_note(
    past: Past,
    note: ev.Mended,
    kept: int,
    run: Rerun[Deck, State, ev.Event],
    undrawn: tuple[str, ...] = (),
) -> RoadRewrite:
    """End the moves with the note of the change, which also tells what now differs."""
    game = past.game
    events: list[ev.Event] = [note, *differences(game.deck, game.state, run.material, run.state)]
    if undrawn:
        events.append(ev.Differed("undrawn", cards=undrawn))
    if run.state.outcome:
        events.append(ev.Ended(run.state.outcome))
    run.note(*events)
    return Rewrite(kept, run.played)


def _card_over(deck: Deck, state: State) -> State:
    """Play to the end of the card, so that two ways through it can be compared."""
    return foresee(deck, state, ()).end or state


def _as_correction(past: Past, change: RoadChange, at: int, new: State) -> RoadRewrite | None:
    """Carry over to the present how the two games differed where they parted."""
    game, old = past.game, _card_over(*past.before(at))
    # What earlier edits of the card corrected after that point is taken back.
    later = [places for places in change.replaces if places.start >= at]
    pairs = [*((past.before(p.stop)[1], past.before(p.start)[1]) for p in later), (old, new)]
    fixes = [fix for card in change.cards for fix in real_fixes(game.deck.cards[card.id], card)]
    fixes += carried_over(game.deck, pairs, game.state)
    if change.note.over in old.drawn - new.drawn:
        fixes.append(move("fix", "return", change.note.over))
    run = Rerun(game.rules, game.deck, game.state)
    note = structs.replace(change.note, carried=run.play_if_legal(fixes))
    return _with_note(past, note, len(past.moves), run) if run.played else None


def wanted_value(proposal: RoadProposal) -> str:
    """Find the card that must be taught before more of the later moves can be tried."""
    refusal = proposal.misfit.refusal if proposal.misfit else None
    return refusal.card if isinstance(refusal, Unknown) else ""


def matters(past: Past, proposal: RoadProposal) -> bool:
    """Say whether the game would stand any differently."""
    last = proposal.replayed.moves[-1]
    return bool(proposal.misfit or last.events[1:] or last.state.steps != past.game.state.steps)


def accept(past: Past, change: RoadChange, rewrite: RoadRewrite) -> None:
    game, note = past.game, change.note
    game.play_discarding_redo(lambda: game.rewrite(rewrite))
    at = change.first
    if note.card and past.moves[at].move.verb == "meet" and not game.notice:
        game.cards.unlearn_back(note.over)  # the back that lay on top was the other card's
        if back := past.before(at)[1].top_back:
            game.cards.learn_back(note.card, back)
