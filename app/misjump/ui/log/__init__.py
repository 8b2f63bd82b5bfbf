"""The log under the map, and the voyage on it."""
