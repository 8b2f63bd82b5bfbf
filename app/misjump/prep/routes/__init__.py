"""The search for a route: where the ship may stop, and the best way between those stops."""
