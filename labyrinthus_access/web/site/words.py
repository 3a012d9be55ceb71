"""What the static site must be able to say while its Python isn't running."""

from labyrinthus_access.narration.language import _

from ..words import page_words


def site_words() -> dict[str, str]:
    """By the names that ``static/site/line.js`` knows them by."""
    return page_words() | {
        "first_load": _("Loading the game. The first time takes longer."),
        "progress": _("{percent} percent.", percent="{percent}"),
        "starting": _("Starting."),
        "unreachable": _(
            "The game could not be fetched. Check the connection, and reload the page."
        ),
        "broken": _(
            "The game can't run here. Reload the page, or try a newer browser. Your saved games "
            "are safe."
        ),
        "taken": _("This game has moved to another tab."),
    }
