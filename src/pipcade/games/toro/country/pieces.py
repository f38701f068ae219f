"""The pieces that trails are put together from, by idea.

A piece is its rows in the order that he meets them. A row is a kind, or nine squares of plain
ground, or `kind:squares`; `a/b` lets the seed choose. The squares' letters are in rows.py, and
`p` is where a pen may stand. A piece ends on open ground, so that any can follow any.
"""

PIECES = {
    # Anywhere.
    "fence": (
        "......... ========. ..x...... quick .p#..xx.. slow .........",
        "......... ====x==== ..x.x..p. slow ......... .======== .........",
        "slow ......... MM======. mm.p..... ......... quick slow #........",
    ),
    "crates": (
        "slow ......... MM.xxx... mm.xxx.#. ##.xxx.#p ......... quick slow ........#",
        "......... .=.=x=.=. .=.=x=.=p .===x==== ......... slow quick #........",
    ),
    "barrel": (
        "......... ..o...o.. sheep quick p#..o.... sheep slow ........#",
        "......... ....o.... sheep sheep .o....o#p sheep quick #........",
        "quick .......MM .o..o..mm sheep .p#..o... sheep sheep .........",
    ),
    # Each barrel is a leap from the last, so one chain of charges bowls over every row.
    "alley": (
        "......... ..o...o.. slow ..o.#.o.. slow ..o...o#p slow slow #........",
        "......... ....o.... slow p#..o.... slow .#..o..#. slow quick ........#",
    ),
    # The town.
    "street": (
        "wagon .#.....p. mule #........ wagon ..#.....#",
        "mule wagon .p#....MM .......mm wagon .......#.",
        "wagon ..#...... mule wagon #.....#.p",
        "mule boards:MM....... boards:mm..x...p wagon wagon #........",
    ),
    "avenue": (
        "mule wagon mule p#....... wagon mule #.......#",
        "wagon mule wagon ..#...#p# mule mule/wagon ........#",
        "wagon mule boards:MM..MM... boards:mmp.mm... mule wagon sheep .........",
    ),
    "coach": (
        "coach .#.....#p coach wagon #........ mule .........",
        "mule coach coach p#..#.... wagon coach #........",
        "coach boards:.......MM boards:p......mm coach mule coach ........#",
    ),
    "saloon": (
        "boards:......... doors:WWdWWWdWW boards:p...x.... doors:WdWWdWWdW boards:......... "
        "mule wagon ........#",
        "wagon boards:......... doors:WWWdWdWWW boards:.x.....xp doors:WdWWWdWdW mule wagon "
        ".........",
        "mule boards:......... doors:WWWWdWWWW plate boards:p.x...x.. plate doors:WWdWWWdWW "
        "boards:......... coach #........",
    ),
    "china": (
        "boards:......... shop_doors:WWWdWdWWW shop:v.vv.vv.v shop:v..v.v..v plate shop:p#.vvv..v "
        "plate plate shop:..vvvvv.. shop:......... shop_doors:WWdWWWdWW boards:.........",
        "boards:......... shop_doors:WWWWdWWWW shop:v...v...v shop:.v..v..v. shop:..v.v.v.. plate "
        "plate shop:vv.vvv.#p plate shop:v.......v shop_doors:WWWdWdWWW boards:.........",
        "boards:......... shop_doors:WWdWWWdWW shop:vvvvvvvvv shop:#vvv#vvv# shop:vvvvpvvvv "
        "shop:......... plate plate plate shop:......... shop_doors:WWWWdWWWW boards:.........",
    ),
    # The railway.
    "yard": (
        "handcar ore_cart .#..x..#p ore_cart handcar #........",
        "ore_cart handcar ore_cart p#....... handcar ......#..",
        "..o...o.. ore_cart ore_cart handcar .p#..xx.. ......... ====.==== .........",
        "handcar boards:.....MM.. boards:.....mm.p ore_cart handcar ore_cart #........",
    ),
    # A smash gives the leap back, so crates are stepping stones between the trains.
    "vault": (
        "......... freight .p#..xx.. ore_cart handcar #........",
        "......... freight ..x.x.x.. freight p#.xxx... freight ........#",
        "handcar ......... freight ..xx.xx#p freight .x..x..x. ore_cart #........",
    ),
    "express": (
        "express #......p. express handcar ..#...... express ........#",
        "ore_cart express express p#....#.. handcar express .........",
        "express express express .#.....#p ore_cart #........",
        "express boards:MM....... boards:mmp...... express ore_cart express ........#",
    ),
    "flatcar": (
        "flatcar boards:......... flatcar flatcar .p#...... handcar ........#",
        "flatcar flatcar boards:.......#p flatcar ......... ore_cart #........",
        "flatcar boards:p#....... flatcar flatcar flatcar ........#",
    ),
    "points": (
        "......... ..L...... freight freight #......#p handcar ore_cart .........",
        "handcar p#.....L. freight freight ......... ore_cart express .......#.",
        "......... .......L. freight freight .L.....#p freight freight freight #........",
    ),
    "junction": (
        "express flatcar flatcar boards:p#.....L. freight freight #........ express .........",
        "handcar express ore_cart express .#.....#p flatcar flatcar flatcar boards:.........",
        "ore_cart flatcar express boards:..p#..... express flatcar handcar ........#",
    ),
    # The river.
    "raft": (
        "raft #......p. raft raft ..#...... raft .........",
        "raft raft .p#...... raft raft #.......#",
        "raft raft raft ......#.p raft ..#......",
        "raft boards:MM....... boards:mm.p..x.. raft raft raft ........#",
    ),
    "flotilla": (
        "raft raft raft raft raft .p#...... raft ........#",
        "......... jetty:###...### raft raft jetty:#..p.x..# raft raft raft .........",
    ),
    # He can ride from wharf to wharf, or leap from crate to crate and never touch a raft.
    "cargo": (
        "......... raft jetty:#.x.x.x.# raft jetty:p.x.x.x.. raft jetty:#.x...x.# raft .........",
        "......... raft jetty:#..xxx..# raft jetty:...xxx..p raft jetty:#...x...# raft raft "
        ".........",
    ),
    "log": (
        "log .#.....p. raft log ......... log #........",
        "log log p#....... log raft ........#",
        "raft log raft ..#...#.p log log log .........",
    ),
    "ferry": (
        "raft ......... jetty:...###### ferry jetty:######... p........ raft .........",
        "......... jetty:######... ferry jetty:...###### .......xp log raft #........",
        "log ......... jetty:...###### ferry jetty:p.####... ......... raft raft .........",
    ),
    "current": (
        "current current ##..#..p# current current current .#.....#.",
        "current raft current p#....... current log #........",
        "current #.#.#.#.# current current .#.#.#.#p current raft current .........",
    ),
    "gator": (
        "gator gator .#.....#p raft gator ........#",
        "gator current gator p#..#.... gator log ........#",
        "raft gator raft .......MM ..p....mm gator gator gator #........",
    ),
    "rapids": (
        "raft log current log .......#p gator raft gator #........",
        "gator log log raft p#....... current gator current ......#..",
    ),
    # The canyon.
    "boulder": (
        "boulder boulder .#.....#p boulder ..#...... boulder boulder #........",
        "boulder p#...o... boulder boulder boulder ......#..",
        "boulder tumbleweed MM....... mm.p..#.. boulder tumbleweed boulder ........#",
    ),
    "ledge": (
        "ledge:~~ccccc~~ ledge:~cc~~~cc~ ledge:~c~~~~~c~ #p......# boulder ledge:ccccccccc "
        "boulder .........",
        "ledge:~~~ccc~~~ ledge:~~~~c~~~~ ledge:cccccccc~ ledge:c~~~~~~c~ p#....... "
        "ledge:ccccccccc boulder ........#",
        "......... ledge:~c~~~~~~~ ledge:~cccc~~~~ ledge:~~~~c~~~~ ledge:~~~~cccc~ ledge:~~~~~~~c~ "
        "......#.p boulder boulder .........",
    ),
    "gorge": (
        "......... ledge:~~~~~~~~~ ..x.x.x.. ledge:~~~~~~~~~ p#.xxx... boulder tumbleweed "
        "#........",
        "boulder ......... ledge:~~~~~~~~~ ledge:~ccccccc~ ledge:~c~~c~~c~ #.xx.x..p "
        "ledge:~~~~~~~~~ .........",
    ),
    "storm": (
        "gust tumbleweed gust .#.....#p tumbleweed gust tumbleweed #........",
        "gust gust tumbleweed p#..#.... gust boulder gust ........#",
        "gust #.#.#.#.# gust tumbleweed tumbleweed gust .p#...... tumbleweed .........",
    ),
    "stampede": (
        "steer steer steer .#.....p. steer steer steer steer .........",
        "......... steer steer steer steer steer .p#...... boulder #........",
        "steer steer steer steer p#..#.... steer steer steer ........#",
    ),
    "landslide": (
        "boulder tumbleweed boulder boulder .p....... boulder boulder boulder ....#.... "
        "tumbleweed boulder .........",
        "tumbleweed boulder boulder ..#...... boulder tumbleweed boulder ......p.. boulder "
        "boulder boulder .........",
    ),
    "rockfall": (
        "rockfall:fffffffff boulder rockfall:fffffffff p#....... rockfall:fffffffff "
        "rockfall:fffffffff ........#",
        "boulder rockfall:fffffffff ledge:cc~ccc~cc boulder .......#p rockfall:fffffffff "
        "boulder #........",
        "rockfall:fffffffff .......MM .p.....mm rockfall:fffffffff rockfall:fffffffff "
        "rockfall:fffffffff .........",
    ),
}

# A showdown's stage ends at the cowboy's barricade: his trick, and the blows that he can take.
STAGES = {
    "keg 1": "mule ......... MM.....MM mm.....mm keg:1 boards:.........",
    "keg 2": "wagon ..#...#.. mule #.......# keg:2 boards:.........",
    "keg 3": "#...#...# coach mule ..#...#.. keg:2 boards:.........",
    "points 1": "handcar ......... express ......L.. points:1 siding:.........",
    "points 2": "ore_cart .L#...... express ......#L. points:2 siding:.........",
    "points 3": "express ...#L#... flatcar .L..#..L. points:3 siding:.........",
    "snag 1": "raft #.......# .#..s..#. #.......# snag:1 jetty:#.......#",
    "snag 2": "log .s....... gator .......s. snag:2 jetty:#.......#",
    "snag 3": "current .s.#.#.s. log ..#.s.#.. snag:3 jetty:#.......#",
    "dynamite 1": "boulder #.......# boulder #.......# dynamite:1 #.......#",
    "dynamite 2": "rockfall:fffffffff #...#.... boulder ....#...# dynamite:1 #.......#",
    "dynamite 3": "steer ..#...#.. boulder ......... dynamite:2 #.......#",
}
