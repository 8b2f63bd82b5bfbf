"""Fills the window with the campaign or the sectors that the command line names."""

from pathlib import Path

from misjump.atlas.atlas import Atlas
from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import FIRST_DAY
from misjump.campaign.demo import demo_in
from misjump.campaign.edits.sectors import open_sectors
from misjump.ui.session import Session
from misjump.ui.shell.window import MainWindow


def open_window(
    campaign: Path | None, sectors: SectorSource | None, window: MainWindow | None = None
) -> MainWindow:
    """Sectors alone get the demo's crew, so that looking at them never alters a real campaign."""
    layer = Layer(sectors) if sectors else None
    demo = demo_in(layer) if layer and not campaign else None
    session = Session(Atlas())
    window = window or MainWindow()
    window.fill(session)
    if layer:
        window.sectors.reuse(layer)
    if not window.campaigns.start(campaign, demo):
        window.screens.show_welcome(has_campaign=False)
    window.show()
    if layer and demo and demo.date.year != FIRST_DAY.year:
        rules = session.rules.name
        session.announced.emit(f"To suit these sectors, it is {demo.date.year}; rules: {rules}.")
    if layer and campaign and layer.source not in session.campaign.sectors:
        session.do(open_sectors(session.campaign, layer.source))
        window.sectors.offer_era(layer.listing.milieu)
    return window
