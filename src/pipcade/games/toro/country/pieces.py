"""The pieces that trails are put together from, by idea.

A piece is its rows in the order that he meets them. A row is a kind, or nine squares of plain
ground, or `kind:squares`; `a/b` lets the seed choose. The squares' letters are in rows.py, and
`p` is where a pen may stand. A piece ends on open ground, so that any can follow any.
"""

PIECES = {
    # The town.
    "street": (
        "wagon .#.....p. mule #........ wagon ..#.....#",
        "mule wagon .p#...... wagon .......#.",
        "wagon ..#...... mule wagon #.....#.p",
    ),
    "avenue": (
        "mule wagon mule p#....... wagon mule #.......#",
        "wagon mule wagon ..#...#p# mule mule/wagon ........#",
    ),
    "fence": (
        "......... ========. ..x...... mule .p#..xx.. wagon .........",
        "......... ====x==== ..x.x..p. wagon ......... .======== .........",
    ),
    "barrel": (
        "..o...o.. sheep mule p#..o.... sheep wagon ........#",
        "....o.... sheep sheep .o....o#p sheep mule #........",
    ),
    "coach": (
        "coach .#.....#p coach wagon #........ mule .........",
        "mule coach coach p#..#.... wagon coach #........",
    ),
    "saloon": (
        "boards:......... doors:WWdWWWdWW boards:p...x.... doors:WdWWdWWdW boards:......... "
        "mule ........#",
        "wagon doors:WWWdWdWWW boards:.x.....#p doors:WdWWWdWdW mule wagon .........",
    ),
    "china": (
        "boards:......... doors:WWWdWdWWW shop:v.vv.vv.v shop:v..v.v..v plate shop:p#.vvv..v "
        "plate plate shop:..vvvvv.. shop:......... doors:WWdWWWdWW boards:.........",
        "boards:......... doors:WWWWdWWWW shop:v...v...v shop:.v..v..v. shop:..v.v.v.. plate "
        "plate shop:vv.vvv.#p plate shop:v.......v doors:WWWdWdWWW boards:.........",
    ),
    # The railway.
    "yard": (
        "handcar ore_cart .#..x..#p ore_cart handcar #........",
        "ore_cart handcar ore_cart p#....... handcar ......#..",
        "..o...o.. ore_cart ore_cart handcar .p#..xx.. ......... ====.==== .........",
    ),
    "express": (
        "express #......p. express handcar ..#...... express ........#",
        "ore_cart express express p#....#.. handcar express .........",
        "express express express .#.....#p ore_cart #........",
    ),
    "flatcar": (
        "flatcar boards:......... flatcar flatcar .p#...... handcar ........#",
        "flatcar flatcar boards:.......#p flatcar ......... ore_cart #........",
    ),
    "points": (
        "..L...... freight freight #......#p handcar ore_cart .........",
        "handcar p#.....L. freight freight ore_cart ......... express .......#.",
    ),
    "junction": (
        "express flatcar flatcar boards:p#.....L. freight freight express #........",
        "handcar express ore_cart express .#.....#p flatcar flatcar flatcar boards:.........",
    ),
    # The river.
    "raft": (
        "raft #......p. raft raft ..#...... raft .........",
        "raft raft .p#...... raft raft #.......#",
        "raft raft raft ......#.p raft ..#......",
    ),
    "log": (
        "log .#.....p. raft log ......... log #........",
        "log log p#....... log raft ........#",
    ),
    "ferry": (
        "raft ......... boards:...###### ferry boards:######... p........ raft .........",
        "......... boards:######... ferry boards:...###### .......#p log raft #........",
    ),
    "current": (
        "current current ##..#..p# current current current .#.....#.",
        "current raft current p#....... current log #........",
    ),
    "gator": (
        "gator gator .#.....#p raft gator ........#",
        "gator current gator p#..#.... gator log ........#",
    ),
    "rapids": (
        "raft log current log .......#p gator raft gator #........",
        "gator log log raft p#....... current gator current ......#..",
    ),
    # The canyon.
    "boulder": (
        "boulder boulder .#.....#p boulder ..#...... boulder boulder #........",
        "boulder p#...o... boulder boulder boulder ......#..",
    ),
    "ledge": (
        "ledge:~~ccccc~~ ledge:~cc~~~cc~ ledge:~c~~~~~c~ #p.....#. boulder ledge:ccccccccc "
        "boulder .........",
        "ledge:~~~ccc~~~ ledge:~~~~c~~~~ ledge:cccccccc~ ledge:c~~~~~~c~ p#....... "
        "ledge:ccccccccc boulder ........#",
    ),
    "storm": (
        "gust tumbleweed gust .#.....#p tumbleweed gust tumbleweed #........",
        "gust gust tumbleweed p#..#.... gust boulder gust ........#",
    ),
    "stampede": (
        "steer steer steer .#.....p. steer steer steer steer .........",
        "......... steer steer steer steer steer .p#...... boulder #........",
    ),
    "rockfall": (
        "rockfall:fffffffff boulder rockfall:fffffffff p#....... rockfall:fffffffff "
        "rockfall:fffffffff ........#",
        "boulder rockfall:fffffffff ledge:cc~ccc~cc boulder .......#p rockfall:fffffffff "
        "boulder #........",
    ),
}

# A showdown's stage ends at the cowboy's barricade: his trick, and the blows that he can take.
STAGES = {
    "keg 1": "mule ......... ......... ......... keg:1 .........",
    "keg 2": "wagon ..#...#.. mule #.......# keg:2 .........",
    "keg 3": "coach #...#...# mule ..#...#.. keg:2 .........",
    "points 1": "handcar ......... express ......L.. points:1 .........",
    "points 2": "ore_cart L#....... express .......#L points:2 .........",
    "points 3": "express ...#L#... flatcar L...#...L points:3 .........",
    "snag 1": "raft ......... ....s.... ......... snag:1 .........",
    "snag 2": "log .s....... gator .......s. snag:2 .........",
    "snag 3": "current s..#.#..s log ...#s#... snag:3 .........",
    "dynamite 1": "boulder ......... ......... boulder dynamite:1 .........",
    "dynamite 2": "rockfall:fffffffff s...#.... boulder ....#...s snag:2 .........",
    "dynamite 3": "steer ..#...#.. steer ......... dynamite:3 .........",
}
