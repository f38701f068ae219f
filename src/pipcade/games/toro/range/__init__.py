"""Open Range: the open country without an end."""
