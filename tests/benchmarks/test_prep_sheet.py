import time

from misjump.atlas.loading import load_atlas
from misjump.atlas.places import find_place
from misjump.campaign.demo import demo_campaign
from misjump.handouts.prep_sheet import saving_prep_sheet
from misjump.prep.expedition import expedition_of
from misjump.prep.voyages import plan_voyage
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.voyage import VoyageRequest
from tests.benchmarks.universe import report
from tests.support import real_data


def test_no_step_holds_up_the_window(qapp, tmp_path):
    atlas = load_atlas(real_data("sectors", "M1105")).atlas
    expedition = expedition_of(demo_campaign(), atlas, load_ruleset())
    ends = find_place(atlas, "Spin 1910"), find_place(atlas, "Spin 3124")
    voyage = plan_voyage(expedition, VoyageRequest(ends))
    steps, started = [], time.process_time()
    for _ in saving_prep_sheet(tmp_path / "a.pdf", expedition, voyage, {}):
        steps.append(time.process_time() - started)
        started = time.process_time()
    report("M1105: the prep sheet from Regina to Mora, longest step", 1000 * max(steps), "ms", 50)
