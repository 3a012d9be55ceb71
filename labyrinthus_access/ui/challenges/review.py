"""The review of a finished game: what the choices cost, what luck did, and moments to retry."""

from functools import partial

from labyrinthus_access.games.challenges import MOMENTS, Moment, Review
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, plural
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.table.handle import SeatHandle

from ..play.table_words import refusals_in_words
from ..shell.modes import Mode
from ..shell.shell import Shell
from ..widgets.menu import Item, Menu
from ..widgets.report import Report
from ..widgets.working import Working
from .solving import Occasion, Solving


def check_reviewable(handle: SeatHandle) -> None:
    """Raise a refusal unless the game is over, and had a person in it."""
    if not handle.seats:
        raise RefusalError(_("Only bots played that game, so there is nobody to review."))
    with refusals_in_words(handle):
        handle.reviewer(handle.seats[0])


def review_mode(shell: Shell, handle: SeatHandle) -> Mode:
    """Where several people have played, it first asks whose game to review."""
    check_reviewable(handle)

    def review_of(seat: int) -> Mode:
        return Working(shell, handle.reviewer(seat), partial(_report, shell, handle, seat))

    def choose(seat: int) -> None:
        shell.modes.open(review_of(seat))

    if handle.lone_seat is not None:
        return review_of(handle.lone_seat)
    items = [Item(handle.players[seat].name, partial(choose, seat)) for seat in handle.seats]
    return Menu(shell, _("Whose review?"), lambda: items, leave=shell.go_back)


def _report(shell: Shell, handle: SeatHandle, seat: int, review: Review) -> Mode:
    audience = shell.audience(handle.players, (seat,), seat)

    def item(moment: Moment) -> Item:
        number = moment.turn
        if review.unit == "draws":
            title = _("Your draw {number}", number=number)
        else:
            title = _("Your turn {number}", number=number)
        cost = _("That cost {amount}.", amount=_amount(moment.cost, review.unit))

        def retry() -> None:
            occasion = Occasion(
                title, onward=lambda: [Item(_("Back to the review"), shell.go_back)]
            )
            solving = Solving(shell, handle.game, moment.puzzle, occasion, players=handle.players)
            shell.modes.open(solving.first_attempt(Message(moment.played(audience))))

        return Item(joined((f"{title}.", moment.played(audience), cost)), retry)

    moments = review.moments[:MOMENTS]
    title = _("Which moment will you try again?") if moments else _("What next?")
    told = list(map(Message, _summary(review)))
    return Report(shell, title, told, list(map(item, moments)), is_end=True)


def _summary(review: Review) -> list[str]:
    luck = _amount(abs(review.luck), review.unit)
    if abs(review.luck) < 1:
        fortune = _("Luck was about even.")
    elif review.luck > 0:
        fortune = _("Luck gave you {amount}.", amount=luck)
    else:
        fortune = _("Luck cost you {amount}.", amount=luck)
    if not review.choices:
        return [_("Review. You had no real choice to make."), fortune]
    chosen = plural(
        "Review. You found the best move in {sound} of {count} choice.",
        "Review. You found the best move in {sound} of {count} choices.",
        review.choices,
        sound=review.sound,
    )
    if review.sound == review.choices:
        return [chosen, fortune]
    cost = _("Your choices cost you {amount}.", amount=_amount(review.cost, review.unit))
    if max(abs(review.luck), review.cost) < 1:
        return [chosen, cost, fortune]
    if abs(review.luck) > review.cost:
        return [chosen, cost, fortune, _("So luck counted for more than your choices.")]
    return [chosen, cost, fortune, _("So your choices counted for more than luck.")]


def _amount(value: float, unit: str) -> str:
    count = round(value)
    if unit == "draws":
        about = plural("about {count} draw", "about {count} draws", count)
        return about if count else _("less than a draw")
    about = plural("about {count} turn", "about {count} turns", count)
    return about if count else _("less than a turn")
