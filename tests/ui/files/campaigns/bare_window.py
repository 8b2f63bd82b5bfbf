"""The campaign menu in a bare window. Run as a script, it makes an edit and waits to be killed."""

import sys
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QApplication, QMainWindow, QMessageBox

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Edit
from misjump.ui.files.campaigns.menu import CampaignMenu
from misjump.ui.session import Session
from misjump.ui.shell.menus import Menus


class BareWindow(QMainWindow):
    def __init__(self):
        super().__init__()
        self.session = Session(Atlas(), parent=self)
        self.campaigns = CampaignMenu(self.session, self)
        self.menus = Menus(self, self.session, self.campaigns.commands())

    def closeEvent(self, event):
        event.setAccepted(self.campaigns.may_close())

    @property
    def name(self):
        return self.session.campaign.name

    def rename(self, name):
        self.session.do(Edit("Rename", replace(self.session.campaign, name=name)))

    def run(self, command):
        self.menus.actions[f"campaign.{command}"].trigger()

    def dialog(self, kind=QMessageBox):
        (dialog,) = (each for each in self.findChildren(kind) if each.isVisible())
        return dialog

    def answer(self, words):
        """Returns what was asked."""
        box = self.dialog()
        text = box.text()
        next(each for each in box.buttons() if words in each.text().replace("&", "")).click()
        return text


if __name__ == "__main__":
    application = QApplication([])
    window = BareWindow()
    window.campaigns.start(Path(sys.argv[1]) if sys.argv[1:] else None)
    window.rename("Unsaved")
    application.exec()
