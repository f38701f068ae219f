"""The thirty stretches, six to a reach."""

from dataclasses import dataclass

from pipcade.engine import Dice

from ..ropes.course import Piece, first_piece, piece_after

PER_REACH = 6


@dataclass(frozen=True)
class Stretch:
    name: str
    par: int  # seconds to beat
    widen: int  # pixels added to the gap between pieces
    pieces: str  # `|` is a jetty, and the seed chooses one of `a/b`
    welcome: str
    mood: str = ""  # "dark", "storm" or "chase", or two of them


# fmt: off
STRETCHES = (
    Stretch("Hats Off", 30, 0,
        "three pair windfall | three windfall pair | three/pair windfall pair three",
        "My hat! After it! Hold {action} to jump and catch a rope."),
    Stretch("The Long and the Short", 30, 0,
        "pair long low-fruit | short windfall short | long/short stairs low-fruit short/long pair",
        "Long ropes swing slowly. Short ones are quick."),
    Stretch("Treetops", 30, 0,
        "three treetop pair | long/short treetop stairs | pair/long treetop three",
        "Get up some speed and you can reach the high ropes."),
    Stretch("Springy Boughs", 30, 0,
        "pair bough spring | bough canopy short/long | spring bough canopy leap pair",
        "Green boughs bend, and then they fling you."),
    Stretch("Lily Pond", 30, 0,
        "pair pad windfall pad | pads bough/long pad | short pads spring leap/pad pair",
        "My cousins' lily pads! Drop on one and you bounce."),
    Stretch("The Breeze", 30, 0,
        "three bough windfall pad | long/leap spring short pads | bough stairs leap/pad pair",
        "There it goes! Keep up, or the breeze will have it.", "chase"),

    Stretch("Four Sails", 30, 0,
        "pair sail windfall sail pair | sail-fruit long/short sail | leap sail-fruit sail three pair",
        "It blew this way. Catch a sail and it carries you round."),
    Stretch("The Sack Hoist", 30, 0,
        "pair hoist windfall | hoist sail loft | long/short loft sail-fruit pair",
        "Hang on to a hoist and up you go."),
    Stretch("Hay Barges", 30, 0,
        "pair barge windfall barge | sail barges long/leap | hoist barge sail-fruit barges",
        "Land in the hay, then hold {action} to jump off."),
    Stretch("Mill Race", 30, 4,
        "short race windfall | race pad/barge stairs race | leap spring race sail-fruit",
        "Short ropes, wide gaps. Let go while the sparks fly."),
    Stretch("Windmill Row", 30, 4,
        "pair sails sail-fruit | sails loft barge/pad | sails race sail-fruit sails pair",
        "From one sail straight to the next!"),
    Stretch("The Crow", 30, 4,
        "pair sail race windfall | hoist barge/pad sail-fruit leap | sails stairs race barge pair",
        "A crow has it! Thief! After him!", "chase"),

    Stretch("Washing Day", 30, 4,
        "pair line windfall | line leap/long lines | short line lines pair",
        "He dropped it in town. Slide down the washing lines!"),
    Stretch("Bell Ropes", 30, 4,
        "pair bell peal | bell line rooftops | leap/race peal bell rooftops pair",
        "A bell hauls you up as it rings. Play me a tune."),
    Stretch("Low Bridges", 30, 4,
        "pair bridge windfall bridge | line arches bell/leap | bridge peal arches barge pair",
        "Mind your head! Let go early to stay low."),
    Stretch("Goose Fair", 30, 6,
        "pair geese gaggle | line geese bridge gaggle | peal geese/race lines gaggle",
        "Geese. They stop you dead, and they enjoy it."),
    Stretch("Lamplighting", 30, 6,
        "bell bridge rooftops | geese arches leap/race barge | lines bridge gaggle bell",
        "Lamps already? The whole town is out tonight.", "dark"),
    Stretch("Wild Goose Chase", 30, 6,
        "pair line bell gaggle | bridge lines leap/race geese | peal line bridge leap pair",
        "That goose is WEARING it!", "chase"),

    Stretch("Old Rope", 30, 6,
        "pair fray windfall fray | frays long/leap fray | stack frays leap/chasm fray stairs",
        "Red ropes are rotten. One swing is all you get."),
    Stretch("Updraughts", 30, 6,
        "pair draught windfall draught | fray thermal stack | draught frays thermal chasm/leap",
        "Fly into the rising air and let it lift you."),
    Stretch("The Falls", 30, 8,
        "pair fall windfall fall | draught veil stack/chasm | fall frays fall thermal veil",
        "Falling water beats you down. Go in high."),
    Stretch("Fireflies", 30, 8,
        "pair windfall fray long | stack spring draught fall | frays chasm/leap thermal fray",
        "I can't see my own feet. Follow the fireflies.", "dark"),
    Stretch("The Narrows", 30, 10,
        "stack chasm frays | race veil stack draught | chasm/stack frays fall stack spring",
        "Rocks below and nothing to spare. Swing high."),
    Stretch("The Bat", 30, 10,
        "pair fray draught windfall | fall stack frays chasm/leap | thermal fray fall stack pair",
        "A bat! What does a bat want with a hat?", "dark chase"),

    Stretch("Tall Ships", 30, 10,
        "pair mast windfall mast | fleet barge chasm/leap | mast fray fleet mast pair",
        "Smell that salt! The masts roll, so watch them."),
    Stretch("The Docks", 30, 10,
        "mast crane windfall crane | cargo fleet barge/line | crane chasm cargo mast",
        "Hang on, and a crane carries you across."),
    Stretch("Gull Rock", 30, 12,
        "pair gull fleet | gulls stack/chasm crane | mast gull cargo gulls",
        "Grab a gull. It can't carry you for long."),
    Stretch("Spring Tide", 30, 14,
        "fleet chasm crane | frays gull stack/race mast | cargo fray chasm fleet",
        "Everything is afloat, and none of it keeps still."),
    Stretch("The Storm", 30, 14,
        "pair squall fleet | gale crane squall stack/chasm | gull gale mast squall frays",
        "When the rain flies flat, the wind is against you.", "storm"),
    Stretch("The Open Sea", 30, 16,
        "mast squall cargo fray | gull chasm gale stack/race | fleet crane frays chasm squall",
        "Last chance! Past the lighthouse it's gone for good.", "storm chase"),
)
# fmt: on


def reach_of(level: int) -> int:
    return (level - 1) // PER_REACH


def follow(seed: int, level: int, last: Piece) -> Piece | None:
    stretch = STRETCHES[level - 1]
    names = (stretch.pieces.replace("|", "jetty") + " end").split()
    if last.number == len(names):
        return None
    dice = Dice(seed, level, last.number)
    name = dice.choice(names[last.number].split("/"))
    return piece_after(last, name, reach_of(level), dice, stretch.widen)


def course(seed: int, level: int) -> list[Piece]:
    pieces = [first_piece(reach_of(level))]
    while piece := follow(seed, level, pieces[-1]):
        pieces.append(piece)
    return pieces
