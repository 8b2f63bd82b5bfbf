"""A voyage's stops in order, each with the leg that ends there and the fuel taken on."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import describe_place, place_name
from misjump.atlas.world import Zone
from misjump.prep.itinerary import FuelStop, Leg, Voyage
from misjump.rules.fuel import SecretFuel
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import risk
from misjump.rules.words import counted, percent, sentence
from misjump.ui.kit.columns import set_columns
from misjump.ui.kit.labels import tooltip


class LegList(QTreeWidget):
    chosen = Signal(object)
    """With the Hex of the stop that the referee went to."""

    def __init__(self) -> None:
        super().__init__()
        self._stops: list[Hex] = []
        self.setAccessibleName("The voyage's legs")
        self.setHeaderLabels(["Stop", "pc", "Date", "Risk"])
        self.header().setMinimumSectionSize(16)
        set_columns(self, ("pc", "888-8888", "0.88%"), padding=8)
        self.currentItemChanged.connect(self._choose)

    def show_voyage(self, atlas: Atlas, voyage: Voyage | None) -> None:
        self._stops = []
        self.clear()
        if voyage is None:
            return
        start = voyage.stops[0]
        self._add(start, [place_name(atlas, start), "", str(voyage.starts)], "The start")
        for number, leg in enumerate(voyage.legs, start=1):
            if stop := leg.fuel_stop:
                tip = f"Takes on {counted(stop.tons, 'ton')} of {stop.supply.words}"
                line = self._add(leg.plan.origin, [f"    + {_fuel_words(stop)}"], tip)
                line.setFirstColumnSpanned(True)
                font = line.font(0)
                font.setItalic(True)
                line.setFont(0, font)
            end = leg.plan.destination
            figures = [str(leg.plan.parsecs), str(leg.arrives), percent(risk(leg.odds))]
            self._add(end, [f"{number}  {_stop_words(atlas, end)}", *figures], _details(atlas, leg))

    def _add(self, stop: Hex, cells: list[str], tip: str) -> QTreeWidgetItem:
        line = QTreeWidgetItem(self, cells)
        for column in range(len(cells)):
            line.setToolTip(column, tooltip(tip))
        self._stops.append(stop)
        return line

    def _choose(self, line: QTreeWidgetItem | None) -> None:
        if line and self._stops:
            self.chosen.emit(self._stops[self.indexOfTopLevelItem(line)])


def _stop_words(atlas: Atlas, hex_: Hex) -> str:
    """The warning comes first, since a long name is cut short."""
    world, name = atlas.world_at(hex_), place_name(atlas, hex_)
    return f"RED {name}" if world and world.zone is Zone.RED else name


def _fuel_words(stop: FuelStop) -> str:
    supply = stop.supply
    kind = f"from the {supply.kind}" if isinstance(supply, SecretFuel) else supply
    return f"{stop.tons:g} t {kind}, {f'Cr{stop.cost:,}' if stop.cost else 'free'}"


def _details(atlas: Atlas, leg: Leg) -> str:
    lines = [
        sentence(describe_place(atlas, leg.plan.destination)),
        f"Leaves {leg.departs}, arrives {leg.arrives}",
        *(
            f"{sentence(end.words)}: {percent(chance)}"
            for end, chance in leg.odds.items()
            if chance
        ),
    ]
    return "\n".join(lines)
