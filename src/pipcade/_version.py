"""The release, in a file of its own so that the build can read it."""

VERSION = "1.0.0"
