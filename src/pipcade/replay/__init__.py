"""A run, its inputs and its link. This code runs on CPython and in the browser."""
