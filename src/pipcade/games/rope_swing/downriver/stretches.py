"""The thirty stretches, six to a reach."""

from dataclasses import dataclass

from pipcade.engine import Dice

from ..ropes.course import Piece, first_piece, piece_after

PER_REACH = 6


@dataclass(frozen=True)
class Stretch:
    name: str
    par: int  # seconds to beat
    spread: int  # its gaps, in percent of the pieces' own
    pieces: str  # `|` is a jetty, and the seed chooses one of `a/b`
    welcome: str
    mood: str = ""  # "dark", "storm" or "chase", or two of them


# fmt: off
STRETCHES = (
    Stretch("Hats Off", 25, 98,
        "three pair windfall | three windfall pair three | three/pair windfall pair three",
        "My hat! After it! Hold {action} to jump and catch a rope."),
    Stretch("The Long and the Short", 28, 99,
        "pair long low-fruit | short windfall short long "
        "| long/short stairs low-fruit short/long pair",
        "Long ropes swing slowly. Short ones are quick."),
    Stretch("Treetops", 31, 100,
        "three treetop pair | long/short treetop stairs windfall pair | pair/long treetop three",
        "Get up some speed and you can reach the high ropes."),
    Stretch("Springy Boughs", 30, 100,
        "pair bough spring | bough canopy short/long long/short | spring bough canopy leap pair",
        "Green boughs bend, and then they fling you."),
    Stretch("Lily Pond", 33, 100,
        "pair pad windfall pad | pads bough/long pad pair | short pads spring leap/pad pair",
        "My cousins' lily pads! Drop on one and you bounce."),
    Stretch("The Breeze", 33, 100,
        "three bough windfall pad | long/leap spring short pads leap | bough stairs leap/pad pair",
        "There it goes! Keep up, or the breeze will have it.", "chase"),

    Stretch("Four Sails", 25, 100,
        "pair sail windfall sail pair | sail-fruit long/short sail sail "
        "| leap sail-fruit sail three pair",
        "It blew this way. Catch a sail and it carries you round."),
    Stretch("The Sack Hoist", 27, 101,
        "pair hoist windfall | hoist sail loft barge | long/short loft sail-fruit pair",
        "Hang on to a hoist and up you go."),
    Stretch("Hay Barges", 29, 101,
        "pair barge windfall barge | sail barges long/leap race | hoist barge sail-fruit barges",
        "Land in the hay, then hold {action} to jump off."),
    Stretch("Mill Race", 29, 102,
        "pair race skim | sluice race barge/pad race | spring skim race sluice",
        "Short ropes, wide gaps. Let go on the gold arrows."),
    Stretch("Windmill Row", 28, 102,
        "pair sails sail-fruit | sails loft barge/pad long/leap | sails race sail-fruit sails pair",
        "From one sail straight to the next!"),
    Stretch("The Crow", 31, 101,
        "pair sail race windfall | hoist barge/pad sail-fruit leap pair "
        "| sails stairs race barge pair",
        "A crow has it! Thief! After him!", "chase"),

    Stretch("Washing Day", 27, 102,
        "pair line windfall | line leap/long lines long/leap | short line lines pair",
        "He dropped it in town. Slide down the washing lines!"),
    Stretch("Bell Ropes", 30, 103,
        "pair bell peal | bell line rooftops short | leap/race peal bell rooftops pair",
        "A bell hauls you up as it rings. Play me a tune."),
    Stretch("Low Bridges", 29, 103,
        "pair bridge windfall bridge | line arches bell/leap line | bridge peal arches barge pair",
        "Mind your head! Let go early to stay low."),
    Stretch("Goose Fair", 29, 104,
        "pair geese gaggle | line geese bridge gaggle bell | peal geese/race lines gaggle",
        "Geese. They stop you dead, and they enjoy it."),
    Stretch("Lamplighting", 29, 105,
        "bell bridge rooftops | geese arches leap/race barge leap | lines bridge gaggle bell",
        "Lamps already? The whole town is out tonight.", "dark"),
    Stretch("Wild Goose Chase", 33, 103,
        "pair line bell gaggle | bridge lines leap/race geese race | peal line bridge leap pair",
        "That goose is WEARING it!", "chase"),

    Stretch("Old Rope", 30, 104,
        "pair fray windfall fray | frays long/leap fray ledges "
        "| stack frays leap/chasm fray stairs",
        "Red ropes are rotten. One swing is all you get."),
    Stretch("Updraughts", 30, 105,
        "pair draught windfall draught | fray thermal stack stack "
        "| draught frays thermal chasm/leap",
        "Fly into the rising air and let it lift you."),
    Stretch("The Falls", 29, 106,
        "pair fall windfall fall | draught veil stack/chasm ledges | fall frays fall thermal veil",
        "Falling water beats you down. Go in high."),
    Stretch("Fireflies", 30, 106,
        "pair windfall fray long | stack spring draught fall race | frays chasm/leap thermal fray",
        "I can't see my own feet. Follow the fireflies.", "dark"),
    Stretch("The Narrows", 31, 107,
        "stack chasm frays | race veil stack draught gulf | chasm/stack frays fall stack spring",
        "Rocks below and nothing to spare. Swing high."),
    Stretch("The Bat", 31, 105,
        "pair fray draught windfall | fall stack frays chasm/leap ledges "
        "| thermal fray fall stack pair",
        "A bat! What does a bat want with a hat?", "dark chase"),

    Stretch("Tall Ships", 30, 106,
        "pair mast windfall mast | fleet barge chasm/leap gulf | mast fray fleet mast pair",
        "Smell that salt! The masts roll, so watch them."),
    Stretch("The Docks", 29, 107,
        "mast crane windfall crane | cargo fleet barge/line gulf race | crane chasm cargo mast",
        "Hang on, and a crane carries you across."),
    Stretch("Gull Rock", 32, 108,
        "pair gull fleet | gulls stack/chasm ledges crane | mast gull cargo gulls",
        "Grab a gull. It can't carry you for long."),
    Stretch("Spring Tide", 33, 109,
        "fleet chasm crane | frays gull stack/race mast gulf race | cargo fray chasm fleet",
        "Everything is afloat, and none of it keeps still."),
    Stretch("The Storm", 33, 109,
        "pair squall fleet | gale crane squall stack/chasm gulf ledges "
        "| gull gale mast squall frays",
        "When the rain flies flat, the wind is against you.", "storm"),
    Stretch("The Open Sea", 37, 115,
        "mast squall chasm frays | gull gale stack/race ledges gulf | fleet ledges gulf frays",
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
    return piece_after(last, name, reach_of(level), dice, stretch.spread)


def course(seed: int, level: int) -> list[Piece]:
    pieces = [first_piece(reach_of(level))]
    while piece := follow(seed, level, pieces[-1]):
        pieces.append(piece)
    return pieces
