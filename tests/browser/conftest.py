"""One browser and one site for all the browser tests. Without a browser they fail, never skip."""

from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from pipcade.build import arcade
from tests.browser.devices import TREK
from tests.browser.driver import SMALL_WINDOW, Visitor, launch
from tests.browser.hosting import site_of, static_host


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def site_files():
    return arcade.build([]).files


@pytest.fixture(scope="session")
def site(site_files):
    with static_host(site_files) as url:
        yield url


@pytest.fixture
def visit(browser, site):
    """Makes clean profiles. The test fails if one logs an error or asks another origin."""
    visitors = []

    def visit(site=site, **options):
        visitors.append(Visitor(browser, site, **options))
        return visitors[-1]

    yield visit
    problems = [problem for visitor in visitors for problem in visitor.problems]
    for visitor in visitors:
        visitor.context.close()
    assert problems == []


@pytest.fixture(scope="session")
def probe_files():
    return site_of(Path(__file__).parent / "probe")


@pytest.fixture(scope="session")
def probe_site(probe_files):
    with static_host(probe_files) as url:
        yield url


@pytest.fixture(scope="session")
def trek_files():
    return site_of(TREK)


@pytest.fixture(scope="session")
def trek_site(trek_files):
    """The small game that has modes."""
    with static_host(trek_files) as url:
        yield url


@pytest.fixture
def probe(visit, probe_site):
    """Opens the probe game in a clean profile. The tab's `visitor` opens more tabs in it."""

    def probe(level=1, **options):
        visitor = visit(probe_site, **{"size": SMALL_WINDOW} | options)
        tab = visitor.open("probe", seed=1, level=level)
        tab.visitor = visitor
        return tab

    return probe
