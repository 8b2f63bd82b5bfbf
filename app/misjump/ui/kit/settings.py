"""What the window remembers between runs."""

from PySide6.QtCore import QSettings

from misjump.files.home import home_folder


def open_settings() -> QSettings:
    return QSettings(str(home_folder() / "settings.ini"), QSettings.Format.IniFormat)
