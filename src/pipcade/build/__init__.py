"""From games to a static site."""
