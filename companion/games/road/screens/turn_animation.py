"""What moves when a turn has been played: costs to their gauges, finds to the pack, the sun."""

from collections.abc import Mapping
from functools import partial

from companion.art import palette as ink
from companion.core.views import Chip, Tile
from companion.games.road.rules import events as ev
from companion.games.road.screens import dashboard
from companion.games.road.screens.play_layout import Layout
from companion.games.road.view.effect_looks import change_chip
from companion.games.road.view.encounter import FightView
from companion.games.road.view.play_view import PlayView
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import TOUCH, Box
from companion.ui.moving import (
    FLASH,
    INTERLUDE,
    SHAKE,
    STAMP,
    STILL,
    VERDICT,
    arrival,
    flight,
    moved,
    passing,
)
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_STAGGER = 0.14  # seconds between two flights
_TURNING = 0.3  # seconds to see a new card, before its costs fly off


def animate_turn(
    p: Painter, view: PlayView, at: Layout, pack: Mapping[str, Box], cue: object
) -> None:
    """Start the turn's animations. `cue` is new for each turn, so a redraw doesn't restart them."""
    figures, carried = dashboard.places(at.figures), {card.id: card for card in view.pack}
    turned_up = any(isinstance(event, ev.Flipped | ev.Gained) for event in view.events)
    delay = _TURNING if turned_up else 0.0
    new_card = turned_up and not view.beat  # it is in the card's place
    # The sunrise never covers a Land that is already drawn, or a beat of a story.
    covers = not view.beat and (view.face is None or view.face.kind != "land")
    if view.fight and not (view.barter or view.beat or view.lands):
        passing(p, "fight", cue, at.card, VERDICT, partial(_fight, p, view.fight, at.card, cue))
        delay = _TURNING
    elif view.cause and not (view.barter or view.lands or new_card):
        cause = partial(parts.card_face, p, view.cause, at.card)
        passing(p, "cause", cue, at.card, VERDICT, cause)
    start = at.card.cut_top(at.card.h / 3)[0] if view.fight else at.card  # clear of the result
    # A new card is never covered, so another card's costs leave from the news, which names it.
    costs = at.middle if view.cause and new_card else start
    for number, event in enumerate(view.events):
        name = f"event {number}"
        match event:
            case ev.Dawned() if covers:
                passing(p, name, cue, at.card, INTERLUDE, partial(_dawn, p, view, at.card, cue))
                continue
            case ev.GaugeMoved(gauge, by):
                goal, draw = figures[gauge], partial(_token, p, change_chip(gauge, by))
            case ev.MeterMoved(by):
                goal, draw = at.meter, partial(_token, p, change_chip("meter", by))
            case ev.DestinySpent():
                goal, draw = figures["destiny"], partial(_token, p, change_chip("destiny", -1))
            case ev.FatalityDrawn() if not view.barter:
                goal = at.road.middle(TOUCH, at.road.h)
                draw = partial(_token, p, Chip("fatality", "+1", "bad"))
            case ev.Gained(card) | ev.Recruited(card) if card in carried:
                goal = pack.get(card) or at.pack.cut_right(TOUCH)[0]
                draw = partial(_find, p, carried[card])
            case _:
                continue
        path = flight(costs if isinstance(event, ev.GaugeMoved) else start, goal, 2.2).after(delay)
        passing(p, name, cue, goal, path, partial(draw, goal))
        landing = FLASH.after(delay + path.seconds - 0.1)
        passing(p, f"{name} lands", cue, goal, landing, partial(p.fill, goal, ink.BONE, 8, 0.4))
        delay += _STAGGER


def _fight(p: Painter, fight: FightView, box: Box, cue: object) -> None:
    """The foe stays a moment longer, with the result stamped on. A blow shakes the card."""
    verdict, colour = fight.verdict, ink.TONES[fight.verdict.tone]
    with moved(p, "blow", cue, box, STILL if verdict.tone == "good" else SHAKE):
        parts.card_face(p, fight.foe, box)
        p.fill(box, ink.BLOOD if verdict.tone == "bad" else ink.NIGHT, 7, 0.4)
    stamp = box.middle(box.w - 24, 112)
    with moved(p, "result", cue, stamp, STAMP):
        p.panel(stamp, ink.NIGHT, colour, 3)
        words, score = stamp.inset(6).cut_top(40)
        p.text(verdict.text, words, Size.TITLE, colour, bold=True, align="centre")
        p.text(f"{fight.ours} – {fight.theirs}", score, Size.HERO, bold=True, align="centre")


def _token(p: Painter, chip: Chip, goal: Box) -> None:
    box = goal.middle(72, 36)
    p.panel(box, ink.NIGHT, ink.TONES[chip.tone], 2)
    parts.chips(p, [chip], box.inset(4, 2), Size.HEAD, "centre")


def _find(p: Painter, card: Tile, goal: Box) -> None:
    box = goal.middle(TOUCH, TOUCH)
    p.fill(box, ink.AMBER, 6)
    parts.artwork(p, card, box.inset(3))


def _dawn(p: Painter, view: PlayView, box: Box, cue: object) -> None:
    """The sunrise. It takes the card's place, so that it hides no choice."""
    sky, ground = box.cut_top(box.h * 0.6)
    for number, band in enumerate(sky.grid(1, 24, 0)):
        p.fill(band, ink.mix(ink.NIGHT, ink.mix(ink.BLOOD, ink.AMBER, number / 40), number / 23))
    sun = Box(sky.centre[0] - 55, sky.bottom - 120, 110, 110)
    with moved(p, "sun", cue, sun, arrival(0, 110, 1.3)):
        p.fill(sun.inset(-14), ink.AMBER, sun.w, 0.3)
        p.fill(sun, ink.mix(ink.AMBER, ink.BONE, 0.45), sun.w)
    p.fill(ground, ink.NIGHT)
    x, verge = ground.centre[0], ground.y + 46
    for side in (-1, 1):
        p.line(
            [(x + 4 * side, ground.y), (x + 60 * side, verge)], ink.mix(ink.NIGHT, ink.AMBER, 0.6)
        )
    words = _("Day {day} of {days}").format(day=view.day, days=view.limits.days)
    p.text(words, ground.cut_top(46)[1], Size.TITLE, ink.AMBER, bold=True, align="centre")
