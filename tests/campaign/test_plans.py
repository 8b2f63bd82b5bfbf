from dataclasses import replace

import pytest

from misjump.campaign.demo import demo_campaign
from misjump.campaign.plans import NEW_VOYAGE, Plans, SavedVoyage, VoyageDraft
from misjump.rules.hexes import Hex
from misjump.rules.voyage import VoyageRequest
from tests.campaign.voyages import reread


def test_a_new_voyage_avoids_red_zones_and_allows_a_week_in_port():
    asked = Plans().planning.between
    assert (asked.avoid_red, asked.days_at_stops, asked.anomalies) == (True, 7, True)


@pytest.mark.parametrize("draft", [NEW_VOYAGE, VoyageDraft(), VoyageDraft(end=Hex(3, 4))])
def test_voyages_whose_files_leave_out_the_old_defaults_keep_them(draft):
    plans = Plans(
        voyages=(SavedVoyage("Old", VoyageRequest((Hex(0, 0), Hex(3, 4)))),), planning=draft
    )
    assert reread(replace(demo_campaign(), plans=plans)).plans == plans
