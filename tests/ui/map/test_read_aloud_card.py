from misjump.ui.map.jump.additions import Slot
from tests.ui.driver import NEXT_DOOR, click, enter, press, run


def shown(window):
    cards = *window.map.read_aloud.cards.values(), *window.map.read_aloud.strip_cards
    return [card.moment.text().partition("· ")[2] for card in cards if card.isVisible()]


def rolled_clean(window):
    window.map.wizard.course.jump_to(NEXT_DOOR)
    enter(12, 12, 12)


def test_the_card_follows_a_jump_played_out_for_the_players(window):
    window.session.set_audience(True)
    rolled_clean(window)
    assert shown(window) == []
    for command, moments in (
        ("jump.stages", ["Entering jump"]),
        ("transit.day", []),
        ("transit.emerge", ["Out of jump"]),
        ("transit.position", ["Coming out"]),
    ):
        run(window, command)
        assert shown(window) == moments
    card = window.map.read_aloud.cards[Slot.TOP]
    assert "Tinderbox" in card.lines[1].text()
    click(card.close_button)
    assert shown(window) == []


def test_a_jump_made_in_one_step_has_both_passages_unless_they_are_turned_off(window):
    rolled_clean(window)
    assert shown(window) == ["Entering jump"]
    press(window, "Return")
    assert shown(window) == ["Coming out"]
    run(window, "jump.read_aloud")
    assert shown(window) == []
