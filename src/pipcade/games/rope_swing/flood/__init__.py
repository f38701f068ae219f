"""The Flood: the river without an end, and a wave behind."""
