"""What the player sees and hears in the open country. It reads states and never changes them."""

HORIZON = 46  # the sky is above this y
EYE = 214  # the y of Toro's row when he is still
