"""The Voyage tab: a route of many jumps, planned, saved and flown."""
