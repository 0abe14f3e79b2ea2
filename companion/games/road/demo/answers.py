"""The bot's answer when the screen asks about a card with no sticker."""

from typing import Literal

from card_markers import sticker_of
from companion.games.road.demo.simulated_questions import SimulatedQuestion
from companion.games.road.learning.card_pictures import pictured
from companion.games.road.screens.learning.new_card_page import NewCardPage
from companion.ui.robot import Robot
from companion.vision.sighting import BACKS

Question = Literal["new", "unsure", "new again", "needless"]


def question(page: SimulatedQuestion) -> Question:
    """The kind of question that this is, judged by the card that really lies there."""
    marker, pictures = page.truth, page.shell.pictures
    if marker is None or (sticker := sticker_of(marker)) is None:
        return "needless"
    if isinstance(page, NewCardPage):
        due = marker not in BACKS and sticker.card in page.due
        known = due and pictured(page.game.deck, pictures, sticker.card) is not None
    else:
        due, known = marker in BACKS, marker in pictures.all
    if not due:
        return "needless"
    return "new" if not known else "unsure" if page.unknown.unsure else "new again"


def answer(robot: Robot, page: SimulatedQuestion) -> None:
    asked, sticker = question(page), sticker_of(page.truth or 0)
    items = page.unseen_items() if isinstance(page, NewCardPage) else []
    if asked == "needless" and sticker and sticker.card in [item.id for item in items]:
        robot.choose(f"is {sticker.card}")
    elif asked == "needless" or sticker is None:
        robot.choose("nothing" if page.truth is None else "close")
    elif not isinstance(page, NewCardPage):
        robot.choose(f"back {sticker.card}")
    elif asked == "new":
        robot.choose("learn")
    elif robot.shell.stage.find(key := f"is {sticker.card}"):
        robot.choose(key)
    else:
        robot.touch("other")
        robot.touch(sticker.card)
