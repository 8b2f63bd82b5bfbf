"""The map as a picture: a plain view, a jump, or a titled page for the players or the referee."""
