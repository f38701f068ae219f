"""How much of the land the board shows."""

from ..grid import HEIGHT

HORIZON = 46  # the sky is above this y
EYE = HEIGHT - 68  # the y of Toro's row when he is still
