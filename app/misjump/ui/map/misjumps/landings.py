"""Where a misjump on one course would land: the totals, and the systems among them."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import address, describe_place, place_name
from misjump.prep.landings import Finding, Forecast, Landfall
from misjump.rules.hexes import Hex
from misjump.rules.words import counted, percent, sentence
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.controls import column, pop_up_under, popup_menu, row
from misjump.ui.kit.gauges import Gauge
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.theme import Size, Tone
from misjump.ui.map.row_list import Row, RowList

WARNINGS = {
    Finding.STRANDED: ("Stranded", Tone.HARM),
    Finding.RED_ZONE: ("Red zone", Tone.HARM),
    Finding.FOREIGN: ("Foreign", Tone.QUIET),
    Finding.UNCHARTED: ("Uncharted", Tone.WARNING),
}
"""The worst first."""
_TOTALS = (
    ("in a system", Tone.GOOD),
    ("in reach of fuel", Tone.WARNING),
    ("stranded", Tone.HARM),
)
_Order = Callable[[Atlas, Hex, Landfall], str | float]
_ORDERS: dict[str, _Order] = {
    "Likeliest first": lambda _atlas, _end, each: -float(each.chance),
    "Nearest first": lambda _atlas, end, each: each.hex.parsecs_to(end),
    "Worst first": lambda _atlas, _end, each: "".join(
        str(int(kind not in each.findings)) for kind in WARNINGS
    ),
    "By name": lambda atlas, _end, each: place_name(atlas, each.hex).casefold(),
}


class SystemList(RowList[Landfall]):
    def __init__(self) -> None:
        super().__init__("The systems where the ship could land")
        self.atlas, self.destination = Atlas(), Hex(0, 0)
        self.clicked.connect(self.open_chosen)

    def row_at(self, at: int) -> Row:
        atlas, each = self.atlas, self.rows[at]
        warnings = [warning for kind, warning in WARNINGS.items() if kind in each.findings]
        parsecs, world = each.hex.parsecs_to(self.destination), each.world
        tip = [sentence(describe_place(atlas, each.hex)), world.uwp if world else ""]
        return Row(
            world.name if world and world.name else "Unnamed system",
            percent(each.chance),
            f"{address(atlas, each.hex)} · {parsecs} pc off",
            *(warnings[0] if warnings else ("", Tone.QUIET)),
            "\n".join([*tip, *(words for words, _ in warnings)]),
        )


class LandingsView(QWidget):
    def __init__(self, fit: Callable[[], object]) -> None:
        super().__init__()
        self._shown: Forecast | None = None
        self.gauge = Gauge("Where a misdirected jump lands")
        self.totals = [OneLine(size=Size.HEADING, bold=True, tone=tone) for _, tone in _TOTALS]
        self._figures = [
            column(figure, OneLine(words, Size.CAPTION, tone=Tone.QUIET))
            for figure, (words, _) in zip(self.totals, _TOTALS, strict=True)
        ]
        self.warnings = Chips()
        self.count = OneLine(bold=True)
        self.order = Button(next(iter(_ORDERS)), self._offer_orders, "Sort", Kind.LINK, "down")
        self.fit = Button("Show all the landings on the map", fit, icon="locate")
        self.systems = SystemList()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setSpacing(6)
        layout.addWidget(self.gauge)
        layout.addLayout(row(*self._figures))
        layout.addWidget(self.warnings)
        layout.addSpacing(2)
        layout.addWidget(self.fit)
        layout.addLayout(row(self.count, self.order, stretch=self.count, gap=4))
        layout.addWidget(self.systems, stretch=1)

    def show_forecast(self, atlas: Atlas, found: Forecast, destination: Hex) -> None:
        if found is self._shown:
            return
        self._shown, self.systems.atlas, self.systems.destination = found, atlas, destination
        shares: list[Fraction] = list(found.endings)
        for figure, share in zip(self.totals, shares, strict=True):
            figure.setText(percent(share))
        self._figures[-1].setVisible(Finding.STRANDED in found.totals)
        parts = list(zip(shares, _TOTALS, strict=True))
        self.gauge.show_parts(
            [(float(share), tone) for share, (_, tone) in parts],
            ", ".join(f"{percent(share)} {words}" for share, (words, _) in parts),
        )
        self.warnings.show_tags(
            Tag(f"{words} {percent(found.totals[kind])}")
            for kind, (words, _) in WARNINGS.items()
            if kind is not Finding.STRANDED and found.totals[kind]
        )
        self.warnings.setVisible(bool(self.warnings.chips))
        self.count.setText(counted(len(found.systems), "system") if found.systems else "No systems")
        self.order.setVisible(len(found.systems) > 1)
        self.sort(self.order.text())

    def sort(self, order: str) -> None:
        self.order.setText(order)
        key = partial(_ORDERS[order], self.systems.atlas, self.systems.destination)
        self.systems.show_unchosen(sorted(self._shown.systems if self._shown else (), key=key))

    def _offer_orders(self) -> None:
        menu = popup_menu(self)
        for order in _ORDERS:
            action = menu.addAction(order, partial(self.sort, order))
            action.setCheckable(True)
            action.setChecked(order == self.order.text())
        pop_up_under(menu, self.order)
