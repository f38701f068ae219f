"""What the player keeps: its format, its store on the device, and its file."""
