"""Lasting repairs and healing, after a battle."""
