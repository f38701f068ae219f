from pipcade.art import Picture

SPRITES = {
    "sky": Picture(32, 32, "navy").dot(5, 9, "ice").dot(21, 25, "ice"),
    "hill": Picture(48, 16).ellipse(0, 0, 48, 32, "pine"),
    "flag": Picture(8, 16).rect(0, 0, 1, 16, "white"),
}
