"""Starts Qt and opens the main window."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from misjump import __version__
from misjump.atlas.atlas import Atlas
from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import FIRST_DAY
from misjump.campaign.demo import demo_in
from misjump.campaign.edits.sectors import open_sectors
from misjump.errors import BadInputError
from misjump.ui.kit.labels import message_box
from misjump.ui.kit.theme import theme
from misjump.ui.session import Session
from misjump.ui.shell.crash import install_crash_handler
from misjump.ui.shell.window import MainWindow


def run_window(campaign: Path | None, sectors: Path | None, milieu: str | None) -> int:
    application = QApplication(["misjump"])
    application.setApplicationName("Misjump")
    application.setApplicationVersion(__version__)
    theme().load()
    # Qt's loop never hands control back to Python, so Ctrl+C would otherwise be ignored.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    source = SectorSource(sectors.absolute(), milieu) if sectors else None
    try:
        window = open_window(campaign, source)
    except BadInputError as error:
        if not _has_terminal():
            message_box(None, "Misjump cannot open that", str(error)).exec()
        raise
    install_crash_handler(window, window.campaigns.rescue)
    gc.freeze()
    gc.enable()
    return application.exec()


def _has_terminal() -> bool:
    """Started from an icon, a message on standard error would reach nobody."""
    is_desktop_build = hasattr(sys, "frozen")
    return sys.stderr is not None and (sys.stderr.isatty() or not is_desktop_build)


def open_window(campaign: Path | None, sectors: SectorSource | None) -> MainWindow:
    """Sectors alone get the demo's crew, so that looking at them never alters a real campaign."""
    layer = Layer(sectors) if sectors else None
    demo = demo_in(layer) if layer and not campaign else None
    session = Session(Atlas())
    window = MainWindow(session)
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
