"""Reads the values of a scenario file as people type them. A bad one raises `ValueError`."""

import re
from collections.abc import Callable, Mapping

from companion.core.refusal import Refusal
from companion.games.road.deck.values import MAX_LINE, impossible, read_lower, tidy
from companion.games.road.rules.characters import Kit, read_kit
from companion.games.road.rules.cues import ANY_TAG, FIGURES, HAPPENINGS, SITUATIONS
from companion.games.road.rules.effects import MAX_AMOUNT, TRACKS, Option, parse_line, parse_tag
from companion.games.road.rules.scenario import ARRIVED, Condition, Cue, Words
from companion.language import _

_LONGEST_NAME = 40
_COMPARISON = re.compile(r"([a-z]+) ?(<=|>=|==?|<|>) ?([0-9]{1,2})")


def words(limit: int) -> Callable[[object], Words]:
    """Make a reader for one text, or for a table of texts by language."""

    def read(raw: object) -> Words:
        texts = raw if isinstance(raw, dict) else {"": raw}
        for language, text in texts.items():
            if not re.fullmatch("([A-Za-z]{2})?", language):
                why = _('"{word}" is not a language; write its code, such as en or fr')
                raise ValueError(why.format(word=language[:20]))
            if not isinstance(text, str) or not text.strip():
                raise ValueError(_("write some text in quotes"))
        if not texts:
            raise ValueError(_("write some text in quotes"))
        return Words({code.lower(): _kept_together(tidy(t, limit)) for code, t in texts.items()})

    return read


def _kept_together(text: str) -> str:
    """Make the spaces that French sets beside some punctuation non-breaking."""
    return re.sub("(?<=«) | (?=[?!:;»])", "\xa0", text)


def number(least: int, most: int) -> Callable[[object], int]:
    def read(raw: object) -> int:
        text = read_lower(raw).replace("−", "-")
        if not re.fullmatch("[+-]?[0-9]{1,3}", text) or not least <= int(text) <= most:
            why = _("write a whole number from {least} to {most}")
            raise ValueError(why.format(least=least, most=most))
        return int(text)

    return read


def _parts(raw: object, separators: str) -> list[str]:
    """Split a value that may be written as a list or as one text with separators."""
    text = separators[0].join(map(read_lower, raw)) if isinstance(raw, list) else read_lower(raw)
    return [part.strip() for part in re.split(f"[{separators}]", tidy(text, MAX_LINE))]


def name(raw: object) -> str:
    tag = parse_tag(tidy(raw, _LONGEST_NAME))
    if not re.fullmatch(r"[\w-]+", tag):
        why = _('"{word}" is not a name; use letters, digits and hyphens')
        raise ValueError(why.format(word=tag))
    return tag


def _own_flag(text: str) -> str:
    if (flag := name(text)) in (ARRIVED, *FIGURES) or flag.startswith("not-"):
        why = _('"{word}" has a meaning of its own; give the flag another name')
        raise ValueError(why.format(word=text))
    return flag


def flags(raw: object) -> frozenset[str]:
    return frozenset(_own_flag(part) for part in _parts(raw, ",;") if part)


def secrets(raw: object) -> tuple[tuple[str, ...], ...]:
    draws = tuple(tuple(map(_own_flag, p.split("/"))) for p in _parts(raw, ",;") if p)
    if any(len(set(draw)) < 2 for draw in draws):
        raise ValueError(_('a secret is one of several flags, as in "mill / dam"'))
    return draws


def kit(raw: object) -> Kit:
    try:
        return read_kit(",".join(part for part in _parts(raw, ",") if part != "no"), name)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None


def effect(raw: object) -> Option:
    line = parse_line(read_lower(raw))
    if len(line) > 1:
        raise ValueError(_('"/" has no use here; write a choice for each option'))
    option = line[0] if line else ()
    if any(step.verb == "by hand" for step in option):
        raise ValueError(_('"by hand" is only for real cards'))
    return option


def gauge_effect(raw: object) -> Option:
    option = effect(raw)
    if any(step.verb not in TRACKS for step in option):
        raise ValueError(_('a rule only moves gauges, as in "moral-1"; write a beat for the rest'))
    return option


def beat_cues(raw: object) -> tuple[Cue, ...]:
    return tuple(_cue(part, HAPPENINGS | SITUATIONS) for part in _parts(raw, "/"))


def rule_cues(raw: object) -> tuple[Cue, ...]:
    return tuple(_cue(part, HAPPENINGS) for part in _parts(raw, "/"))


def _cue(text: str, known: Mapping[str, tuple[str, ...]]) -> Cue:
    if "," in text:
        raise ValueError(_('write "/" between two cues, and conditions under "if"'))
    text = re.sub("^limit.zone", "limit zone", re.sub("^turn around", "turn", text))
    what = next((what for what in known if f"{text} ".startswith(f"{what} ")), "")
    if not what:
        raise ValueError(impossible(text.partition(" ")[0], list(known)))
    detail = text.removeprefix(what).strip()
    if detail and known[what] == ANY_TAG:
        detail = name(detail)
    elif detail and not known[what]:
        raise ValueError(_('nothing may follow "{word}"').format(word=what))
    elif detail not in ("", *known[what]):
        raise ValueError(impossible(detail, known[what]))
    return Cue("start") if (what, detail) == ("dawn", "1") else Cue(what, detail)


def condition(raw: object) -> Condition:
    wanted, unwanted, figures = set(), set(), []
    for part in filter(None, _parts(raw, ",;")):
        if found := _COMPARISON.fullmatch(part):
            if found[1] not in FIGURES:
                raise ValueError(impossible(found[1], FIGURES))
            figures.append((found[1], _compared(found[2], int(found[3]))))
        elif re.search("[<>=/]", part) or part.split()[0] in FIGURES:
            why = _('"{text}" is not a condition; write them like "kind, not seen, day >= 3"')
            raise ValueError(why.format(text=part[:40]))
        elif part.startswith("not "):
            unwanted.add(name(part.removeprefix("not ")))
        else:
            wanted.add(name(part))
    return Condition(frozenset(wanted), frozenset(unwanted), tuple(figures))


def _compared(sign: str, figure: int) -> range:
    least = -1 if "<" in sign else figure + (sign == ">")
    most = MAX_AMOUNT if ">" in sign else figure - (sign == "<")
    return range(least, most + 1)
