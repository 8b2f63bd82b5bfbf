"""Characters and ships as players bring them: typed, pasted, in spreadsheets or exported.

``sources`` tells what a file holds and picks its reader, and ``intake`` makes the edit.
"""
