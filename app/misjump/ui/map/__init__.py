"""The Map place: the starmap, the cards over it, and the Jump, Voyage and Misjumps tabs."""
