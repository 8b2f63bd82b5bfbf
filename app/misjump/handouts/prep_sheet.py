"""A voyage on paper, for the referee: its map, legs, odds, likely landings and worlds."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from misjump.atlas.allegiances import allegiance_name
from misjump.atlas.atlas import Atlas
from misjump.atlas.fuel import supply_words
from misjump.atlas.places import address, place_name
from misjump.campaign.log import Note
from misjump.handouts.maps.picture import painting_view
from misjump.handouts.output.paper import Block, Figure, Heading, Paragraph, Table, saving_paper
from misjump.prep.expedition import Expedition
from misjump.prep.itinerary import Leg, Voyage
from misjump.prep.landings import Finding, Forecast, forecasting_voyage
from misjump.prep.voyage_words import shortage_words
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import GETS_THERE, Outcome, risk
from misjump.rules.words import clipped, counted, percent, sentence, tons_words
from misjump.starmap import detail
from misjump.starmap.drawing import restoring
from misjump.starmap.overlays.landings import LandingsOverlay
from misjump.starmap.overlays.overlay import Overlay
from misjump.starmap.overlays.voyage import VoyageOverlay
from misjump.starmap.style import load_style
from misjump.starmap.viewport import Viewport

_MAP_HEIGHT = 430
_SHRINK = 0.75
"""A printer resolves smaller letters than a screen, so a map is drawn large and reduced."""
_DENSITY = 1.5
_LANDINGS_LISTED = 12
_FORECASTING = 0.3
"""Its share of the work."""
_WORLD_COLUMNS = ("World", "Hex", "UWP", "Gas giants", "Bases", "Zone", "Allegiance")


def saving_prep_sheet(
    path: Path, expedition: Expedition, voyage: Voyage, notes: Mapping[Hex, Note]
) -> Iterator[float]:
    """In short steps, each of which gives the share done. Only the last writes the file."""
    forecasting = forecasting_voyage(expedition, voyage)
    try:
        while True:
            yield next(forecasting) * _FORECASTING
    except StopIteration as finished:
        blocks = prep_sheet(expedition, voyage, notes, *finished.value)
    title = f"{_title(expedition.atlas, voyage)} · for the referee"
    for share in saving_paper(path, title, blocks):
        yield _FORECASTING + share * (1 - _FORECASTING)


def prep_sheet(
    expedition: Expedition,
    voyage: Voyage,
    notes: Mapping[Hex, Note],
    misdirected: Fraction,
    forecast: Forecast,
) -> list[Block]:
    """The last two are what ``forecasting_voyage`` finds."""
    atlas, stops = expedition.atlas, voyage.stops
    ends = _name(atlas, stops[0]), _name(atlas, stops[-1])
    route = VoyageOverlay(stops, voyage.fuel_stops, *ends, atlas=atlas)
    cost = f", with Cr{voyage.cost:,} of fuel" if voyage.cost else ""
    return [
        Heading(_title(atlas, voyage), level=1),
        Paragraph(f"{expedition.ship.name} · jump-{expedition.jump} · {expedition.rules.name}"),
        Paragraph(
            f"{counted(voyage.jumps, 'jump')}, {counted(voyage.parsecs, 'parsec')} and "
            f"{counted(voyage.days, 'day')}, from {voyage.starts} to {voyage.arrives}{cost}."
        ),
        Paragraph(_risk_words(voyage)),
        *map(Paragraph, filter(None, (_flight_words(expedition), shortage_words(atlas, voyage)))),
        _map(atlas, stops, [route]),
        Heading("Legs"),
        Table(
            ("Leg", "From", "To", "Parsecs", "Fuel taken first", "Departs", "Arrives", "Risk"),
            [_leg_row(atlas, number, leg) for number, leg in enumerate(voyage.legs, start=1)],
            numbers=(3, 7),
        ),
        Heading("Odds"),
        _odds(voyage),
        Heading("Worlds on the way"),
        *_worlds(atlas, "Remarks", {stop: _remarks(atlas, stop) for stop in stops}),
        *(
            Paragraph(f"{_name(atlas, stop)}{' (secret)' * note.is_secret}: {note.text}")
            for stop in dict.fromkeys(stops)
            if (note := notes.get(stop))
        ),
        *_landings(atlas, route, misdirected, forecast),
    ]


def _flight_words(expedition: Expedition) -> str:
    said = "Dates are from port to port, with the flights out and in and to any gas giant."
    return said if expedition.counts_flights else ""


def _title(atlas: Atlas, voyage: Voyage) -> str:
    return f"{_name(atlas, voyage.stops[0])} to {_name(atlas, voyage.stops[-1])}"


def _map(
    atlas: Atlas, hexes: Sequence[Hex], overlays: Sequence[Overlay], as_image: bool = False
) -> Figure:
    """Thousands of shaded hexes take too long to pack into a PDF, unless as an image."""

    def paint(painter: QPainter, width: int, height: int) -> Iterator[None]:
        frame = Viewport((0, 0), 1, int(width / _SHRINK), int(height / _SHRINK))
        view, style = frame.fitting(hexes, 50, detail.PROFILES), load_style("ink")
        with restoring(painter):
            painter.scale(_SHRINK, _SHRINK)
            if as_image:
                image = QImage(
                    QSize(view.width, view.height) * _DENSITY, QImage.Format.Format_RGB32
                )
                image.setDevicePixelRatio(_DENSITY)
                with QPainter(image) as inside:
                    yield from painting_view(inside, atlas, view, overlays, style)
                yield
                painter.drawImage(QRectF(0, 0, view.width, view.height), image)
            else:
                yield from painting_view(painter, atlas, view, overlays, style)
        painter.setPen(style.colours.line)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(QRectF(0.5, 0.5, width - 1, height - 1))

    return Figure(_MAP_HEIGHT, paint)


def _leg_row(atlas: Atlas, number: int, leg: Leg) -> tuple[str, ...]:
    plan, stop = leg.plan, leg.fuel_stop
    world = atlas.world_at(plan.origin)
    fuel = f"{tons_words(stop.tons)} of {supply_words(world, stop.supply)}" if stop else ""
    ends = _name(atlas, plan.origin), _name(atlas, plan.destination)
    dates = str(leg.departs), str(leg.arrives)
    return str(number), *ends, str(plan.parsecs), fuel, *dates, percent(risk(leg.odds))


def _odds(voyage: Voyage) -> Table:
    """Legs with the same odds share a row."""
    outcomes = [each for each in Outcome if any(leg.odds[each] for leg in voyage.legs)]
    alike: dict[tuple[Fraction, ...], list[str]] = {}
    for number, leg in enumerate(voyage.legs, start=1):
        alike.setdefault(tuple(leg.odds[each] for each in outcomes), []).append(str(number))
    return Table(
        ("Legs", *(sentence(each.words) for each in outcomes)),
        [(", ".join(legs), *map(percent, chances)) for chances, legs in alike.items()],
        numbers=range(1, len(outcomes) + 1),
    )


def _risk_words(voyage: Voyage) -> str:
    """With what the risk is made of, the likeliest first."""
    if not voyage.risk:
        return "Every leg is sure to get there."
    chances = {each: voyage.chance_of(each) for each in Outcome if each not in GETS_THERE}
    mishaps = sorted(filter(chances.get, chances), key=chances.__getitem__, reverse=True)
    parts = ", ".join(f"{percent(chances[each])} {each.words}" for each in mishaps)
    return f"The chance that some leg does not get there is {percent(voyage.risk)}: {parts}."


def _worlds(atlas: Atlas, heading: str, last_cells: Mapping[Hex, str]) -> Iterator[Block]:
    """A table, with each allegiance spelt out once beneath it. One that all share has no column."""
    rulers = {
        world.allegiance: allegiance_name(atlas.sector_at(world.hex), world.allegiance)
        for world in filter(None, map(atlas.world_at, last_cells))
    }
    is_shared = len(rulers) == 1
    kept = len(_WORLD_COLUMNS) - is_shared
    rows = [(*_world_row(atlas, hex_)[:kept], cell) for hex_, cell in last_cells.items()]
    yield Table((*_WORLD_COLUMNS[:kept], heading), rows, (kept,) if heading == "Chance" else ())
    key = [
        f"{'Allegiance of all' if is_shared else code}: {clipped(name, 80)}"
        for code, name in rulers.items()
        if name and (is_shared or name != code)
    ]
    if key:
        yield Paragraph(" · ".join(key), is_small=not is_shared)


def _name(atlas: Atlas, hex_: Hex) -> str:
    return clipped(place_name(atlas, hex_), 32)


def _world_row(atlas: Atlas, hex_: Hex) -> tuple[str, ...]:
    world, where = atlas.world_at(hex_), _short_address(atlas, hex_)
    if world is None:
        return "No system", where, "", "", "", "", ""
    giants = "?" if world.gas_giants is None else str(world.gas_giants)
    zone = sentence(world.zone or "")
    return clipped(world.name, 32), where, world.uwp, giants, world.bases, zone, world.allegiance


def _short_address(atlas: Atlas, hex_: Hex) -> str:
    sector = atlas.sector_at(hex_)
    short = sector.abbreviation if sector else ""
    return f"{short} {hex_.number}" if short else address(atlas, hex_)


def _remarks(atlas: Atlas, hex_: Hex) -> str:
    world = atlas.world_at(hex_)
    return " ".join(world.remarks) if world else ""


def _landings(
    atlas: Atlas, route: VoyageOverlay, chance: Fraction, forecast: Forecast
) -> Iterator[Block]:
    yield Heading("Likely landings", starts_page=bool(chance))
    if not chance:
        yield Paragraph("No leg of this voyage can be misdirected.")
        return
    yield Paragraph(
        f"The chance that the first thing to go wrong is a misdirected jump is {percent(chance)}. "
        "If it is, this is where the ship comes out."
    )
    chances = {landfall.hex: landfall.chance for landfall in forecast.landfalls}
    overlays = LandingsOverlay(chances), route
    yield _map(atlas, (*chances, *route.stops), overlays, as_image=True)
    findings = [finding for finding in Finding if finding in forecast.totals]
    yield Table(
        [sentence(finding) for finding in findings],
        [[percent(forecast.totals[finding]) for finding in findings]],
    )
    if likeliest := forecast.systems[:_LANDINGS_LISTED]:
        yield Heading("The likeliest systems")
        yield from _worlds(atlas, "Chance", {each.hex: percent(each.chance) for each in likeliest})
