"""How the crew's ship stands: its fuel, maintenance, damage and wounded, and the other ships."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.campaign.edits import healing, refuelling, upkeep
from misjump.campaign.edits.jump_out import crew_under_fire, ship_under_fire
from misjump.campaign.plotting import lacks_fuel_to_jump, maintenance_due, months_overdue
from misjump.campaign.reserves import FULL_GAUGE, Reserves
from misjump.errors import refusal
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.calendar import WEEK
from misjump.rules.combat.board import ship_at_rest
from misjump.rules.combat.recovery import repair_jobs
from misjump.rules.ship import Ship
from misjump.rules.words import sentence
from misjump.ui.kit.board.figures import FigureStrip
from misjump.ui.kit.buttons import Button, Kind, icon_button
from misjump.ui.kit.controls import pop_up_under, popup_menu, row, scrolling
from misjump.ui.kit.gauges import Gauge, fuel_parts, time_tone
from misjump.ui.kit.labels import Hint, OneLine, menu_text, tooltip
from misjump.ui.kit.theme import GAP, MARGIN, Size, Tone
from misjump.ui.kit.tokens import faces_of
from misjump.ui.session import Session
from misjump.ui.ship import wording
from misjump.ui.ship.actions import ShipActions
from misjump.ui.ship.status_cards import OtherShips, StatusCard, Wounded

_Step = tuple[str, Callable[[], object]]


class StatusPanel(QWidget):
    def __init__(self, session: Session, do: ShipActions) -> None:
        super().__init__()
        self._session = session
        self._do = do
        self._rules = load_combat_rules()
        self._shown: tuple[object, ...] = ()
        self._steps: list[_Step] = []
        self.name = OneLine(size=Size.TITLE, bold=True)
        self.about = Hint()
        self.edit = icon_button("pencil", "Edit the ship", do.edit)
        self.more = icon_button("more", "More about ships", self._open_menu)
        self._tank, self._days = Gauge("Fuel"), Gauge("Time until maintenance")
        self.figures, self._patients = FigureStrip(), Wounded()
        self.fuel = StatusCard("fuel", self._tank, "Refuel…", lambda: do.ask_fuel(self.fuel.button))
        self._weeks = Gauge("Power")
        berths = partial(session.command_wanted.emit, "stranded.open")
        self.power = StatusCard("hourglass", self._weeks, "Manage…", berths)
        self.maintenance = StatusCard("clock", self._days, "Maintain", do.maintain)
        self.damage = StatusCard("wrench", self.figures, "Repair…", do.repair)
        self.wounded = StatusCard("heart", self._patients, "Heal…", do.heal)
        self.others = OtherShips(do)
        self.next_step = Button("", self._take_step, kind=Kind.PRIMARY)
        self._lay_out()

    def refresh(self) -> None:
        session, campaign = self._session, self._session.campaign
        ship = campaign.ship and ship_under_fire(campaign, campaign.ship)
        state = campaign.ships, ship, campaign.date, crew_under_fire(campaign), campaign.transit
        upkept = campaign.survival, campaign.counts_fuel_and_flights
        context = campaign.battle is None, campaign.plans.fuel, session.rules, id(session.atlas)
        if ship is None or (state, upkept, context) == self._shown:
            return
        self._shown = state, upkept, context
        self.name.setText(ship.name)
        self.name.setToolTip(tooltip(ship.name))
        where = sentence(wording.whereabouts(campaign, session.atlas, ship, in_full=True))
        if ship.position is None and not campaign.transit:
            where += ". Right-click a hex to put it there."
        self.about.setText(f"{wording.figures(ship)}\n{where}")
        shows = self._show_damage, self._show_fuel, self._show_maintenance
        shown = self._show_wounded(), *(show(ship) for show in shows)
        self._steps = [step for step in shown if step]
        self.next_step.setVisible(bool(self._steps))
        self.next_step.setText(self._steps[0][0] if self._steps else "")
        self._show_power(Reserves(campaign, ship))
        self.others.show_ships(campaign, session.atlas)

    def offer_ships(self) -> None:
        menu, campaign = popup_menu(self), self._session.campaign
        for ship in campaign.ships:
            if ship.name != campaign.aboard:
                menu.addAction(menu_text(f"Board {ship.name}"), partial(self._do.board, ship))
        pop_up_under(menu, self.name)

    def _lay_out(self) -> None:
        sheet = QWidget()
        cards = QVBoxLayout(sheet)
        cards.setContentsMargins(MARGIN, 8, MARGIN, 0)
        cards.setSpacing(GAP)
        cards.addLayout(row(self.name, self.edit, self.more, stretch=self.name, gap=0))
        cards.addSpacing(-GAP)
        cards.addWidget(self.about)
        cards.addSpacing(4)
        upkeep_cards = self.fuel, self.power, self.maintenance
        for card in (*upkeep_cards, self.damage, self.wounded, self.others):
            cards.addWidget(card)
        cards.addStretch()
        foot = row(self.next_step)
        foot.setContentsMargins(MARGIN, 0, MARGIN, 0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 10)
        layout.addWidget(scrolling(sheet), stretch=1)
        layout.addLayout(foot)

    def _show_wounded(self) -> _Step | None:
        """Like the others, it gives the next step that it calls for, if it calls for one."""
        campaign = self._session.campaign
        hurt = [one for one in crew_under_fire(campaign) if one.wounds and not one.is_dead]
        can_heal = bool(healing.patients(self._rules, campaign)) and not campaign.battle
        self.wounded.setVisible(bool(hurt))
        self.wounded.show_state(f"{len(hurt)} wounded", "", Tone.HARM, can_heal)
        self._patients.show_people(hurt, faces_of(campaign.crew))
        return ("Heal the crew…", self._do.heal) if can_heal else None

    def _show_damage(self, ship: Ship) -> _Step | None:
        report = wording.damage_report(ship)
        can_repair = bool(repair_jobs(self._rules, ship)) and not self._session.campaign.battle
        headline, tone = ("Damaged", Tone.HARM) if report else ("No damage", Tone.PLAIN)
        if ship.is_wreck:
            headline, report = "A wreck", f"{wording.WRECK}\n{report}"
        for card in (self.fuel, self.power, self.maintenance):
            card.setVisible(not ship.is_wreck)
        self.damage.show_state(headline, report, tone, can_repair)
        self.figures.show_ship(ship_at_rest(self._rules, ship))
        return ("Repair the ship…", self._do.repair) if can_repair else None

    def _show_fuel(self, ship: Ship) -> _Step | None:
        campaign, rules = self._session.campaign, self._session.rules
        is_low = lacks_fuel_to_jump(ship, rules)
        can_refuel = not refusal(lambda: refuelling.check_refuelling(campaign))
        can_refine = not refusal(lambda: upkeep.refining_time(campaign))
        level, tone = wording.fuel_level(ship), Tone.WARNING if is_low else Tone.PLAIN
        self.fuel.button.setText("Refuel…" if can_refuel else "Refine…")
        self.fuel.show_state(
            level, wording.fuel_report(ship, rules), tone, can_refuel or can_refine
        )
        self._tank.show_parts(fuel_parts(ship, is_low), level)
        return ("Refuel…", partial(self._do.ask_fuel, self.next_step)) if can_refuel else None

    def _show_power(self, now: Reserves) -> None:
        campaign, left = now.campaign, now.power_left()
        headline, detail = wording.power_report(now)
        tone = Tone.PLAIN if now.is_berthed or left >= 2 * WEEK else time_tone(left)
        can_manage = now.ship.position is not None and not (campaign.transit or campaign.battle)
        self.power.show_state(headline, detail, tone, can_manage)
        gauge_tone = Tone.ACCENT if tone is Tone.PLAIN else tone
        self._weeks.show_parts([(min(1, left / FULL_GAUGE), gauge_tone)], headline)

    def _show_maintenance(self, ship: Ship) -> _Step | None:
        campaign, rules = self._session.campaign, self._session.rules
        headline, detail = wording.maintenance_report(ship, campaign.date, rules)
        due, is_late = maintenance_due(ship, rules), months_overdue(ship, campaign.date, rules) > 0
        can_maintain = not refusal(lambda: upkeep.check_maintenance(campaign))
        tone = Tone.WARNING if is_late else Tone.PLAIN
        self.maintenance.show_state(headline, detail, tone, can_maintain)
        left = due.days_since(campaign.date) / rules.days_between_maintenance if due else 0
        self._days.setVisible(due is not None)
        self._days.show_parts([(min(1, left), Tone.GOOD)], detail)
        return ("Maintain the ship", self._do.maintain) if is_late and can_maintain else None

    def _take_step(self) -> None:
        _, run = self._steps[0]
        run()

    def _open_menu(self) -> None:
        menu, do = popup_menu(self), self._do
        menu.addAction("Set position, date and fuel…", do.catch_up)
        menu.addAction("Add a ship…", do.add)
        menu.addSeparator()
        menu.addAction(
            menu_text(f"Remove {self._session.campaign.aboard}"), partial(do.remove, None)
        )
        pop_up_under(menu, self.more)
