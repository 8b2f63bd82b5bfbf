"""The parts of a jump's picture. ``overlays/jump.py`` puts them together."""
