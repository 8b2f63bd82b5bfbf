"""The rows of the import preview, which the referee may correct before they are taken."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.crew import namesake
from misjump.campaign.edits.encounters import free_encounter_name
from misjump.campaign.sheets.changes import character_changes, ship_changes
from misjump.campaign.sheets.intake import Destination, ToCrew, known_ship, usual_destination
from misjump.campaign.sheets.sheet import BadLine, Recruit, Sheet, recruit
from misjump.campaign.sheets.ship_sheet import ShipSheet, built
from misjump.campaign.sheets.skills import best_of
from misjump.campaign.sheets.sources import NOT_IMPORTED, Holds, Source
from misjump.errors import BadInputError
from misjump.rules.ship import Ship
from misjump.ui.session import PlaceName, Session


@dataclass(eq=False)
class Entry:
    source: Source
    is_wanted: bool = field(default=True, kw_only=True)
    as_read: object = field(default=None, kw_only=True)
    """Before any correction, to know it again when the text is read afresh."""

    def notes(self, campaign: Campaign) -> tuple[str, ...]:
        """What was assumed or left out."""
        return ()

    def changes_nothing(self, campaign: Campaign) -> bool:
        return False


@dataclass(eq=False)
class PersonEntry(Entry):
    sheet: Sheet
    fault: str = ""
    """Why a correction that is being typed cannot be taken."""

    def recruit(self, campaign: Campaign) -> Recruit:
        return recruit(campaign, self.sheet)

    def notes(self, campaign: Campaign) -> tuple[str, ...]:
        return self.recruit(campaign).notes

    def changes(self, campaign: Campaign) -> list[str] | None:
        """None for someone new."""
        old = namesake(campaign, self.sheet.name)
        return character_changes(old, self.recruit(campaign).character) if old else None

    def changes_nothing(self, campaign: Campaign) -> bool:
        return not self.fault and self.changes(campaign) == []


@dataclass(eq=False)
class ShipEntry(Entry):
    sheet: ShipSheet
    to: Destination

    def known(self, campaign: Campaign) -> Ship | None:
        return known_ship(campaign, self.sheet.name, self.to)

    def built(self, campaign: Campaign) -> tuple[Ship, tuple[str, ...]]:
        return built(self.sheet, self.known(campaign))

    def notes(self, campaign: Campaign) -> tuple[str, ...]:
        return self.built(campaign)[1]

    def changes(self, campaign: Campaign) -> list[str] | None:
        """None for a new ship."""
        old = self.known(campaign)
        return ship_changes(old, self.built(campaign)[0]) if old else None

    def changes_nothing(self, campaign: Campaign) -> bool:
        boards = self.to is ToCrew.BOARDED and self.known(campaign) is not campaign.ship
        return not boards and self.changes(campaign) == []


@dataclass(eq=False)
class BadEntry(Entry):
    bad: BadLine


@dataclass(eq=False)
class SectorEntry(Entry):
    """It has a preview of its own, which opens afterwards."""


def entries_of(source: Source, session: Session, *, may_board: bool) -> Iterator[Entry]:
    """With ``may_board``, a crew that has no ship boards its first."""
    if source.holds is Holds.CAMPAIGN:
        yield BadEntry(source, BadLine(0, NOT_IMPORTED))
    elif source.holds is not Holds.SHEETS:
        yield SectorEntry(source, as_read=source.text)
    yield from (PersonEntry(source, sheet, as_read=sheet) for sheet in source.sheets)
    for place, sheet in enumerate(source.ships):
        to = _destination(session, sheet.name, may_board and not place)
        try:
            built(sheet)
        except BadInputError as error:
            yield BadEntry(source, BadLine(0, f"{sheet.name}: {error}"))
        else:
            yield ShipEntry(source, sheet, to, as_read=sheet)
    yield from (BadEntry(source, bad, as_read=bad) for bad in source.bad_lines)


def _destination(session: Session, name: str, may_board: bool) -> Destination:
    """A ship that arrives in the Battle place is an enemy, unless she is known."""
    campaign = session.campaign
    to = usual_destination(campaign, name)
    if known := known_ship(campaign, name, to):
        return ToCrew.BOARDED if known is campaign.ship else to
    if session.place is PlaceName.BATTLE:
        return free_encounter_name(campaign, name)
    return ToCrew.BOARDED if may_board and not campaign.ship else to


def corrected(sheet: Sheet, more: Sheet) -> Sheet:
    """With what a mended line of their sheet adds."""
    return replace(
        sheet, scores={**sheet.scores, **more.scores}, skills=best_of([*sheet.skills, *more.skills])
    )
