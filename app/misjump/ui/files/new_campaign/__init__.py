"""The page on which a new campaign is set up."""
