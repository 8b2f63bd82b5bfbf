"""Each command, and each click that builds something, the moment that the map is first drawn."""

import json

from tests.benchmarks.universe import report, run_probe
from tests.support import real_data

LEFT_OUT = ("quit", "players.full_screen")
"""One ends the program, and one needs a second monitor."""


def test_no_early_click_stalls(compiled, tmp_path_factory):
    def run(click):
        environment = compiled | {"MISJUMP_HOME": str(tmp_path_factory.mktemp("home"))}
        folder = real_data("sectors", "M1105")
        return json.loads(run_probe("early_probe.py", environment, folder, click))

    figures = {click: run(click) for click in run("list") if click not in LEFT_OUT}
    for kind in ("wait", "stall"):
        for click in sorted(figures, key=lambda each: -figures[each][kind])[:12]:
            report(f"An early click's {kind}: {click}", figures[click][kind], "ms")
    over = sum(each["stall"] > 50 for each in figures.values())
    report(f"Of {len(figures)} early clicks, those that stall over 50 ms", over, "", 0)
