from random import Random

from misjump.campaign.edits.battle import begin_battle
from tests.ui.driver import NEXT_DOOR, run


def test_a_rolled_jump_waits_for_a_battle_that_began_meanwhile(qtbot, window):
    session = window.session
    session.select(NEXT_DOOR)
    for command in ("map.jump_here", "jump.outcome.misdirected"):
        run(window, command)
    session.do(begin_battle(session.campaign, session.campaign.encounters[0], Random(1)))
    before = session.campaign
    with qtbot.waitSignal(session.announced) as news:
        run(window, "jump.stages")
    assert "during a battle" in news.args[0]
    assert (session.campaign is before, before.jump is not None) == (True, True)
