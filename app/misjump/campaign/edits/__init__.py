"""Every change to a campaign, as a function from the old one to a named Edit."""
