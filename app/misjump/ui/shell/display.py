"""Says in words why a window cannot open, before Qt aborts without saying."""

import ctypes
import os
import sys

from misjump.errors import BadInputError

_WITHOUT_A_WINDOW = 'To draw a map to a file instead: misjump map --at "0,0 1326" --image map.png'


def check_display() -> None:
    if sys.platform in ("win32", "darwin"):
        return
    is_x11 = os.environ.get("QT_QPA_PLATFORM", "xcb") in ("xcb", "")
    if is_x11 and not os.environ.get("WAYLAND_DISPLAY"):
        display = os.environ.get("DISPLAY")
        if not display:
            raise BadInputError(f"there is no display to open a window on. {_WITHOUT_A_WINDOW}")
        if not _display_answers():
            raise BadInputError(f"the display {display} does not answer. {_WITHOUT_A_WINDOW}")
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        raise _missing_library(error) from error


def _display_answers() -> bool:
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError as error:
        raise _missing_library(error) from error
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: some X servers reset when their last client leaves, and would turn Qt away.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _missing_library(error: Exception) -> BadInputError:
    return BadInputError(
        f"a system library is missing ({error}). 'python3 packaging/launch.py' names its package."
    )
