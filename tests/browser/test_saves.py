import json
from datetime import datetime

import pytest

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
    tab = probe()
    wrong = {
        "settings": {"music": "loud", "speed": -5, "key.left": 7, "name": ["x"]},
        "games": {
            "probe": {"logs": {"1": [{"score": 70}, None], "x": 1}, "daily": 3, "awards": [1]}
        },
    }
    for stored in ("{", "null", json.dumps(wrong), json.dumps(wrong | {"version": 9})):
        tab.page.evaluate("(text) => localStorage.setItem('pipcade.save', text)", stored)
        catalogue = tab.visitor.goto(tab.visitor.site + "index.html", wait=False)
        assert catalogue.text(".best") == ("Best 70" if "70" in stored else "No score yet")
        catalogue.page.close()
        assert "set aside" in tab.reload().text("#notices")
        assert log(score(tab, 50)) == [("Player", "70")] * ("70" in stored) + [("Player", "50")]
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
        (text.replace(": 100", ": 900").encode(), "altered"),
        (text.replace("Zo", "\\ud800").encode(), "altered"),  # half a character
        (b"{" + b" " * 5 * 1024 * 1024, "5 MB"),
        (b"#run=" + b"A" * 256 * 1024, "256 kB"),
        (bytes(range(256)), "not a Pipcade save"),
    ):
        choose_file(friend, content)
        friend.page.wait_for_selector("#refusal[open]")
        assert cause in friend.text("#refusal-reason")
        friend.click("OK")
    assert friend.saved() is None


def test_clearing_scores_asks_first(probe):
    tab = score(probe(), 50)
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
