import json
from datetime import datetime

import pytest

from benchmarks.saves import largest_save
from tests.browser.driver import SMALL_WINDOW

BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError"); },
});"""
FULL = """Storage.prototype.setItem = () => {
  throw new DOMException("full", "QuotaExceededError");
};"""


def score(tab, points, button="Start"):
    tab.start(button)
    for _ in range(points // 50):
        tab.press("d")
    tab.press("Space")
    tab.settle()
    return tab


def log(tab):
    tab.click("Scores")
    rows = tab.page.eval_on_selector_all(
        "#log tr", "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
    )
    tab.click("Close")
    return [(name, points) for _, name, points, _, _ in rows]


def choose_file(tab, content):
    with tab.page.expect_file_chooser() as chooser:
        tab.click("Import")
    chooser.value.set_files({"name": "save.json", "mimeType": "", "buffer": content})


@pytest.mark.parametrize("storage", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_scores_last_for_the_visit_and_it_says_so_once(probe, storage):
    tab = probe(init=storage + "window.setTimeout = () => 0;")  # so that no notice fades
    score(score(tab, 50), 100, "Play again")
    assert log(tab) == [("Player", "100"), ("Player", "50")]
    assert tab.text("#notices").count("this visit only") == 1


def test_a_damaged_save_is_set_aside_and_every_page_still_works(probe):
    wrong = {
        "settings": {"music": "loud", "speed": -5, "key.left": 7, "name": ["x"]},
        "games": {
            "probe": {"logs": {"1": [{"score": 70}, None], "x": 1}, "daily": 3, "awards": [1]}
        },
    }
    parts = ("settings", "progress.probe", "log.probe.1", "daily.probe.2026", "unfinished.probe.1")
    for stored in ("{", json.dumps(wrong)):
        for keys in (["pipcade.save"], [f"pipcade.{part}" for part in parts]):
            tab = probe(init="window.setTimeout = () => 0;")
            tab.page.evaluate(
                "(all) => Object.assign(localStorage, all)", dict.fromkeys(keys, stored)
            )
            readable = [("Player", "70")] * ("70" in stored and len(keys) == 1)
            catalogue = tab.visitor.goto(tab.visitor.site + "index.html", wait=False)
            assert ("70" in catalogue.text("#game-probe")) == bool(readable)
            said = catalogue.text("header")
            catalogue.page.close()
            tab.reload()
            assert log(score(tab, 50)) == [*readable, ("Player", "50")]
            assert "set aside" in said + tab.text("#notices")
            assert stored in tab.page.evaluate("Object.values(localStorage)")


def test_two_tabs_both_reach_the_log(probe):
    first = probe()
    second = first.visitor.open("probe", seed=2)
    score(first, 100)
    assert log(score(second, 50)) == log(first.reload()) == [("Player", "100"), ("Player", "50")]


def test_names_are_text_and_leave_the_layout_alone(probe):
    tab = score(probe(size=(320, 568)), 50)
    for typed, shown in [
        ("<b>x</b>", "<b>x</b>"),
        ('O\'Neil \\ "🐂"', 'O\'Neil \\ "🐂"'),
        ("W" * 500, "W" * 20),
        ("\u202eשרה\u200f", "שרה"),
    ]:
        tab.page.get_by_label("Name").fill(typed)
        assert log(tab) == [(shown, "50")]
        tab.click("Scores")
        assert tab.page.eval_on_selector(
            "#scores-dialog .body", "(e) => e.scrollWidth <= e.clientWidth"
        )
        tab.click("Close")
    assert score(tab.reload(), 100).page.get_by_label("Name").input_value() == "שרה"


def test_your_best_can_be_raced_from_the_log(probe):
    tab = score(probe(), 100).reload()
    tab.click("Scores")
    score(tab, 150, "Race your best")
    assert tab.text("#end-note") == "New best! · 50 ahead of the ghost"


def test_an_export_imports_however_it_was_saved_again(probe):
    tab = score(probe(), 100)
    tab.page.get_by_label("Name").fill("Zoë")
    tab.click("Settings")
    with tab.page.expect_download() as download:
        tab.click("Export")
    text = download.value.path().read_text("utf-8")
    tabbed = json.dumps(json.loads(text), indent="\t", sort_keys=True)
    friend = probe()
    for content in (
        text.encode("utf-8-sig"),
        text.encode("utf-16"),
        text.encode("utf-16-be"),
        text.encode("cp1252"),
        tabbed.replace("\n", "\r\n").encode(),
        text.replace("\n", "\r").encode(),
    ):
        score(friend, 50, "Start" if friend.screen == "title" else "Play again")
        friend.click("Settings")
        friend.page.evaluate("document.querySelector('#settings-dialog .notices').textContent = ''")
        choose_file(friend, content)
        friend.page.wait_for_selector("#settings-dialog >> text=Imported")
        friend.click("Close")
        assert log(friend) == [("Zoë", "100"), ("Player", "50")]
        friend.page.evaluate("localStorage.clear()")
        friend.reload()

    friend.click("Settings")
    for content, cause in (
        (text[:-40].encode(), "cut short"),
        (b"", "empty"),
        (b"{" + b" " * 5 * 1024 * 1024, "5 MB"),
        (b"#run=" + b"A" * 256 * 1024, "256 kB"),
        (bytes(range(256)), "not a Pipcade save"),
    ):
        choose_file(friend, content)
        friend.page.wait_for_selector("#refusal[open]")
        assert cause in friend.text("#refusal-reason")
        friend.click("OK")
    assert friend.saved() is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_name_far_into_a_large_file_is_read_whole(probe, encoding):
    name = "Šárka\u2019s" if encoding == "cp1252" else "Дима 李 🐂"
    entry = {"name": name, "score": 70}
    save = {"format": "pipcade-save", "games": {"probe": {"logs": {"1": [entry]}}}}
    text = "{" + " " * 300_000 + json.dumps(save, ensure_ascii=False)[1:]
    tab = probe()
    tab.click("Settings")
    choose_file(tab, text.encode(encoding))
    tab.page.wait_for_selector("text=Imported")
    tab.click("Close")
    assert log(tab) == [(name, "70")]


def test_the_largest_save_imports_with_progress_opens_and_exports(visit):
    tab = visit(size=SMALL_WINDOW).open("toro")
    tab.page.evaluate("""() => {
      window.steps = new Set();
      const note = () => importing.checkVisibility() && steps.add(importing.value);
      new MutationObserver(note).observe(importing, { attributes: true });
    }""")
    tab.click("Settings")
    choose_file(tab, content := largest_save())
    tab.page.wait_for_selector("text=Imported", timeout=60_000)
    assert tab.page.evaluate("steps.size") > 3
    assert tab.reload().start().snapshot()["level"] == 8
    tab.click("Pause")
    tab.click("Settings")
    with tab.page.expect_download() as download:
        tab.click("Export")
    exported = download.value.path().read_bytes()
    assert len(exported) <= len(content)
    assert json.loads(exported)["games"] == json.loads(content)["games"]


def test_an_app_on_an_iphones_home_screen_exports_by_the_share_sheet(probe):
    sheet = """Object.assign(navigator, {
      standalone: true, canShare: () => true, share: async ({ files }) => { window.sent = files; },
    });"""
    tab = score(probe(init=sheet), 50)
    tab.click("Settings")
    tab.click("Export")
    assert json.loads(tab.page.evaluate("sent[0].text()"))["games"] == tab.saved()["games"]


def test_scores_open_on_the_last_one_won_though_the_title_has_moved_on(probe):
    tab = score(probe(), 50).visitor.open("probe")
    assert (tab.snapshot()["level"], log(tab)) == (2, [("Player", "50")])


def test_clearing_scores_asks_first_and_says_all_that_goes(probe):
    tab = score(probe(), 50)
    assert "streak" in tab.page.text_content("#clear-dialog")
    for answer, left in (("Keep them", [("Player", "50")]), ("Yes, clear them", [])):
        tab.click("Settings")
        tab.click("Clear scores")
        tab.click(answer)
        tab.click("Close")
        assert log(tab) == left


def set_time(tab, moment):
    """Only the calendar: the frames keep their own clock."""
    stamp = datetime.fromisoformat(moment).timestamp() * 1000
    tab.page.evaluate(f"localStorage.setItem('time', {stamp})")


CALENDAR = """window.Date = class extends Date {
  constructor(...given) { super(...(given.length ? given : [Number(localStorage.time ?? 0)])); }
};"""


def play_today(tab):
    tab.click("Daily")
    tab.page.get_by_role("button", name="Today").click()
    return tab.snapshot()["state"]["seed"]


def test_one_daily_seed_for_a_calendar_date_in_every_time_zone(probe):
    seeds = []
    for zone, moment in (
        ("Pacific/Kiritimati", "2031-03-09T00:01+14:00"),
        ("America/Los_Angeles", "2031-03-09T23:59-07:00"),  # the day its clocks go forward
        ("Asia/Kathmandu", "2031-03-10T00:01+05:45"),
    ):
        tab = probe(init=CALENDAR, timezone_id=zone)
        set_time(tab, moment)
        seeds.append(play_today(tab))
    assert seeds[0] == seeds[1] != seeds[2]


def test_a_bookmarked_daily_is_always_todays_but_a_run_keeps_its_day(probe):
    tab = probe(init=CALENDAR, timezone_id="UTC")
    visitor = tab.visitor
    set_time(tab, "2031-03-09T23:59+00:00")
    tab = visitor.goto(visitor.site + "probe/index.html?daily").start()
    tab.press("d")
    bookmark = tab.page.url
    set_time(tab, "2031-03-10T12:00+00:00")
    assert "9 Mar" in tab.reload().text("#paused-level")
    assert "10 Mar" in visitor.goto(bookmark).text("#title-level")


def test_a_streak_survives_a_clock_change_and_a_run_across_midnight(probe):
    tab = probe(init=CALENDAR, timezone_id="America/Los_Angeles")
    for began, ended in (
        ("2031-03-08T00:10-08:00", "2031-03-08T00:11-08:00"),
        ("2031-03-09T23:59-07:00", "2031-03-10T00:01-07:00"),
    ):
        set_time(tab, began)
        play_today(tab)
        set_time(tab, ended)
        while tab.screen == "playing":
            tab.press("d")
        tab.settle()
    assert sorted(tab.saved()["games"]["probe"]["daily"]) == ["2031-03-08", "2031-03-09"]
    tab.click("Daily")
    assert "Streak: 2 days" in tab.text("#streak")
    catalogue = tab.visitor.goto(tab.visitor.site + "index.html", wait=False)
    assert (catalogue.text(".today"), catalogue.text(".streak")) == ("10 Mar", "2-day streak")
    set_time(tab, "2031-03-11T09:00-07:00")
    catalogue.page.reload()
    assert not catalogue.page.is_visible(".streak")
    catalogue.page.get_by_role("link", name="Daily 11 Mar").click()
    assert catalogue.ready().text("#title-level") == "Daily challenge, 11 Mar"
