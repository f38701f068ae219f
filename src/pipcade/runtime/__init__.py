"""The arcade in the page: screens, controls and scores. It runs in the browser, and in tests."""
