"""The rows of the import preview, which the referee may correct before they are taken."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from misjump.campaign.campaign import Campaign
from misjump.campaign.sheets.intake import Destination, known_ship
from misjump.campaign.sheets.sheet import BadLine, Recruit, Sheet, recruit
from misjump.campaign.sheets.ship_sheet import ShipSheet, built
from misjump.campaign.sheets.sources import NOT_IMPORTED, Holds, Source
from misjump.errors import BadInputError
from misjump.rules.ship import Ship


@dataclass(eq=False)
class Entry:
    source: Source
    is_wanted: bool = field(default=True, kw_only=True)
    as_read: object = field(default=None, kw_only=True)
    """Before any correction, to know it again when the text is read afresh."""


@dataclass(eq=False)
class PersonEntry(Entry):
    sheet: Sheet
    fault: str = ""
    """Why a correction that is being typed cannot be taken."""

    def recruit(self, campaign: Campaign) -> Recruit:
        return recruit(campaign, self.sheet)


@dataclass(eq=False)
class ShipEntry(Entry):
    sheet: ShipSheet
    to: Destination

    def known(self, campaign: Campaign) -> Ship | None:
        return known_ship(campaign, self.sheet.name, self.to)

    def built(self, campaign: Campaign) -> tuple[Ship, tuple[str, ...]]:
        return built(self.sheet, self.known(campaign))


@dataclass(eq=False)
class BadEntry(Entry):
    bad: BadLine


@dataclass(eq=False)
class SectorEntry(Entry):
    """It has a preview of its own, which opens afterwards."""


def entries_of(source: Source, destinations: Sequence[Destination]) -> Iterator[Entry]:
    """``destinations`` are those of its ships."""
    if source.holds is Holds.CAMPAIGN:
        yield BadEntry(source, BadLine(0, NOT_IMPORTED))
    elif source.holds is not Holds.SHEETS:
        yield SectorEntry(source, as_read=source.text)
    yield from (PersonEntry(source, sheet, as_read=sheet) for sheet in source.sheets)
    for sheet, to in zip(source.ships, destinations, strict=True):
        try:
            built(sheet)
        except BadInputError as error:
            yield BadEntry(source, BadLine(0, f"{sheet.name}: {error}"))
        else:
            yield ShipEntry(source, sheet, to, as_read=sheet)
    yield from (BadEntry(source, bad, as_read=bad) for bad in source.bad_lines)


def corrected(sheet: Sheet, more: Sheet) -> Sheet:
    """With what a mended line of their sheet adds."""
    return replace(
        sheet, scores={**sheet.scores, **more.scores}, skills=(*sheet.skills, *more.skills)
    )
