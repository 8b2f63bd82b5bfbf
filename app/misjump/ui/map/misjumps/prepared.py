"""The misjumps that the referee has prepared: making one, arming one, and their cards."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QSignalBlocker

from misjump.atlas.places import address, place_name
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.plans import arm_at_once, is_too_late_to_arm, prepare_misjump
from misjump.campaign.known_atlas import known_atlas
from misjump.campaign.plans import PreparedMisjump
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Ruling
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.plan import Plan
from misjump.rules.jump.play import Jump, apply, result
from misjump.rules.jump.unattended import play_on, rolling
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.theme import Tone
from misjump.ui.map.card_list import CardList, NamedCard
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session


def new_misjump(session: Session, plan: Plan, landing: Hex | None, rng: Random) -> Edit:
    """With no landing, the dice choose it."""
    jump = apply(Jump(session.rules, plan), Ruling(Outcome.MISDIRECTED, landing=landing))
    came = result(play_on(jump, rolling(rng)), session.atlas)
    # The players see the name once the misjump is made, so it is never a hidden world's.
    known = known_atlas(session.atlas, session.campaign.hidden)
    return prepare_misjump(session.campaign, came, place_name(known, came.actual or came.origin))


def set_armed(session: Session, name: str) -> None:
    """An empty name disarms."""
    session.do(arm_at_once(session.campaign, name))
    if name and is_too_late_to_arm(session.campaign):
        session.announced.emit("This jump is past changing, so it waits for the one after.")


def toggle_armed(session: Session, name: str) -> None:
    set_armed(session, "" if session.campaign.plans.armed == name else name)


def can_play_now(play: JumpPlay) -> bool:
    return play.plotter.could_be_real and play.plotter.origin is not None and play.shown is None


def play_now(play: JumpPlay, prepared: PreparedMisjump) -> None:
    """On the plotted course, or else its own, or else none."""
    # The wizard need only show where these steps end.
    with QSignalBlocker(play):
        play.set_what_if(False)
        if play.jump is None:
            play.plot(None, prepared.jump.intended)
        if play.jump is None:
            play.misjump()
    play.rule(Ruling(Outcome.MISDIRECTED, landing=prepared.landing))


def armed_words(campaign: Campaign) -> str:
    if is_too_late_to_arm(campaign):
        return "Armed for the jump after this one"
    return f"Armed: {'this' if campaign.jump else 'the next'} jump goes here"


class PreparedList(CardList):
    def __init__(self, session: Session, opened: Callable[[str], object]) -> None:
        super().__init__(lambda: NamedCard(opened, self._arm_button), most_in_sight=2.5)
        self._session = session
        self._shown: object = None

    def refresh(self) -> None:
        atlas, plans = self._session.atlas, self._session.campaign.plans
        words = armed_words(self._session.campaign)
        if (shown := (atlas, plans.misjumps, plans.armed, words)) == self._shown:
            return
        self._shown = shown
        for card, each in zip(self.set_count(len(plans.misjumps)), plans.misjumps, strict=True):
            is_armed = each.name == plans.armed
            card.show_words(each.name, self._detail(each, is_armed))
            card.setToolTip(tooltip(each.notes))
            card.set_tone(Tone.WARNING if is_armed else Tone.PLAIN)
            card.detail.set_tone(Tone.WARNING if is_armed else Tone.QUIET)
            card.button.setText("Disarm" if is_armed else "Arm")
            card.button.setAccessibleName(f"{card.button.text()} {each.name}")

    def _detail(self, prepared: PreparedMisjump, is_armed: bool) -> str:
        if is_armed:
            return armed_words(self._session.campaign)
        atlas, hex_ = self._session.atlas, prepared.landing
        where = place_name(atlas, hex_)
        if where == prepared.name:
            where = address(atlas, hex_) if atlas.world_at(hex_) else "No system"
        return " · ".join(filter(None, (where, " ".join(prepared.notes.split()))))

    def _arm_button(self, card: NamedCard) -> Button:
        tip = "While it is armed, the next jump goes here, whatever is rolled"
        return Button("", lambda: toggle_armed(self._session, card.name), tip)
