"""Setting a course for a jump under fire, with its odds in view."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.battle import answer_battle
from misjump.campaign.edits.jump_out import course_under_fire
from misjump.errors import BadInputError
from misjump.rules.combat import jump_outlook
from misjump.rules.combat.answers import PlotJump, SetLimit
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.jump_out import JumpOut
from misjump.rules.combat.play import apply
from misjump.rules.combat.state import Fight
from misjump.rules.hexes import Hex
from misjump.rules.words import clipped, counted, sentence, signed
from misjump.ui.battle.encounters.intent_fields import LimitFields
from misjump.ui.battle.jump_card import JumpOdds
from misjump.ui.kit.cards import Card
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.controls import form
from misjump.ui.kit.dialogs import Subtitle
from misjump.ui.kit.edit_dialog import EditDialog
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.kit.theme import Tone, theme
from misjump.ui.session import Session

_MOST_OFFERED = 6


class JumpDialog(EditDialog):
    def __init__(self, session: Session, battle: Battle, parent: QWidget) -> None:
        super().__init__(session, "Jump out", parent, "Set the stations to work")
        self._battle = battle
        here = session.campaign.ship_hex or Hex(0, 0)
        self.destination = PlaceField(session, lambda: here)
        self.destination.setAccessibleName("Destination")
        self.nearby = Chips()
        self.limit = LimitFields(battle.state.limit)
        self.odds, self.stations, self.trouble = JumpOdds(), Hint(), Text(tone=Tone.WARNING)
        self._outlook = Card(self.odds, self.stations, self.trouble)
        layout = form()
        layout.addRow("&To", self.destination)
        layout.addRow("", self.nearby)
        for field in self.limit.fields:
            layout.addRow(field.accessibleName(), field)
            field.valueChanged.connect(self._preview)
        hurry = signed(battle.rules.hurried_jump_dm)
        self.body.addWidget(
            Subtitle(f"At the end of each turn a station may roll, at {hurry} if it has to hurry.")
        )
        self.body.addLayout(layout)
        self.body.addWidget(self._outlook)
        self.body.addStretch()
        self.destination.place_chosen.connect(self._preview)
        self.destination.textEdited.connect(self._forget)
        self.destination.rejected.connect(self._refuse)
        worlds = self._within_reach(here)
        self.nearby.show_tags(
            [Tag(words, Tone.QUIET, partial(self._choose, at)) for at, words in worlds.items()]
        )
        last = battle.state.jump_out
        self._choose(last.jump.plan.destination if last else next(iter(worlds), None))
        self.destination.setMinimumWidth(width := theme().px(330))
        self.nearby.setMinimumHeight(self.nearby.heightForWidth(width))

    def edit(self) -> Edit:
        for field in self.limit.fields:
            field.interpretText()
        battle, plot = self._plot()
        return answer_battle(replace(self.session.campaign, battle=battle), plot)

    def _within_reach(self, here: Hex) -> dict[Hex, str]:
        ours, rules = self._battle.state.ours, self.session.rules
        worlds = filter(None, map(self.session.atlas.world_at, here.within(ours.ship.jump)))
        near = sorted((here.parsecs_to(world.hex), world.name, world.hex) for world in worlds)
        fuelled = [
            (at, f"{clipped(name, 18)} · {parsecs} pc")
            for parsecs, name, at in near
            if parsecs and rules.jump_fuel(ours.ship.tons, parsecs) <= ours.fuel
        ]
        return dict(fuelled[:_MOST_OFFERED])

    def _choose(self, destination: Hex | None) -> None:
        self.destination.set_place(destination)
        self.destination.selectAll()
        self._preview()

    def _plot(self) -> tuple[Battle, PlotJump]:
        session, battle, place = self.session, self._battle, self.destination.place()
        if place is None:
            raise BadInputError("name a world or a hex to jump to")
        if self.limit.limit() != battle.state.limit:
            battle = apply(battle, SetLimit(self.limit.limit()))
        return battle, course_under_fire(
            session.campaign, battle, session.atlas, session.rules, place
        )

    def _preview(self) -> None:
        try:
            fight = apply(*self._plot()).state
        except BadInputError as error:
            self._refuse(str(error))
            return
        assert fight.jump_out is not None
        self.problem.show_text("")
        self._outlook.show()
        self.odds.show_outlook(jump_outlook.outlook(fight, fight.jump_out))
        self.stations.show_text("\n".join(_station_lines(fight, fight.jump_out)))
        reason = jump_outlook.hindrance(fight, fight.jump_out, fight.jump_out.stations_left)
        self.trouble.show_text(reason and f"{sentence(reason)}.")

    def _forget(self) -> None:
        """The odds were those of the place that has been typed over."""
        self._outlook.hide()
        self.problem.show_text("")

    def _refuse(self, reason: str) -> None:
        self._outlook.hide()
        self.problem.show_text(f"{sentence(reason).removesuffix('.')}.")


def _station_lines(fight: Fight, out: JumpOut) -> list[str]:
    lines = []
    for station, due in out.dues().items():
        title = out.jump.rules.procedure.stations[station].title
        turns = counted(max(1, out.turns_until(due, fight.rules.minutes_per_turn)), "turn")
        if one := jump_outlook.operator(fight, out, station):
            name = clipped(one.name) + " (untrained)" * (not one.trained)
            lines.append(f"{title}: {name}, ready in {turns}")
    return lines
