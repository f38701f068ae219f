"""Three tabs do anything in any order, and no score is ever lost, doubled or brought back.

The engine and the page's storage are the real ones. tests/browser/test_unfinished.py plays the
shortest sequences that matter in a browser.
"""

import json
from dataclasses import replace

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from pipcade.engine import ACTION, LEFT, RIGHT
from tests.runtime.storage import Browser
from tests.runtime.toy import TOY, Tab

PASSED = 20  # the score at which the first level is passed, and a run that is left is logged
GAME = replace(TOY, level_of=lambda walk: 1 + walk.score // PASSED, levels=("One",))
LINK = "#run=" + Tab(game=GAME).score(2).page.result["run"]
tabs = st.integers(0, 2)


class ThreeTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.browser, self.full = Browser(), False
        self.tabs = [Tab(self.browser, GAME) for _ in range(3)]
        self.behind = [[], [], []]  # each tab's pages in the back/forward cache
        self.owed = {}  # by run, the (tick, score) that must never be lost
        self.finished = set()
        self.ended = set()  # finished, or left by choice
        self.held = {}  # by page, what it finished while the disk was full
        self.imports = 0

    # What a player does.

    @rule(at=tabs, steps=st.integers(0, 3), ending=st.sampled_from([None, None, ACTION, LEFT]))
    def play(self, at, steps, ending):
        tab = self.tabs[at]
        tab.send("again" if tab.page.result else "start").send("resume")
        run = tab.page.id
        for button in [RIGHT] * steps + [ending] * bool(ending):
            if tab.page.screen == "playing":
                before = tab.snapshot.score
                self.note(tab.press(button), run, tab.snapshot.score > before)

    @rule(at=tabs)
    def pause(self, at):
        self.set_down(self.tabs[at])

    @rule(at=tabs, how=st.sampled_from(["home", "again"]))
    def go_home_or_reset(self, at, how):
        tab = self.tabs[at]
        run, now, heard = tab.page.id, tab.snapshot, len(tab.notices)
        tab.send(how)
        if run and now.tick and not any("elsewhere" in said for said in tab.notices[heard:]):
            if now.score >= PASSED:
                self.log(tab, run, now)
            elif run not in self.finished:
                self.owed.pop(run, None)
        if run and not any("where it is now" in said for said in tab.notices[heard:]):
            self.ended.add(run)

    @rule(at=tabs)
    def daily(self, at):
        self.set_down(self.tabs[at]).send("play_daily", "2031-03-09")

    @rule(at=tabs)
    def race(self, at):
        self.set_down(self.tabs[at]).send("open", LINK).send("beat")

    @rule(at=tabs, which=st.integers(0, 8))
    def take_up(self, at, which):
        if waiting := self.set_down(self.tabs[at]).device.unfinished():
            self.tabs[at].send("take_up", waiting[which % len(waiting)]["id"])

    @rule(at=tabs)
    def reload(self, at):
        own = self.hide(self.tabs[at]).page.id
        self.held.pop(self.tabs[at], None)
        self.tabs[at] = Tab(self.browser, GAME, own=own)

    @rule(at=tabs, killed=st.booleans())
    def close_and_open_another(self, at, killed):
        if not killed:
            self.hide(self.tabs[at])
        for page in (self.tabs[at], *self.behind[at]):
            self.held.pop(page, None)
        self.tabs[at], self.behind[at] = Tab(self.browser, GAME), []

    @rule(at=tabs)
    def leave_and_come_again(self, at):
        self.behind[at].append(self.hide(self.tabs[at]))
        self.tabs[at] = Tab(self.browser, GAME)

    @rule(at=tabs)
    def back(self, at):
        if self.behind[at]:
            self.hide(self.tabs[at])
            self.tabs[at] = self.behind[at].pop().send("refresh")

    @rule(at=tabs, own=st.booleans())
    def import_a_file(self, at, own):
        """Another device's, or an export of this one's."""
        self.imports += 1
        run = f"{self.imports:016}"
        logs = {"1": [{"id": run, "score": 15, "ticks": 1}]}
        other = json.dumps({"format": "pipcade-save", "games": {"toy": {"logs": logs}}})
        device = self.tabs[at].device
        if (
            device.load(device.export() if own else other, ["toy"]).startswith("Imported")
            and not own
        ):
            self.owed[run] = (1, 15)
            self.finished.add(run)

    @rule(full=st.booleans())
    def fill_the_disk(self, full):
        self.full = full
        self.browser.fill(full)

    # What the player is then owed.

    def note(self, tab, run, kept):
        if tab.page.result:
            self.log(tab, run, tab.snapshot)
        elif kept and tab.page.screen == "playing":  # each step is counted, and so kept
            self.owe(run, (tab.snapshot.tick - 1, tab.snapshot.score))

    def log(self, tab, run, now):
        self.ended.add(run)
        if self.full and now.score:
            # The page has said that it lasts for the visit. Ending it freed the run's own key.
            self.held.setdefault(tab, {})[run] = now.score
            if run not in self.finished:
                self.owed.pop(run, None)
        elif now.score:
            if run not in self.finished:
                self.owed.pop(run, None)
            self.finished.add(run)
            self.owe(run, (now.tick - bool(tab.page.result), now.score))

    def owe(self, run, reached):
        if not self.full and (run in self.finished or run not in self.ended):
            self.owed[run] = max(self.owed.get(run, reached), reached)

    def set_down(self, tab):
        tab.send("pause")
        if tab.page.id:
            self.owe(tab.page.id, (tab.snapshot.tick, tab.snapshot.score))
        return tab

    def hide(self, tab):
        self.set_down(tab).device.retry()
        return tab

    # What must hold.

    @invariant()
    def nothing_is_lost_doubled_or_brought_back(self):
        newcomer = self.browser.device("toy")
        waiting = {run["id"]: (run["tick"], run["score"]) for run in newcomer.unfinished()}
        log = log_of(newcomer)
        logged = {entry["id"]: (entry["ticks"], entry["score"]) for entry in log}
        assert len(logged) == len(log)
        assert not waiting.keys() & (self.ended | logged.keys())
        for run, (tick, score) in self.owed.items():
            outranked = len(log) == 10 or not score
            found = logged.get(run) or (run not in self.finished and waiting.get(run))
            assert found[0] >= tick if found else outranked, (run, tick, score)
            assert not found or found[0] > tick or found[1] >= score or run in self.ended

    @invariant()
    def a_full_disk_costs_nothing_while_the_page_lives(self):
        for tab, scores in self.held.items():
            log = log_of(tab.device)
            assert len(log) == 10 or scores.keys() <= {entry["id"] for entry in log}
            assert any(
                "this visit only" in notice for notice in tab.notices
            ) or not scores.keys() - {entry["id"] for entry in log_of(self.browser.device("toy"))}


def log_of(device):
    return device.whole()["games"].get("toy", {"logs": {}})["logs"].get("1", [])


TestThreeTabs = ThreeTabs.TestCase
TestThreeTabs.settings = settings(max_examples=60, stateful_step_count=40, phases=[Phase.generate])
