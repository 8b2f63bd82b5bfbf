"""Fetches sectors from Traveller Map into a folder that opens offline."""
