"""The art of a party and of Versus: the players' pips, and the stage that they stand on."""

from ..art import Picture, grid
from ..engine import Dice
from .brand import PIP

CELL = (24, 30)  # web/css/rounds/parts.css counts in these
_SPROUT_ROWS = 4

# Light, face, shade and shadow. Those who join first get the least alike.
_COLOURS = (
    "gold amber flame red",
    "ice sky blue navy",
    "pink red maroon umber",
    "lime grass moss pine",
    "pink orchid plum night",
    "white cyan teal pine",
    "white pink orchid plum",
    "white silver ash slate",
    "cream lime grass moss",
    "sand ochre clay bark",
    "peach flame red maroon",
    "sky blue navy night",
)

# Side by side, standing on the same line.
_HATS = (
    """
    .........LL.. ............. ............. ......Y...... ...ddddddd... .............
    ........LLGLL ............. .Y....Y....Y. .....KYK..... ...sdddddn... ....oooo.....
    .......MGGGGL ....rrrrr.... .YY..YYY..YY. ......K...... ...sdddddn... ...aoooot....
    .......b.MM.. ...rKrrrrr... .YYY.YwY.YYy. .....CKK..... ...sdddddn... ...aoooot....
    ......b...... ..rKrrwrrrm.. .YYYYYYYYYyy. .....CCK..... ...sdddddn... a..bbbbbb..t.
    ............. ..rrrrrrrrm.. .YrYYYCYYYry. ....KCCCK.... ...rrrrrrm... aaooooooooot.
    ............. ..mmmmmmmrrrr .yyyyyyyyyyf. ....KKCCC.... .sdddddddddn. .aooooooott..
    ............. ............. ............. ...YYYYYYy... ............. .............
    """,
    """
    .......BB.... w...........w ..ww..www.... .ww.......ww. ......w...... .SSSS...rrrr.
    ......BBBN... w...........l .wwwwwwwwwl.. .wKw.....wKl. .....wwl..... .....SYr.....
    .....BBYBN... wl...lll...ll .wwwwwwwwwll. .wKw.....wKl. ....GGGGM.... ......Y......
    .....BBBN.... .wl.lwllg.ll. ..wwwwwwwll.. .wKw.....wKl. ...GLGGGGM... ....rYYYS....
    ....BYBBBN... ..llwllllgl.. ...wwlwwll... ..wKw...wKl.. ..GLGGGGGGM.. ...rrYYYSS...
    ....BBBBYN... ...lllllgg... ...wwlwwll... ..www...wwl.. ..wwwwwwwwl.. ..rrrYYYSSB..
    .SBBBBBBBBBN. ..ttottottt.. ...lllllgg... ...wwwwwwl... ..lwlwlwlll.. ..mmmyyyBBB..
    ............. ............. ............. ............. ............. .............
    """,
    """
    ....rrrrr.... ............. ......C...... ...YYYYYYY... ..K.......K..
    ..rrwwrrrrr.. ...nnnnnnn... .....CwC..... ..Y.......Y.. .KKK.....KKO.
    .rrrwwrrrwrm. ..nndwwwnnn.. ......C...... ...yyyyyyy... .KwKKK.KKKKO.
    rwrrrrrrrrrmm .nnndwkwnnnn. ......l...... ............. .KKKKOYOKKKO.
    rrrrrrwwrrmmm nnnnnnwnnnnnn ......l...... ............. .KKKKOyOKKOO.
    .mmmmmmmmmmm. YnnnnnnnnnnnY .....lll..... ............. .KKO.....KOO.
    ............. .YYYYYYYYYYY. ....llggg.... ............. ..O.......O..
    ............. ............. ............. ............. .............
    """,
)


def pips() -> Picture:
    """A row of bodies and a row of hats, which the page lays one over the other."""
    rows = PIP.strip("\n").splitlines()
    body = grid("\n".join(rows[_SPROUT_ROWS:])).cropped(1, 0, 15, len(rows) - _SPROUT_ROWS)
    hats = [
        grid("\n".join(lines))
        for sheet in _HATS
        for lines in zip(*map(str.split, sheet.strip().splitlines()), strict=True)
    ]
    width, height = CELL
    picture = Picture(width * len(hats), 2 * height)
    for at, inks in enumerate(_COLOURS):
        swap = dict(zip(_COLOURS[0].split(), inks.split(), strict=True))
        picture.stamp(body.recoloured(**swap).outlined(), at * width + 3, height - 18)
    for at, hat in enumerate(hats):
        picture.stamp(hat.outlined(), at * width + 4, 2 * height - 23 + (2 if at else 0) - 1)
    return picture


def curtain() -> Picture:
    """Folds, lit from the left, to repeat in both directions."""
    inks = [
        "night",
        "night",
        "umber",
        "umber",
        "maroon",
        "maroon",
        "maroon",
        "umber",
        "umber",
        "night",
        "ink",
    ]
    widths = (34, 26, 40, 28)
    picture, left = Picture(sum(widths), 2), 0
    for width in widths:
        for x in range(width):
            for y in range(2):
                dithered = (x * len(inks) + width * ((x + y) % 2) // 3) // width
                picture.dot(left + x, y, inks[min(dithered, len(inks) - 1)])
        left += width
    return picture


def swag() -> Picture:
    """One loop of the valance, with its gold fringe."""
    picture = Picture(64, 24)
    for depth, ink in ((23, "ink"), (21, "amber"), (19, "maroon"), (16, "red"), (12, "maroon")):
        picture.ellipse(-2, -depth, 68, 2 * depth, ink)
    picture.ellipse(4, -10, 56, 20, "red").ellipse(8, -7, 48, 13, "maroon")
    picture.paint(lambda x, _, ink: "gold" if ink == "amber" and x % 2 else None)
    for x in (-3, 61):
        picture.ellipse(x, 1, 6, 6, "amber").ellipse(x + 1, 2, 3, 3, "gold")
    return picture


def boards() -> Picture:
    """The stage's floor."""
    picture = Picture(96, 16, "bark")
    for y, joint in ((0, 20), (4, 70), (8, 44), (12, 88)):
        picture.rect(0, y + 3, 96, 1, "umber").rect(joint, y, 1, 3, "umber")
        picture.rect(joint + 1, y, 6, 1, "clay").rect((joint + 40) % 80, y + 1, 9, 1, "clay")
    return picture


def confetti() -> Picture:
    picture, dice = Picture(96, 96), Dice(5)
    for ink in ["gold", "pink", "cyan", "lime", "white", "flame"] * 3:
        wide = dice.between(1, 2)
        picture.rect(dice.below(94), dice.below(94), wide, 3 - wide, ink)
    return picture
