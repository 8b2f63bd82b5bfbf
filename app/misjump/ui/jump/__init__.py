"""The jump wizard."""
