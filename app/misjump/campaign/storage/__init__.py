"""Campaigns on disk: saved whole, backed up, and never written over someone else's changes."""
