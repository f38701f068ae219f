"""The server of a party: one room, its referees and its database."""
