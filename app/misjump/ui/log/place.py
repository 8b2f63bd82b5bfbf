"""The Log place and its commands."""

from functools import partial
from typing import TYPE_CHECKING

from misjump.ui.kit.commands import Command
from misjump.ui.kit.place import Place
from misjump.ui.session import PlaceName

if TYPE_CHECKING:
    from misjump.ui.log.page import LogPage


class LogPlace(Place["LogPage"]):
    NAME, ICON, KEY = PlaceName.LOG, "book", "F8"

    def build_page(self) -> "LogPage":
        from misjump.ui.log.page import LogPage

        return LogPage(self.session, self.holder)

    def commands(self) -> list[Command]:
        on_entry = partial(Command, group=60, enabled=self._shows_an_entry)
        return [
            Command("log.new", "Campaign", "New &log entry…", self._write, ("Ctrl+L",), 60),
            on_entry(
                "log.correct", "Campaign", "&Correct the log entry…", lambda: self.page.correct()
            ),
            on_entry("log.delete", "Campaign", "&Delete the log entry", lambda: self.page.delete()),
        ]

    def _shows_an_entry(self) -> bool:
        return self.session.place is self.NAME and bool(self.session.campaign.log)

    def _write(self) -> None:
        """Without leaving the place that is shown."""
        from misjump.ui.log.entry_dialog import EntryDialog

        EntryDialog(self.session, None, self.window).open()
