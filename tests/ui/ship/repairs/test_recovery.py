from random import Random

from misjump.campaign.edits.battle import begin_battle
from misjump.campaign.edits.recovery import CHECK
from misjump.campaign.edits.repairs import HOURS, WEEKS
from misjump.rules.ship import Damage
from misjump.ui.ship.repairs.work import WorkDialog
from tests.campaign.edits.battered import DEMO, battered
from tests.ui.driver import click, pick, run


def opened(window, command):
    run(window, command)
    return window.findChild(WorkDialog)


def test_repairs_go_on_until_there_are_none(open_window):
    window = open_window(battered(hull=2, structure=1))
    dialog = opened(window, "ship.repair")
    assert dialog.worker.currentText() == "Nikki · Mechanic +1, EDU +1: 72%"
    dialog.dice[CHECK].setText("13")
    click(dialog.ok_button)
    assert "cannot show 13" in dialog.problem.text()
    dialog.dice[CHECK].setText("8")
    dialog.dice[HOURS].setText("3")
    click(dialog.ok_button)
    assert window.session.campaign.ship.damage.hull == 1
    assert "Cr10,000" in dialog.outcome.headline.text()
    assert dialog.date.text() == "It is 014-1105 11:00."
    dialog.cases.choose(1)
    assert (list(dialog.dice), dialog.worker.isVisible()) == ([WEEKS], False)
    click(dialog.everything)
    assert window.session.campaign.ship.damage == Damage()
    assert (dialog.ok_button.isVisible(), dialog.nothing_to_do.isVisible()) == (False, True)
    click(dialog.undo)
    click(dialog.undo)
    assert (window.session.campaign, dialog.undo.isVisible()) == (
        battered(hull=2, structure=1),
        False,
    )


def test_one_is_treated_and_then_all_are_healed(open_window):
    window = open_window(battered({"Rosa": (0, 0, 5), "Juno": (1, 1, 7)}))
    dialog = opened(window, "crew.heal")
    dialog.dice[CHECK].setText("8")
    click(dialog.ok_button)
    assert "First aid by Doc Halloran. Rosa regains 3 points" in dialog.outcome.headline.text()
    dialog.cases.choose(2)
    assert (dialog.ok_button.isEnabled(), "one patient" in dialog.problem.text()) == (False, True)
    pick(dialog.remedy, "By decree")
    click(dialog.ok_button)
    assert window.session.campaign.crew == DEMO.crew
    assert (dialog.ok_button.isVisible(), dialog.nothing_to_do.isVisible()) == (False, True)


def test_during_a_battle_it_says_why_not(open_window):
    window = open_window(begin_battle(DEMO, DEMO.encounters[0], Random(1)).campaign)
    told = []
    window.session.announced.connect(told.append)
    assert opened(window, "crew.heal") is None
    assert "during a battle" in told[0]
