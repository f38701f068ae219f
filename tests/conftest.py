"""Settings for every test. Nothing heavy is imported here: a rules test alone must start fast."""

import os
from pathlib import Path

# Hypothesis then picks its "ci" profile when a test imports it: seeded, and with no deadlines.
os.environ.setdefault("CI", "true")
# Entries are keyed by their sources, so all tests can share one cache, from run to run.
os.environ["PIPCADE_CACHE"] = str(Path(__file__).parents[1] / ".pytest_cache" / "sites")


def pytest_collection_modifyitems(items):
    """Browser tests go last: Playwright leaves an event loop running, in which no other can."""
    items.sort(key=lambda item: "browser" in item.fixturenames)
