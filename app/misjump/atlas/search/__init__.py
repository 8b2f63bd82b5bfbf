"""Finding places by name, and worlds by what they have."""
