"""A ship in trouble, on the Jump tab: its power and air, the low berths and the ways out."""
