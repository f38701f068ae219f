"""The child: hand-drawn heads on a little jointed body, posed for each frame."""

import math
from dataclasses import dataclass

from pipcade.art import Picture, Sprite, grid

from .tools import Point, edged, stroke

_HAIR = """
    ...ffffff...
    ..fyyyfffff.
    .fyYyfffffff
    ffyfffffffff
    tfffffhffhff
    tfffhhhhhhhf
"""
_FACES = {
    "keen": ("tffhhhkhhhkh", "ttohhhkhhhkh", ".tohhKhhhhhK", "..thhhhmmhh.", "....hhhhhh.."),
    "glee": ("tffhhhkhhhkh", "ttohhhkhhhkh", ".tohKhhhhhhK", "..thhmwwwmh.", "....hhmmmh.."),
    "whee": ("tffhhhkhhhkh", "ttohhhkhhhkh", ".tohhKhmmmhK", "..thhhhmrmh.", "....hhhhhh.."),
    "yikes": ("tffhhwwhhwwh", "ttohhwkhhwkh", ".tohhhhhhhhh", "..thhhhmmhh.", "....hhhmmh.."),
    "brace": ("tffhhhhhhhhh", "ttohhkkhhhkk", ".tohKhhhhhhh", "..thhhhmmhh.", "....hhhhhh.."),
}
# The ponytail, with its ribbon at the right.
_TAILS = {
    "down": "......\n......\n...ffC\n..fyfT\n..fft.\n..fft.\n..ft..\n..t...",
    "out": "......\n..ff..\nffyyfC\n.tfffT\n..tt..",
    "up": ".f....\n.fyf..\n.fyffC\n..tffT\n....t.",
}
_SIZE, _MIDDLE = 36, 18


@dataclass(frozen=True)
class Pose:
    """Joints, measured from the chest. Arms are (elbow, hand) and legs (knee, ankle)."""

    near_arm: tuple[Point, Point]
    far_arm: tuple[Point, Point]
    near_leg: tuple[Point, Point]
    far_leg: tuple[Point, Point]
    face: str = "keen"
    tail: str = "down"
    lean: float = 0  # degrees, head backwards
    drop: int = 0


def _head(face: str, tail: str) -> Picture:
    head = Picture(22, 22).stamp(grid(_TAILS[tail]), 0, 5).stamp(grid(_HAIR), 5, 5)
    return head.stamp(grid("\n".join(_FACES[face])), 5, 11)


def figure(pose: Pose, grip: bool = False) -> Picture:
    turn = complex(math.cos(math.radians(pose.lean)), -math.sin(math.radians(pose.lean)))
    # On the rope the body turns about the hands, which stay at the anchor.
    pivot = complex(*pose.near_arm[1]) if grip else 0j

    def place(*points: Point) -> list[Point]:
        turned = ((complex(*point) - pivot) * turn for point in points)
        return [(z.real + _MIDDLE + 7 * grip, z.imag + _MIDDLE + pose.drop) for z in turned]

    def arm(joints: tuple[Point, Point], shoulder: Point, skin: str, sleeve: str) -> Picture:
        part, (elbow, hand) = Picture(_SIZE, _SIZE), joints
        stroke(part, place(shoulder, elbow, hand), 1.1, 1.1, skin)
        stroke(part, place(hand, hand), 1.4, 1.4, skin)
        cuff = ((shoulder[0] + elbow[0]) / 2, (shoulder[1] + elbow[1]) / 2)
        stroke(part, place(shoulder, cuff), 1.6, 1.5, sleeve)
        return part

    def leg(joints: tuple[Point, Point], hip: Point, skin: str, cloth: str, boot: str) -> Picture:
        part, (knee, ankle) = Picture(_SIZE, _SIZE), joints
        shin = complex(*ankle) - complex(*knee)
        toe = complex(*ankle) + shin / abs(shin) * (0.4 - 1.8j)
        stroke(part, place(knee, ankle), 1.2, 1.2, skin)
        stroke(
            part,
            place(hip, ((hip[0] + 2 * knee[0]) / 3, (hip[1] + 2 * knee[1]) / 3)),
            2.1,
            1.7,
            cloth,
        )
        stroke(part, place(ankle, (toe.real, toe.imag)), 1.5, 1.2, boot)
        return part

    body = arm(pose.far_arm, (2, 0), "peach", "white")
    body.stamp(leg(pose.far_leg, (1.5, 5), "peach", "maroon", "amber"), 0, 0)
    stroke(body, place((0, 0), (0, 2)), 3.1, 3.2, "white")
    stroke(body, place((0, 3.5), (0, 4.5)), 3.3, 3.3, "red")
    stroke(body, place((1, 2), (1, 3)), 1.6, 1.6, "red")
    body.stamp(leg(pose.near_leg, (-1, 5), "peach", "red", "gold"), 0, 0)
    ((x, y),) = place((0.5, -6.5))
    body.stamp(_head(pose.face, pose.tail), round(x) - 11, round(y) - 11)
    return edged(body.stamp(arm(pose.near_arm, (-1.5, 0.5), "peach", "white"), 0, 0))


_GRIP = ((4, 3), (9, 1)), ((7, -1), (9.5, -4))
_KICKED = ((3, 10), (8, 13)), ((7, 7), (12, 8))
_LOOSE = ((0, 10), (-1, 14)), ((5, 8), (6, 13))
_TUCKED = ((2, 9), (-3, 10)), ((4, 8), (0, 11))
_STANDING = ((-1.5, 8.5), (-2, 12)), ((2, 8.5), (2.5, 12))
_CROUCHED = ((2, 6), (-3, 8)), ((5, 5), (3, 8))
# Limbs flung wide, so that she is still a child when she is upside down.
_STAR = ((-7, 0), (-12, -3)), ((7, 0), (12, -3)), ((-4, 9), (-8, 13)), ((5, 9), (8, 13))
_HURRAH = ((-7, -1), (-10, -5)), ((7, -1), (11, -6))
_WIDE = ((-5, 0), (-9, -2)), ((6, 0), (10, -2))

# From the back of the swing to the front, then the same angles on the way back.
_HANG = [
    Pose(*_GRIP, *_TUCKED, "keen", "down", -22),
    Pose(*_GRIP, *_LOOSE, "keen", "out", -10),
    Pose(*_GRIP, *_KICKED, "whee", "out", 4),
    Pose(*_GRIP, *_KICKED, "whee", "out", 20),
    Pose(*_GRIP, *_KICKED, "whee", "up", 34),
    Pose(*_GRIP, *_TUCKED, "keen", "up", -22),
    Pose(*_GRIP, *_TUCKED, "keen", "down", -22),
    Pose(*_GRIP, *_LOOSE, "keen", "down", -10),
    Pose(*_GRIP, *_KICKED, "keen", "down", 4),
    Pose(*_GRIP, *_KICKED, "whee", "out", 20),
]
_STRIDE = ((3, 8), (6, 11)), ((-2, 8), (-6, 9))
_PASSING = ((0, 9), (-1, 12)), ((4, 7), (1, 9))
_TRAILING = ((-4, 9), (-8, 11)), ((2, 10), (0, 14))
_LEAPING = ((-5, 9), (-11, 10)), ((7, 7), (9, 12))
_ONE_LEG = ((0, 8.5), (1, 12)), ((5, 8), (8, 10))
_PUMPING = ((-5, 2), (-5, 5)), ((5, 3), (8, 1))
_AT_SIDES = ((-2, 4), (1, 5)), ((3, 4), (5, 4))
_PUSHING = ((2, 2), (8, 0)), ((6, -3), (10, -6))
_REACHING = ((-5, 1), (-9, 0)), ((8, -3), (10, -11))
_POSES = {
    "run": [
        Pose(*_PUMPING, *_STRIDE, "keen", "out", -8),
        Pose(*_AT_SIDES, *_PASSING, "keen", "down", -8),
    ],
    "hold": [Pose(*_GRIP, *_STANDING), Pose(*_GRIP, *_CROUCHED, "brace", "up", drop=4)],
    "kick": [Pose(*_PUSHING, *_TRAILING, "whee", "out", -28)],
    "soar": [
        Pose(*_REACHING, *_LEAPING, "whee", "out", -8),
        Pose(*_HURRAH, ((0, 10), (1, 14)), ((6, 8), (10, 12)), "whee", "up", 8),
    ],
    "flail": [Pose(*_HURRAH, *_STRIDE, "yikes", "up"), Pose(*_WIDE, *_LEAPING, "yikes", "out")],
    "land": [
        Pose(((-5, 2), (-8, 4)), ((6, 2), (9, 4)), *_CROUCHED, "brace", "up", drop=4),
        Pose(*_WIDE, *_STANDING, "glee"),
    ],
    "cheer": [
        Pose(*_HURRAH, *_STANDING, "glee"),
        Pose(*_HURRAH, ((-3, 8), (-6, 10)), ((4, 8), (6, 10)), "glee", "up"),
    ],
    "wobble": [
        Pose(((-5, -2), (-9, -5)), ((6, 1), (10, 1)), *_ONE_LEG, "yikes", "out", 6),
        Pose(((-5, 2), (-9, 4)), ((6, -2), (10, -5)), *_ONE_LEG, "yikes", "down", -4),
    ],
}

_SOAKED = """
    .......KwK......
    ....GGGOKOGG....
    .GGLLLLGGGGGGGM.
    GLLGGGGGGGG.GGGM
    .MMMMMMMMMMtMMM.
    ..tfffffffffft..
    ..tffhffhhfhft..
    ..tfhhhfhhhhft..
    ..tfhhkhhkhhft..
    ..thhekhhkehht..
    ..thKhhhhhhKht..
    ..t.hhhmmhhh.t..
    ..t..hhhhhh..t..
"""


def _soaked(blink: bool) -> Picture:
    """Up to her chin, with a lily pad for a hat."""
    head = grid(_SOAKED, e="ink" if blink else "peach")
    if blink:
        head.dot(6, 8, "peach").dot(9, 8, "peach")
    ring = grid("..II..............II..\nII..IwwwwwwwwwwIII..II\n..III..........III...")
    return Picture(22, 17).stamp(head.outlined().cropped(0, 0, 18, 14), 2, blink).stamp(ring, 0, 13)


# Half of a turn. The scene mirrors it for the other half.
_CARTWHEEL = [figure(Pose(*_STAR, "glee", "out", lean)) for lean in (0, -40)]

SPRITES = {
    "tumble": Sprite(
        *(_CARTWHEEL[eighth % 2].turned(eighth // 2) for eighth in range(5)),
        anchor=(_MIDDLE, _MIDDLE),
    ),
    "hang": Sprite(*(figure(pose, True) for pose in _HANG), anchor=(_MIDDLE + 7, _MIDDLE)),
    "soaked": Sprite(_soaked(False), _soaked(True), anchor=(11, 14)),
    **{
        name: Sprite(*map(figure, poses), anchor=(_MIDDLE, _MIDDLE))
        for name, poses in _POSES.items()
    },
}
