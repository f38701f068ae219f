import math

from pipcade.art import Picture, Sprite, grid
from pipcade.engine import noise


def lit(shape: Picture, ramp: str, grain: float) -> Sprite:
    """Shade a shape as a ball lit from the upper left. `ramp` is palette letters, light first."""

    def shade(x: int, y: int, colour: str) -> str | None:
        dark = math.hypot(x / shape.width - 0.3, y / shape.height - 0.3) * 6 + (x + y) % 2 / 5
        dark += math.sin((y + x / 4 + 2 * math.sin(x / 6)) * grain) / 2
        return colour if colour != "white" else ramp[min(int(dark), len(ramp) - 1)]

    return Sprite(shape.paint(shade).outlined(), anchor=(shape.width // 2, shape.height // 2))


SAUCER = grid("""
    .........IwwIII.........
    .......IwwLLLLLIS.......
    .......IwLkLLkLGS.......
    ......lIILLLLLLGSg......
    ..wwwwwlSSGGGGSSllllgg..
    wwwwllllllllllllllllggss
    lgrrgggYYgggrrgggYYssrrs
    ...sssssssssssssddddd...
""").outlined()
CRAG = [(6, 0), (13, 1), (19, 7), (17, 11), (18, 15), (10, 19), (3, 16), (0, 9), (3, 6)]
POINTS = [(6, 0), (8, 4), (12, 4), (9, 7), (10, 11), (6, 9), (2, 11), (3, 7), (0, 4), (4, 4)]
ROCK = Picture(20, 20).polygon(CRAG, "white").ellipse(10, 5, 5, 4, "m").ellipse(5, 11, 4, 3, "m")
STAR = Picture(13, 12).polygon(POINTS, "gold").rect(5, 4, 2, 2, "white").outlined("clay")
SKY = Picture(224, 224).gradient(0, 0, 224, 224, "kknnN")
SKY.paint(lambda x, y, _: None if noise(x, y) else "dddssgIw"[(x + y) % 8])  # 1 pixel in 256
SPRITES = {
    "sky": SKY,
    "planet": lit(Picture(64, 64).ellipse(0, 0, 64, 64, "white"), "ICTBNn", grain=0.5),
    "rock": lit(ROCK, "yfrmu", grain=1),
    "star": Sprite(STAR, STAR.recoloured(clay="amber"), anchor=(7, 7)),
    "saucer": Sprite(SAUCER, SAUCER.recoloured(red="gold", gold="red"), anchor=(13, 5)),
}
