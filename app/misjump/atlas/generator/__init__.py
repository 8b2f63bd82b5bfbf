"""Invents worlds, sectors and the starter setting. A seed gives the same result everywhere."""
