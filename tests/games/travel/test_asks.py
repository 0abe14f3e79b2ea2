from companion.games.travel.asks import Option, nearest_miss


def test_an_action_that_suits_nobody_gives_the_reason_of_whoever_came_nearest():
    reasons = {"Ada": "Ada is conscious", "Bo": "Bo is conscious", "Cy": "Nobody is with Cy"}
    options = [Option(name, name, refusal=why) for name, why in reasons.items()]
    assert nearest_miss(options) == nearest_miss(options[1:]) == "Nobody is with Cy"
