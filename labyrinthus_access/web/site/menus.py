"""The parts of the main menu that are the static site's own."""

from functools import partial
from pathlib import Path

from labyrinthus_access.narration.cues import Message, joined, sounded
from labyrinthus_access.narration.language import _, plural
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.storage import backup
from labyrinthus_access.storage.profiles import open_profile
from labyrinthus_access.storage.store import Location
from labyrinthus_access.table.rooms.invitations import Invitation, read_invitation, read_server
from labyrinthus_access.ui.menus.profiles_menu import switch_profile
from labyrinthus_access.ui.menus.upload import Upload
from labyrinthus_access.ui.shell.modes import Mode
from labyrinthus_access.ui.widgets.entry import Entry
from labyrinthus_access.ui.widgets.menu import Item, Menu

from ..page import Page
from .browser import Browser
from .ready_menu import ReadyMenu


class SiteMenus:
    def __init__(self, page: Page, browser: Browser, home: Path) -> None:
        self._page = page
        self._shell = page.shell
        self._home = home
        self._printing = ReadyMenu(page.shell, browser)
        self._upload: Upload | None = None

    def print_menu(self) -> Mode:
        return self._printing.menu()

    # A table needs a server, so each of these ends on a server's page.

    def friends_menu(self) -> Mode:
        shell = self._shell
        words = Entry(shell, _("The invitation's four words, or its link:"), self._join)
        server = Entry(shell, _("The address of the server to host on:"), self._host)
        items = [
            Item(_("Join a table"), partial(shell.modes.open, words)),
            Item(_("Host a table"), partial(shell.modes.open, server)),
        ]
        intro = _("A table is on a server, so you go on to that server's page.")
        return Menu(shell, _("Play with friends"), lambda: items, intro)

    def invited(self, words: str) -> Mode:
        invitation = read_invitation(words)

        def items() -> list[Item]:
            return [
                Item(_("Give the server's address"), partial(self._ask_server, invitation)),
                Item(_("Main menu"), self._shell.go_to_main_menu),
            ]

        intro = _("This link has a table's code, but not the address of its server.")
        return Menu(self._shell, _("Join a table"), items, intro)

    def _join(self, text: str) -> None:
        if (invitation := read_invitation(text)).server:
            self._leave_for(invitation.link)
        else:
            self._ask_server(invitation)

    def _ask_server(self, invitation: Invitation) -> None:
        def accept(text: str) -> None:
            self._leave_for(invitation._replace(server=read_server(text)).link)

        prompt = _("The address of the server. The host hears it with the invitation:")
        self._shell.modes.open(Entry(self._shell, prompt, accept))

    def _host(self, text: str) -> None:
        self._leave_for(read_server(text))

    def _leave_for(self, link: str) -> None:
        self._shell.announcer.say(Message(_("Connecting.")), keep=False)
        self._page.go_to(link)

    # A browser can be cleared or lost, so all that it keeps can be taken out and put back.

    def backup_menu(self) -> Mode:
        prompt = _(
            "Choose the file of a backup. Its games and progress are added to those here, and its "
            "settings take the place of these."
        )
        self._upload = upload = Upload(self._shell, _("Restore a backup"), prompt)
        items = [
            Item(_("Download all games, progress and settings"), self._download),
            Item(_("Restore a backup"), partial(self._shell.modes.open, upload)),
        ]
        intro = _("Your games are kept in this browser alone.")
        return Menu(self._shell, _("Backup"), lambda: items, intro)

    def _download(self) -> None:
        shell = self._shell
        name = Location(f"labyrinthus-backup-{shell.today()}.zip")
        told = shell.store.documents.write(name, backup.pack(self._home), replace=False)
        shell.announcer.say(sounded(told, "saved"))

    def restore(self, content: bytes) -> bool:
        shell = self._shell
        if shell.modes.top is not self._upload:
            if backup.is_zip(content):
                raise RefusalError(
                    _("That is a zip file. To restore a backup, choose Backup in the main menu.")
                )
            return False
        if not backup.is_zip(content):
            raise RefusalError(_("That file is not a backup of this game."))
        games = backup.unpack(content, self._home)
        switch_profile(shell, open_profile(self._home, None).name)
        added = plural("{count} game was added.", "{count} games were added.", games)
        shell.announcer.say(sounded(joined((_("The backup is restored."), added)), "saved"))
        shell.go_to_main_menu()
        return True
