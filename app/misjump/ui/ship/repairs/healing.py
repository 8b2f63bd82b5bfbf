"""The dialog for healing after a battle."""

from random import Random

from PySide6.QtWidgets import QWidget

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits import healing
from misjump.campaign.edits.healing import Treatment
from misjump.campaign.events import Remedy
from misjump.rules.calendar import HOUR
from misjump.rules.character import Character
from misjump.rules.combat import health
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.words import sentence, signed
from misjump.ui.kit.controls import Number, Picker
from misjump.ui.kit.tokens import face_of
from misjump.ui.session import Session
from misjump.ui.ship.repairs.cases import Case
from misjump.ui.ship.repairs.work import WorkDialog

_HOSPITAL_LEVELS = (1, 2, 3)
_TITLES = {Remedy.DECREE: "By decree"}


class HealingDialog(WorkDialog):
    def __init__(self, session: Session, rng: Random, parent: QWidget) -> None:
        all_well = "Nobody has a wound that can be healed"
        super().__init__(session, rng, parent, "Heal the crew", "Treat", all_well)
        self._groups: list[tuple[Character, ...]] = []
        self.cases.setAccessibleName("The wounded")
        self.remedy = Picker("Treatment", ((_TITLES.get(r, sentence(r)), r) for r in Remedy))
        if ill := healing.patients(self.rules, session.campaign):
            self.remedy.show_value(healing.usual_remedy(session.campaign, ill[0]))
        self.medic = Picker[Character]("Who gives it")
        self.days = Number("Days", 1, 365, 1)
        self.points = Number("Points restored", 0, 999)
        self.points.setSpecialValueText("All")
        self.choices.addRow("T&reatment", self.remedy)
        self.choices.addRow("&Who gives it", self.medic)
        self.choices.addRow("Da&ys", self.days)
        self.choices.addRow("&Points restored", self.points)
        self.cases.picked.connect(self._show_treatment)
        self.remedy.picked.connect(self._show_treatment)
        self.medic.picked.connect(self._show_treatment)
        self.days.valueChanged.connect(self.show_fuel_cost)

    def edit(self) -> Edit:
        for field in (self.days, self.points):
            field.interpretText()
        throws, takes_time = self.throws(), self.takes_time.isChecked()
        return healing.heal(
            self.session.campaign, self.rules, self._treatment(), throws, takes_time
        )

    def show_cases(self) -> None:
        ill = healing.patients(self.rules, self.session.campaign)
        self._groups = [(each,) for each in ill] + ([ill] if len(ill) > 1 else [])
        self.cases.show_cases([_case(self.session.campaign, group) for group in self._groups])
        self._offer_medics()
        self._show_treatment()

    def minutes(self) -> tuple[int, int]:
        minutes = healing.treatment_minutes(self.rules, self._treatment())
        return minutes, minutes

    def _treatment(self) -> Treatment:
        return Treatment(
            self.remedy.value(),
            self._groups[self.cases.place] if self._groups else (),
            self.medic.value(),
            self.days.value(),
            self.points.value() or None,
        )

    def _offer_medics(self) -> None:
        """The crew's best first. Whoever was picked stays so."""
        picked = self.medic.value().name if self.medic.count() else ""
        levels = [
            (healing.medic_level(self.rules, each), each)
            for each in self.session.campaign.crew
            if not (each.is_down or each.asleep_in)
        ]
        levels.sort(key=lambda pair: 1 if pair[0] is None else -pair[0])
        offered = [
            (f"{each.name} · {'untrained' if level is None else f'Medic-{level}'}", each)
            for level, each in levels
        ]
        offered += [(sentence(d.name), d) for d in map(healing.hospital_doctor, _HOSPITAL_LEVELS)]
        self.medic.offer(offered)
        self.medic.show_value(next((m for _, m in offered if m.name == picked), offered[0][1]))

    def _show_treatment(self) -> None:
        treatment = self._treatment()
        remedy, reason = treatment.remedy, healing.refusal(treatment)
        self.choices.setRowVisible(self.medic, remedy.needs_medic)
        self.choices.setRowVisible(self.days, remedy.is_daily)
        self.choices.setRowVisible(self.points, remedy is Remedy.DECREE)
        self.takes_time.setVisible(remedy is not Remedy.DECREE)
        self.problem.show_text(reason if self._groups else "")
        self.ok_button.setEnabled(not reason)
        odds = ""
        if remedy.is_checked and not reason:
            dms = healing.medic_dms(self.rules, remedy, self.medic.value(), treatment.patients[0])
            odds = f"\n{self.odds(dms)}"
        self.rule.setText(_rule(self.rules, remedy) + odds)
        dice = {} if reason else healing.healing_dice(self.rules, treatment)
        self.ask_for(dice, "One a day, or blank to roll" if remedy.is_daily else "Blank to roll")
        self.show_fuel_cost()


def _case(campaign: Campaign, group: tuple[Character, ...]) -> Case:
    if len(group) > 1:
        return Case("All the wounded", f"{len(group)} patients", "heart")
    (one,) = group
    states = {"unconscious": one.is_down, "serious": health.is_seriously_wounded(one)}
    state = next((state for state, holds in states.items() if holds), "")
    return Case(one.name, health.condition(one), face_of(campaign, one.name), state)


def _rule(rules: CombatRules, remedy: Remedy) -> str:
    table, late = rules.recovery, rules.first_aid_times(HOUR // rules.minutes_per_turn)
    serious = "The seriously wounded get only their END DM, which may make them worse."
    return {
        Remedy.FIRST_AID: f"Within an hour of the wound, and once: {late} × the Effect.",
        Remedy.SURGERY: f"In a sickbay or a hospital: {rules.first_aid_times(0)} × the Effect, "
        f"and a failure costs its Effect. On oneself, {signed(table.own_surgery_dm)}.",
        Remedy.CARE: f"In a sickbay or a hospital: {table.medical_care} + END DM + Medic, a day.",
        Remedy.REST: f"{table.resting} + END DM a day. {serious}",
        Remedy.WORK: f"{table.active} + END DM a day. {serious}",
        Remedy.DECREE: "No dice, and no time. The END lost to rads stays lost.",
    }[remedy]
