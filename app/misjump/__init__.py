"""Misjump: a starmap and jump wizard for Traveller referees.

The public interface is the ``misjump`` command, its JSON and the files it stores.
Every module below this package is private and may change in any release.
"""

__all__ = ["__version__"]

__version__ = "0.1.0"
