"""The save: its format, its parts on the device, and its file."""

import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.saves import big_save
from tests.runtime.storage import FORMAT, Browser
from tests.runtime.toy import Tab

counts = st.integers(0, 40)
log_keys = st.sampled_from(["1", "2", "1+1"])


@st.composite
def entries(draw):
    """A copy of one of a few runs, whose score follows from how far it had gone."""
    run, ticks = draw(st.integers(0, 14)), draw(st.integers(0, 2))
    return {"id": f"{run:016}", "score": run // 2 + ticks, "ticks": ticks, "run": f"r{run} {ticks}"}


games = st.fixed_dictionaries(
    {
        "reached": counts,
        "awards": st.dictionaries(log_keys, st.integers(0, 7)),
        "counts": st.dictionaries(st.sampled_from(["wins", "constructor"]), counts),
        "logs": st.dictionaries(log_keys, st.lists(entries(), max_size=12), max_size=2),
        "daily": st.dictionaries(
            st.sampled_from(["2030-12-31", "2031-03-09"]),
            st.fixed_dictionaries(
                {"score": counts, "speed": counts, "won": st.booleans(), "on_time": st.booleans()}
            ),
        ),
    }
)
saves = st.dictionaries(st.sampled_from(["toy", "other"]), games)
fields = "games settings toy logs daily awards counts reached score name date id run 2031-03-09 1"
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-9, 9) | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from([*fields.split(), "__proto__"]), inner, max_size=4)
    ),
    max_leaves=12,
)


def file_of(games, **more):
    return json.dumps({"format": "pipcade-save", "version": 1, "games": games} | more)


def merged(*saves):
    device = Browser().device("toy")
    for save in saves:
        assert device.load(file_of(save), ["toy", "other"]).startswith("Imported")
    return device.whole()["games"]


@settings(max_examples=40)
@given(saves, saves, saves)
def test_merging_is_the_same_in_any_order_and_twice(a, b, c):
    assert merged(a, b) == merged(b, a) == merged(a, b, b, a)
    assert merged(a, b, c) == merged(c, b, a)


@settings(max_examples=40)
@given(saves, saves)
def test_merging_never_drops_a_better_score_or_doubles_a_run(a, b):
    both = merged(a, b)
    for name, game in [*merged(a).items(), *merged(b).items()]:
        assert both[name]["reached"] >= game["reached"]
        for key, log in game["logs"].items():
            kept = both[name]["logs"][key]
            assert len(log) <= len({entry["id"] for entry in kept}) == len(kept) <= 10
            assert all(new["score"] >= old["score"] for new, old in zip(kept, log, strict=False))
            assert ["run" in entry for entry in kept] == [at == 0 for at in range(len(kept))]


@given(any_json, st.sampled_from(["logs", "daily", "awards", "reached"]))
def test_reading_any_json_gives_a_sound_save(junk, part):
    for data in (
        junk,
        {"games": {"toy": {part: junk}}},
        {"games": {"toy": {"logs": {"1": [junk]}}}},
    ):
        save = FORMAT.readSave(data)
        assert FORMAT.readSave(save) == save


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>x</b>", "<b>x</b>"),
        ("O'Neil", "O'Neil"),
        ("🐂" * 500, "🐂" * 20),
        ("\u202eevil\u200f\ud800", "evil"),
        (" two\n\twords\x00 ", "two words"),
        ("שרה 🐂", "שרה 🐂"),
    ],
)
def test_names(typed, kept):
    assert FORMAT.cleanName(typed) == kept


@given(st.text())
def test_a_clean_name_stays_as_it_is(typed):
    assert FORMAT.cleanName(FORMAT.cleanName(typed)) == FORMAT.cleanName(typed)


def test_the_log_keeps_the_top_ten():
    tab = Tab()
    for steps in (3, 12, 1, 7, 9, 2, 11, 4, 10, 5, 8, 6):
        tab.score(steps)
    assert tab.scores() == list(range(120, 20, -10))
    assert tab.page.result["rank"] == 7


def test_two_tabs_both_reach_the_log():
    browser = Browser()
    first, second = Tab(browser), Tab(browser)
    first.score(10)
    second.score(5)
    assert Tab(browser).scores() == [100, 50]
    assert Tab(browser).saved["counts"] == {"steps": 15}


def test_full_storage_keeps_scores_for_the_visit_and_says_so_once():
    browser = Browser()
    browser.fill()
    tab = Tab(browser).score(2).score(3)
    assert tab.scores() == [30, 20]
    assert ["this visit only" in notice for notice in tab.notices] == [True]
    browser.fill(False)
    Tab(browser).score(4)
    tab.score(1)
    assert Tab(browser).scores() == [40, 30, 20, 10]


@pytest.mark.parametrize(
    ("stored", "readable"), [("{", []), ("null", []), ('[["a","",70],5]', [70])]
)
def test_a_damaged_part_is_set_aside_and_what_can_be_read_is_kept(stored, readable):
    tab = Tab(Browser({"pipcade.log.toy.1": stored})).score(1).score(2)
    assert ["damaged" in notice for notice in tab.notices] == [True]
    assert tab.scores() == [*readable, 20, 10]
    assert stored in tab.browser.stored().values()


def test_a_damaged_part_with_no_room_for_a_copy_is_left_alone():
    browser = Browser({"pipcade.log.toy.1": "{" * 999})
    browser.fill()
    assert Tab(browser).score(1).scores() == [10]
    assert browser.stored()["pipcade.log.toy.1"] == "{" * 999


def test_clearing_removes_this_games_modes_and_unfinished_runs_and_nothing_else():
    tab = Tab().score(2).choose("music", 30).send("again").frame(5).send("pause")
    tab.device.load(file_of({key: {"reached": 5} for key in ("toy:far", "toy-two")}), ["toy"])
    tab.device.clear()
    save = tab.device.whole()
    assert (tab.waiting, list(save["games"]), save["settings"]) == ([], ["toy-two"], {"music": 30})


@pytest.fixture(scope="module")
def exported():
    tab = Tab().score(4)
    tab.device.rename("1", tab.page.result["id"], "Zoë")
    return tab.score(2).device.export()


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: json.dumps(json.loads(text), indent="\t").replace("\n", "\r\n"),
        lambda text: json.dumps(json.loads(text), sort_keys=True),
        lambda text: unicodedata.normalize("NFD", text),
    ],
)
def test_an_import_merges_however_it_was_saved_again(exported, resave):
    tab = Tab().score(3)
    for _ in range(2):
        assert tab.device.load(resave(exported), ["toy"]).endswith("have joined yours.")
    assert tab.scores() == [40, 30, 20]
    assert tab.saved["logs"]["1"][0]["name"] == "Zoë"


def test_a_file_edited_by_hand_imports_with_a_notice(exported):
    tab = Tab()
    assert "differs" in tab.device.load(exported.replace('"score": 40', '"score": 90'), ["toy"])
    assert tab.scores() == [90, 20]


@pytest.mark.parametrize("name", ["__proto__", "constructor", "NaN", "0", "1.2"])
def test_a_log_with_no_level_is_left_out_with_a_notice(exported, name):
    tab = Tab()
    assert "left out" in tab.device.load(exported.replace('"1": [', f'"{name}": ['), ["toy"])
    assert tab.saved["logs"] == {}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text.replace(",", ";", 1), "altered"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer version"),
        (lambda text: text.replace('"toy"', '"pong"'), "unknown game: this arcade has no pong"),
        (lambda _: "name,score\nAnn,40", "not a Pipcade save"),
        (lambda _: '{"score": 1}', "not a Pipcade save"),
    ],
)
def test_a_bad_import_says_why_and_changes_nothing(exported, spoil, cause):
    tab = Tab().score(3)
    before = tab.browser.stored()
    assert cause in tab.device.load(spoil(exported), ["toy"])
    assert tab.browser.stored() == before


def test_an_import_that_does_not_fit_changes_nothing():
    tab = Tab().score(3)
    before = tab.browser.stored()
    tab.browser.set({"quota": 20_000})
    assert "no room" in tab.device.load(json.dumps(big_save(2, ["toy"])), ["toy"])
    assert tab.browser.stored() == before


def test_the_engine_is_given_no_more_of_a_large_save_than_of_a_small_one():
    tab = Tab()
    tab.device.load(json.dumps(big_save(10, ["toy"])), ["toy"])
    before = tab.browser.stored()
    after = Tab(tab.browser).score(1).browser.stored()
    assert len(tab.device.progress()) < 100
    assert sum(len(text) for key, text in after.items() if before.get(key) != text) < 200
