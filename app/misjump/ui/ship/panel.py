"""The Ship panel: the ship that the crew is aboard, the date, and the campaign's other ships."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QVBoxLayout, QWidget

from misjump.rules.calendar import DAY, HOUR, WEEK
from misjump.rules.hexes import Hex
from misjump.rules.ship import Ship
from misjump.rules.words import sentence
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.commands import Command
from misjump.ui.kit.controls import row, scrolling
from misjump.ui.kit.labels import Hint, OneLine, Problem, Text, menu_text
from misjump.ui.session import Session
from misjump.ui.ship.actions import ShipActions
from misjump.ui.ship.telling import figures, whereabouts
from misjump.ui.ship.upkeep_box import REFUELLING, UpkeepBox

_SPANS = {"Hour": HOUR, "Day": DAY, "Week": WEEK}
_GROUP = 30


class ShipPanel(QWidget):
    def __init__(self, session: Session, rng: Random | None = None) -> None:
        super().__init__()
        self._session = session
        self._listed: tuple[Ship, ...] = ()
        self._shown: tuple[object, ...] = ()
        self.do = do = ShipActions(session, rng or Random(), self)
        self.name = OneLine(bold=True)
        self.figures = Hint()
        self.place = Text()
        self.upkeep = UpkeepBox(session, do)
        self.date = OneLine(bold=True)
        self.problem = Problem()
        self.fleet = QListWidget()
        self.fleet.setAccessibleName("The campaign's ships")
        self.fleet.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.fleet.setMinimumHeight(44)
        self.fleet.setSizeAdjustPolicy(QListWidget.SizeAdjustPolicy.AdjustToContents)
        self.buttons = {
            **{text: Button(f"+ {text}", partial(do.pass_time, _SPANS[text])) for text in _SPANS},
            "More": Button("More…", do.ask_time, "Pass any length of time"),
            "Set": Button("Set position, date and fuel…", do.catch_up),
            "Add": Button("Add…", do.edit, "Add a ship from a preset"),
            "Edit": Button("Edit…", partial(self._with_chosen, do.edit)),
            "Board": Button("Board", partial(self._with_chosen, do.board)),
            "Remove": Button("Remove", partial(self._with_chosen, do.remove)),
        }
        self._lay_out()
        do.refused.connect(self.problem.show_text)
        self.fleet.currentRowChanged.connect(self._follow_choice)
        self.fleet.activated.connect(self.buttons["Edit"].click)
        session.campaign_changed.connect(self._follow_campaign)
        session.atlas_changed.connect(self._refresh)
        self._refresh()

    def commands(self) -> list[Command]:
        """Chores stay enabled when they cannot be done, so that their keys can say why."""
        do, has_ship = self.do, self._has_ship
        chore = partial(Command, menu="Campaign", group=_GROUP, enabled=has_ship)
        fuel = partial(chore, menu="Campaign/Re&fuel")
        time = partial(Command, menu="Campaign", group=_GROUP + 1)
        fleet = partial(chore, menu="Campaign/S&hips", group=_GROUP + 1)
        return [
            chore(
                "ship.go",
                text="&Go to the ship",
                run=do.go_to_ship,
                keys=("Ctrl+0",),
                enabled=do.can_go_to_ship,
            ),
            fuel("ship.refuel", text="Refuel the &best way", run=do.refuel, keys=("Ctrl+Shift+T",)),
            *(
                fuel(f"ship.refuel.{source}", text=text, run=partial(do.refuel, source))
                for source, text in REFUELLING.items()
            ),
            fuel("ship.ask_fuel", text="Refuel…", run=do.refuel),
            chore("ship.refine", text="Refine the fuel", run=do.refine),
            chore("ship.maintain", text="&Maintain the ship", run=do.maintain),
            time("time.ask", text="Pass &time…", run=do.ask_time, keys=("Ctrl+T",)),
            time("ship.set", text="Set position, date and fuel…", run=do.catch_up),
            fleet("ship.add", text="&Add a ship…", run=do.edit, enabled=None),
            *(
                fleet(
                    f"ship.{verb.lower()}",
                    text=partial(self._naming_chosen, text),
                    run=self.buttons[verb].click,
                    enabled=self.buttons[verb].isEnabled,
                )
                for verb, text in (
                    ("Edit", "&Edit {}…"),
                    ("Board", "&Board {}"),
                    ("Remove", "&Remove {}"),
                )
            ),
        ]

    def hex_commands(self, hex_: Hex) -> list[tuple[str, Callable[[], object]]]:
        if not self._has_ship():
            return []
        return [("Put the ship here", partial(self.do.move, hex_))]

    def _lay_out(self) -> None:
        inside = QWidget()
        layout = QVBoxLayout(inside)
        layout.setContentsMargins(6, 6, 6, 6)
        layout.setSpacing(4)
        for widget in (self.name, self.figures, self.place, self.upkeep):
            layout.addWidget(widget)
        layout.addSpacing(6)
        layout.addWidget(self.date)
        for each in self.buttons.values():
            each.setMinimumWidth(48)
        layout.addLayout(row(*(self.buttons[name] for name in (*_SPANS, "More"))))
        layout.addWidget(self.buttons["Set"])
        layout.addSpacing(6)
        layout.addWidget(OneLine("Ships", bold=True))
        layout.addWidget(self.fleet, stretch=1)
        layout.addLayout(row(*(self.buttons[name] for name in ("Add", "Edit", "Board", "Remove"))))
        layout.addWidget(self.problem)
        self.setLayout(row(scrolling(inside)))

    def _has_ship(self) -> bool:
        return self._session.campaign.ship is not None

    def _chosen(self) -> Ship | None:
        index = self.fleet.currentRow()
        return self._listed[index] if 0 <= index < len(self._listed) else None

    def _with_chosen(self, act: Callable[[Ship], None]) -> None:
        if ship := self._chosen():
            act(ship)

    def _naming_chosen(self, text: str) -> str:
        ship = self._chosen()
        return text.format(menu_text(ship.name) if ship else "the ship")

    def _concerns(self) -> tuple[object, ...]:
        campaign = self._session.campaign
        return campaign.ships, campaign.aboard, campaign.date, campaign.transit, self._session.rules

    def _follow_campaign(self) -> None:
        if self._concerns() != self._shown:
            self._refresh()

    def _refresh(self) -> None:
        self._shown = self._concerns()
        campaign, atlas = self._session.campaign, self._session.atlas
        ship = campaign.ship
        self.problem.show_text("")
        self.date.setText(f"{campaign.date.with_time}, {campaign.date.weekday}")
        self.name.setText(ship.name if ship else "No ship")
        self.upkeep.setVisible(ship is not None)
        if ship:
            self.figures.setText(figures(ship))
            where = sentence(whereabouts(campaign, atlas, ship, in_full=True))
            if ship.position is None and not campaign.transit:
                where += ". Right-click a hex to put it there."
            self.place.show_text(where)
            self.upkeep.show_ship(ship)
        else:
            self.figures.setText("Choose Add… below, and start from a preset such as a far trader.")
            self.place.show_text("The crew is in jump." if campaign.transit else "")
        self._list_ships()

    def _list_ships(self) -> None:
        campaign, chosen = self._session.campaign, self._chosen()
        names = [ship.name for ship in campaign.ships]
        known = {ship.name for ship in self._listed}
        # A ship that has just been added or renamed is the one to work on next.
        fresh = [name for name in names if name not in known]
        wanted = fresh[0] if len(fresh) == 1 else chosen and chosen.name
        self._listed = campaign.ships
        with QSignalBlocker(self.fleet):
            self.fleet.clear()
            for index, ship in enumerate(campaign.ships):
                is_aboard = ship.name == campaign.aboard
                where = whereabouts(campaign, self._session.atlas, ship)
                self.fleet.addItem(f"{ship.name} · {'crew aboard' if is_aboard else where}")
                if ship.name == wanted or (is_aboard and wanted not in names):
                    self.fleet.setCurrentRow(index)
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        ship = self._chosen()
        self.buttons["Edit"].setEnabled(ship is not None)
        self.buttons["Remove"].setEnabled(ship is not None)
        self.buttons["Board"].setEnabled(bool(ship and ship.name != self._session.campaign.aboard))

    def _follow_choice(self) -> None:
        self._enable_buttons()
        self._session.commands_changed.emit()
