from dataclasses import replace
from random import Random

import pytest

from misjump.campaign.edits.battle import begin_battle, close_battle, play_to_end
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
    pick(dialog.remedy, "First aid")
    dialog.dice[CHECK].setText("8")
    click(dialog.ok_button)
    assert "First aid by Doc Halloran. Rosa regains 3 points" in dialog.outcome.headline.text()
    dialog.cases.choose(2)
    assert (dialog.ok_button.isEnabled(), "one patient" in dialog.problem.text()) == (False, True)
    pick(dialog.remedy, "By decree")
    click(dialog.ok_button)
    assert window.session.campaign.crew == DEMO.crew
    assert (dialog.ok_button.isVisible(), dialog.nothing_to_do.isVisible()) == (False, True)


@pytest.mark.parametrize(
    ("minutes", "wounds", "remedy"),
    [(60, (0, 0, 5), "First aid"), (61, (0, 0, 5), "Rest"), (61, (1, 1, 7), "Surgery")],
)
def test_first_aid_is_offered_first_only_just_after_a_battle(open_window, minutes, wounds, remedy):
    fought = close_battle(
        play_to_end(begin_battle(DEMO, DEMO.encounters[0], Random(1)).campaign).campaign
    ).campaign
    later = replace(battered({"Rosa": wounds}), log=fought.log, date=fought.date.after(minutes))
    assert opened(open_window(later), "crew.heal").remedy.currentText() == remedy


def test_during_a_battle_it_says_why_not(open_window):
    window = open_window(begin_battle(DEMO, DEMO.encounters[0], Random(1)).campaign)
    told = []
    window.session.announced.connect(told.append)
    assert opened(window, "crew.heal") is None
    assert "during a battle" in told[0]


def leaking(wounds=None):
    campaign = battered(wounds or {})
    damage = Damage(hull=2, hits={"fuel": 1}, fuel_leak=6)
    return campaign.with_ship(replace(campaign.ship, fuel=39.8, damage=damage))


def test_a_leak_comes_first_and_each_job_says_what_it_costs_in_fuel(open_window):
    window = open_window(leaking())
    dialog = opened(window, "ship.repair")
    assert dialog.leak.isVisible()
    assert "6 tons an hour" in dialog.leak.headline.text()
    assert dialog.cases.chosen.title == "Repair the fuel tank"
    dialog.cases.choose(1)
    assert "from 39.8 tons to between 3.8 and 33.8 tons" in dialog.fuel_cost.text()
    dialog.takes_time.setChecked(False)
    assert not dialog.fuel_cost.isVisible()
    dialog.takes_time.setChecked(True)
    dialog.dice[CHECK].setText("3")
    dialog.dice[HOURS].setText("5")
    click(dialog.ok_button)
    assert dialog.outcome.headline.text() == (
        "Mend a point of hull: Nikki failed after 5 hours. "
        "The leak took the fuel from 39.8 tons to 9.8 tons."
    )
    dialog.cases.choose(0)
    dialog.dice[CHECK].setText("12")
    dialog.dice[HOURS].setText("1")
    click(dialog.ok_button)
    assert (dialog.leak.isVisible(), dialog.fuel_cost.isVisible()) == (False, False)


def test_healing_warns_of_a_leak_and_leaves_the_focus_on_close(open_window):
    dialog = opened(open_window(leaking({"Rosa": (0, 0, 1)})), "crew.heal")
    pick(dialog.remedy, "Rest")
    assert "from 39.8 tons to 0 tons" in dialog.fuel_cost.text()
    pick(dialog.remedy, "By decree")
    click(dialog.ok_button)
    assert dialog.focusWidget().text() == "Close"
