"""The questions that many actions of a journey share."""

from collections.abc import Callable

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.core.views import Chip
from companion.games.travel.asks import Ask, Asking, Option, Outlook, pick, sole
from companion.games.travel.controller import TripController
from companion.games.travel.journey import words
from companion.games.travel.journey.rules.state import MOST_TOSSES, Contract, State, Traveller
from companion.games.travel.journey.rules.tables import Tables
from companion.language import _

Journey = TripController[Tables, State]


def terms(game: Journey) -> dict[str, str]:
    return words.terms(game.tables, game.state.variant)


def selected(game: Journey) -> list[Traveller]:
    numbers = (game.draft.person, *game.draft.others)
    return [each for each in game.state.party if each.number in numbers]


def carrying_cost(game: Journey) -> str:
    return _("Setbacks each leg: {count}").format(count=game.tables.costs.carry)


def priced(game: Journey, option: Option, *moves: Move) -> Option:
    """Add to an option what those moves would cost, and any warning in place of its note."""
    prospect = game.foresee(Outlook(list(moves)))
    return option._replace(chips=prospect.cost, note=prospect.warning or option.note)


def traveller(
    game: Journey,
    title: str,
    objection: Callable[[Traveller], str] = lambda _who: "",
    key: str = "who",
    hint: str = "",
) -> Asking[Traveller]:
    """Ask which traveller. For the key "who", the selected or the only one needs no asking."""
    party = game.state.party
    chosen = None if game.draft.others else game.state.traveller(game.draft.person)
    if not party:
        raise Refusal(_("Add a traveller first"))
    if key == "who" and (chosen or len(party) == 1):
        chosen = chosen or party[0]
        if reason := objection(chosen):
            raise Refusal(reason)
        return chosen
    options = [Option(f"person {t.number}", t.name, "encounter", "", objection(t)) for t in party]
    answer = yield from pick(key, title, options, sole(options), hint)
    return next(each for each in party if answer == f"person {each.number}")


def contract(
    game: Journey, touched: int = 0, verb: str = "", *, illicit: bool = False
) -> Asking[Contract]:
    """Ask which contract, unless one was touched. Each shows what the `verb` would bring."""
    for each in game.state.contracts:
        if each.number == touched:
            if illicit and not each.illicit:
                raise Refusal(_("That contract is lawful"))
            return each
    held = [each for each in game.state.contracts if each.illicit or not illicit]
    if not held:
        raise Refusal(_("There is no illicit contract") if illicit else _("There is no contract"))
    if len(held) == 1:
        return held[0]
    options = []
    for each in held:
        title, standing = words.contract_title(each), words.contract_standing(each)
        cost = game.foresee(Outlook([move(verb, each.number)])).cost if verb else ()
        options.append(Option(str(each.number), title, "contract", standing, chips=cost))
    answer = yield from pick("contract", _("Which contract?"), options)
    return next(each for each in held if answer == str(each.number))


def roll(game: Journey, title: str, hint: str, start: Move, *, warns: bool = False) -> Asking[Move]:
    """Ask for a roll, toss by toss. The players say whether each stacks, even the app's."""
    sides = game.tables.die
    tosses: list[int] = []
    while True:
        rolled = Move(start.verb, (*start.args, *map(str, tosses)))
        full = _("A roll has at most {most} tosses").format(most=MOST_TOSSES)
        room = len(tosses) < MOST_TOSSES
        done = Option("done", _("No more tosses"), "check", "", "" if tosses else _("Toss first"))
        options = (
            Option("toss", _("Toss for me"), "d12", refusal="" if room else full),
            priced(game, done, rolled) if tosses else done,
        )
        if tosses:
            hint = _("If confirmed: {outcome}").format(outcome=game.told(game.run(rolled))[0])
        answer = yield Ask(
            "toss",
            _("{roll}: another toss?").format(roll=title) if tosses else title,
            options,
            range(1, sides + 1) if room else range(0),
            default="done" if tosses else "toss",
            hint=hint,
            chips=tuple(Chip("d12", str(toss)) for toss in tosses),
            warns=warns and not tosses,
        )
        if answer == "done":
            return rolled
        thrown = game.dice(f"roll {game.state.rolls}", len(tosses) + 1, sides)[-1]
        tosses.append(thrown if answer == "toss" else int(answer))
