"""Each achievement's name, and what earns it."""

from companion.language import _


def achievement_words() -> dict[str, tuple[str, str]]:
    """By id, in the rulebook's order."""
    return {
        "victory": (_("Victory"), _("Win in Survivor mode")),
        "dont-scare-me": (_("Don't scare me"), _("Win with two gauges full")),
        "tough": (_("Tough"), _("Beat 10 attackers in one game")),
        "invincible": (_("Invincible"), _("Win with Strength 7 or more")),
        "zoologist": (_("Zoologist"), _("Win after meeting Cat, Dog, Crows and Bear")),
        "small-family": (_("Small family"), _("Win with the Dog and the Child as allies")),
        "destiny": (_("Destiny"), _("Win with Destiny full")),
        "i-like-my-steak-well-cooked": (
            _("I like my steak well cooked"),
            _("Win carrying Saucepan and Raw Meat"),
        ),
        "the-heavy-breed": (_("The heavy breed"), _("Win carrying the Gas Bottle")),
        "literary": (_("Literary"), _("End a game carrying Bible and Novel")),
        "unlucky": (_("Unlucky"), _("Lose to the last Road card of day 6")),
        "fatality": (_("Fatality"), _("Lose to the last Fatality of day 6")),
        "the-bearskin": (_("The bearskin"), _("Beat the Bear, and win")),
        "atheist-in-good-faith": (_("Atheist in good faith"), _("Barter the Bible away unused")),
        "that-was-close": (_("That was close"), _("Win after facing 7 Fatalities")),
        "collector": (_("Collector"), _("Carry 10 Findings at once")),
        "survive": (_("Survive"), _("Give up an ally to save yourself")),
        "apocalypse-tourist": (_("Apocalypse tourist"), _("Let the Cat cost you a Life")),
        "way-of-the-samurai": (_("Way of the samurai"), _("Win carrying the Sword")),
        **{
            name.lower(): (name, _("Win as {name}").format(name=name))
            for name in ("Pytheas", "Leopoldine", "Hester", "Sayadaw")
        },
    }
