"""Downriver: thirty stretches from the orchard to the sea, after the frog's hat."""
