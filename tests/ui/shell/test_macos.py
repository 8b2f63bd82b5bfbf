"""What macOS does differently, as far as it can be checked on any system."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

# Qt moves a command whose name starts like this into the application's menu.
_MOVED = re.compile("about|config|preference|options|setting|setup|quit|exit", re.IGNORECASE)


def test_the_menu_bar_holds_no_widget_since_macos_would_hide_it(window):
    corners = (Qt.Corner.TopLeftCorner, Qt.Corner.TopRightCorner)
    assert [window.menuBar().cornerWidget(corner) for corner in corners] == [None, None]


def test_only_about_and_quit_move_to_the_application_menu(window):
    names = {action.text().replace("&", "") for action in window.findChildren(QAction)}
    assert set(filter(_MOVED.match, names)) == {"About Misjump", "Quit"}
