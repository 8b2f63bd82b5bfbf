"""``misjump campaign import``: adds characters, ships and sectors to a campaign, and saves it."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import Loading, load_sources
from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.crew import namesake
from misjump.campaign.edits.sectors import open_sectors
from misjump.campaign.importing import Import
from misjump.campaign.sheets.changes import character_changes, ship_changes
from misjump.campaign.sheets.intake import (
    Delivery,
    Destination,
    ToCrew,
    known_ship,
    take_in,
    usual_destination,
)
from misjump.campaign.sheets.sheet import Sheet, recruit
from misjump.campaign.sheets.ship_sheet import ShipSheet, built
from misjump.campaign.sheets.sources import NOT_IMPORTED, Holds, Source, read_sources
from misjump.campaign.storage.file import naming_the_backup, open_file, save_file
from misjump.campaign.storage.text import CampaignWriter
from misjump.cli.reporting import print_json, print_warnings
from misjump.errors import BadInputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources", type=Path, nargs="+", metavar="SOURCE", help="a file of any kind that is known"
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--board", action="store_true", help="the crew boards the last ship")
    where.add_argument("--encounter", metavar="NAME", help="put the ships in this encounter")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    with naming_the_backup(args.file):
        campaign, file = open_file(args.file)
    job = _Run(campaign, ToCrew.BOARDED if args.board else args.encounter)
    for source in read_sources(args.sources):
        job.take(source)
    if not any(job.taken.values()):
        raise BadInputError("\n".join(job.warnings) or "there is nothing to import")
    saved = save_file(job.campaign, file, CampaignWriter())
    kept = [f"{args.file}: was saved. {saved.kept_news}"] if saved.kept_as else []
    warnings = [*file.warnings, *kept, *job.warnings]
    if args.json:
        updated = [{"name": name, "changes": changes} for name, changes in job.updated]
        print_json({**job.taken, "updated": updated, "warnings": warnings})
    else:
        for kind, names in job.taken.items():
            if names:
                print(f"{kind.capitalize()}: {', '.join(names)}")
        for name, changes in job.updated:
            print(f"Updated {name}: {', '.join(changes) or 'no change'}")
        print_warnings(warnings)
    return 0


class _Run:
    """Whatever cannot be taken is a warning, and costs nothing else."""

    def __init__(self, campaign: Campaign, ships_to: Destination | None) -> None:
        self.campaign = campaign
        self._ships_to = ships_to
        self.taken: dict[str, list[str]] = {"crew": [], "ships": [], "sectors": []}
        self.updated: list[tuple[str, list[str]]] = []
        self.warnings: list[str] = []

    def take(self, source: Source) -> None:
        self.warnings += map(source.fault, source.bad_lines)
        self.warnings += (f"{source.name}: {note}" for note in source.notes)
        for sheet in source.sheets:
            self._take_character(source, sheet)
        for ship in source.ships:
            try:
                self._take_ship(source, ship)
            except BadInputError as error:
                self.warnings.append(f"{source.name}: {ship.name}: {error}")
        if source.holds is Holds.CAMPAIGN:
            self.warnings.append(f"{source.name}: {NOT_IMPORTED}")
        elif source.holds is Holds.SECTORS and source.path:
            try:
                self._take_sectors(SectorSource(source.path.absolute()))
            except BadInputError as error:
                self.warnings.append(str(error))

    def _take_character(self, source: Source, sheet: Sheet) -> None:
        character, _, notes = recruit(self.campaign, sheet)
        if old := namesake(self.campaign, sheet.name):
            self.updated.append((old.name, character_changes(old, character)))
        self.campaign = take_in(self.campaign, [sheet]).campaign
        self._record("crew", character.name, source, notes)

    def _take_ship(self, source: Source, sheet: ShipSheet) -> None:
        to = self._ships_to or usual_destination(self.campaign, sheet.name)
        old = known_ship(self.campaign, sheet.name, to)
        ship, notes = built(sheet, old)
        self.campaign = take_in(self.campaign, [], [Delivery(sheet, to)]).campaign
        if old:
            self.updated.append((old.name, ship_changes(old, ship)))
        self._record("ships", ship.name, source, notes)

    def _take_sectors(self, source: SectorSource) -> None:
        """Over the map, which a script must never lose by surprise."""
        held = [each for each in self.campaign.sectors if each.path == source.path]
        try:
            current = load_sources(self.campaign.sectors).atlas
        except BadInputError:
            current = Atlas()
        layer = Layer(held[0] if held else source)
        for _ in Loading([layer]).reading():
            pass
        if layer.failure:
            raise BadInputError(layer.failure)
        found = Import(layer, self.campaign, current)
        if not held:
            self.campaign = open_sectors(self.campaign, found.settled_source, adds=True).campaign
        self.taken["sectors"].append(found.atlas.title)
        self.warnings += layer.warnings

    def _record(self, kind: str, name: str, source: Source, notes: Sequence[str]) -> None:
        if name not in self.taken[kind]:
            self.taken[kind].append(name)
        self.warnings += (f"{source.name}: {name}: {note}" for note in notes)
