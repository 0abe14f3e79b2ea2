"""Naming a card whose title is read only after the owner has confirmed it."""

from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.lesson import changed
from companion.games.road.deck.naming import with_name
from companion.games.road.learning.changes import changes, combined


def name_late(game: RoadController, step: int, name: str) -> None:
    """The name joins the lesson that has this step, so that it takes no Undo of its own."""
    cards, notebook = game.cards, game.draft.notebook
    lesson = next((each for each in notebook.standing if step in each.steps), None)
    if not (lesson and name) or "name" in (old := game.deck.cards[lesson.card]).values:
        return
    named = with_name(game.deck, old, name, cards.learning.adopted)
    if not old.missing:  # the rulebook's values must not be added to what has been played
        named = changed(old, {"name": named.name})
    before = cards.copy_of(old.id)
    steps = lesson.steps + cards.save(old, named)
    cards.take(
        changed(before, {k: v for k, v in named.values.items() if k not in old.values}),
        game.state,
        old.id in game.turned_up(),
        (),
    )
    copy = combined(lesson.copy + changes(before, cards.copy_of(old.id)))
    game.note(notebook.altering([lesson], name=named.name, steps=steps, copy=copy))
