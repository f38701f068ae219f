"""The game's pictures."""

from pipcade.art import Picture, Theme

SPRITES = {"face": Picture(24, 24, "teal").rect(5, 7, 4, 4, "cyan").rect(15, 7, 4, 4, "cyan")}
THEME = Theme(accent="cyan", edge="teal", poster=(6, 1, 400))
