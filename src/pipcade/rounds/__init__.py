"""Playing in rounds for points: what a party and Versus share. It runs on both Pythons."""
