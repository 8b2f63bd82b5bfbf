"""A battle in the real window, with what a test of it needs to read."""

from dataclasses import replace
from random import Random

from PySide6.QtWidgets import QApplication

from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.battle import begin_battle
from misjump.rules.combat.answers import Figure, Overrule
from misjump.rules.combat.encounter import Brief, Encounter, OtherShip
from misjump.rules.combat.ruleset import Band
from misjump.rules.ship import Mount, Ship, Weapon
from tests.ui.driver import click, enter

GUNS = (Mount("Bow", weapons=(Weapon.BEAM_LASER,)), Mount("Stern", weapons=(Weapon.BEAM_LASER,)))
WOLF = Ship("<b>Wolf & Co", tons=800, thrust=1, armour=12, mounts=GUNS)
INITIATIVE = {
    "Milford": 12,
    "Rosa": 7,
    "Nikki": 10,
    "Captain Oyelaran": 7,
    "Tamsin": 7,
    "Brask": 8,
    "Juno": 6,
    "Doc Halloran": 5,
}


class Referee:
    def __init__(self, window):
        self.window, self.screen = window, window.battle.screen
        self.card = self.screen.card

    @property
    def battle(self):
        return self.window.session.campaign.battle

    @property
    def ask(self):
        return self.screen.play.ask

    @property
    def title(self):
        return self.card.title.text()

    @property
    def problem(self):
        return self.card.prompt.problem.text()

    @property
    def log(self):
        self.screen.side.rolls.set_open(True)
        while not self.screen.side.log.is_up_to_date:
            QApplication.processEvents()
        return self.screen.side.log.toPlainText()

    @property
    def options(self):
        return [row.accessibleName() for row in self.card.options.rows]

    def choose(self, words, target=""):
        """With the mouse."""
        QApplication.processEvents()
        click(next(row for row in self.card.options.rows if words in row.option.title))
        if target:
            self.pick(target)

    def pick(self, start):
        """From the menu that is open."""
        menu = QApplication.activePopupWidget()
        action = next(each for each in menu.actions() if each.text().startswith(start))
        menu.close()
        action.trigger()

    def chip(self, text):
        QApplication.processEvents()
        return next(chip for chip in self.card.prompt.chips.chips if chip.tag.text == text)

    def until(self, wanted):
        """Takes the usual choice, and lets the program roll, up to a title or a kind of ask."""
        for _ in range(200):
            if wanted in self.title if isinstance(wanted, str) else isinstance(self.ask, wanted):
                return
            enter("")
        raise AssertionError(f"never came to {wanted}")

    def overrule(self, figure, value, of="", ship="Long Odds"):
        self.screen.play.answer(Overrule(ship, figure, value, of))


def ambushed(open_window, enemy=WOLF, gunner=-20):
    """The demo's eight against a ship that they cannot hurt, and whose guns go last."""
    window = open_window(replace(demo_campaign(), encounters=()))
    other = OtherShip(enemy, range=Band.MEDIUM, brief=Brief(2, 1, gunner=gunner))
    ambush = Encounter("Ambush", (other,))
    window.session.do(begin_battle(window.session.campaign, ambush, Random(1)))
    referee = Referee(window)
    for name, dice in INITIATIVE.items():
        assert referee.title == f"{name}, roll initiative"
        enter(dice)
    referee.overrule(Figure.INITIATIVE, -20, ship=enemy.name)
    return referee
