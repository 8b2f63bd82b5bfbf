import re
from dataclasses import replace
from html import unescape
from random import Random

import pytest
from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QGuiApplication
from PySide6.QtSvg import QSvgGenerator

from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.battle import (
    answer_battle,
    begin_battle,
    close_battle,
    play_to_end,
    play_turn,
)
from misjump.campaign.knowledge import crew_knowledge
from misjump.handouts.battle.words import battle_text
from misjump.rules.asks import Decree, RollAsk
from misjump.rules.combat.answers import Action, Deed, Figure, Overrule
from misjump.rules.combat.asks import ActionAsk, ThrustAsk
from misjump.rules.combat.battle import pending
from misjump.rules.combat.play import apply
from misjump.rules.combat.prompts.prompt import Option
from misjump.rules.combat.state import Phase
from misjump.rules.combat.unattended import suggestion
from misjump.rules.combat.vessel import Split
from misjump.ui.map.panel import MapPanel
from misjump.ui.players.battle import BattlePage, BattlePicture, painting_battle
from misjump.ui.players.battle_options import grids, wordings
from misjump.ui.players.column import Column
from misjump.ui.players.screen import PlayersScreen
from misjump.ui.session import Session
from tests.campaign.battles import crowded_demo, fighting
from tests.campaign.voyages import ATLAS
from tests.rules.combat.table import Table, crewed_raider

SCREEN = QSize(1366, 768)


def players_picture(knowledge):
    taken = []
    list(painting_battle(knowledge, taken.append))
    return taken[0]


def known(campaign):
    return crew_knowledge(campaign, ATLAS)


def after_the_pilots(captain, total, split, *rulings):
    """The enemy's Captain does this and rolls that, and its Pilot splits Thrust so."""
    campaign = fighting(crewed_raider(), rulings=rulings)
    battle = campaign.battle
    while battle.phase is not Phase.CREW:
        ask = pending(battle)
        if isinstance(ask, RollAsk):
            answer = Decree(8 if ask.players else total)
        elif isinstance(ask, ActionAsk | ThrustAsk) and not ask.players:
            answer = captain if isinstance(ask, ActionAsk) else split
        else:
            answer = suggestion(battle)
        battle = apply(battle, answer)
    return replace(campaign, battle=battle)


def test_the_enemys_bridge_and_figures_leave_no_trace(qapp):
    one = after_the_pilots(Action(Deed.TACTICS), 10, Split({"Trader": 1}, dodges=2))
    other = after_the_pilots(
        Action(Deed.LEADERSHIP, "Foe Gus"),
        4,
        Split({"Trader": 1}, line_up=("Top",)),
        Overrule("Raider", Figure.HULL, 1),
        Overrule("Raider", Figure.END, 2, "Foe Doc"),
        Overrule("Raider", Figure.AMMUNITION, 3, "missiles"),
    )
    assert one.battle.state.vessels != other.battle.state.vessels
    assert known(one) == known(other)
    assert players_picture(known(one)) == players_picture(known(other))
    ours = after_the_pilots(Action(Deed.WAIT), 8, Split(), Overrule("Trader", Figure.HULL, 1))
    assert players_picture(known(one)) != players_picture(known(ours))


def test_they_read_the_question_by_name_and_no_arithmetic():
    text = battle_text(known(play_turn(fighting()).campaign).battle)
    assert "\nCap, " in text
    assert "needs 7+" in text
    assert not re.search(r"on \dD6|against \d", text)


def test_with_secret_rolls_they_choose_but_hear_nothing_of_the_dice():
    table = Table().do("Cap", "tactics")
    campaign = replace(fighting(), secret_rolls=True, battle=table.battle)
    assert known(campaign).battle.prompt is None
    secret = known(replace(campaign, battle=table.roll(11).to("Gus").battle)).battle
    assert (secret.latest, secret.ship.tactics) == ((), 0)
    assert secret.prompt.who == ("Gus",)
    assert "needs" not in battle_text(secret)


def test_nothing_of_the_encounter_or_the_enemys_goal_reaches_them():
    demo = demo_campaign()
    campaign = begin_battle(demo, demo.encounters[0], Random(3)).campaign
    for play in (play_turn, play_turn, play_turn, play_turn, play_to_end):
        campaign = play(campaign).campaign
        assert not re.search("(?i)corsair|pump parts|wants to", repr(known(campaign).battle))


def painted_words(campaign):
    """Each run of words on a screen of 1366 by 768, with its height in pixels."""
    picture, svg, file = BattlePicture(known(campaign), SCREEN), QSvgGenerator(), QBuffer()
    svg.setOutputDevice(file)
    list(picture.painting(svg))
    runs = re.findall(r'<text [^>]*font-size="([\d.]+)"[^>]*>([^<]+)', file.data().toStdString())
    return picture, [(unescape(text).strip(), float(size)) for size, text in runs]


def each_question(demo, turns):
    campaign, rng = begin_battle(demo, demo.encounters[0], Random(3)).campaign, Random(3)
    campaign = play_turn(play_turn(campaign).campaign).campaign
    while campaign.battle.turn < 2 + turns:
        ask = pending(campaign.battle)
        if isinstance(ask, RollAsk):
            campaign = answer_battle(campaign, ask.dice.roll(rng)).campaign
        else:
            yield campaign
            campaign = answer_battle(campaign, suggestion(campaign.battle)).campaign


def test_thirty_aboard_and_four_enemies_can_be_read_across_a_room(qapp):
    reports = 0
    for campaign in each_question(crowded_demo(), turns=2):
        view, (picture, runs) = known(campaign).battle, painted_words(campaign)
        sizes = dict(runs)
        names = ["Rook", "Rosa", "Hand 5", *(option.title for option in view.prompt.options)]
        assert min(sizes[name] for name in names) >= 18
        # What is smaller is a token's initials, or one of the figures, which are scaled up.
        small = {text for text, size in runs if size < 16 and len(text) > 3}
        assert small <= {"Hull", "Structure", "Armour", "Thrust", "Missiles", "Sand"}
        question, report, _ = picture.columns
        assert question.bottom <= report.top
        assert picture.plan.layout.height <= picture.plan.room.height()
        if view.prompt.role in ("Captain", "Pilot"):
            reports += 1
            assert sizes[view.report.worst.headline] >= 18
    assert reports == 4


def test_an_option_for_each_of_sixteen_gunners_fits_without_smaller_letters(qapp):
    does, room = "It gives up its attack to shoot them down", QRectF(0, 0, 680, 335)
    stands = Option("A", "Brask stands point defence", does, "needs 6+")
    options = [replace(stands, name=f"Turret {n}") for n in range(16)]
    options.append(Option("X", "Let them come"))
    *_, briefest = wordings(options)
    assert [each.title for each in briefest[:2]] == ["Turret 0", "Turret 1"]
    column = Column(room, 20)
    assert min(grid.least_height for grid in grids(briefest, column)) <= room.height()


def test_nobody_is_invited_once_the_goes_are_over():
    campaign = next(each_question(demo_campaign(), turns=1))
    battle, rng = campaign.battle, Random(1)
    while battle.phase is not Phase.MISSILES:
        ask = pending(battle)
        battle = apply(
            battle, ask.dice.roll(rng) if isinstance(ask, RollAsk) else suggestion(battle)
        )
    assert known(campaign).battle.passed_over
    assert known(replace(campaign, battle=battle)).battle.passed_over == ()


def test_all_who_are_passed_over_are_invited_to_speak_up_in_every_turn(qapp):
    demo = demo_campaign()
    demo = replace(demo, crew=(*demo.crew, replace(demo.crew[0], name="Pip", colour="")))
    _, runs = painted_words(next(each_question(demo, turns=1)))
    assert "Doc Halloran, Tamsin and Pip: speak up for a go" in dict(runs)


@pytest.fixture
def table(qtbot):
    session = Session(ATLAS, fighting())
    qtbot.addWidget(referee := MapPanel(session))
    yield session, PlayersScreen(session, referee, referee.view)
    referee.close()


def test_the_battle_takes_the_maps_place_until_it_is_closed(table, qtbot):
    session, screen = table
    qtbot.addWidget(window := screen.open())
    assert (window.battle.isVisible(), window.map.isVisible()) == (True, False)
    session.do(close_battle(session.campaign))
    qtbot.waitUntil(window.map.isVisible)
    assert not window.battle.isVisible()


def test_shots_are_drawn_on_their_screen_too(table, qtbot):
    session, screen = table
    qtbot.addWidget(window := screen.open())
    assert not window.battle.shots.is_playing
    session.do(play_turn(session.campaign))
    qtbot.waitUntil(lambda: window.battle.shots.is_playing)
    still = window.battle.grab().toImage()
    qtbot.waitUntil(lambda: window.battle.grab().toImage() != still)


def test_the_battle_is_copied_as_text_and_as_a_picture(table):
    session, screen = table
    run = {each.id: each.run for each in screen.commands()}
    run["players.copy_text"]()
    lines = QGuiApplication.clipboard().text().splitlines()
    assert (lines[0], lines[2]) == ("Turn 1", "Raider: Medium range, Thrust 5 to close, 5 to open.")
    run["players.copy_picture"]()
    while screen.copying.is_running:
        screen.copying.run_slice()
    assert QGuiApplication.clipboard().image() == players_picture(known(session.campaign))
    assert QGuiApplication.clipboard().image().width() == 1600


def words_on(campaign):
    picture = BattlePicture(known(campaign), SCREEN)
    return [words for column in picture.columns for words in column.words]


def test_their_initiative_totals_stand_until_the_first_report(qapp):
    words = words_on(replace(fighting(), battle=Table(initiative={"Gus": 11}).battle))
    assert words[words.index("Initiative") + 1 :][:2] == ["11", "7"]
    assert "Initiative" not in words_on(play_turn(fighting()).campaign)


def test_no_words_are_cut_short_through_five_turns(qapp):
    demo = demo_campaign()
    campaign = begin_battle(demo, demo.encounters[0], Random(3)).campaign
    for _ in range(5):
        assert not [each for each in words_on(campaign) if each.endswith("…")]
        campaign = play_turn(campaign).campaign if not campaign.battle.ending else campaign


def test_a_co_pilot_who_has_no_go_is_among_the_initiatives(qapp):
    battle = Table().set("initiative", 17, "Cole").battle
    assert "17" in words_on(replace(fighting(), battle=battle))


def test_a_hit_on_the_drive_is_told_in_words(qapp):
    battle = Table().set("hits", 2, "m-drive").battle
    _, runs = painted_words(replace(fighting(), battle=battle))
    assert {"M-drive, power", "2 hits"} <= {text for text, _ in runs}


def test_the_option_that_bare_dice_would_take_is_marked(qapp):
    seen = known(replace(fighting(), battle=Table().to("Gus").battle))
    prompt = seen.battle.prompt
    assert [each.letter for each in prompt.usual] == ["A"]
    unmarked = replace(seen, battle=replace(seen.battle, prompt=replace(prompt, usual=())))
    assert players_picture(seen) != players_picture(unmarked)


def test_a_battle_painted_in_steps_is_the_battle_painted_at_once(qtbot):
    now, pictures = known(fighting()), []
    for is_made_ahead in (True, False):
        qtbot.addWidget(page := BattlePage())
        page.resize(SCREEN)
        if is_made_ahead:
            list(page.getting_ready(now))
        page.show_knowledge(now)
        made = page.picture
        pictures.append(page.grab().toImage())
        assert (page.picture is made) == is_made_ahead
    assert pictures[0] == pictures[1]
