"""The open country's sounds and tunes, and the ending's."""

from ..country.sound import SOUNDS as SOUNDS
from ..country.sound import tunes

TUNES = tunes.TUNES | {"home": tunes.HOME}
