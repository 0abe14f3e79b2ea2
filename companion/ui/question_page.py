"""A message that must be answered on purpose."""

from companion.ui.popups import MessagePage


class QuestionPage(MessagePage):
    """A message whose first choice is the harmless one. No card reaches the game below it."""

    ignores_cards = True
