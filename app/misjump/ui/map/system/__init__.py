"""A world opened into its system, in the starmap's place."""
