from dataclasses import replace
from random import Random

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.battle import begin_battle
from misjump.campaign.storage.file import create_file, open_file
from misjump.rules.asks import RollAsk
from misjump.rules.character import Characteristic
from misjump.rules.combat import asks
from misjump.rules.combat.answers import Figure, Overrule
from misjump.rules.combat.encounter import Brief, Encounter, OtherShip
from misjump.rules.combat.overview import Progress
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.state import Ending
from misjump.rules.ship import Ammunition, Mount, Ship, System, Weapon
from misjump.ui.battle.end_dialog import EndDialog
from misjump.ui.session import PlaceName
from tests.ui.driver import LEFT, click, enter, press, run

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
        self.window, self.screen, self.card = (
            window,
            window.battle.screen,
            window.battle.screen.card,
        )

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
    def log(self):
        self.screen.rolls.set_open(True)
        while not self.screen.log.is_up_to_date:
            QApplication.processEvents()
        return self.screen.log.toPlainText()

    @property
    def news(self):
        return self.screen.news.accessibleDescription()

    @property
    def turn(self):
        return self.screen.heading.text(), self.screen.phase.text()

    def choice(self, words):
        QApplication.processEvents()
        return next(made for each, made in self.card.page.buttons.items() if words in each.title)

    def pip(self, words, number):
        QApplication.processEvents()
        pips = next(each for each in self.card.page.pips if words in each.accessibleName())
        QTest.mouseClick(pips, LEFT, pos=pips.place_of(number).center().toPoint())

    def until(self, wanted):
        """Takes the usual choice, and lets the program roll, up to a title or a kind of ask."""
        for _ in range(200):
            if wanted in self.title if isinstance(wanted, str) else isinstance(self.ask, wanted):
                return
            enter("")
        raise AssertionError(f"never came to {wanted}")

    def overrule(self, figure, value, of="", ship="Long Odds"):
        self.screen.play.answer(Overrule(ship, figure, value, of))


@pytest.fixture
def fight(open_window):
    """The demo's eight against a ship that they cannot hurt, and whose guns go last."""

    def begin(enemy=WOLF, gunner=-20):
        window = open_window(replace(demo_campaign(), encounters=()))
        other = OtherShip(enemy, range=Band.MEDIUM, brief=Brief(2, 1, gunner=gunner))
        window.session.do(
            begin_battle(window.session.campaign, Encounter("Ambush", (other,)), Random(1))
        )
        referee = Referee(window)
        for name, dice in INITIATIVE.items():
            assert referee.title == f"{name} rolls initiative"
            enter(dice)
        referee.overrule(Figure.INITIATIVE, -20, ship=enemy.name)
        return referee

    return begin


def test_two_full_turns_with_eight_characters(fight):
    referee = fight()
    screen, card = referee.screen, referee.card
    assert referee.turn == ("Turn 1", "Captains")
    assert "first edition" in screen.edition.text()

    # The first turn by keyboard alone.
    enter("a 8")
    assert "The crew has +2 initiative" in referee.news
    assert referee.title == "Rosa splits Thrust 2"
    enter("cd", 12)
    assert "1 to line up Dorsal turret, 1 for dodging" in referee.log
    assert referee.title == "Milford, Sensors"
    assert [go.name for go in screen.order.goes if go.progress is Progress.TO_COME] == [
        *("Nikki", "Brask", "Juno", "Doc Halloran", WOLF.name)
    ]
    enter("3 4", "a9", 12)
    assert referee.title == "Brask, Gunner in Dorsal turret"
    enter("2")
    assert "2 on 2D6 + 2 Gunner + 1 DEX + 2 Lined up + 1" in referee.log
    enter(2, 2, "x", "x")
    assert isinstance(referee.ask, asks.ReactionAsk)
    enter("b 9")
    assert "Bow at Long Odds (dodged): missed\n▶ Stern" in card.volley.report.detail
    enter("x")
    assert referee.turn == ("Turn 2", "Captains")
    assert referee.news.count("Volley from") == 1
    assert QApplication.focusWidget() is card.field

    # The second by mouse, two clicks to an action.
    click(referee.choice("Juno"))
    click(card.prompt.usual)
    assert card.page.left.text() == "Thrust left: 0 of 2"
    assert [pips.count for pips in card.page.pips] == [0, 0, 1, 1, 0]
    referee.pip("Close with", 2)
    assert "stays Medium: 3 more to close" in card.page.forecast.text()
    click(card.prompt.usual)
    for who, action in (("Milford", "Jam <b>Wolf"), ("Nikki", "Do nothing"), ("Brask", "nothing")):
        assert referee.ask.who == who
        click(referee.choice(action))
        if isinstance(referee.ask, RollAsk):
            click(card.prompt.usual)
    click(referee.choice("Fire missiles at"))
    assert "Leadership" in [dm.name for dm in referee.ask.dms]
    click(card.prompt.usual)
    click(referee.choice("Hold"))
    click(referee.choice("Fire sand"))
    click(card.prompt.usual)
    click(referee.choice("Take it"))

    ours = referee.battle.state.ours
    assert referee.battle.turn == 3
    assert (ours.magazine[Ammunition.MISSILES], ours.magazine[Ammunition.SAND]) == (11, 19)
    assert ours.crew["Doc Halloran"].room == System.HOLD
    assert all(name in referee.log.split("Turn 1 begins")[1] for name in INITIATIVE)
    assert QApplication.focusWidget() is card.field


def test_a_battle_saved_in_mid_turn_goes_on_next_week(fight, open_window, tmp_path):
    referee = fight(gunner=1)
    run(referee.window, "battle.rolls.damage")
    referee.until("Tamsin dodges")
    enter("+2 debris")
    create_file(referee.window.session.campaign, tmp_path / "game.yaml")
    before = referee.battle
    enter(7)

    resumed = Referee(open_window(open_file(tmp_path / "game.yaml")[0]))
    assert resumed.screen.isVisible()
    assert resumed.battle == before
    assert "▶ Bow: 1 beam laser" in resumed.card.volley.report.detail
    enter(7)
    assert "Tamsin dodges: 7 on 2D6 + 1 Pilot + 1 DEX + 2 debris = 11" in resumed.log
    run(resumed.window, "battle.turn")
    assert resumed.battle.turn == 2


def test_a_choice_and_its_dice_undo_together_with_their_news(fight):
    referee = fight()
    before, news, log = referee.battle, referee.news, referee.log
    enter("a 8")
    assert referee.window.session.history.undoText() == "Captain Oyelaran: Use Tactics"
    press(referee.window, "Ctrl+Z")
    assert (referee.battle, referee.news, referee.log) == (before, news, log)


@pytest.mark.parametrize(
    ("at", "typed", "problem"),
    [
        ("Captain", "a 13", "2D6 cannot show 13"),
        ("Captain", "z", "the letter Z"),
        ("Captain", "x 7", "takes no dice"),
        ("Captain", "fire", "Type a letter"),
        ("Rosa splits", "a2 c", "there is only 2"),
        ("Rosa splits", "ab", "rule each other out"),
        ("Rosa splits", "dd", "at most 1"),
        ("Rosa splits", "7", "a letter for each point"),
        ("urges on", "=", "such as =9"),
    ],
)
def test_a_slip_of_the_fingers_changes_nothing(fight, at, typed, problem):
    referee = fight()
    referee.until(at)
    before = referee.battle
    enter(typed)
    assert problem in referee.card.prompt.problem.text()
    assert referee.battle is before


def test_a_roll_takes_a_boon_or_a_decree(fight):
    referee = fight()
    enter("a", "boon")
    assert referee.ask.dice.keep == "highest"
    run(referee.window, "battle.decree")
    enter(11)
    assert "11 by the referee's ruling" in referee.log
    assert referee.battle.state.ours.tactics == 3


def test_a_dm_given_with_a_choice_goes_on_its_roll_or_lapses(fight):
    referee = fight()
    enter("+2 cover, a 7")
    assert "+ 2 cover" in referee.log
    referee.until("Milford")
    enter("boon", "x")
    assert referee.battle.state.adjustment.edge is None


def test_an_impossible_action_says_why(fight):
    referee = fight()
    referee.until("Doc Halloran, Medic")
    assert referee.card.page.choices.impossible == ("First aid on anyone: nobody is hurt.",)


def test_standing_orders_answer_a_whole_volley(fight):
    referee = fight()
    referee.until(asks.ReactionAsk)
    referee.screen.standing_orders.set_open(True)
    chips = referee.screen.orders.chips.chips
    assert [chip.tag.text for chip in chips] == ["Dodge: ask", "Sand: ask", "Point defence: ask"]
    click(chips[0])
    menu = QApplication.activePopupWidget()
    next(each for each in menu.actions() if each.text() == "Never").trigger()
    menu.close()
    assert chips[0].tag.text == "Dodge: never"
    assert [each.title for each in referee.card.page.buttons] == ["Fire sand", "Take it"]
    run(referee.window, "battle.orders.sand.never")
    assert referee.battle.turn == 2
    assert "Bow at Long Odds: missed\nStern at Long Odds: missed" in referee.news


def test_the_referee_plays_the_enemy(fight):
    referee = fight()
    referee.screen.standing_orders.set_open(True)
    click(referee.screen.orders.enemy)
    referee.until(asks.SharesAsk)
    referee.pip("Stern", 3)
    click(referee.card.keep)
    shares = referee.battle.state.vessels[WOLF.name].shares
    assert (shares.guns, shares.whole_battle) == ({"Bow": 0, "Stern": 3}, True)
    referee.until(f"{WOLF.name}, Gunner in Bow")


def test_point_defence_wounds_and_first_aid_are_asked_on_the_card(fight):
    racks = (Mount("Bow", weapons=(Weapon.MISSILE_RACK,)),)
    referee = fight(replace(WOLF, mounts=racks, magazine={Ammunition.MISSILES: 1}))
    referee.overrule(Figure.END, 1, "Rosa")
    referee.overrule(Figure.STR, 4, "Rosa")
    assert "Rosa is hurt: STR 4/7, DEX 10/10, END 1/8" in referee.news
    referee.until("Doc Halloran, Medic")
    enter("a 7")
    assert referee.title == "Rosa gets back 4 points"
    enter("b4")
    assert "Rosa is better: STR 4/7, DEX 10/10, END 5/8" in referee.news
    referee.until(asks.PointDefenceAsk)
    enter("b")
    assert referee.battle.state.ours.point_defence == ("Ventral turret",)

    referee.overrule(Figure.ARMOUR, 0)
    referee.overrule(Figure.HULL, 0)
    run(referee.window, "battle.rolls.enemy")
    run(referee.window, "battle.rolls.incidental")
    referee.until("at a missile")
    enter("=0")
    referee.until("with a missile")
    enter("=20", 3)
    referee.until("Long Odds takes a single hit")
    enter(12, 7)
    referee.until("Rosa is hit")
    enter(10)
    click(referee.choice("Take it on DEX"))
    assert referee.battle.state.ours.crew["Rosa"].character.current(Characteristic.DEX) == 8
    assert "1 hit on the bridge" in referee.news


def test_a_surrender_leads_to_the_aftermath_and_back_to_the_map(fight):
    referee = fight()
    referee.overrule(Figure.HULL, 1)
    click(referee.screen.end_it)
    referee.screen.findChild(EndDialog).accept()
    assert referee.title == "Long Odds wins"
    referee.card.field.entered.emit("")
    assert referee.battle.ending is Ending.SURRENDER
    click(referee.card.close_it)
    assert referee.battle is None
    assert referee.window.session.campaign.ship.damage.hull == 3
    assert referee.window.map.page.isVisible()


def test_dice_typed_with_the_focus_elsewhere_reach_the_field(fight):
    referee = fight()
    referee.screen.rolls.set_open(True)
    referee.screen.log.setFocus()
    QTest.keyClick(referee.screen.log, "8")
    enter("")
    assert "urges on Brask: 8 on 2D6" in referee.log


@pytest.mark.parametrize("number", [0, 1])
def test_the_demo_battles_play_to_their_end_within_a_laptop_screen(window, number):
    campaign = window.session.campaign
    window.session.do(begin_battle(campaign, campaign.encounters[number], Random(2)))
    run(window, "battle.turn")
    run(window, "battle.finish")
    assert window.battle.screen.phase.text() == "The battle is over"
    assert window.minimumSizeHint().width() <= 1366
    assert window.minimumSizeHint().height() <= 740
    run(window, "battle.close")
    assert window.session.campaign.log[-1].event.encounter == campaign.encounters[number].name


def test_goes_that_do_not_fit_the_order_of_the_turn_are_counted(window):
    campaign = window.session.campaign
    window.session.do(begin_battle(campaign, campaign.encounters[1], Random(1)))
    strip = window.battle.screen.order
    strip.resize(2000, strip.height())
    assert [go for go, _ in strip.boxes()] == strip.goes
    strip.resize(300, strip.height())
    *shown, (more, box) = strip.boxes()
    assert more.name == f"+{len(strip.goes) - len(shown)}"
    assert box.right() <= 300


def test_its_commands_are_there_before_its_page_is(window):
    window.menus.refresh()
    assert not window.menus.actions["battle.overrule"].isEnabled()
    assert window.battle.built is None


def test_a_key_does_nothing_while_the_map_is_shown_but_the_menu_comes_back(fight):
    referee = fight()
    window, before = referee.window, referee.battle
    press(window, "F12")
    assert window.session.place is PlaceName.MAP
    press(window, "Ctrl+E")
    assert referee.battle is before
    run(window, "battle.orders.dodge.never")
    assert referee.screen.isVisible()
    press(window, "Ctrl+E")
    assert referee.battle.turn == 2


def test_a_hidden_battle_catches_up_when_it_is_shown(fight):
    referee = fight()
    run(referee.window, "battle.turn")
    press(referee.window, "F12")
    press(referee.window, "Ctrl+Z")
    assert (referee.battle.turn, referee.turn[0]) == (1, "Turn 2")
    press(referee.window, "F12")
    assert referee.turn[0] == "Turn 1"
    assert referee.card.field.hasFocus()


def test_the_log_of_a_whole_battle_has_every_line(window):
    campaign = window.session.campaign
    window.session.do(begin_battle(campaign, campaign.encounters[1], Random(2)))
    run(window, "battle.finish")
    referee = Referee(window)
    lines = [" ".join(line.text.split()) for line in referee.battle.state.log]
    assert len(lines) > 100
    assert referee.log.splitlines() == lines


def test_on_a_tall_screen_the_question_stays_near_its_field(fight):
    window = fight().window
    window.resize(1920, 1050)
    card = window.battle.screen.card
    QTest.qWait(30)
    end_of_question = card.page.mapTo(card, card.page.rect().bottomLeft()).y()
    assert 0 < card.prompt.mapTo(card, card.prompt.rect().topLeft()).y() - end_of_question < 200


def test_enter_on_a_button_presses_it_and_rolls_nothing(fight):
    window = fight().window
    before, rolls = window.session.campaign, window.battle.screen.rolls
    rolls.button.setFocus()
    press(window, "Return")
    assert (rolls.is_open, window.session.campaign is before) == (True, True)
