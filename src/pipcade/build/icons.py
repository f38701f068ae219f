"""The pages' own small pictures, as inline SVG that takes the colour of the text."""

from itertools import groupby

from markupsafe import Markup

# Each is 12 by 12. They stand side by side here, so that one weight of line is easy to keep.
_SHEETS = {
    "back levels scores daily reset": """
        ............ ............ ..########.. ..#......#.. ............
        .....##..... .####..####. ############ ############ ....####..#.
        ....####.... .####..####. #.########.# ############ ..#########.
        ...######... .####..####. #.########.# #..........# ..##....###.
        ..########.. .####..####. .##########. #..........# .##....####.
        .##########. ............ ...######... #......##..# .##.........
        ############ ............ ....####.... #.....##...# .##.........
        ..########.. .####..####. .....##..... #..#.##....# .##......##.
        ..###..###.. .####..####. .....##..... #..###.....# ..##....##..
        ..###..###.. .####..####. ....####.... #...#......# ..########..
        ..###..###.. .####..####. ...######... #..........# ....####....
        ............ ............ ...######... ############ ............
    """,
    "pause play sound muted full": """
        ............ ............ ............ ............ ............
        ..###..###.. ..##........ ....##...#.. ....##...... .####..####.
        ..###..###.. ..####...... ...###....#. ...###...... .####..####.
        ..###..###.. ..######.... ..####.#...# ..####.#...# .##......##.
        ..###..###.. ..########.. ######..#..# ######..#.#. .##......##.
        ..###..###.. ..#########. ######..#..# ######...#.. ............
        ..###..###.. ..#########. ######..#..# ######..#.#. ............
        ..###..###.. ..########.. ######..#..# ######.#...# .##......##.
        ..###..###.. ..######.... ..####.#...# ..####...... .##......##.
        ..###..###.. ..####...... ...###....#. ...###...... .####..####.
        ..###..###.. ..##........ ....##...#.. ....##...... .####..####.
        ............ ............ ............ ............ ............
    """,
    "settings share close up down": """
        .....##..... .....##..... ............ ............ ............
        .##.####.##. ....####.... .##......##. ............ ............
        .##########. ...######... .###....###. .....##..... ....####....
        ..########.. ..########.. ..###..###.. ....####.... ....####....
        .####..####. .....##..... ...######... ...######... ....####....
        ####....#### .....##..... ....####.... ..########.. ....####....
        ####....#### .##..##..##. ....####.... .##########. .##########.
        .####..####. .##..##..##. ...######... ....####.... ..########..
        ..########.. .##......##. ..###..###.. ....####.... ...######...
        .##########. .##......##. .###....###. ....####.... ....####....
        .##.####.##. .##########. .##......##. ............ .....##.....
        .....##..... .##########. ............ ............ ............
    """,
    "left right star medal": """
        ............ ............ .....##..... ..###..###..
        ......#..... .....#...... .....##..... ..###..###..
        .....##..... .....##..... ....####.... ...######...
        ....###..... .....###.... ....####.... ....####....
        ...#######.. ..#######... ############ ...######...
        ..########.. ..########.. .##########. ..########..
        ..########.. ..########.. ..########.. .####..####.
        ...#######.. ..#######... ...######... .###....###.
        ....###..... .....###.... ..########.. .###....###.
        .....##..... .....##..... ..###..###.. .####..####.
        ......#..... .....#...... .###....###. ..########..
        ............ ............ .#........#. ...######...
    """,
}

# A pixel's four edges: the corner where each starts, and the way that it runs.
_CLOCKWISE = (((0, 0), (1, 0)), ((1, 0), (0, 1)), ((1, 1), (-1, 0)), ((0, 1), (0, -1)))

_ICONS = {
    name: [row.split()[column] for row in sheet.strip().splitlines()]
    for names, sheet in _SHEETS.items()
    for column, name in enumerate(names.split())
}


def icon(name: str, css_class: str = "") -> Markup:
    return _svg(css_class, f'<path d="{_path(_ICONS[name])}"/>')


def award(name: str) -> Markup:
    """An icon with a hollow twin, which shows while the award is not earned."""
    rows = _ICONS[name]

    def solid(x: int, y: int) -> bool:
        return 0 <= x < 12 and 0 <= y < 12 and rows[y][x] == "#"

    def inside(x: int, y: int) -> bool:
        return solid(x - 1, y) and solid(x + 1, y) and solid(x, y - 1) and solid(x, y + 1)

    hollow = ["".join("." if inside(x, y) else rows[y][x] for x in range(12)) for y in range(12)]
    paths = f'<path class="solid" d="{_path(rows)}"/><path class="hollow" d="{_path(hollow)}"/>'
    return _svg(name, paths)


def _svg(css_class: str, paths: str) -> Markup:
    return Markup('<svg class="{}" viewBox="0 0 12 12" aria-hidden="true">{}</svg>').format(
        css_class, Markup(paths)
    )


def _path(rows: list[str]) -> str:
    """The outline of the pixels, which compresses to half the size of a rectangle for each run."""
    pixels = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}
    edges: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for x, y in sorted(pixels):
        for (corner_x, corner_y), (dx, dy) in _CLOCKWISE:
            if (x + dy, y - dx) not in pixels:
                edges.setdefault((x + corner_x, y + corner_y), []).append((dx, dy))
    path = ""
    for start in sorted(edges):
        (x, y), steps = start, []
        while edges[x, y]:
            dx, dy = edges[x, y].pop()
            steps.append((dx, dy))
            x, y = x + dx, y + dy
        sides = [(step, len(list(same))) for step, same in groupby(steps)]
        if sides:  # filling closes it, so the last side is left out
            path += f"M{x} {y}" + "".join(
                f"h{dx * length}" if dx else f"v{dy * length}" for (dx, dy), length in sides[:-1]
            )
    return path
