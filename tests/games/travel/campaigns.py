"""Campaigns to start the tests and the tour from."""

from companion.core.moves import parse_move
from companion.games.travel.campaigns.campaign import Campaign
from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.journey.controller import JourneyController

JOURNEY = """journey domestic legs 2 danger 2 coins 300; join Ada essence 1; join Bo essence 2;
join Cyd essence 0; join Dov essence 1; buy Ada 5; buy Bo 5; buy Dov 1; commerce 7 5;
sign profit 80 timeline 3; leg; challenge 7 5; name 1 Wolves; name 2 "Rope bridge";
enter 1 Ada Bo Cyd Dov; part Bo dead; enter 2 Ada Cyd Dov; enter 3 Ada Cyd Dov;
advance Ada Cyd Dov; xp 5; rest; care Ada Cyd 12; break; leg; challenge 3; dismiss; down Dov;
arrive"""
CONVOY = """convoy fuel; person Ada str 1 ref 2 int 0; person Bo str 2 ref 0 int 1;
person Cyd str 0 ref 1 int 2; skill Ada ride/pilot ref 2; note Ada weapons Crossbow;
add medium Rusty 3 4 model car; add small-trailer Cart 0 0; add animal Mule 1 2 model donkey;
power Rusty alternative rate 4; helm Ada Rusty; seat Bo Rusty; helm Cyd Mule; hitch Cart Rusty;
drive 50 in 240; crash Rusty cl 2 alone; roll wins 0; suffer medium; roll wins 0; suffer fatal;
aftermath Rusty harmed; damage Rusty Wheels impaired cl 3; kill Bo; drive 30 in 200; destiny 20;
injure Mule minor; end"""


def moves(lines):
    return [move for line in lines.split(";") if (move := parse_move(line.strip()))]


def trip(store, lines, campaign="", simulated=False):
    """A stored trip, which carries on from the latest of its campaign."""
    first, *rest = moves(lines)
    earlier = Campaign(store, first.verb, campaign, simulated)
    carried = earlier.rules.carry_over(earlier.state(earlier.latest)) if earlier.latest else []
    controller = {"journey": JourneyController, "convoy": ConvoyController}[first.verb]
    game = controller.create(store, first, *carried, seed=1, simulated=simulated, campaign=campaign)
    for move in rest:
        game.commit(game.run(move))
    return game
