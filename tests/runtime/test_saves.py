import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipcade.runtime.saves import format
from pipcade.runtime.saves.store import SAVE_KEY
from tests.runtime.toy import Browser, Tab

counts = st.integers(0, 40)
boards = st.sampled_from(["1", "2", "1+1"])


@st.composite
def entries(draw):
    """An id stands for one run, so all but the name follow from it."""
    run = draw(st.integers(0, 30))
    name = draw(st.sampled_from(["", "Ann", "Bo"]))
    return {"id": f"{run}", "name": name, "score": run // 2, "ticks": run % 3, "run": f"r{run}"}


games = st.fixed_dictionaries(
    {
        "reached": counts,
        "awards": st.dictionaries(boards, st.integers(0, 7)),
        "counts": st.dictionaries(st.just("wins"), counts),
        "logs": st.dictionaries(boards, st.lists(entries(), max_size=12), max_size=2),
        "daily": st.dictionaries(
            st.sampled_from(["2031-03-08", "2031-03-09"]),
            st.fixed_dictionaries(
                {"score": counts, "speed": counts, "won": st.booleans(), "on_time": st.booleans()}
            ),
        ),
    }
)
saves = st.dictionaries(st.sampled_from(["toy", "other"]), games).map(
    lambda found: format.read({"games": found})
)
fields = "games settings toy logs daily awards counts reached score name date id run 2031-03-09"
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(fields.split()), inner, max_size=4)
    ),
    max_leaves=12,
)


@settings(max_examples=40)
@given(saves, saves, saves)
def test_merging_is_the_same_in_any_order_and_twice(a, b, c):
    merge, untouched = format.merge, copy.deepcopy((a, b))
    assert merge(a, b) == merge(b, a)
    assert merge(merge(a, b), c) == merge(a, merge(b, c))
    assert merge(merge(a, b), b) == merge(a, b)
    assert (a, b) == untouched


@settings(max_examples=40)
@given(saves, saves)
def test_merging_never_drops_a_better_score(a, b):
    merged = format.merge(a, b)
    for name, game in [*a["games"].items(), *b["games"].items()]:
        assert merged["games"][name]["reached"] >= game["reached"]
        for board, log in game["logs"].items():
            kept = merged["games"][name]["logs"][board]
            assert len(log) <= len(kept) <= 10
            assert all(new["score"] >= old["score"] for new, old in zip(kept, log, strict=False))
            assert ["run" in entry for entry in kept] == [at == 0 for at in range(len(kept))]


@given(any_json, st.sampled_from(["logs", "daily", "awards", "reached"]))
def test_reading_any_json_gives_a_sound_save(junk, part):
    for data in (
        junk,
        {"games": {"toy": {part: junk}}},
        {"games": {"toy": {"logs": {"1": [junk]}}}},
    ):
        save = format.read(data)
        assert format.read(json.loads(json.dumps(save, allow_nan=False))) == save


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>x</b>", "<b>x</b>"),
        ("O'Neil", "O'Neil"),
        ("x" * 500, "x" * 20),
        ("\u202eevil\u200f", "evil"),
        (" two\n\twords\x00 ", "two words"),
        ("שרה 🐂", "שרה 🐂"),
    ],
)
def test_names(typed, kept):
    assert format.clean_name(typed) == kept


@given(st.text())
def test_a_clean_name_stays_as_it_is(typed):
    assert format.clean_name(format.clean_name(typed)) == format.clean_name(typed)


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
    browser.full = True
    tab = Tab(browser).score(2).score(3)
    assert tab.scores() == [30, 20]
    assert len(tab.notices) == 1
    assert "this visit only" in tab.notices[0]
    browser.full = False
    Tab(browser).score(4)
    tab.score(1)
    assert Tab(browser).scores() == [40, 30, 20, 10]


SOUND = {"games": {"toy": {"logs": {"1": [{"score": 70}, {"score": "lots"}]}, "awards": 3}}}


@pytest.mark.parametrize(
    ("stored", "cause", "readable"),
    [
        ("{", "damaged", []),
        ("null", "damaged", []),
        ("[1]", "damaged", []),
        (json.dumps(SOUND), "damaged", [70]),
        (json.dumps(SOUND | {"version": 2}), "newer version", [70]),
    ],
)
def test_a_damaged_save_is_set_aside_and_what_can_be_read_is_kept(stored, cause, readable):
    browser = Browser()
    browser.stored[SAVE_KEY] = stored
    tab = Tab(browser)
    assert [cause in notice for notice in tab.notices] == [True]
    assert Tab(browser).notices == []
    tab.score(1)
    assert Tab(browser).scores() == [*readable, 10]
    assert stored in browser.stored.values()


def test_a_newer_save_stays_where_the_newer_version_will_look_for_it():
    browser = Browser()
    newer = browser.stored[SAVE_KEY] = json.dumps(SOUND | {"version": 2})
    Tab(browser).score(1)
    assert (Tab(browser).scores(), browser.stored[SAVE_KEY]) == ([70, 10], newer)


def test_a_damaged_save_with_no_room_for_a_copy_is_left_alone():
    browser = Browser()
    browser.stored[SAVE_KEY], browser.full = "{", True
    tab = Tab(browser)
    browser.full = False
    assert tab.score(1).scores() == [10]
    assert browser.stored[SAVE_KEY] == "{"


def test_clearing_removes_only_this_games_scores():
    browser = Browser()
    browser.stored[SAVE_KEY] = json.dumps(format.read({"games": {"other": {"reached": 5}}}))
    tab = Tab(browser).score(2).send("choose", "music", 30).send("clear")
    save = json.loads(browser.stored[SAVE_KEY])
    assert (tab.scores(), list(save["games"]), save["settings"]) == ([], ["other"], {"music": 30})


def exported():
    return Tab().score(4).send("rename", "Zoë").score(2).host.export()


@pytest.mark.parametrize(
    "style", [{}, {"indent": "\t"}, {"sort_keys": True, "ensure_ascii": False}]
)
def test_an_import_merges(style):
    text = json.dumps(json.loads(exported()), **style).replace("\n", "\r\n")
    tab = Tab().score(3).send("import", text).send("import", text)
    assert tab.scores() == [40, 30, 20]
    assert tab.saved["logs"]["1"][0]["name"] == "Zoë"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text[:-1], "cut short"),
        (lambda text: text.replace('"score": 40', '"score": 90'), "altered"),
        (lambda text: text.replace(",", ";", 1), "altered"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer version"),
        (lambda text: text.replace('"toy"', '"pong"').split(', "check"')[0] + "}", "unknown game"),
        (lambda _: "name,score\nAnn,40", "not a Pipcade save"),
        (lambda _: '{"score": 1}', "not a Pipcade save"),
        (lambda _: " ", "empty"),
    ],
)
def test_a_bad_import_says_why_and_changes_nothing(spoil, cause):
    text = spoil(exported())
    tab = Tab().score(3)
    before = dict(tab.browser.stored)
    assert [cause in refusal for refusal in tab.send("import", text).refusals] == [True]
    assert tab.browser.stored == before
