"""A voyage on paper, for the referee: its map, legs, odds, likely landings and worlds."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from misjump.atlas.allegiances import allegiance_name
from misjump.atlas.atlas import Atlas
from misjump.atlas.places import address, place_name
from misjump.campaign.log import Note
from misjump.handouts.maps.picture import view_drawing
from misjump.handouts.output.paper import Block, Figure, Heading, Paragraph, Table, save_paper
from misjump.prep.expedition import Expedition
from misjump.prep.itinerary import Leg, Voyage
from misjump.prep.landings import Finding
from misjump.prep.voyage_landings import voyage_forecast
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome, risk
from misjump.rules.words import counted, percent, sentence
from misjump.starmap import detail
from misjump.starmap.overlays.landings import LandingsOverlay
from misjump.starmap.overlays.overlay import Overlay
from misjump.starmap.overlays.voyage import VoyageOverlay
from misjump.starmap.style import load_style
from misjump.starmap.viewport import Viewport

_MAP_HEIGHT = 430
_SHRINK = 0.75
"""A printer resolves smaller letters than a screen, so a map is drawn large and reduced."""
_LANDINGS_LISTED = 12
_WORLD_COLUMNS = ("World", "Hex", "UWP", "Gas giants", "Bases", "Zone", "Allegiance")


def save_prep_sheet(
    path: Path,
    expedition: Expedition,
    voyage: Voyage,
    notes: Mapping[Hex, Note],
    progress: Callable[[float], object] = lambda _: None,
) -> None:
    """``progress`` hears the share done, from 0 to 1, and may raise to save nothing."""
    title = f"{_title(expedition.atlas, voyage)} · for the referee"
    # Forecasting the legs takes about as long as printing them.
    blocks = prep_sheet(expedition, voyage, notes, lambda legs: progress(legs / voyage.jumps / 2))
    save_paper(path, title, blocks, progress=lambda share: progress((1 + share) / 2))


def prep_sheet(
    expedition: Expedition,
    voyage: Voyage,
    notes: Mapping[Hex, Note],
    progress: Callable[[int], object] = lambda _: None,
) -> list[Block]:
    atlas, stops = expedition.atlas, voyage.stops
    ends = place_name(atlas, stops[0]), place_name(atlas, stops[-1])
    route = VoyageOverlay(stops, voyage.fuel_stops, *ends)
    cost = f", with Cr{voyage.cost:,} of fuel" if voyage.cost else ""
    return [
        Heading(_title(atlas, voyage), level=1),
        Paragraph(f"{expedition.ship.name} · jump-{expedition.jump} · {expedition.rules.name}"),
        Paragraph(
            f"{counted(voyage.jumps, 'jump')}, {counted(voyage.parsecs, 'parsec')} and "
            f"{counted(voyage.days, 'day')}, from {voyage.starts} to {voyage.arrives}{cost}. "
            f"The chance that some leg does not get there is {percent(voyage.risk)}."
        ),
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
        Table(
            (*_WORLD_COLUMNS, "Remarks"),
            [(*_world_row(atlas, stop), _remarks(atlas, stop)) for stop in dict.fromkeys(stops)],
        ),
        *(
            Paragraph(f"{place_name(atlas, stop)}{' (secret)' * note.is_secret}: {note.text}")
            for stop in dict.fromkeys(stops)
            if (note := notes.get(stop))
        ),
        *_landings(expedition, voyage, route, progress),
    ]


def _title(atlas: Atlas, voyage: Voyage) -> str:
    return f"{place_name(atlas, voyage.stops[0])} to {place_name(atlas, voyage.stops[-1])}"


def _map(atlas: Atlas, hexes: Sequence[Hex], overlays: Sequence[Overlay]) -> Figure:
    def paint(painter: QPainter, width: int, height: int) -> None:
        frame = Viewport((0, 0), 1, int(width / _SHRINK), int(height / _SHRINK))
        view, style = frame.fitting(hexes, 50, detail.PROFILES), load_style("ink")
        painter.save()
        painter.scale(_SHRINK, _SHRINK)
        view_drawing(atlas, view, overlays, style).paint(painter)
        painter.restore()
        painter.setPen(style.colours.line)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(QRectF(0.5, 0.5, width - 1, height - 1))

    return Figure(_MAP_HEIGHT, paint)


def _leg_row(atlas: Atlas, number: int, leg: Leg) -> tuple[str, ...]:
    plan, stop = leg.plan, leg.fuel_stop
    fuel = f"{counted(round(stop.tons, 1), 'ton')} of {stop.supply.words}" if stop else ""
    ends = place_name(atlas, plan.origin), place_name(atlas, plan.destination)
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


def _world_row(atlas: Atlas, hex_: Hex) -> tuple[str, ...]:
    world, where = atlas.world_at(hex_), _short_address(atlas, hex_)
    if world is None:
        return "No system", where, "", "", "", "", ""
    giants = "?" if world.gas_giants is None else str(world.gas_giants)
    ruler = allegiance_name(atlas.sector_at(hex_), world.allegiance)
    return world.name, where, world.uwp, giants, world.bases, sentence(world.zone or ""), ruler


def _short_address(atlas: Atlas, hex_: Hex) -> str:
    sector = atlas.sector_at(hex_)
    short = sector.abbreviation if sector else ""
    return f"{short} {hex_.number}" if short else address(atlas, hex_)


def _remarks(atlas: Atlas, hex_: Hex) -> str:
    world = atlas.world_at(hex_)
    return " ".join(world.remarks) if world else ""


def _landings(
    expedition: Expedition, voyage: Voyage, route: VoyageOverlay, progress: Callable[[int], object]
) -> Iterator[Block]:
    atlas = expedition.atlas
    chance, forecast = voyage_forecast(expedition, voyage, progress)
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
    yield _map(atlas, (*chances, *voyage.stops), overlays)
    findings = [finding for finding in Finding if finding in forecast.totals]
    yield Table(
        [sentence(finding) for finding in findings],
        [[percent(forecast.totals[finding]) for finding in findings]],
    )
    if likeliest := forecast.systems[:_LANDINGS_LISTED]:
        yield Heading("The likeliest systems")
        rows = [(*_world_row(atlas, each.hex), percent(each.chance)) for each in likeliest]
        yield Table((*_WORLD_COLUMNS, "Chance"), rows, numbers=(len(_WORLD_COLUMNS),))
