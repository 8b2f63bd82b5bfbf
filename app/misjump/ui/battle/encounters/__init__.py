"""Preparing encounters, trying them out, and starting them."""
