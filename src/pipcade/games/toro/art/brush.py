"""Small drawing habits that all of Toro's art shares."""

from pipcade.art import Picture, Sprite


def lit(picture: Picture, base: str, light: str, dark: str, depth: int = 2) -> Picture:
    """Rounds off everything of one colour, as if lit from the upper left."""
    shape = picture.copied()

    def shader(x: int, y: int, colour: str) -> str | None:
        if colour != base:
            return None
        if "clear" in (shape.at(x + depth, y + 1), shape.at(x, y + depth)):
            return dark
        return light if "clear" in (shape.at(x - 1, y - 1), shape.at(x, y - depth)) else None

    return picture.paint(shader)


def leaning(picture: Picture, slope: int) -> Picture:
    """With its top pushed `slope` pixels to the right. Whole rows slide, so the grid holds."""
    leant = Picture(picture.width + 2 * abs(slope), picture.height)
    for y in range(picture.height):
        slide = round(slope * (1 - y / (picture.height - 1)))
        leant.stamp(picture.cropped(0, y, picture.width, 1), abs(slope) + slide, y)
    return leant


def tipped(picture: Picture, slope: int) -> Picture:
    """With its right end raised by `slope` pixels."""
    return leaning(picture.turned(3), -slope).turned(1)


def centred(*frames: Picture, drop: int = 0) -> Sprite:
    """Frames of any sizes, anchored at their middles and shown `drop` pixels lower."""
    width = (max(frame.width for frame in frames) + 1) // 2 * 2
    height = max(frame.height for frame in frames)
    padded = [
        Picture(width, height).stamp(
            frame, (width - frame.width) // 2, (height - frame.height) // 2
        )
        for frame in frames
    ]
    return Sprite(*padded, anchor=(width // 2, height // 2 - drop))
