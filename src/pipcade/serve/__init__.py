"""The local server, live reload and the invitation to phones."""
