"""A world's row as a star system. The row has no orbits, so the layout is only schematic."""
