"""The wizard's shortcuts that a tooltip names too."""

import sys

EXTRA_DM_KEY = "Ctrl+D"
# Qt reads Ctrl as ⌘ on a Mac, where ⌘M minimises the window.
MISJUMP_KEYS = ("Ctrl+Shift+J",) if sys.platform == "darwin" else ("Ctrl+M", "Ctrl+Shift+J")
