"""The dialog for lasting repairs."""

from random import Random

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from misjump.campaign.campaign import Edit
from misjump.campaign.edits import repairs
from misjump.campaign.edits.ships import ship_aboard
from misjump.rules.character import Character
from misjump.rules.checks import total_dm
from misjump.rules.combat.recovery import Job, repair_jobs
from misjump.rules.combat.ruleset import Layer
from misjump.rules.ship import Ship, System
from misjump.rules.words import counted
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import Picker
from misjump.ui.session import Session
from misjump.ui.ship.repairs.cases import Case
from misjump.ui.ship.repairs.work import WorkDialog

_DECREE = "Nobody: it just succeeds"


class RepairDialog(WorkDialog):
    def __init__(self, session: Session, rng: Random, parent: QWidget) -> None:
        name = session.campaign.aboard
        super().__init__(session, rng, parent, f"Repair {name}", "Repair", "No repairs are needed")
        self._jobs: list[Job] = []
        self._picked: list[Character | None] = []
        """The referee's last choice of worker, once there is one. Until then, the best works."""
        self.cases.setAccessibleName("Repairs that are needed")
        self.worker = Picker[Character | None]("Who makes the check")
        self.choices.addRow("&Checked by", self.worker)
        self.everything = Button(
            "Repair &everything",
            lambda: self.record(self._everything),
            "Every job in turn, with no checks, and with its time and cost rolled",
        )
        self.buttons.addButton(self.everything, QDialogButtonBox.ButtonRole.ActionRole)
        self.cases.picked.connect(self._show_job)
        self.worker.picked.connect(self._pick_worker)

    def edit(self) -> Edit:
        job, takes_time = self._jobs[self.cases.place], self.takes_time.isChecked()
        campaign, throws = self.session.campaign, self.throws()
        return repairs.repair(campaign, self.rules, job, self.worker.value(), throws, takes_time)

    def show_cases(self) -> None:
        ship = ship_aboard(self.session.campaign)
        jobs = repair_jobs(self.rules, ship)
        self._jobs = sorted(jobs, key=lambda job: not _stops_leak(ship, job))
        self.cases.show_cases([_case(ship, job) for job in self._jobs])
        self.everything.setVisible(bool(self._jobs))
        self._show_job()

    def minutes(self) -> tuple[int, int]:
        ship = ship_aboard(self.session.campaign)
        return repairs.repair_minutes(self.rules, ship, self._jobs[self.cases.place])

    def leak_advice(self) -> str:
        if ship_aboard(self.session.campaign).hits(System.FUEL):
            return "Mend the fuel tank first: it drains during every job until then."
        return "The tank has no hit to repair. Stop the leak in the ship's editor, under Damage."

    def _everything(self) -> Edit:
        campaign, takes_time = self.session.campaign, self.takes_time.isChecked()
        return repairs.repair_everything(campaign, self.rules, self.rng, takes_time)

    def _pick_worker(self) -> None:
        self._picked = [self.worker.value()]
        self._show_job()

    def _show_job(self) -> None:
        job = self._jobs[self.cases.place] if self._jobs else None
        ship = ship_aboard(self.session.campaign)
        workers = self._workers(job) if job and not repairs.needs_shipyard(ship, job) else []
        offered: list[tuple[str, Character | None]] = [*workers, (_DECREE, None)]
        self.worker.offer(offered)
        self.worker.show_value(self._picked[0] if self._picked else offered[0][1])
        self.choices.setRowVisible(self.worker, bool(workers))
        self.rule.setText(f"{job.work}.\nCost: {job.cost}." if job else "")
        is_checked = self.worker.value() is not None
        self.ask_for(repairs.repair_dice(self.rules, ship, job, is_checked) if job else {})
        self.show_fuel_cost()

    def _workers(self, job: Job) -> list[tuple[str, Character]]:
        """The best first."""
        able = [
            (repairs.repair_dms(self.rules, each, job), each)
            for each in self.session.campaign.crew
            if each.is_fit_for_duty
        ]
        able.sort(key=lambda pair: -total_dm(pair[0]))
        return [(f"{each.name} · {self.odds(dms)}", each) for dms, each in able]


def _stops_leak(ship: Ship, job: Job) -> bool:
    return job.part == System.FUEL and bool(ship.damage.fuel_leak)


def _case(ship: Ship, job: Job) -> Case:
    if _stops_leak(ship, job):
        return Case(job.title, _extent(ship, job), "fuel", "leaking")
    return Case(job.title, _extent(ship, job), "wrench")


def _extent(ship: Ship, job: Job) -> str:
    damage = ship.damage
    lost: dict[str, int] = {
        Layer.HULL: damage.hull,
        Layer.ARMOUR: damage.armour,
        Layer.STRUCTURE: damage.structure,
    }
    if job.part in lost:
        return f"{lost[job.part]} lost"
    return counted(ship.hits(job.part), "hit") if ship.hits(job.part) else "half a hit"
