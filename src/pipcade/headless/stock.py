"""The sounds that every game has."""

from dataclasses import replace

from ..sound import Sound, Voice, phrase


def _arpeggio(notes: str, gap: float, last: float) -> Sound:
    lead = Voice("pulse", length=gap * 1.4, volume=0.15, sustain=0.4)
    body = replace(lead, wave="triangle", volume=0.22)
    return phrase(notes, gap, lead, last=last) + phrase(notes, gap, body, last=last)


# The engine plays the first five by itself. The rest give a new game something to start with.
STOCK: dict[str, Sound] = {
    "win": _arpeggio("C5 E5 G5 C6", 0.1, 0.5),
    "lose": _arpeggio("E4 Eb4 D4 A3", 0.16, 0.55),
    "count": (Voice("square", (440,), 0.12, 0.14, sustain=0.5),),
    "go": (Voice("square", (880,), 0.3, 0.14, sustain=0.5),),
    "select": (Voice("pulse", (660, 990), 0.06, 0.14, sustain=0.3),),
    "coin": _arpeggio("B5 E6", 0.06, 0.2),
    "jump": (Voice("square", (220, 620), 0.14, 0.15, sustain=0.3),),
    "hit": (
        Voice("noise", length=0.2, volume=0.4, filter="lowpass", cutoff=(2400, 200)),
        Voice("triangle", (160, 45), 0.18, 0.35),
    ),
}
