"""What must be said of a voyage wherever it is shown."""

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import short_place_name
from misjump.prep.itinerary import Shortage, Voyage


def shortage_words(atlas: Atlas, voyage: Voyage) -> str:
    """A sentence on the first leg for which the plant leaves too little fuel; empty if none."""
    leg = voyage.first_short_leg
    if leg is None:
        return ""
    origin, end = (short_place_name(atlas, at) for at in (leg.plan.origin, leg.plan.destination))
    if leg.shortage is Shortage.JUMP:
        return f"The plant leaves too little fuel for the jump from {origin} to {end}."
    if leg.shortage is Shortage.AT_STOP:
        return f"The tank runs dry in the {origin} system, before the ship can leave it."
    return f"The tank runs dry between {origin} and {end}."
