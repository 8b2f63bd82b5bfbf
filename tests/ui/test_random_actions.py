"""Any exception fails it, as in every test of the window. To look harder, change the seed."""

from misjump.ui.kit.theme import theme
from tests.ui.random_referee import THEMES, RandomReferee

SEED = 1
ACTIONS_A_ROUND = 20
MUST_REACH = {"flight": "system", "outcome": "stranded", "jumping out": "battle"}
MOST_SECOND_TRIES = 8


def test_random_actions_leave_a_campaign_that_reloads_and_can_all_be_undone(window, tmp_path):
    theme().has_motion = False
    referee = RandomReferee(window, SEED)
    wanted = {name: name for name in THEMES if name != "anything"} | MUST_REACH

    def play(*names):
        for name in names:
            referee.play(name, ACTIONS_A_ROUND)
            referee.check_it_reloads(tmp_path)
        referee.undo_everything()

    try:
        play(*THEMES)
        # Any change to the window changes what a seed does, so chance may need another go.
        for _ in range(MOST_SECOND_TRIES):
            if missed := sorted(wanted.keys() - referee.reached):
                play(wanted[missed[0]])
    finally:
        print(*referee.done, sep="\n")
    assert referee.reached >= wanted.keys()
