"""The last screen of a game: a scenario's ending, or else the deciding card and the route."""

from collections.abc import Sequence

from companion.art import palette as ink
from companion.core.views import Chip, Choice
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.state import Outcome
from companion.games.road.screens import news
from companion.games.road.screens.dashboard import gauge
from companion.games.road.screens.main_card import turned_up, unofficial_stamp
from companion.games.road.screens.meter_plate import meter_plate
from companion.games.road.screens.road_strip import milestone, tarmac
from companion.games.road.screens.story_stage import picture, prose
from companion.games.road.view.journey import Journey
from companion.games.road.view.play_view import PlayView
from companion.games.road.view.scenario_words import Passage
from companion.games.road.view.words import defeat_label
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.moving import STAMP, arrival, moved
from companion.ui.paint import Painter
from companion.ui.scroll import Scroll
from companion.ui.sizes import Size

_STEP = 0.16  # seconds between two days of the route


def result(
    p: Painter, view: PlayView, journey: Journey, choices: Sequence[Choice], cue: object
) -> None:
    foot, body = p.screen.inset(10).cut_bottom(TOUCH, 8)
    left, body = body.cut_left(body.w * 0.3, 14)
    levels, body = body.cut_bottom(TOUCH, GAP)
    note = news.notice_height(p, view.notice, left.w) + 16 if view.notice else 0
    caption, left = left.cut_bottom(min(max(TOUCH, note), left.h / 3), GAP)
    assert view.ending
    if view.ending.text:
        _story_ending(p, view, view.ending, left, body, cue)
    else:
        _plain_ending(p, view, journey, left, body, cue)
    if view.notice:
        band, mark = caption.cut_top(caption.h - 16 if view.unofficial else caption.h)
        news.notice(p, view.notice, band)
    else:
        day, mark = caption.cut_top(36)
        words = _("Day {day} of {days}").format(day=view.day, days=view.limits.days)
        p.text(words, day, Size.HEAD, bold=True, align="centre")
    unofficial_stamp(p, view, mark)
    if view.meter:
        plate, levels = levels.cut_right(112, GAP)
        meter_plate(p, view.meter, plate, None, view.links.story)
    for name, level, place in zip(GAUGES, view.gauges, levels.grid(3), strict=True):
        gauge(p, name, level, place, top=view.limits.top(name))
    for choice, place in zip(choices, foot.grid(len(choices)), strict=True):
        parts.choice(p, choice, place)


def _verdict(view: PlayView) -> tuple[str, ink.Colour]:
    if view.outcome == Outcome.WON:
        return _("You made it"), ink.AMBER
    return _("The road ends here"), ink.BAD


def _story_ending(
    p: Painter, view: PlayView, ending: Passage, left: Box, body: Box, cue: object
) -> None:
    picture(p, ending, left)
    body = body.inset(12, 0)
    verdict, colour = _verdict(view)
    if view.outcome not in (Outcome.WON, Outcome.STORY):  # the story doesn't say why
        verdict = f"{verdict} · {defeat_label(view.outcome)}"
    line, body = body.cut_top(44)
    p.text(verdict, line, Size.BODY, colour, bold=True, valign="bottom")
    title, body = body.cut_top(44)
    with moved(p, "verdict", cue, title, arrival(0, 12)):
        p.text(ending.title, title, Size.TITLE, bold=True, name=True)
    prose(p, view.reply, ending, body.inset(0, 6), top=True)


def _plain_ending(
    p: Painter, view: PlayView, journey: Journey, card: Box, body: Box, cue: object
) -> None:
    verdict, colour = _verdict(view)
    p.scenery(p.screen, view.destination, ink.mix(ink.NIGHT, colour, 0.3))
    if journey.last_card:
        turned_up(p, "last card", journey.last_card, card)
    else:
        parts.card_back(p, "destination" if view.outcome == Outcome.WON else "skull", card)
    title, body = body.cut_top(68)
    with moved(p, "verdict", cue, title, STAMP):
        p.text(verdict, title, Size.HERO, colour, bold=True, align="centre")
    reason, body = body.cut_top(30, 2)
    assert view.ending
    p.text(view.ending.title, reason, Size.HEAD, bold=True, align="centre", name=True)
    route, last_turn = body.cut_bottom(116, GAP)
    _route(p, view, journey, route, cue)
    with moved(p, "earned", cue, last_turn, arrival(0, 12).after(_STEP * view.day)):
        _last_turn(p, view, last_turn)


def _last_turn(p: Painter, view: PlayView, box: Box) -> None:
    """Draw the achievements and what happened last. They scroll if they must."""
    story = " · ".join([*([view.reply.text] if view.reply else []), *view.summary[:-1]])
    trophies = [Chip("trophy", name, "good") for name in view.earned]
    if view.corrected and view.earned:
        trophies.append(Chip("edit", _("with corrections"), "dim"))
    width = box.w - 10
    trophies_height = parts.chips_height(p, trophies, width, Size.BODY)
    height = trophies_height + p.text_height(story, width, Size.NOTE) + 4
    box = box.middle(width, min(height, box.h))
    with p.scrolling(p.long_texts.setdefault("ending", Scroll()), box, height) as tall:
        cups, words = tall.cut_top(trophies_height, 4)
        parts.chips(p, trophies, cups, Size.BODY, "centre")
        p.text(story, words, Size.NOTE, align="centre")


def _route(p: Painter, view: PlayView, journey: Journey, box: Box, cue: object) -> None:
    lane = box.cut_top(58)[1].cut_top(24)[0]
    days_done = view.day if view.outcome == Outcome.WON else view.day - 0.5
    tarmac(p, lane.inset(0, 5), days_done / view.limits.days)
    for day, (land, place) in enumerate(
        zip(journey.days, box.grid(view.limits.days), strict=True), 1
    ):
        art, place = place.cut_top(54, 4)
        stone, name = place.cut_top(24, 2)
        with moved(p, f"day {day}", cue, art, arrival(-24, 0).after(_STEP * (day - 1))):
            if land:
                parts.artwork(p, land, art)
                if day > view.day:
                    p.fill(art, ink.NIGHT, alpha=0.6)
                colour = ink.DUST if day > view.day else ink.BONE
                p.text(
                    land.title,
                    name.inset(-2, 0),
                    Size.FINE,
                    colour,
                    align="centre",
                    valign="top",
                    name=True,
                )
            else:
                p.fill(art, ink.NIGHT, 5, 0.45)
            if day == view.day and view.outcome != Outcome.WON:
                p.fill(stone.middle(28, 28), ink.BAD, 14)
                p.icon("skull", stone, ink.NIGHT, 18)
            else:
                milestone(p, day, view.day, stone)
