"""Seeing and changing someone's skills, and choosing what they roll with."""

from dataclasses import replace
from typing import NamedTuple

from companion.core.moves import Move, move
from companion.games.travel.asks import Ask, Asking, Flow, Option, number, pick, text
from companion.games.travel.convoy import describe
from companion.games.travel.convoy.flows import asks as ask
from companion.games.travel.convoy.flows.asks import Convoy
from companion.games.travel.convoy.names import skill_name
from companion.games.travel.convoy.rules import pools, skills
from companion.games.travel.convoy.rules.state import ATTRIBUTES, EXTRA_DICE, SKILLS, Check, Person
from companion.games.travel.labels import label
from companion.games.travel.rules import same_name
from companion.games.travel.words import headed
from companion.language import _


def learn(who: str, name: str) -> Asking[Move]:
    """Ask for the points in a usual skill, which gets its usual attribute."""
    title, attribute = headed(who, skill_name(name)), skills.USUAL[name]
    hint = _("Points in the skill, without {attribute}. They are remembered")
    key = name.replace("/", "-")
    points = yield from number(key, title, SKILLS, 0, hint.format(attribute=label(attribute)))
    return move("skill", who, name, attribute, points)


def need(who: Person, *names: str) -> Flow:
    """Ask for those of these skills that a person doesn't have yet."""
    moves = []
    for name in names:
        if not skills.known(who, name):
            moves.append((yield from learn(who.name, name)))
    return moves


def _known(game: Convoy, who: Person) -> list[Option]:
    """Offer each of a person's skills, with the pool that it gives as things stand."""
    options = []
    for each in who.skills:
        due = Check("roll", who.id, 0, each.attribute, each.points, skill_name=each.name)
        dice = pools.size(pools.pool(game.tables, game.state, due))
        name, note = f"{skill_name(each.name)} {each.points}", f"{label(each.attribute)} · {dice}d6"
        options.append(Option(f"skill {each.name}", name, "book", note))
    return options


def _edit(game: Convoy, who: Person, name: str) -> Asking[Move]:
    old = skills.known(who, name)
    game.run(move("skill", who.name, name, ATTRIBUTES[0], 0))
    attribute = old.attribute if old else skills.USUAL.get(name, "")
    title = headed(who.name, skill_name(name))
    attributes = [Option(each, label(each), "dice") for each in ATTRIBUTES]
    options = [Option("attribute", _("Another attribute"), "edit")]
    if old:
        options.append(Option("none", _("Remove this skill"), "discard"))
    while True:
        attribute = attribute or (yield from pick("rolled with", title, attributes))
        hint = _("Points in the skill, without {attribute}. They are remembered")
        answer = yield Ask(
            "points",
            title,
            tuple(options),
            SKILLS,
            default=str(old.points) if old else "",
            hint=hint.format(attribute=label(attribute)),
        )
        if answer == "none":
            return move("skill", who.name, name, answer)
        if answer != "attribute":
            return move("skill", who.name, name, attribute, answer)
        attribute = ""


def _name(game: Convoy, who: Person) -> Asking[str]:
    """A usual skill has the same place before and after it is learned."""
    usual = [Option(f"skill {each}", skill_name(each), "plus") for each in skills.USUAL]
    options = {each.key: each for each in (*usual, *_known(game, who))}.values()
    title = _("The skills of {who}").format(who=who.name)
    answer = yield from pick("which", title, [*options, Option("other", _("Other…"), "edit")])
    if answer != "other":
        return answer.removeprefix("skill ")
    typed = yield from text("name", _("Name"))
    return next((each for each in skills.USUAL if same_name(skill_name(each), typed)), typed)


def change(game: Convoy) -> Flow:
    who = yield from ask.person(game, _("Who?"))
    name = yield from _name(game, who)
    return [(yield from _edit(game, who, name))]


class Rolling(NamedTuple):
    words: list[str | int]  # `with SKILL`, or `ATTRIBUTE skill N`
    first: list[Move]  # that teach them the skill
    option: str = ""  # one of the caller's, if that was taken instead
    bonus: int = 0


def bonus_option() -> Option:
    return Option("bonus", _("Bonus or penalty dice"), "dice")


def bonus() -> Asking[int]:
    return number("bonus", bonus_option().label, EXTRA_DICE, 0)


def _for_once(attribute: str, adjustable: bool) -> Asking[Rolling]:
    question = Ask("skill", _("Points in the skill"), numbers=SKILLS, default="0")
    points, extra = (yield replace(question, options=(bonus_option(),) if adjustable else ())), 0
    if points == bonus_option().key:
        extra = yield from bonus()
        points = yield question
    return Rolling([attribute, "skill", points], [], bonus=extra)


def rolling(
    game: Convoy, who: Person, *more: Option, key: str = "attribute", adjustable: bool = False
) -> Asking[Rolling]:
    """Ask what someone rolls with: a skill, a new skill, or an attribute and points."""
    options = []
    for each, dice in describe.dice_by_attribute(game.tables, game.state, who).items():
        note = _("(skill − {dice})d6") if dice < 0 else _("{dice}d6 + skill")
        options.append(Option(each, label(each), "dice", note.format(dice=abs(dice))))
    options += [*more, *_known(game, who), Option("new", _("Another skill…"), "plus")]
    title = _("{who} rolls with").format(who=who.name)
    answer = yield from pick(key, title, options)
    if answer in ATTRIBUTES:
        return (yield from _for_once(answer, adjustable))
    if answer == "new":
        name = yield from _name(game, who)
        return Rolling(["with", name], [(yield from _edit(game, who, name))])
    if answer.startswith("skill "):
        return Rolling(["with", answer.removeprefix("skill ")], [])
    return Rolling([], [], answer)
