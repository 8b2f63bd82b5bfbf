"""A board of rooms and seats that characters are dragged between."""
