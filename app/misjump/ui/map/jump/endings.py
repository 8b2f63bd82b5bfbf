"""The ways to be done with a jump whose dice have all been thrown."""

from functools import partial

from PySide6.QtWidgets import QWidget

from misjump.atlas.jump_story import consequence
from misjump.atlas.places import place_name
from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.jumps import enter_jump, make_jump
from misjump.campaign.edits.plans import prepare_misjump
from misjump.campaign.edits.upkeep import date_news
from misjump.campaign.edits.ways_out import search_at_low_power
from misjump.errors import BadInputError
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.words import clipped, tons_words
from misjump.ui.kit.dialogs import ask
from misjump.ui.map.jump.next_step import Step
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session

SKIP = "Skip to the arrival"
SKIP_TIP = "Moves the ship and the date now. The players see at once where they are"


def endings(session: Session, play: JumpPlay) -> list[Step]:
    """Enter takes the first, which never gives away a secret."""
    came = play.result
    if came is None or not play.is_settled:
        return []
    keep = Step(
        "Keep for later", "Saves it as a secret, prepared misjump", partial(_keep, session, play)
    )
    keeping = [keep] if came.is_off_course else []
    if not play.plotter.is_real:
        return [Step("Done", "Nothing in the campaign changes", play.clear), *keeping]
    at_once = partial(end_jump, session, play, in_stages=False)
    if not came.hours_in_jump:
        return [Step("Record it in the log", "The campaign takes what has happened", at_once)]
    if came.outcome is Outcome.ARRIVED and not session.has_audience:
        place = clipped(place_name(session.atlas, came.intended), 24)
        return [
            Step(f"Arrive at {place}", "Moves the ship, and spends the fuel and the time", at_once)
        ]
    in_stages = Step(
        "Play it out for the players",
        "They see only the days passing, until you show them the end",
        partial(end_jump, session, play, in_stages=True),
    )
    return [in_stages, Step(SKIP, SKIP_TIP, at_once), *keeping]


def end_jump(session: Session, play: JumpPlay, in_stages: bool) -> bool:
    """Whether it could be: a battle may have begun since the dice were thrown."""
    jump, came, before = play.jump, play.result, session.campaign
    if not (jump and came):
        return False
    try:
        edit = (enter_jump if in_stages else make_jump)(before, session.atlas, jump, play.name)
    except BadInputError as error:
        session.announced.emit(str(error))
        return False
    play.begin()
    session.do(edit)
    if not in_stages:
        announce_arrival(session, came, before)
    return True


def arrive_and_search(session: Session, play: JumpPlay, owner: QWidget) -> None:
    """On to the first week's roll. The arrival is a secret, so with players watching it asks."""

    def go() -> None:
        if not end_jump(session, play, in_stages=False):
            return
        try:
            session.do(search_at_low_power(session.campaign))
        except BadInputError as error:
            session.announced.emit(str(error))
        else:
            session.announced.emit(date_news(session.campaign))

    if session.has_audience:
        text = "The ship must arrive before it can search. The players will see where it is."
        ask(owner, "Show the players where they are?", text, {"&Arrive and search": go})
    else:
        go()


def announce_arrival(session: Session, came: Result, before: Campaign) -> None:
    after = session.campaign
    news = [consequence(session.atlas, came), f"It is now {after.date}"]
    if after.ship:
        news[-1] += f", with {tons_words(after.ship.fuel)} of fuel left"
    hurt = [now.name for now, then in zip(after.crew, before.crew, strict=True) if now != then]
    if hurt:
        news.append(f"Hurt by the hit: {', '.join(hurt)}")
    session.announced.emit(f"{'. '.join(news)}.")


def _keep(session: Session, play: JumpPlay) -> None:
    came = play.result
    if came and came.actual:
        name = play.name.strip() or place_name(session.atlas, came.actual)
        kept = prepare_misjump(session.campaign, came, name)
        news = "Kept among the prepared misjumps. The ship has not moved."
        if play.holds_real_rolls:
            play.start_over(kept)
            news += " Undo brings the rolls back."
        else:
            play.clear(kept)
        session.announced.emit(news)
