"""The arcade's 32 colours. Each ramp runs from a cool shadow to a warm light."""

import re

# (letter in a grid, name, colour)
_COLOURS = (
    ("k", "ink", "#14101f"),
    ("n", "night", "#241b38"),
    ("d", "dusk", "#3d2f58"),
    ("s", "slate", "#5d5580"),
    ("g", "ash", "#8f8caa"),
    ("l", "silver", "#c4c6d6"),
    ("w", "white", "#fff8ec"),
    ("u", "umber", "#3f2230"),
    ("b", "bark", "#6b3a34"),
    ("t", "clay", "#a25f3f"),
    ("o", "ochre", "#d08e52"),
    ("a", "sand", "#eebf7c"),
    ("c", "cream", "#fbe6b2"),
    ("m", "maroon", "#7c1f3d"),
    ("r", "red", "#cf3341"),
    ("f", "flame", "#f26b38"),
    ("y", "amber", "#ffa83a"),
    ("Y", "gold", "#ffe15a"),
    ("p", "pine", "#143d3f"),
    ("M", "moss", "#23663f"),
    ("G", "grass", "#46a044"),
    ("L", "lime", "#9bd54e"),
    ("N", "navy", "#1d2c66"),
    ("B", "blue", "#2a5bb0"),
    ("S", "sky", "#4fa3e8"),
    ("I", "ice", "#b0e6f7"),
    ("T", "teal", "#17828c"),
    ("C", "cyan", "#35e0dc"),
    ("P", "plum", "#6e2f7d"),
    ("O", "orchid", "#b44fa8"),
    ("K", "pink", "#f78fa7"),
    ("h", "peach", "#ffc4a0"),
)

PALETTE = {name: colour for _, name, colour in _COLOURS}

Rgba = tuple[int, int, int, int]
CLEAR: Rgba = (0, 0, 0, 0)

_RGBA = {".": CLEAR, " ": CLEAR, "clear": CLEAR}
for _letter, _name, _colour in _COLOURS:
    _red, _green, _blue = bytes.fromhex(_colour[1:])
    _RGBA[_letter] = _RGBA[_name] = (_red, _green, _blue, 255)

NAMES = {_RGBA[name]: name for name in PALETTE}

# Everyday names, for the palette's nearest.
EVERYDAY = {
    "aqua": "cyan",
    "beige": "cream",
    "black": "ink",
    "brown": "clay",
    "gray": "ash",
    "green": "grass",
    "grey": "ash",
    "magenta": "orchid",
    "orange": "amber",
    "purple": "plum",
    "tan": "sand",
    "turquoise": "cyan",
    "violet": "orchid",
    "yellow": "gold",
}
_RGBA |= {name: _RGBA[ours] for name, ours in EVERYDAY.items()}
COLOUR_NAMES = [*PALETTE, *EVERYDAY]
HEX = re.compile(r"#([0-9a-fA-F]{3}){1,2}")


def rgba(colour: str) -> Rgba:
    """The colour with this name, grid letter or hex."""
    if isinstance(colour, str) and colour not in _RGBA and HEX.fullmatch(colour):
        digits = colour[1:] if len(colour) > 4 else "".join(2 * one for one in colour[1:])
        red, green, blue = bytes.fromhex(digits)
        return red, green, blue, 255
    if colour not in _RGBA:
        if len(str(colour)) == 1:
            letters = ", ".join(f"{letter} {name}" for letter, name, _ in _COLOURS)
            raise ValueError(f"{colour!r} is not in the palette, whose letters are {letters}")
        raise ValueError(f"{colour!r} is not in the palette, which has {', '.join(PALETTE)}")
    return _RGBA[colour]
