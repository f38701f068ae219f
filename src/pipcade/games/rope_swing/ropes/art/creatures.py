"""The child at full swing, and the birds."""

from pipcade.art import Picture, Sprite

from ...art.child import Pose, figure
from ...art.tools import Point, blob, edged, stroke

_GRIP = ((4, 3), (9, 1)), ((7, -1), (9.5, -4))
_OVERHEAD = ((-7, -4), (-6, -13)), ((8, -4), (7, -13))
_KICKED = ((3, 10), (8, 13)), ((7, 7), (12, 8))
_TRAILING = ((-3, 9), (-8, 10)), ((1, 10), (-3, 13))
_SWINGS = (
    Pose(*_GRIP, *_TRAILING, "keen", "up", -48),
    Pose(*_GRIP, *_KICKED, "glee", "down", 50),
)


def _bird(wing: int, body: str, shade: str, tip: str, neck: int = 0) -> Picture:
    """Flying to the right. `wing` is how far down its tip is."""
    bird = Picture(36, 28)

    def wing_at(dx: int, colour: str) -> None:
        path: list[Point] = [(15 + dx, 14), (14 + dx, 14 + wing * 0.55), (8 + dx, 14 + wing)]
        stroke(bird, path, 3.4, 1, colour)
        blob(bird, *path[-1], 1.5, tip)

    wing_at(5, shade)
    stroke(bird, [(4, 14), (12, 16), (19, 15)], 1, 4, shade)
    stroke(bird, [(4, 13), (12, 15), (19, 14)], 1, 3.4, body)
    stroke(bird, [(19, 14), (23 + neck, 11)], 2, 1.5, body)
    blob(bird, 23 + neck, 11, 2.8, body)
    bird.rect(26 + neck, 11, 4, 2, "amber").dot(24 + neck, 10, "ink" if body != "dusk" else "white")
    wing_at(0, "silver" if body == "white" else body)
    return edged(bird)


def flapping(body: str, shade: str, tip: str, neck: int = 0) -> Sprite:
    return Sprite(*(_bird(wing, body, shade, tip, neck) for wing in (-11, 9)), anchor=(16, 18))


SPRITES = {
    "swoop": Sprite(*(figure(pose, True) for pose in _SWINGS), anchor=(25, 18)),
    "dangle": Sprite(
        *(figure(Pose(*_OVERHEAD, *legs, "glee", "out")) for legs in (_KICKED, _TRAILING)),
        anchor=(18, 18),
    ),
    "gull": flapping("white", "ash", "night"),
    "goose": flapping("sand", "clay", "umber", 5),
}
