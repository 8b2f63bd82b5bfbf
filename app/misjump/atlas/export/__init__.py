"""Writes sectors out, in the formats that Traveller Map and Misjump read."""
