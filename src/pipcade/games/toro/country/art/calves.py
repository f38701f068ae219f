"""The calves, and the cows that wait for them."""

from pipcade.art import Picture, grid, lettering

from .beasts import STEER
from .parts import running, standing

_FACE = """
    ....a..ff..a....
    ....afwwwwfa....
    ttt.ffwwwwft.ttt
    tKKtffwwwwtttKKt
    .ttfkkwwwwkkttt.
    ...fkwwwwwkwt...
    ...fkkwwwwkkt...
    ....whhhhhhw....
    ....hhmhhmhh....
    .....KhhhhK.....
"""
_NAPE = """
    ....a..ff..a....
    ....afffffta....
    ttt.fffffftt.ttt
    tttffffffftttttt
    .ttfffffffttttt.
    ....ffffttt.....
"""
_CHEST = """
    ..SSSSSSBB..
    .ffwwYywwtt.
    .ffwwyywwtt.
    .fftwwwwttt.
    ..ww.ll.ww..
    ..uu....uu..
"""
_RUMP = """
    ...SSSSBB...
    ..ffwwffft..
    .ffwwwffftt.
    .fffwffbftt.
    .ffffffbwwt.
    .fffffuuwwt.
    ..ftt..ftt..
    ..ww....ww..
    ..uu....uu..
"""
_SIDE = """
    ..........a.fa...
    .......tt.fffww..
    .......tKtfffwww.
    ........tffkkwww.
    .........ffkwwhhh
    b.ffffffSffkkhhmh
    .bffwwfffSttwKhhK
    .ufwwwfffSB......
    ..ffwffftwY......
    ..tttttttwy......
"""


def _calf(head: str, body: str, nod: int = 0, tuck: int = 0) -> Picture:
    top, below = grid(head), grid(body)
    below = below.cropped(0, 0, 12, below.height - tuck)
    whole = Picture(16, 15).stamp(below, 2, 15 - tuck - below.height)
    return whole.stamp(top, 0, nod).outlined()


def _crying() -> Picture:
    calf = _calf(_FACE, _CHEST)
    return calf.rect(7, 10, 4, 2, "maroon").rect(4, 8, 1, 3, "cyan").rect(13, 8, 1, 3, "cyan")


def _bubble() -> Picture:
    bubble = (
        Picture(19, 11).rect(0, 0, 19, 9, "white").rect(8, 9, 3, 1, "white").dot(9, 10, "white")
    )
    return bubble.stamp(lettering("MAA", "red", small=True), 2, 1).outlined()


def _cow(nod: int, **coat: str) -> Picture:
    """A steer's body, at rest, with shorter horns."""
    body = running(STEER.copied().rect(16, 0, 15, 2, "clear"), (4, 15), 7, 1, "clay", "bark")
    head = body.cropped(19, 0, 12, 14)
    cow = body.rect(21, 0, 10, 14, "clear").rect(17, 0, 4, 5, "clear").stamp(head, 19, nod)
    return cow.recoloured(**coat).outlined()


PLEADING = (_calf(_FACE, _CHEST), _crying())
_COATS: tuple[dict[str, str], ...] = (
    {},
    {"clay": "white", "flame": "white", "white": "dusk", "bark": "silver"},
)
_COWS = [_cow(nod, **coat) for coat in _COATS for nod in (0, 4)]
_ICON = grid("t.fwwt.t\ntffwwttt\n.fkwwkt.\n.fwwwwt.\n..hhhh..\n..KhhK..").outlined()

SPRITES = {
    "calf down": standing(_calf(_FACE, _CHEST), _calf(_FACE, _CHEST, 1), _crying(), foot=10),
    "calf up": standing(_calf(_NAPE, _RUMP, 1), _calf(_NAPE, _RUMP, 0, 1), foot=10),
    "calf side": standing(
        *(running(grid(_SIDE), (2, 7), 4, n, "white", "silver").outlined() for n in (0, 2)), foot=10
    ),
    "calf calling": standing(_bubble(), foot=6),
    "calf here": _ICON,
    "calf away": _ICON.recoloured(
        clay="dusk", flame="dusk", white="slate", peach="slate", pink="slate"
    ),
    "herd cow": standing(*_COWS),
}
