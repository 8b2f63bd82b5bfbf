"""Downloading sectors from inside the window."""
