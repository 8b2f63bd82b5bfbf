"""The scale, in pixels to a parsec, from which each kind of detail is drawn."""

SECTOR_GRID = 0.5
PROMINENT_SECTOR_NAMES = 1
SECTOR_NAMES = 2
WORLD_DOTS = 4
BORDERS = 4
SUBSECTOR_GRID = 8
ROUTES = 8
HEX_GRID = 12
"""Further out there are no hexes to follow, and a border runs straight where it can."""
CHIEF_NAMES = 12
"""The names of capitals and populous worlds, where they fit."""
LABELS = 14
WORLD_GLYPHS = 14
"""Dots give way to wet worlds, dry worlds and belts, with their zones."""
SUBSECTOR_NAMES = 16
"""These take over from the names of sectors."""
SYMBOLS = 24
"""Starports, gas giants and bases."""
ALLEGIANCES = 36
ALL_NAMES = 42
"""And hex numbers. A whole subsector on a laptop, with the log open, is a little above this."""
LONG_ALLEGIANCES = 64
"""Subsector names end here."""
PROFILES = 96
