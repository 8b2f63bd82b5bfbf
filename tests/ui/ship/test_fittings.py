from dataclasses import replace

from misjump.ui.kit.ship_form.form import ShipForm
from misjump.ui.session import PlaceName
from tests.campaign.edits.fleet import ATLAS, CAMPAIGN, MULE
from tests.ui.driver import click


def form_of(qtbot, ship):
    form = ShipForm(ship)
    qtbot.addWidget(form)
    return form, form.hull.page


def test_figures_that_are_not_given_follow_the_design_until_they_are_changed(qtbot):
    form, page = form_of(qtbot, MULE)
    page.design.setText("Yacht")
    assert (page.fittings.plant.value(), page.fittings.staterooms.value()) == (2.5, 10)
    assert form.ship() == replace(MULE, design="Yacht")
    page.fittings.plant.setValue(0.5)
    page.fittings.emergency_berths.setValue(2)
    page.design.setText("Scout")
    assert form.ship() == replace(MULE, design="Scout", plant_fuel=0.5, emergency_berths=2)
    assert page.fittings.endurance.text() == "Power for 2 weeks"


def test_the_ship_place_shows_endurance_and_leads_to_the_berths(open_ship):
    window = open_ship(CAMPAIGN, ATLAS)
    card = window.ship.page.status.power
    assert card.headline.text() == "Power for 4 weeks"
    assert "8 weeks on low power, 7.6 years cold" in card.detail.text()
    click(card.button)
    assert window.session.place is PlaceName.MAP
    assert window.map.stranded.panel.isVisible()
