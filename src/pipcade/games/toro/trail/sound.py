"""The open country's sounds and tunes, and the ending's."""

from ..country import tunes
from ..country.sound import SOUNDS as SOUNDS

TUNES = tunes.TUNES | {"home": tunes.HOME}
