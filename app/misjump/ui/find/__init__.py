"""Fields that find a place as its name is typed."""
