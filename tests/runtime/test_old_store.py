"""What release b634748 stored, and what its cached pages go on storing."""

import json

import pytest

from tests.release import pins
from tests.runtime.storage import Browser
from tests.runtime.toy import Tab

THEN, LATER = (pins.read(name)["localStorage"] for name in ("storage.json", "storage-later.json"))
SOUND = {"games": {"toy": {"logs": {"1": [{"score": 70}, {"score": "lots"}]}, "awards": 3}}}


def old_page_plays_on(browser):
    browser.store(LATER)
    for key in THEN.keys() - LATER.keys():
        browser.remove(key)


def links(browser, game):
    return [run["run"] for run in browser.device(game).unfinished()]


def link_in(stored, game):
    return json.loads(stored[f"pipcade.run.{game}"])["run"]


def test_it_migrates_whole_and_once_and_is_left_as_it_was():
    browser, save = Browser(THEN), json.loads(THEN["pipcade.save"])
    device = browser.device("toro")
    assert device.whole() == {"settings": save["settings"], "games": save["games"]}
    stored = browser.stored()
    assert (device.notices(), links(browser, "dungeon")) == ([], [link_in(THEN, "dungeon")])
    assert browser.stored() == stored
    assert stored.items() >= THEN.items()


def test_what_a_cached_page_does_afterwards_joins_what_the_new_one_has_done():
    browser, later = Browser(THEN), json.loads(LATER["pipcade.save"])
    ours = browser.device("dungeon")
    ours.count("wins", 10)
    ours.choose("left_handed", False)
    old_page_plays_on(browser)
    ours.migrate()
    later["games"]["dungeon"]["counts"]["wins"] += 10
    settings = later["settings"] | {"left_handed": False}
    assert browser.device("toro").whole() == {"settings": settings, "games": later["games"]}
    assert links(browser, "dungeon") == [link_in(LATER, "dungeon")]
    assert (links(browser, "rope-swing"), len(links(browser, "toro"))) == ([], 1)


def test_a_cached_page_brings_back_neither_an_ended_run_nor_cleared_scores():
    browser = Browser(THEN)
    ours = browser.device("dungeon")
    ours.drop(ours.unfinished()[0]["id"])
    browser.device("toro").clear()
    old_save = json.loads(browser.stored()["pipcade.save"]) | {"settings": {"music": 10}}
    browser.store({"pipcade.save": json.dumps(old_save)})
    browser.store({"pipcade.run.dungeon": LATER["pipcade.run.dungeon"]})
    assert links(browser, "dungeon") == links(browser, "toro") == []
    assert list(browser.device("toro").whole()["games"]) == ["dungeon", "rope-swing"]


def test_on_a_full_disk_it_is_all_there_and_migrates_when_there_is_room():
    browser, save = Browser(THEN), json.loads(THEN["pipcade.save"])
    for full in (True, False, False):
        browser.fill(full)
        assert browser.device("toro").whole()["games"] == save["games"]
        assert len(links(browser, "dungeon")) == 1


def test_a_log_of_two_rules_versions_is_parted():
    log = [{"id": "a", "score": 9, "rules": 1, "run": "x"}, {"id": "b", "score": 5, "rules": 2}]
    tab = Tab(Browser({"pipcade.save": json.dumps({"games": {"toy": {"logs": {"1": log}}}})}))
    assert (tab.scores("1"), tab.scores("1@2")) == ([9], [5])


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
def test_a_damaged_or_newer_save_is_left_alone_and_what_can_be_read_is_kept(
    stored, cause, readable
):
    browser = Browser({"pipcade.save": stored})
    tab = Tab(browser)
    assert [cause in notice for notice in tab.notices] == [True]
    assert Tab(browser).notices == []
    tab.score(1)
    assert (Tab(browser).scores(), browser.stored()["pipcade.save"]) == ([*readable, 10], stored)


@pytest.mark.parametrize("kept", ['{"run": 5}', '{"run": "1.toy.3"}', '{"began": 1}', "{"])
def test_a_damaged_run_does_not_stop_the_page(kept):
    tab = Tab(Browser({"pipcade.run.toy": kept}))
    assert tab.score(1).scores() == [10]
