"""The arcade's own art: Pip, the logo, the night sky, the app icons and the preview picture."""

import io

from PIL import Image

from ..art import Picture, grid
from ..art.picture import image_of
from ..engine import Dice

PREVIEW_SIZE = (1200, 630)  # what chat apps and social sites ask for

PIP = """
    ..........LL......
    .........LLGLL....
    ........MGGGGL....
    ........b.MM......
    .......yby........
    ......yYYyy.......
    .....yYwYYyy......
    ....yYwYYYyyf.....
    ...yYYYYYYyyyf....
    ..yYYYYYYYyyyff...
    ..yYkwYYYykwyff...
    .yYYkkYYyykkyyff..
    .yYYkkYYyykkyyff..
    .yKKYYyyyyyyKKff..
    .yyyyykyykyyyffr..
    .fyyyyykkyyyfffr..
    ..ffyyyyyyffffr...
    ...rffffffffrr....
    .....rrrrrrr......
"""

_LETTERS = """
    ######. ## ######. .###### .#####. ######. #######
    ####### ## ####### ####### ####### ####### #######
    ##...## ## ##...## ##..... ##...## ##...## ##.....
    ##...## ## ##...## ##..... ##...## ##...## #####..
    ####### ## ####### ##..... ####### ##...## #####..
    ######. ## ######. ##..... ####### ##...## ##.....
    ##..... ## ##..... ####### ##...## ####### #######
    ##..... ## ##..... .###### ##...## ######. #######
"""
# Light, face and shade for each letter.
_INKS = (
    ("white", "gold", "amber"),
    ("peach", "flame", "red"),
    ("white", "pink", "orchid"),
    ("white", "cyan", "teal"),
    ("white", "lime", "grass"),
    ("cream", "amber", "flame"),
    ("ice", "sky", "blue"),
)


def pip() -> Picture:
    return grid(PIP).cropped(1, 0, 15, 19).outlined()


def logo() -> Picture:
    picture = Picture(138, 26).stamp(pip(), 1, 1)
    rows = [row.split() for row in _LETTERS.strip().splitlines()]
    x = 21
    for at, inks in enumerate(_INKS):
        letter = _letter([row[at] for row in rows], *inks)
        picture.stamp(letter, x, 3 + at % 2)
        x += letter.width - 1
    return picture.cropped(0, 0, x + 2, picture.height)


def _letter(rows: list[str], light: str, face: str, shade: str) -> Picture:
    body = Picture(2 * len(rows[0]), 2 * len(rows))
    body.paint(lambda x, y, _: face if rows[y // 2][x // 2] == "#" else None)
    flat = body.copied()

    def bevel(x: int, y: int, colour: str) -> str | None:
        if colour == "clear":
            return None
        if flat.at(x, y - 1) == "clear" and y < 10:
            return light
        return shade if y > 11 or (y > 9 and (x + y) % 2) or flat.at(x + 1, y) == "clear" else None

    solid = Picture(body.width, body.height + 2)
    for depth in (2, 1):
        solid.stamp(flat.recoloured(**{face: "dusk"}), 0, depth)
    return solid.stamp(body.paint(bevel), 0, 0).outlined(corners=True)


def sky() -> Picture:
    picture, dice = Picture(128, 128), Dice(7)
    for star in range(26):
        x, y = dice.between(2, 125), dice.between(2, 125)
        if star < 4:
            picture.rect(x - 1, y, 3, 1, "dusk").rect(x, y - 1, 1, 3, "dusk").dot(x, y, "slate")
        else:
            picture.dot(x, y, "dusk" if star % 3 else "night")
    return picture


def app_icon(size: int) -> Image.Image:
    """Pip, well inside the part that every launcher's mask keeps."""
    tile = Picture(32, 32, "night").ellipse(3, 3, 26, 26, "dusk").stamp(pip(), 7, 5)
    return image_of(tile).resize((size, size), Image.Resampling.NEAREST)


def preview(posters: list[bytes], own_logo: Picture | None = None) -> Image.Image:
    """The logo over a strip of each game's scene."""
    width, height = PREVIEW_SIZE[0] // 2, PREVIEW_SIZE[1] // 2
    card = image_of(Picture(width, height, "ink"))
    mark = image_of(own_logo or logo())
    times = 2 if mark.height < 32 else 1
    mark = mark.resize((mark.width * times, mark.height * times), Image.Resampling.NEAREST)
    card.paste(mark, ((width - mark.width) // 2, 16), mark)
    first = 12 + 98 * (3 - len(posters[:3]))
    for at, poster in enumerate(posters[:3]):
        with Image.open(io.BytesIO(poster)) as scene:
            left, top = (scene.width - 184) // 2, (scene.height - 216) // 2
            card.paste(
                scene.convert("RGBA").crop((left, top, left + 184, top + 216)),
                (first + 196 * at, 84),
            )
    return card.resize(PREVIEW_SIZE, Image.Resampling.NEAREST)
