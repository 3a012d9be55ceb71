"""What becomes of an error that nobody expected."""

from labyrinthus_access.narration.cues import joined
from labyrinthus_access.narration.language import _
from labyrinthus_access.storage.files import home_folder


def log_failure(error: Exception) -> str:
    """Returns what to tell the player."""
    import traceback

    text = _("Something went wrong inside the game.")
    path = home_folder() / "error.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(traceback.format_exception(error)), "utf-8", errors="replace")
    except OSError:
        return text
    return joined((text, _("The details are in {path}", path=path)))
