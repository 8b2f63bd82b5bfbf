"""Notes on hexes, and worlds hidden from the players."""
