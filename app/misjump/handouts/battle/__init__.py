"""A battle in pictures and words, and the cards for its roles."""
