"""The open country's pictures, with the ending's and the map."""

from pipcade.art import Theme, grid

from ...art.brush import centred
from ...country import art
from ...country.art.parts import standing
from . import valley
from .map import MAP as MAP

_FLAG = grid("lwnwn\nlnwnw\nlwnwn\nl....\nl....").outlined()
_BULL = grid("w.....w\nwcdddcw\n.dwdwd.\n..hhh..").outlined()

SPRITES = art.SPRITES | valley.SPRITES
SPRITES |= {"small flag": standing(_FLAG, foot=0), "small bull": centred(_BULL)}
THEME = Theme(page="umber", panel="night", edge="clay", accent="gold", poster=(3, 1, 620))
