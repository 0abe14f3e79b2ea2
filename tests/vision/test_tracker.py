import pytest

from companion.vision.pixels import Box
from companion.vision.tracker import Tracker
from tests.vision.stage import Stage


@pytest.mark.parametrize("overhead", [False, True])
def test_it_reports_what_arrives_and_leaves_at_either_placement(overhead):
    stage, tracker, reports = Stage(0, (400, 360), 3.0), Tracker(), []
    tracker.start_over(overhead=overhead)

    def wait(seconds):
        for _frame in range(seconds * 15):
            reports.append(tracker.see(stage.frame(), Box(0, 0, 400, 360), len(reports) / 15))

    for x in (230, 200):
        wait(3)
        stage.lay(7, x, 80)
        wait(1)
        stage.cards.clear()
    news = [(report.arrived, report.left) for report in reports if report.arrived or report.left]
    assert news == [((7,), ()), ((), (7,)), ((7,), ())]
    if overhead:  # later frames have not changed an earlier report
        earlier = reports[4 * 15 - 1]
        assert (earlier.in_view, round(earlier.cards[7].sighting.center[0], -1)) == ([7], 230)
