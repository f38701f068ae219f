"""Builds the static site and serves it. CPython only, and private: use the commands."""
