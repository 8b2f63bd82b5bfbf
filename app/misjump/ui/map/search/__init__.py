"""A search by filters, and its results."""
