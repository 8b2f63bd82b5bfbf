"""Preparing the next game: where a misjump lands, voyages, and prepared misjumps."""
