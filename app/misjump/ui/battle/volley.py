"""One ship's attacks in a turn, a line each."""

from PySide6.QtWidgets import QFrame, QVBoxLayout

from misjump.rules.combat.battle import Battle
from misjump.rules.combat.gunnery import weapon_list
from misjump.rules.combat.overview import Volley, attacker, volleys
from misjump.ui.kit.labels import Text

_NOW = "▶"


class VolleyBox(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.heading = Text(bold=True)
        self.lines = Text()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 3, 6, 3)
        layout.setSpacing(1)
        layout.addWidget(self.heading)
        layout.addWidget(self.lines)

    def show_volley(self, volley: Volley | None) -> None:
        if volley:
            self.heading.setText(f"Volley from {volley.ship}, turn {volley.turn}")
            self.lines.show_text("\n".join(_marked(line) for line in volley.lines))
        self.setVisible(volley is not None)


def _marked(line: str) -> str:
    return line if line.startswith(_NOW) else f"• {line}"


def volley_under_way(battle: Battle) -> Volley | None:
    """The shots so far of the ship whose attack is being answered, and then that attack."""
    if not (ship := attacker(battle)):
        return None
    so_far = (each for each in volleys(battle) if (each.turn, each.ship) == (battle.turn, ship))
    lines = [line for volley in so_far for line in volley.lines]
    if shot := battle.state.shot:
        fired = " and ".join(filter(None, (weapon_list(shot.beams), shot.ammunition)))
        coming = f"{shot.mount}: {fired}" if shot.mount else "Missile"
        lines.append(f"{_NOW} {coming} at {shot.target}")
    return Volley(battle.turn, ship, tuple(lines))
