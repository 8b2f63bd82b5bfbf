"""Run as a script: saves again and again, each time in a process that comes to a bad end.

Each attempt starts from a copy of FOLDER/start and leaves its remains in FOLDER/attempt-N.
"""

import os
import resource
import shutil
import signal
import sys
from dataclasses import replace
from itertools import count
from pathlib import Path

from misjump.campaign.storage import backups, file
from misjump.campaign.storage.text import CampaignWriter
from misjump.errors import BadInputError
from misjump.files import saving

REFUSED = 3


def kill_at_line(step):
    lines, watched = count(), {module.__file__ for module in (backups, file, saving)}

    def trace(frame, _event, _argument):
        if frame.f_code.co_filename not in watched:
            return None
        if next(lines) == step:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace

    sys.settrace(trace)


def run_out_of_room(step):
    """The system itself then cuts a write short and fails it, as on a full disk."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (step * 256, step * 256))


def kill_in_mid_write(step):
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    run_out_of_room(step)


def main(folder, mishap):
    for step in count():
        path = shutil.copytree(folder / "start", folder / f"attempt-{step:04}") / "game.yaml"
        campaign, opened = file.open_file(path)
        if os.fork() == 0:
            mishap(step)
            try:
                file.save_file(replace(campaign, name="New " * 200), opened, CampaignWriter())
            except BadInputError:
                os._exit(REFUSED)
            os._exit(0)
        status = os.waitstatus_to_exitcode(os.wait()[1])
        print(status, flush=True)
        if status in (0, 1):
            return


if __name__ == "__main__":
    main(Path(sys.argv[1]), globals()[sys.argv[2]])
