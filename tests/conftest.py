"""Settings for every test. Nothing heavy is imported here: a rules test alone must start fast."""

import os

# Hypothesis then picks its "ci" profile when a test imports it: seeded, and with no deadlines.
os.environ.setdefault("CI", "true")
