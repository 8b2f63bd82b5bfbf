"""The font that ships with the program, so that a map looks the same on every machine."""

from functools import cache

from PySide6.QtGui import QFontDatabase

from misjump.errors import BadInputError
from misjump.files.bundled import bundled


@cache
def load_fonts() -> str:
    """Register the bundled font with the running Qt application, and give its family."""
    families: list[str] = []
    for name in ("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"):
        path = bundled("resources", "fonts", name)
        families = QFontDatabase.applicationFontFamilies(
            QFontDatabase.addApplicationFont(str(path))
        )
        if not families:
            raise BadInputError(f"{path}: the map's font cannot be loaded; install Misjump again")
    return families[0]
