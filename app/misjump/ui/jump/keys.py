"""The wizard's shortcuts, as this system has and spells them."""

import sys

from PySide6.QtGui import QKeySequence

# Qt reads Ctrl as ⌘ on a Mac, where ⌘M minimises the window.
MISJUMP_KEYS = ("Ctrl+Shift+J",) if sys.platform == "darwin" else ("Ctrl+M", "Ctrl+Shift+J")


def spelt(keys: str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
