"""Marker cards of Journeys and Convoy under a simulated camera, for the real vision code."""

from companion.sim.frames import ShownCard
from companion.sim.spot_camera import SpotCamera


class SimulatedCards(SpotCamera):
    def lay(self, marker: int) -> None:
        self.show([ShownCard(marker)])
