"""The pieces that a river is made of.

Each is a list of `kind x y size` in pixels, in order of x, and then the x at which the next piece
begins. Every piece can be entered from a plain swing on the last hold of any other.
"""

from .things import KINDS, Thing

_USUAL = ["114", "84"]  # a hold's height and length, where a piece gives neither
_PIECES = {
    "start": "jetty 0 238 150; 185",
    "jetty": "rope 0; jetty 0 238 84; 155",
    "end": "jetty 120 238 400; 900",
    # The orchard
    "three": "rope 0; rope 145; rope 290; 435",
    "pair": "rope 0; rope 155; 310",
    "windfall": "rope 0; apple 92 124; rope 155; 310",
    "long": "rope 10 88 116; rope 190 88 116; 360",
    "low-fruit": "rope 10 88 116; apple 120 128; rope 200 88 116; 370",
    "short": "rope 0 140 58; rope 125 140 58; rope 250 140 58; 385",
    "stairs": "rope 0; rope 140 104 72; rope 275 92 64; apple 360 100; rope 440; 595",
    "treetop": "rope 0; rope 155; rope 275 58 62; apple 312 104; rope 320 128 72; rope 470; 625",
    "bough": "bough 0; bough 180; 355",
    "spring": "bough 0; apple 110 96; rope 185; 340",
    "canopy": "bough 0; rope 135 58 62; rope 175 128 72; rope 285 58 62; apple 295 114;"
    " rope 325 128 72; rope 480; 635",
    "pad": "rope 0; pad 185 248 164; 335",
    "pads": "rope 0; pad 185 248 164; apple 275 144; pad 385 248 128; 540",
    "leap": "rope 0; rope 195; 380",
    # The mill
    "sail": "sail 20 108 50; 172",
    "sails": "sail 20 108 50; sail 190 108 50; 345",
    "sail-fruit": "rope 0; sail 175 108 50; apple 265 118; rope 340; 495",
    "hoist": "hoist 0 124 76; rope 160 96 84; rope 325; 480",
    "loft": "hoist 0 124 76; rope 145 52 62; rope 170 128 72; apple 225 84; rope 295 58 62;"
    " rope 325 128 72; rope 480; 635",
    "barge": "rope 0; barge 188 232 152; 358",
    "barges": "rope 0; barge 188 232 152; apple 305 160; barge 385 232 152; 555",
    "race": "rope 0 136 62; rope 160 136 62; rope 325 136 62; 485",
    "skim": "rope 0 136 62; pad 185 248 164; apple 275 144; sail 370 108 50; 530",
    "sluice": "hoist 0 124 76; apple 110 110; rope 175 136 62; 330",
    # The town
    "line": "rope 0; line 90 150 260; 480",
    "lines": "rope 0; line 90 150 210; apple 345 150; line 345 156 220; 690",
    "rooftops": "bell 0; line 100 78 320; rope 165 134 68; apple 300 124; rope 315 146 58;"
    " rope 465 156 50; 620",
    "bell": "bell 0; bell 165; 330",
    "peal": "bell 0; bell 160; apple 255 100; bell 325; 495",
    "bridge": "rope 0; bridge 102 132 44; rope 175 126 76; 330",
    "arches": "rope 0; bridge 100 134 44; rope 172 128 76; bridge 264 138 44; apple 264 204;"
    " rope 336 126 76; 490",
    "geese": "rope 0; goose 92 118 34; rope 170; goose 262 118 34; 340",
    "gaggle": "rope 0; goose 88 190 30; apple 104 116; rope 180; 340",
    # The gorge
    "fray": "fray 0; rope 155; 315",
    "frays": "fray 0; fray 160; apple 255 120; fray 325; 480",
    "draught": "rope 0; draught 160 130 120; 328",
    "thermal": "rope 0; draught 160 90 120; apple 245 108; rope 320 58 62; rope 355; 520",
    "fall": "rope 0; fall 90 0 36; rope 175; 335",
    "veil": "rope 0; fall 90 0 36; apple 96 126; rope 175; fall 265 0 36; 345",
    "stack": "rope 0; rock 104 196 30; rope 200; 370",
    "chasm": "rope 0; rope 210; 415",
    "gulf": "rope 0 120 76; rope 215 120 70; rope 425 120 70; 620",
    "ledges": "rope 0; fray 184 120 76; fray 360 130 62; 530",
    # The harbour
    "mast": "mast 0 108 90; mast 180 108 90; 350",
    "fleet": "mast 0 108 90; mast 185 104 90; apple 285 116; mast 375 108 90; 555",
    "crane": "crane 0; 300",
    "cargo": "crane 0; rock 236 196 30; apple 236 112; rope 325; 495",
    "gull": "gull 0 150 36; 410",
    "gulls": "rope 0; gull 145 150 36; apple 465 150; gull 540 156 36; 950",
    "squall": "rope 0; gust 170 0 340; rope 180; 355",
    "gale": "mast 0 108 90; gust 180 0 360; apple 100 122; rope 185; 365",
}


def lay(name: str, x: int, rise: int, spread: int, reach: int) -> tuple[tuple[Thing, ...], int]:
    """A piece's things from `x` on, and where it ends. `spread` is a percentage of its gaps."""
    parts = _PIECES[name].split(";")
    things = []
    for part in parts[:-1]:
        words = part.split() + _USUAL
        kind, across, y, size = KINDS.index(words[0]), int(words[1]), int(words[2]), int(words[3])
        things.append(
            Thing(
                kind, x + across * spread // 100, y if y > 220 or not y else y - rise, size, reach
            )
        )
    return tuple(things), x + int(parts[-1]) * spread // 100
