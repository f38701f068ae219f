from pipcade.art import Picture

SPRITES = {"flag": Picture(8, 16).rect(0, 0, 1, 16, "white").rect(1, 0, 7, 5, "red")}
