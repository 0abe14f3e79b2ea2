"""The questions that many actions of a journey share."""

from collections.abc import Callable

from companion.core.moves import Move
from companion.core.refusal import Refusal
from companion.core.views import Chip
from companion.games.travel.asks import Ask, Asking, Option, pick
from companion.games.travel.controller import TripController
from companion.games.travel.journey import words
from companion.games.travel.journey.rules.state import MOST_TOSSES, Contract, State, Traveller
from companion.games.travel.journey.rules.tables import Tables
from companion.language import _

Journey = TripController[Tables, State]


def traveller(
    game: Journey,
    title: str,
    objection: Callable[[Traveller], str] = lambda _who: "",
    key: str = "who",
) -> Asking[Traveller]:
    """For the key "who", the selected traveller, or the only one, needs no asking."""
    party, chosen = game.state.party, game.state.traveller(game.draft.person)
    if not party:
        raise Refusal(_("Add a traveller first"))
    if key == "who" and (chosen or len(party) == 1):
        chosen = chosen or party[0]
        if reason := objection(chosen):
            raise Refusal(reason)
        return chosen
    options = (Option(f"person {t.number}", t.name, "encounter", "", objection(t)) for t in party)
    answer = yield from pick(key, title, options)
    return next(each for each in party if answer == f"person {each.number}")


def contract(game: Journey, *, illicit: bool = False) -> Asking[Contract]:
    held = [each for each in game.state.contracts if each.illicit or not illicit]
    if not held:
        raise Refusal(_("There is no illicit contract") if illicit else _("There is no contract"))
    if len(held) == 1:
        return held[0]
    options = (
        Option(str(c.number), words.contract_title(c), "contract", words.contract_standing(c))
        for c in held
    )
    answer = yield from pick("contract", _("Which contract?"), options)
    return next(each for each in held if answer == str(each.number))


def roll(game: Journey, title: str, hint: str, start: Move) -> Asking[Move]:
    """Tosses, one touch each. Whether one stacks is for the players to say, even the app's."""
    sides = game.tables.die
    tosses: list[int] = []
    while True:
        move = Move(start.verb, (*start.args, *map(str, tosses)))
        full = _("A roll has at most {most} tosses").format(most=MOST_TOSSES)
        room = len(tosses) < MOST_TOSSES
        options = (
            Option("toss", _("Toss for me"), "d12", refusal="" if room else full),
            Option("done", _("No more tosses"), "check", "", "" if tosses else _("Toss first")),
        )
        if tosses:
            hint = _("If confirmed: {outcome}").format(outcome=game.told(game.run(move))[0])
        answer = yield Ask(
            "toss",
            _("{roll}: another toss?").format(roll=title) if tosses else title,
            options,
            range(1, sides + 1) if room else range(0),
            default="done" if tosses else "toss",
            hint=hint,
            chips=tuple(Chip("d12", str(toss)) for toss in tosses),
        )
        if answer == "done":
            return move
        thrown = game.dice(f"roll {game.state.rolls}", len(tosses) + 1, sides)[-1]
        tosses.append(thrown if answer == "toss" else int(answer))
