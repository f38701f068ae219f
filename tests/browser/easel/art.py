from io import BytesIO

from PIL import Image

from pipcade.art import Picture, Sprite, grid

FLAG = grid("""
    wrrrr..
    wrYYrrr
    wrrrr..
    w......
    w....GG
""")


def _brought():
    """A PNG as an author may bring one: colours outside the palette, and a soft edge."""
    image, file = Image.new("RGBA", (12, 12)), BytesIO()
    image.putdata([(20 * (n % 12), 201, 7, min(255, 2 * n)) for n in range(144)])
    image.save(file, "PNG")
    return Picture.open(file)


SPRITES = {
    "flag": Sprite(FLAG, FLAG.recoloured(red="blue"), anchor=(1, 4)),
    "sky": Picture(70, 50).gradient(0, 0, 70, 50, ("navy", "blue", "sky", "peach")),
    "nothing": Picture(0, 0),
    "wide": Picture(250, 2, "teal"),
    "brought": _brought(),
}
