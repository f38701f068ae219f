"""One browser and one site for all the browser tests. Without a browser they fail, never skip."""

import pytest
from playwright.sync_api import sync_playwright

from pipcade.site import arcade
from tests.browser.driver import Visitor, launch
from tests.browser.hosting import static_host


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
