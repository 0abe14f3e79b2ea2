"""Who and what joins or leaves a convoy, and what is noted about them."""

from itertools import count

from companion.core.moves import move
from companion.games.travel.asks import (
    Ask,
    Asking,
    Flow,
    Option,
    come_back,
    is_coming_back,
    number,
    pick,
    text,
)
from companion.games.travel.convoy import describe, models
from companion.games.travel.convoy.flows import asks as ask
from companion.games.travel.convoy.flows.asks import Convoy
from companion.games.travel.convoy.flows.fuel import powered
from companion.games.travel.convoy.flows.skills import learn
from companion.games.travel.convoy.names import topic_name
from companion.games.travel.convoy.rules import skills
from companion.games.travel.convoy.rules.state import (
    ATTRIBUTES,
    LONGEST_NOTE,
    SCORES,
    SEATS,
    TOPICS,
    Person,
    Unit,
)
from companion.games.travel.labels import label
from companion.games.travel.rules import LONGEST_NAME, lowest_free, named, same_name
from companion.games.travel.words import headed
from companion.language import _


def _unused(game: Convoy, name: str) -> str:
    numbered = (
        f"{name[: LONGEST_NAME - 3]} {n}" if n > 1 else name[:LONGEST_NAME] for n in count(1)
    )
    return next(
        n for n in numbered if not any(same_name(n, taken) for taken in game.state.names_in_use)
    )


def person(game: Convoy) -> Flow:
    card = lowest_free(each.number for each in game.state.people)
    usual = _unused(game, _("Traveller {number}").format(number=card))
    zeros = [word for attribute in ATTRIBUTES for word in (attribute, "0")]
    game.run(move("person", usual, *zeros))
    name = (yield from text("name", _("Name of traveller {number}").format(number=card))) or usual
    absent = named(name, game.state.absent_people)
    if absent and (yield from is_coming_back(absent.name)):
        return [move("back", absent.name)]
    game.run(move("person", name, *zeros))
    scores: list[str | int] = []
    for each in ATTRIBUTES:
        scores += [each, (yield from number(each, headed(name, label(each)), SCORES, 0))]
    moves = [move("person", name, *scores)]
    for each in (skills.PILOT, skills.SHOOTING):
        moves.append((yield from learn(name, each)))
    return moves


def capacity(name: str, drive: str, model: str, now: tuple[int, int] | None) -> Asking[list[int]]:
    figures, least = [], 0 if drive == "towed" else 1
    titles = {
        "comfortable": _("{first}: comfortable capacity"),
        "emergency": _("{first}: emergency capacity"),
    }
    hint = _("The narrator decides. The helm counts as one")
    if drive == "towed":
        hint = _("The narrator decides. It is 0 if nobody can ride on it")
    for place, (key, template) in enumerate(titles.items()):
        title, figure = template.format(first=name), f"{key} {model}" if model else ""
        least = yield from number(key, title, SEATS[least:], now and now[place], hint, figure)
        figures.append(least)
    return figures


def _offer(game: Convoy, model: models.Model, key: str) -> Option:
    refusal = game.objection(move("add", model.kind, _unused(game, "?"), 1, 1, "model", model.name))
    note = models.summary(model, game.group_table.known)
    return Option(key, model.title, model.kind, note, refusal)


def _model(game: Convoy, kind: str) -> Asking[models.Model]:
    """The group's own models are offered at once, after the kinds."""
    own = {f"model {m.key}": m for m in models.own(game.tables, game.group_table.known)}
    if not kind:
        options = [Option(each, label(each, "kind"), each) for each in game.tables.kinds]
        options += [_offer(game, model, key) for key, model in own.items()]
        kind = yield from pick("kind", _("What joins the convoy?"), options)
        if kind in own:
            return own[kind]
    known = {each.key: each for each in models.bundled(game.tables, kind)}
    known |= {key: each for key, each in own.items() if each.kind == kind}
    options = [_offer(game, model, key) for key, model in known.items()]
    other = Option("other", _("Another name…"), "edit")
    answer = yield from pick("model", label(kind, "kind"), [*options, other], options[0].key)
    if answer in known:
        return known[answer]
    return models.named(kind, (yield from text("name", _("Name"))), known.values())


def add(game: Convoy, kind: str = "") -> Flow:
    game.run(move("add", "small", _unused(game, "?"), 1, 1))
    model = yield from _model(game, kind)
    name, drive = _unused(game, model.title), game.tables.kinds[model.kind].drive
    game.run(move("add", model.kind, name, 1, 1))
    seats = yield from capacity(name, drive, model.key, None)
    moves = [move("add", model.kind, name, *seats, "model", model.name)]
    if game.state.fuel_rules and drive == "motor":
        moves.append((yield from powered(game, ask.after(game, *moves).units[-1])))
    return moves


def note(game: Convoy) -> Flow:
    who = yield from ask.member(
        game, "who", _("Which?"), game.state.members, _("The convoy is empty")
    )
    options = (Option(each, topic_name(each), each, who.notes.get(each, "")) for each in TOPICS)
    topic = yield from pick("topic", _("Notes on {name}").format(name=who.name), options)
    title, old = headed(who.name, topic_name(topic)), who.notes.get(topic, "")
    new = yield Ask("note", title, text=True, default=old, longest=LONGEST_NOTE)
    return [] if new == old else [move("note", who.name, topic, *([new] if new else []))]


def drop(game: Convoy) -> Flow:
    everyone, title = game.state.members, _("Who or what leaves the convoy?")
    gone = yield from ask.member(game, "who", title, everyone, _("The convoy is empty"))
    sure = Option("yes", gone.name, ask.icon_of(gone))
    yield from pick("sure", title, [sure], hint=ask.outcome(game, move("drop", gone.name)))
    return [move("drop", gone.name)]


def sit_out(game: Convoy) -> Flow:
    among: list[Person | Unit] = [*ask.living(game), *game.state.units]
    who = yield from ask.member(game, "who", _("Who sits out?"), among, _("The convoy is empty"))
    return [move("sitout", who.name)]


def back(game: Convoy) -> Flow:
    options = []
    for each in game.state.absent:
        harm, refusal = " · ".join(describe.harm(each)), game.objection(move("back", each.name))
        options.append(Option(each.name, each.name, ask.icon_of(each), harm, refusal))
    return come_back(options)


def end(game: Convoy) -> Flow:
    sure = Option("yes", _("End the trip"), "destination")
    yield from pick("sure", _("End the trip here?"), [sure], hint=describe.totals(game.state))
    return [move("end")]
