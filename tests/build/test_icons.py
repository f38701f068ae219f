import re

from pipcade.build.icons import icon


def filled(svg):
    """The rows of pixels that an SVG path of straight sides fills, by their winding numbers."""
    winding = [[0] * 12 for _ in range(12)]
    for start_x, start_y, sides in re.findall(r"M(\d+) (\d+)([-hv\d]+)", svg):
        x, y = int(start_x), int(start_y)
        for way, length in [*re.findall(r"([hv])(-?\d+)", sides), ("close", 0)]:
            to = {"h": y, "v": y + int(length), "close": int(start_y)}[way]
            for row in range(min(y, to), max(y, to)):
                for column in range(x, 12):
                    winding[row][column] += 1 if to > y else -1
            x, y = x + (int(length) if way == "h" else 0), to
    return ["".join("#" if turns else "." for turns in row) for row in winding]


def test_an_outline_keeps_holes_islands_and_pixels_that_touch_at_a_corner():
    assert filled(icon("daily"))[5:] == [
        "#......##..#",
        "#.....##...#",
        "#..#.##....#",
        "#..###.....#",
        "#...#......#",
        "#..........#",
        "############",
    ]
    assert [row[7:] for row in filled(icon("muted"))[3:8]] == [
        "#...#",
        ".#.#.",
        "..#..",
        ".#.#.",
        "#...#",
    ]
