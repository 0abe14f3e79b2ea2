"""Marker cards of Journeys and Convoy under a simulated camera, for the real vision code."""

from companion.hardware.simulated.scan_spot import ShownCard
from companion.hardware.simulated.spot_camera import SpotCamera


class SimulatedCards(SpotCamera):
    def lay(self, marker: int) -> None:
        self.show([ShownCard(marker)])
