"""Ending a battle before either side is out of it."""

from PySide6.QtWidgets import QRadioButton, QWidget

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.battle import answer_battle
from misjump.rules.combat.answers import EndBattle
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.state import Ending
from misjump.rules.words import listed
from misjump.ui.kit.dialogs import Subtitle
from misjump.ui.kit.edit_dialog import EditDialog
from misjump.ui.kit.labels import menu_text
from misjump.ui.kit.theme import theme
from misjump.ui.session import Session

_LONGEST_NAME = 40
_MOST_NAMED = 2


class EndDialog(EditDialog):
    def __init__(self, session: Session, battle: Battle, parent: QWidget) -> None:
        super().__init__(session, "How does the battle end?", parent, "End the battle")
        self.setMinimumWidth(theme().px(400))
        self.endings = {QRadioButton(menu_text(text)): end for text, end in _endings(battle)}
        self.body.addWidget(Subtitle("You will see what it cost before the campaign changes."))
        for button in self.endings:
            self.body.addWidget(button)
        next(iter(self.endings)).setChecked(True)

    def edit(self) -> Edit:
        ending = next(end for button, end in self.endings.items() if button.isChecked())
        return answer_battle(self.session.campaign, ending)


def _endings(battle: Battle) -> list[tuple[str, EndBattle]]:
    sides: dict[str, list[str]] = {}
    for vessel in battle.state.fighting():
        sides.setdefault(vessel.side, []).append(vessel.name[:_LONGEST_NAME])
    return [
        *(
            (f"{words} {listed(ships, _MOST_NAMED)}", EndBattle(how, side))
            for words, how in (("Surrender of", Ending.SURRENDER), ("Boarding of", Ending.BOARDING))
            for side, ships in reversed(sides.items())
        ),
        ("A parley", EndBattle(Ending.PARLEY)),
        ("It is called off", EndBattle(Ending.CALLED_OFF)),
    ]
