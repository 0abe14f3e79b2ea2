"""What a trip's menu and last screen offer of its campaign, or to make it a campaign's first."""

from collections.abc import Callable
from functools import partial
from typing import Any

from companion.core.views import Choice
from companion.games.travel.campaigns.campaign import Campaign
from companion.games.travel.controller import TripController
from companion.games.travel.screens.campaign_page import ask_name, open_campaign, plan_next, way_on
from companion.language import _
from companion.ui.game_screens import play_again
from companion.ui.shell import Shell

AnyTrip = TripController[Any, Any]


def _begin(shell: Shell, game: AnyTrip, then: Callable[[Shell, Campaign], None]) -> None:
    ask_name(shell, "", lambda name: then(shell, Campaign.begin(game.store, game.stored.id, name)))


def in_menu(shell: Shell, game: AnyTrip) -> Choice:
    if campaign := Campaign.of(game.store, game.stored.id):
        opening = partial(open_campaign, shell, campaign, game.stored.id)
        return Choice("campaign", _("Chronicle"), opening, "book", note=campaign.name)
    begin, note = partial(_begin, shell, game, open_campaign), _("This is its first trip")
    return Choice("campaign", _("Start a campaign"), begin, "book", note=note)


def at_the_end(shell: Shell, game: AnyTrip) -> list[Choice]:
    """List the two ways on from a trip's last screen."""
    if campaign := Campaign.of(game.store, game.stored.id):
        opening = partial(open_campaign, shell, campaign, game.stored.id)
        chronicle = Choice("campaign", _("Chronicle"), opening, "book")
        return [chronicle, way_on(shell, campaign, campaign.trips)]
    begin, note = partial(_begin, shell, game, plan_next), _("As a campaign")
    return [play_again(shell, game), Choice("next trip", _("Carry on"), begin, "road", note=note)]


def is_followed(game: AnyTrip) -> bool:
    """Say whether a later trip of this one's campaign has begun."""
    campaign = Campaign.of(game.store, game.stored.id)
    return campaign is not None and any(trip.id > game.stored.id for trip in campaign.trips)
