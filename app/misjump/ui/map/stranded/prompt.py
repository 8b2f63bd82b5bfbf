"""What time has stopped for: a roll to make, or a question for the referee."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.atlas.places import place_name
from misjump.campaign.edits import berths, stranded, ways_out
from misjump.campaign.reserves import Happening, Reserves
from misjump.rules.asks import Adjustment
from misjump.rules.character import Character
from misjump.rules.words import clipped, counted, listed
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.dice_prompt import DicePrompt
from misjump.ui.kit.labels import Hint, Text, menu_text
from misjump.ui.kit.theme import GAP, Size, Tone
from misjump.ui.kit.tokens import face_of
from misjump.ui.map.stranded.play import StrandedPlay
from misjump.ui.session import Session

_SECONDS_TO_READ = 1.0
_Answer = tuple[str, Callable[[], object]]


class _Question(NamedTuple):
    headline: str
    detail: str
    tone: Tone
    answers: tuple[_Answer, _Answer]
    link: _Answer | None = None


class StopCard(Card):
    """A question has no filled button: an Enter too many must decide nobody's fate."""

    def __init__(self, session: Session, play: StrandedPlay) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self._question: _Question | None = None
        self._asked_at = 0.0
        self.prompt = DicePrompt(play.answer, self._adjust)
        self.field = self.prompt.field
        self._link: _Answer | None = None
        self.link = Button("", lambda: self._take(self._link, self.link), kind=Kind.LINK)
        self.headline, self.detail = Text(size=Size.TITLE, bold=True), Hint()
        self.answers = [Button("", partial(self._choose, place)) for place in range(2)]
        for button in self.answers:
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        buttons = QWidget()
        buttons.setLayout(row(*self.answers))
        self._asking = column(column(self.headline, self.detail, gap=2), buttons, gap=GAP)
        self._asking.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        for part in (self.prompt, self._asking, self.link):
            self.body.addWidget(part)
        play.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        now, ask = self._play.now, self._play.ask
        question = self._question_of(now) if now and not ask else None
        if question and (self._question is None or self._question.headline != question.headline):
            self._asked_at = time.monotonic()
        self._question = question
        if not (now and (ask or question)):
            return
        focus = self.window().focusWidget()
        had_focus = focus is not None and self.isAncestorOf(focus)
        self.setFocusProxy(self.field if ask else self._asking)
        coming, going = (self.prompt, self._asking) if ask else (self._asking, self.prompt)
        coming.show()
        if had_focus and going.isAncestorOf(focus or going):
            self.setFocus()
        going.hide()
        self._link = question.link if question else self._way_to_stop_rolling(now)
        self.link.setText(self._link[0] if self._link else "")
        self.link.setVisible(self._link is not None)
        self.set_tone(question.tone if question else Tone.PLAIN)
        if ask:
            is_crew = now.campaign.character(ask.who)
            face = face_of(now.campaign, ask.who) if is_crew else None
            self.prompt.show_roll(
                replace(ask, who=clipped(ask.who, 24)), now.state.adjustment, face
            )
        elif question:
            self.headline.setText(question.headline)
            self.detail.setText(question.detail)
            self._asking.setAccessibleName(f"{question.headline}. {question.detail}")
            for button, (text, _) in zip(self.answers, question.answers, strict=True):
                button.setText(menu_text(text))

    def _choose(self, place: int) -> None:
        if self._question:
            self._take(self._question.answers[place], self.answers[place])

    def _take(self, answer: _Answer | None, button: Button) -> None:
        # The answers come up where "A week passes" was, which may be being clicked over and over.
        is_too_soon = time.monotonic() - self._asked_at < _SECONDS_TO_READ
        if answer and not (is_too_soon and button.underMouse()):
            answer[1]()

    def _way_to_stop_rolling(self, now: Reserves) -> _Answer | None:
        if now.state.revival:
            return "Leave them asleep", partial(self._play.do, berths.leave_asleep)
        if self._play.is_rolling_damage:
            return "Stop rolling", partial(self._play.set_rolling_damage, False)
        return None

    def _adjust(self, adjustment: Adjustment) -> None:
        self._session.do(stranded.adjust_roll(self._session.campaign, adjustment))

    def _question_of(self, now: Reserves) -> _Question | None:
        play, efforts = self._play, now.state.efforts
        if revival := now.state.revival:
            lives, dies = (partial(play.settle_revival, each) for each in (True, False))
            return _Question(
                f"{clipped(revival.names[0], 24)} does not wake",
                "By the rules, a failed revival kills.",
                Tone.HARM,
                (("Spare them", lives), ("Let them die", dies)),
            )
        if now.due is Happening.RESCUE and efforts and efforts.call:
            home = clipped(place_name(self._session.atlas, efforts.call.to), 24)
            fuel, carry = (
                partial(play.do, partial(ways_out.be_rescued, is_carried=each))
                for each in (False, True)
            )
            return _Question(
                "Rescuers have come",
                f"From {home}. They can fill the tank, or carry the ship there.",
                Tone.ACCENT,
                (("Fill the tank", fuel), ("Carry the ship", carry)),
            )
        return self._question_of_running_out(now)

    def _question_of_running_out(self, now: Reserves) -> _Question | None:
        put_off = partial(self._play.do, stranded.put_it_off)
        allow = partial(self._play.do, stranded.let_it_happen)
        days = counted(now.rules.days_without_power, "day")
        if now.due is Happening.DRY:
            detail = f"Without the plant, the air and the low berths last {days}."
            answers = ("One more week", put_off), ("Let it run dry", allow)
            return _Question("The last of the fuel", detail, Tone.WARNING, answers)
        if now.due is Happening.NO_AIR:
            detail = f"Everyone awake takes {now.rules.damage_without_air} damage every minute."
            if dying := stranded.near_suffocation(now):
                detail += f" The next roll could kill {_names(dying)}."
            roll = partial(self._play.set_rolling_damage, True)
            answers = ("One more day", put_off), ("Roll the damage", roll)
            return _Question("The air is gone", detail, Tone.HARM, answers, ("Let them die", allow))
        if now.due is Happening.BERTHS_FAIL:
            asleep = _names(now.asleep)
            detail = f"After {days} without power. That kills {asleep}, unless they are woken."
            answers = ("One more week", put_off), ("Let them die", allow)
            return _Question("The low berths are failing", detail, Tone.HARM, answers)
        return None


def _names(people: list[Character]) -> str:
    return listed([clipped(one.name, 24) for one in people])
