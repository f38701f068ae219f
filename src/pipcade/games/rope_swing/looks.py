"""The season and the hour of each river. Lists of colours tint the layers of a sprite."""

from dataclasses import dataclass

GREEN, DIM, SNOW = 0, 1, 2  # kinds of ground
TURF = (  # for each: shadow, grass, light
    "moss grass lime",
    "pine moss grass",
    "sky ice white",
)


@dataclass(frozen=True)
class Look:
    ground: int
    leaves: str  # the oak, from shadow to light; a dash leaves a layer out
    land: str  # far hills, near hills, fields, trees in shade and in light
    houses: str  # timber, walls in shade and in light, roofs in shade and in light, windows
    clouds: str  # in shade and in light
    sun: tuple[int, int, int, str] | None  # x, y, radius, colour
    weather: tuple[str, int, int] | None  # a tile, and its drift in pixels a second
    tune: str
    extra: str = ""  # balloon, mist, night or fair


LOOKS = (
    Look(
        GREEN,
        "pine moss grass lime",
        "sky grass lime orchid pink",
        "slate silver white slate ash blue",
        "ice white",
        (210, 58, 10, "gold"),
        ("petals", 14, 16),
        "morning",
    ),
    Look(
        GREEN,
        "night pine moss grass",
        "teal grass gold moss lime",
        "bark sand white bark clay navy",
        "ice white",
        (222, 34, 10, "gold"),
        ("fluff", 6, -3),
        "morning",
        "balloon",
    ),
    Look(
        DIM,
        "night pine moss ochre",
        "orchid maroon red night dusk",
        "night dusk plum night umber gold",
        "orchid peach",
        (178, 100, 20, "cream"),
        None,
        "evening",
    ),
    Look(
        DIM,
        "maroon red flame amber",
        "ash ochre sand red amber",
        "umber sand cream dusk slate bark",
        "silver white",
        None,
        ("leaves", -110, 22),
        "reel",
    ),
    Look(
        DIM,
        "umber bark clay ochre",
        "silver ash ash slate ash",
        "slate ash silver slate slate cream",
        "pink peach",
        (196, 96, 13, "white"),
        None,
        "evening",
        "mist",
    ),
    Look(
        DIM,
        "- - ochre amber",
        "slate pine teal night dusk",
        "night slate ash night dusk amber",
        "dusk slate",
        None,
        ("rain", -90, 260),
        "reel",
    ),
    Look(
        SNOW,
        "- - - -",
        "navy slate ash night dusk",
        "night dusk slate ash silver navy",
        "",
        None,
        ("snow", -3, 9),
        "evening",
        "night",
    ),
    Look(
        SNOW,
        "slate ash ice white",
        "slate silver white pine teal",
        "umber bark clay ice white gold",
        "",
        None,
        ("snow", -12, 22),
        "reel",
        "fair",
    ),
)
