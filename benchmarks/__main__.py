"""Runs the benchmarks named, or all of them, and prints each figure beside its target.

A mode's key among the names, such as `toro:trail`, leaves out the other modes.
"""

import sys

from playwright.sync_api import sync_playwright

from benchmarks import endless, frames, loading, memory, party, replays, saves, serving, ticks
from benchmarks.rig import Rig
from tests.browser.devices import MODES
from tests.browser.driver import launch

BENCHMARKS = {
    "weight": loading.weight,
    "ready": loading.ready,
    "opening": loading.opening,
    "python": ticks.python_per_frame,
    "frames": frames.racing,
    "rest": frames.resting,
    "restart": ticks.restart,
    "latency": ticks.latency,
    "memory": memory.long_play,
    "hour": endless.hour,
    "pieces": endless.new_pieces,
    "long-replay": memory.long_replay,
    "replay": replays.checking,
    "save": saves.large_save,
    "files": saves.files,
    "start": serving.second_start,
    "reload": serving.live_reload,
    "crowd": serving.crowd,
    "party": party.crowded_cup,
    "big-screen": party.big_screen,
}


def main(words):
    names = [word for word in words if word not in MODES]
    for key in MODES.keys() - set(words) if names != words else ():
        del MODES[key]
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"unknown benchmark {', '.join(unknown)}: choose from {', '.join(BENCHMARKS)}")
    missed = 0
    with sync_playwright() as playwright, Rig(launch(playwright)) as rig:
        for name in names or BENCHMARKS:
            for what, figure, met in BENCHMARKS[name](rig):
                print(f"{'ok  ' if met else 'MISS'}  {what:<52}{figure}", flush=True)
                missed += not met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
