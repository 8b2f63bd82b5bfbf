"""Handouts, prep sheets and the exported log."""
