"""The Ship place: the crew, the plan, and the upkeep of the ship."""
