"""How the Depths look and sound. Nothing here changes a state."""
