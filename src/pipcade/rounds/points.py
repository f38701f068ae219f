"""Scores become places, and places become points."""

PODIUM = (100, 80, 70)
FOURTH, EACH_AFTER, LEAST = 60, 2, 10


def places(scores: dict[int, int]) -> dict[int, int]:
    """By player. Equal scores share a place, and the next is left out: 1, 1, 3."""
    first: dict[int, int] = {}
    for place, score in enumerate(sorted(scores.values(), reverse=True), 1):
        first.setdefault(score, place)
    return {player: first[score] for player, score in scores.items()}


def points(place: int, score: int) -> int:
    if not score:
        return 0
    if place <= len(PODIUM):
        return PODIUM[place - 1]
    return max(LEAST, FOURTH - EACH_AFTER * (place - len(PODIUM) - 1))
