"""How a tutorial or a practice game looks in on ordinary play."""

from collections.abc import Callable, Collection

from labyrinthus_access.table.intents import Intent


class Watcher:
    """Play tells it what the player does, and gives it a say first. This one never objects."""

    wants_each_draw = False
    """Whether the player must make every draw, whatever the settings say."""

    allows_unasked_hints = True
    left_out: Collection[str] = ()
    """The commands that it always refuses."""

    @property
    def has_the_floor(self) -> bool:
        """Whether it speaks next, so that play neither offers a choice nor closes the game."""
        return False

    def before_command(self, name: str) -> None:
        """It may raise a refusal."""

    def after_command(self, name: str) -> None:
        """The command has run without a refusal."""

    def before_intent(self, intent: Intent, submit: Callable[[Intent], None]) -> None:
        """Submit the player's draw or move, now or later, or raise a refusal."""
        submit(intent)

    def after_intent(self) -> None:
        """The table has played it, and nothing has been said of it yet."""
