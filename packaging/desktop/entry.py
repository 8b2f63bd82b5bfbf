"""Where the desktop program starts."""

import os
import sys

from misjump.__main__ import main

if sys.platform == "linux":
    # A browser opened from the manual must load the system's libraries, not this program's.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
sys.exit(main())
