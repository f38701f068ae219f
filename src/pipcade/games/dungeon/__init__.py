"""Dungeon of Doom: twelve rooms of greed under a falling roof."""
