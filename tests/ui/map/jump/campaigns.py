"""The demo campaign with one thing changed, and ways to read the wizard."""

from dataclasses import replace

from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QScrollArea

from misjump.campaign.demo import demo_campaign
from tests.ui.driver import click, pick

DEMO = demo_campaign()


def with_ship(**changes):
    return DEMO.with_ship(replace(DEMO.ship, **changes))


def with_presence(name, presence):
    crew = tuple(replace(c, presence=presence) if c.name == name else c for c in DEMO.crew)
    return replace(DEMO, crew=crew)


def conditions(window):
    """Their form, opened by a click on the first chip."""
    chips = window.map.wizard.conditions
    click(next(chip for chip in chips.chips.chips if chip.tag.run))
    return chips.form


def choose(window, picker, text):
    form = conditions(window)
    pick(getattr(form, picker), text)
    form.hide()


def chips(holder):
    return [chip.tag.text for chip in holder.chips.chips]


def facts(window):
    outcome = window.map.wizard.aftermath.outcome
    lines = [outcome.title, outcome.subtitle]
    lines += [
        part for f in outcome.fact_list.facts if f.isVisible() for part in (f.headline, f.detail)
    ]
    return "\n".join(line.text() for line in lines)


def overruling(window):
    aftermath = window.map.wizard.aftermath
    aftermath.change.set_open(True)
    return aftermath.overruling


def rolls_in_full(window):
    window.map.wizard.rolls.set_open(True)
    document = QTextDocument()
    document.setHtml(window.map.wizard.rolls.listing.text())
    return document.toPlainText().replace("\u2028", "\n")


def offered(window):
    steps = window.map.wizard.next
    return [button.text() for button in (steps.first, *steps.others) if button.isVisible()]


def scrolls(qtbot, window):
    for _ in range(20):  # Each layout tells the one around it in a later event.
        qtbot.wait(1)
    return window.map.wizard.findChild(QScrollArea).verticalScrollBar().maximum() > 0
