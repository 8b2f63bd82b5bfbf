"""The wizard while the crew's ship is a wreck."""

from functools import partial

from PySide6.QtWidgets import QWidget

from misjump.ui.kit.controls import column
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.theme import Size, Tone
from misjump.ui.map.jump.additions import Addition, Slot
from misjump.ui.map.jump.next_step import Step
from misjump.ui.session import PlaceName, Session


def wreck_addition(session: Session) -> Addition:
    def is_wreck() -> bool:
        ship = session.campaign.ship
        return ship is not None and ship.is_wreck

    def panel() -> QWidget:
        advice = "She cannot fly or jump. Have a shipyard mend her, or put the crew aboard another."
        return column(Text("The ship is a wreck", Size.TITLE, True, Tone.HARM), Hint(advice), gap=4)

    see = Step("Go to the ship", "To mend her, or add one", partial(session.go_to, PlaceName.SHIP))
    return Addition(Slot.BETWEEN_JUMPS, is_wreck, panel, lambda: [see], order=10, leads=is_wreck)
