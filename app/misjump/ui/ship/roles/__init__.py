"""Who takes which role in a battle, on a board laid out as the ship's rooms."""
