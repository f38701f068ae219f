"""The pictures of Downriver."""

from dataclasses import replace

from ... import art as rivers
from ...ropes import art as ropes
from . import story
from .map import MAP as MAP

SPRITES = ropes.SPRITES | story.SPRITES
THEME = replace(rivers.THEME, poster=(3, 1, 420))
