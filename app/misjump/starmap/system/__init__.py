"""The picture of a star system: where its marks lie, their labels, and the painter."""
