"""Tools for drawing stone, lit from the upper left."""

from collections.abc import Sequence

from pipcade.art import Picture, Sprite
from pipcade.engine import noise

Sprites = dict[str, Picture | Sprite]
Ramp = Sequence[str]  # four palette letters: the line, the shadow, the face and the light

STEEL: Ramp = "ndsg"
FRET = "######.#\n#....#.#\n#.##.#.#\n#.####.#\n#......#\n########"  # the temple's motif


def slab(picture: Picture, x: int, y: int, w: int, h: int, ramp: Ramp) -> Picture:
    """A dressed stone with a line around it."""
    line, shadow, face, light = ramp
    picture.rect(x, y, w, h, line).rect(x + 1, y + 1, w - 2, h - 2, shadow)
    picture.rect(x + 1, y + 1, w - 3, h - 3, face)
    return picture.rect(x + 1, y + 1, w - 3, 1, light).rect(x + 1, y + 1, 1, h - 3, light)


def boss(picture: Picture, x: int, y: int, w: int, h: int, ramp: Ramp) -> Picture:
    """A round stone with a line around it."""
    line, shadow, face, light = ramp
    picture.ellipse(x, y, w, h, line).ellipse(x + 1, y + 1, w - 2, h - 2, shadow)
    return picture.ellipse(x + 1, y + 1, w - 3, h - 3, light).ellipse(
        x + 2, y + 2, w - 4, h - 4, face
    )


def bevelled(shape: Picture, ramp: Ramp, depth: int = 1) -> Picture:
    """Any shape as a raised stone, one pixel larger all round."""
    line, shadow, face, light = ramp

    def carve(x: int, y: int, colour: str) -> str | None:
        if colour == "clear":
            return None
        if "clear" in (shape.at(x, y - 1), shape.at(x - 1, y)):
            return light
        below = (shape.at(x, y + depth), shape.at(x + depth, y), shape.at(x + 1, y + 1))
        return shadow if "clear" in below else face

    return shape.copied().paint(carve).outlined(line)


def bricks(w: int, h: int, ramp: Ramp, size: tuple[int, int] = (24, 12), seed: int = 0) -> Picture:
    """Courses of worn bricks. It tiles if it is a whole number of bricks and an even of courses."""
    line, shadow, face, light = ramp
    wide, tall = size
    wall = Picture(w, h, line)
    for course in range(h // tall + 1):
        for place in range(w // wide + 2):
            x, y = place * wide - course % 2 * wide // 2, course * tall
            luck = noise(place % min(3, w // wide) + seed * 31, course % 4)  # repeats pack small
            dark = luck % 5 == 0
            wall.rect(x, y, wide - 1, tall - 1, shadow if dark else face)
            if not dark:
                wall.rect(x + 1, y + tall - 2, wide - 2, 1, shadow).dot(x, y, shadow)
                wall.rect(x + 1, y, (4, wide // 2, wide - 5)[luck % 3], 1, light)
            if luck % 7 == 1:
                wall.line([(x + 9, y), (x + 11, y + 3), (x + 10, y + 5)], line)
            elif luck % 4 == 2:
                wall.rect(x + wide - 8, y + 3, 2, 1, shadow).dot(x + wide - 10, y + 5, shadow)
    return wall


def moss(
    picture: Picture, x: int, y: int, w: int, colours: Sequence[str], longest: int = 6
) -> None:
    """A cushion of moss that drips over a ledge. Colours run from dark to light."""
    dark, mid, light = colours
    for across in range(w):
        swell = min(across + 1, w - across, 4)
        drip = 1 + noise((x + across) // 2, y) % longest * swell // 4
        picture.rect(x + across, y, 1, drip + 1, dark).rect(x + across, y, 1, drip * 2 // 3, mid)
        if swell > 2 and noise(across // 2, x) % 3:
            picture.dot(x + across, y, light)


def vine(picture: Picture, x: int, y: int, length: int, colours: Sequence[str]) -> None:
    dark, mid, light = colours
    for down in range(length):
        at = x + (0, 1, 1, 0)[(down + x) // 5 % 4]
        picture.dot(at, y + down, dark)
        if down % 5 == 2:
            side = 1 if down % 10 == 2 else -3
            picture.rect(at + side, y + down, 3, 2, mid).dot(at + side + 1, y + down + 2, dark)
            if down % 15 == 2:
                picture.dot(at + side, y + down, light)


def circuit(picture: Picture, points: Sequence[tuple[int, int]], groove: str, wire: str) -> None:
    """A wire let into the stone, with a ring at its end."""
    picture.line([(x + 1, y + 1) for x, y in points], groove).line(points, wire)
    x, y = points[-1]
    picture.rect(x - 2, y - 2, 5, 5, groove).rect(x - 1, y - 1, 3, 3, wire).dot(x, y, "cyan")


def centred(*frames: Picture) -> Sprite:
    return Sprite(*frames, anchor=(frames[0].width // 2, frames[0].height // 2))


def standing(*frames: Picture) -> Sprite:
    """Anchored at the middle of the bottom edge."""
    return Sprite(*frames, anchor=(frames[0].width // 2, frames[0].height))
