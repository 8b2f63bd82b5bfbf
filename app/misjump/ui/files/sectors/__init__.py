"""Opening sector data."""
