"""Items as pictures with what they do, and the pack that holds them."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.art import palette as ink
from companion.core.views import Chip, Tile
from companion.games.road.screens.play_layout import SEAM
from companion.games.road.view.play_view import PlayView
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import Box
from companion.ui.lists import PickPage
from companion.ui.paint import Painter
from companion.ui.shell import Shell
from companion.ui.sizes import Size

_PICTURED, _NAMED = 68, 92  # the least width of an item that has a picture, and of one without
_LINE, _FIGURE = 18, 34


def item(
    p: Painter, key: str, card: Tile, box: Box, act: Callable[[], object], figure: str = ""
) -> None:
    """Draw an item, with its name if that fits or it has no picture.

    `figure` is "value" or "weight", to show that number in the corner.
    """
    parts.plate(
        p, key, box, act, ink.mix(ink.PANEL, ink.AMBER, 0.4) if card.selected else ink.PANEL
    )
    inside, pictured = box.inset(4), parts.has_picture(p, card)
    art, words = inside.cut_left(inside.h * 0.7, 2)
    wide = box.w > 1.7 * box.h and _fits(p, card, words.cut_bottom(_LINE)[1])
    if wide:
        does, name = words.cut_bottom(_LINE) if pictured else inside.cut_bottom(_LINE)
    else:
        does, art = inside.cut_bottom(_LINE - 1, 1)
        name = art.cut_top(_LINE)[1] if figure else art
        if pictured:
            named = art.h > 90 and _fits(p, card, art._replace(h=34))
            name, art = art.cut_bottom(34 if named else 0)
    if pictured:
        parts.artwork(p, card, art)
        if card.spent:
            p.fill(art, ink.NIGHT, alpha=0.6)
    if card.odds and wide:  # on the bottom line, so that the name keeps its room
        tag, does = inside.cut_bottom(_LINE)[0].cut_left(parts.TAG[0], 3)
        parts.odds_box(p, card.odds, tag)
    elif card.odds:  # over the picture, or else in the corner, where it takes room from the name
        tag = art.cut_bottom(parts.TAG[1])[0] if pictured else inside.cut_top(parts.TAG[1])[0]
        tag = tag.cut_left(parts.TAG[0])[0] if pictured else tag.cut_right(parts.TAG[0])[0]
        if not pictured and figure and inside.w < parts.TAG[0] + _FIGURE:
            if _fits(p, card, name.cut_top(parts.TAG[1])[1]):
                tag = tag._replace(y=inside.y + _LINE)
            else:  # the name matters more, and the figure is back once the card is picked
                figure = ""
        parts.odds_box(p, card.odds, tag)
        if not pictured and tag.bottom > name.y:
            name = name.cut_top(tag.bottom - name.y)[1]
    if name.h:
        colour = ink.DUST if card.spent else ink.BONE
        p.text(card.title, name, Size.FINE, colour, bold=True, align="centre", name=True)
    gist = (Chip("", _("used"), "dim"),) if card.spent else card.does
    if [chip.icon for chip in gist] == ["need"] and parts.chips_width(p, gist) > does.w - 8:
        gist = (gist[0]._replace(icon=""),)  # a tool's words say more than its key
    if parts.chips_width(p, gist) > (does.w + 4) * p.emphasis:
        gist = tuple(c._replace(text="") if c.icon and len(c.text) > 3 else c for c in gist)
    roomy = parts.chips_width(p, gist, Size.NOTE) <= does.w
    parts.chip_line(p, gist, does.inset(-2, 0), Size.NOTE if roomy else Size.FINE)
    for chip in card.chips:
        if chip.icon == figure:
            tag = Box(inside.x, inside.y, _FIGURE, _LINE)
            p.fill(tag, ink.NIGHT, 4, 0.85)
            parts.chips(p, [chip], tag, Size.FINE, "centre")
    if card.selected and (pictured or figure):
        tick = Box((inside if figure else art).right - 20, inside.y, 20, 20)
        p.fill(tick, ink.AMBER, 10)
        p.icon("check", tick, ink.NIGHT, 13)


def _fits(p: Painter, card: Tile, box: Box) -> bool:
    """Whether the name fits in normal text, so that large text never makes a name vanish."""
    usual = box._replace(w=box.w * p.emphasis, h=box.h * p.emphasis)
    return p.fits(card.title, usual, Size.FINE, bold=True)


def as_many_as_fit(
    p: Painter,
    shell: Shell,
    cards: Sequence[Tile],
    places: Sequence[Box],
    touch: Callable[[str], object],
) -> dict[str, Box]:
    """Give each card a place. If there are too few, the last becomes a button for the rest."""
    if len(cards) > len(places):
        # A selected card must stay in sight.
        kept = sorted(cards, key=lambda card: not card.selected)[: len(places) - 1]
        picker = PickPage(shell, _("All that you carry"), cards, touch)
        more = _("{count} more").format(count=len(cards) - len(kept))
        parts.button(p, "pack", places[-1], more, partial(shell.open, picker), "finding")
        cards = [card for card in cards if card in kept]
    return {card.id: place for card, place in zip(cards, places, strict=False)}


def pack(
    p: Painter, shell: Shell, view: PlayView, box: Box, touch: Callable[[str], object]
) -> dict[str, Box]:
    """Draw the player's items and allies. Returns where each card lies."""
    if view.character:
        badge, box = box.cut_left(80, SEAM)
        mark, name = badge.inset(0, 3).cut_top(24)
        p.icon("person", mark, ink.DUST, 22)
        p.text(view.character, name, Size.FINE, bold=True, align="centre", name=True)
        p.link(badge, view.links.character)
    if not view.pack:
        p.fill(box, ink.PANEL, 8, 0.5)
        p.text(_("You carry nothing"), box, Size.NOTE, ink.DUST, align="centre")
        return {}
    least = _PICTURED if all(parts.has_picture(p, card) for card in view.pack) else _NAMED
    fewest, most = (int((box.w + SEAM) / (width + SEAM)) for width in (120, least))
    slots = box.grid(min(max(len(view.pack), fewest), most), gap=SEAM)
    for empty in slots[len(view.pack) :]:
        p.fill(empty, ink.PANEL, 8, 0.5)
    places = as_many_as_fit(p, shell, view.pack, slots, touch)
    for card in view.pack:
        if card.id in places:
            item(p, card.id, card, places[card.id], partial(touch, card.id))
    return places
