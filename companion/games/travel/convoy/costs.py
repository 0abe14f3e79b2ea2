"""What a move would cost, found by comparing the states before and after it."""

from contextlib import suppress

from companion.core.refusal import Refusal
from companion.core.views import Chip
from companion.games.travel.convoy.rules import pools, travel
from companion.games.travel.convoy.rules.state import Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.words import cp, duration, signed
from companion.language import _, ngettext

_ICONS = {"injuries": "handicaps"}


def penalty_chips(tables: Tables, state: State, who: Person | Unit) -> list[Chip]:
    terms = pools.penalties(tables, state, who, physical=True)
    return [Chip(_ICONS.get(t.why, t.why), signed(t.dice), "bad") for t in terms]


def _changes(tables: Tables, before: State, after: State) -> list[tuple[Chip, str]]:
    """List the costs, each as a pictogram and in words."""
    found = []
    if (fuel := after.owed - before.owed) > 0:
        found.append((Chip("fuel", cp(fuel), "bad"), _("Fuel: {cp}").format(cp=cp(fuel))))
    due = after.checks[len(before.checks) :]
    if due and due[0].purpose in ("combat", "defence"):
        pool = f"{pools.size(pools.pool(tables, after, due[0]))}d6"
        found.append((Chip("dice", pool), pool))
    for purpose, attribute in (("crowding", _("STR")), ("crash", _("REF"))):
        if count := sum(each.purpose == purpose for each in due):
            words = ngettext("{count} {attribute} check", "{count} {attribute} checks", count)
            short = ngettext("{count} check", "{count} checks", count).format(count=count)
            chip = Chip("dice", short, "bad")
            found.append((chip, words.format(count=count, attribute=attribute)))
    if (dead := sum(p.dead for p in after.people) - sum(p.dead for p in before.people)) > 0:
        words = ngettext("Kills {count} person", "Kills {count} people", dead).format(count=dead)
        found.append((Chip("skull", str(dead), "bad"), words))
    was, now = (_hindered(tables, state) for state in (before, after))
    for term in dict.fromkeys(term for _who, term in now):
        if count := sum(each[1] == term and each not in was for each in now):
            dice = f"{signed(term.dice)}d6"
            words = _("{dice} at the helm") if term.why == "helm" else _("{count} crowded: {dice}")
            found.append((Chip(term.why, dice, "bad"), words.format(dice=dice, count=count)))
    return found


def _hindered(tables: Tables, state: State) -> list[tuple[int, pools.Term]]:
    return [
        (who.id, term)
        for who in state.people
        for term in pools.penalties(tables, state, who, physical=True)
        if term.why in pools.WAIVABLE
    ]


def as_chips(tables: Tables, before: State, after: State) -> tuple[Chip, ...]:
    return tuple(chip for chip, _words in _changes(tables, before, after))


def ahead(tables: Tables, state: State, action: str) -> tuple[Chip, ...]:
    """List an action's costs that are known before its distance or its time is."""
    if action == "settle":
        return (Chip("fuel", cp(state.owed), "bad"),)
    if action == "drive":
        with suppress(Refusal):
            if rate := sum(travel.rate_of(tables, state, each) for each in travel.burning(state)):
                return (Chip("fuel", _("{rate} CP/100 mi").format(rate=rate), "bad"),)
    if action in ("drive", "wait") and (left := travel.next_crowding_check(tables, state)):
        return (Chip("crowding", _("in {time}").format(time=duration(left)), "bad"),)
    return ()


def in_words(tables: Tables, before: State, after: State) -> str:
    return " · ".join(words for _chip, words in _changes(tables, before, after))
