"""Each command, and each click that builds something, the moment that the map is first drawn."""

import json
import subprocess
import sys
from pathlib import Path

from tests.benchmarks.universe import report
from tests.support import real_data

LEFT_OUT = ("quit", "players.full_screen")
"""One ends the program, and one needs a second monitor."""


def probed(environment, home, click):
    probe = Path(__file__).with_name("early_probe.py")
    command = [sys.executable, str(probe), str(real_data("sectors", "M1105")), click]
    environment = environment | {"MISJUMP_HOME": str(home)}
    done = subprocess.run(command, capture_output=True, check=True, timeout=60, env=environment)
    return json.loads(done.stdout)


def test_no_early_click_stalls(compiled, tmp_path_factory):
    def run(click):
        return probed(compiled, tmp_path_factory.mktemp("home"), click)

    figures = {click: run(click) for click in run("list") if click not in LEFT_OUT}
    for kind in ("wait", "stall"):
        for click in sorted(figures, key=lambda each: -figures[each][kind])[:12]:
            report(f"An early click's {kind}: {click}", figures[click][kind], "ms")
    over = sum(each["stall"] > 50 for each in figures.values())
    report(f"Of {len(figures)} early clicks, those that stall over 50 ms", over, "", 0)
