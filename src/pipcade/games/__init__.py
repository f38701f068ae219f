"""The built-in games, one folder each. Only `rope_swing.river` is public."""
