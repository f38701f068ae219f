import random

from pipcade.plain import Actor, TileMap, clock, lose, play, pressed, screen, win

TITLE = "Snake"
HELP = """Eat, grow, and mind your tail.
Steer to the apples. Each one makes you longer, and a little quicker."""
GARDEN = """
    ##############
    #.,.,.,.,.,.,#
    #,.,.,.,.,.,.#
    #.,o,.,.,.o.,#
    #,.,.,.,.,.,.#
    #.,.,.,.,.,.,#
    #,.,.,.,.,.,.#
    #.,.,.,.,.,.,#
    #,.,.,.,.,.,.#
    #.,.,.,.,.,.,#
    #,.o.,.,.,o,.#
    #.,.,.,.,.,.,#
    #,.,.,.,.,.,.#
    ##############
"""
WIDTH = HEIGHT = 224
STEPS = {0: (16, 0), 90: (0, -16), 180: (-16, 0), 270: (0, 16)}  # by the way the head points

garden = TileMap(GARDEN, 16, {"#": "hedge", ".": "lawn", ",": "daisies", "o": "stone"})
head, apple = Actor("head", 56, 120), Actor("apple", 152, 120)
body = [(24, 120), (40, 120)]  # from the tail to the neck
turns = []
wait, score = 40, 0


def crawl():
    global score
    head.angle = turns.pop(0) if turns else head.angle
    x, y = head.x + STEPS[head.angle][0], head.y + STEPS[head.angle][1]
    if garden.at(x, y) in "#o" or (x, y) in body[1:]:
        play("hit")
        screen.shake()
        lose("You bit your tail." if (x, y) in body else "You bumped your nose.")
        return
    body.append(head.pos)
    head.pos = x, y
    if head.pos != apple.pos:
        body.pop(0)
        return
    score += 10
    play("coin", pitch=len(body) % 12)
    screen.burst(x, y, "red")
    free = [place for place in garden.find(".,") if place not in [*body, head.pos]]
    if free:
        apple.pos = random.choice(free)
    else:
        win("You filled the garden!")


def update():
    global wait
    ways = {0: pressed.right, 90: pressed.up, 180: pressed.left, 270: pressed.down}
    for angle, asked in ways.items():
        if asked and len(turns) < 2 and (angle - [head.angle, *turns][-1]) % 180:
            turns.append(angle)
    wait -= 1
    if wait == 0:
        wait = max(6, 12 - score // 40)
        crawl()


def draw():
    garden.draw()
    screen.blit("apple", apple.left, apple.top - clock.ticks // 20 % 2)
    joints = list(zip(body, [*body[1:], head.pos]))
    for colour, width, up in [("navy", 12, 0), ("blue", 10, 0), ("sky", 6, 1)]:
        for at, ((x, y), (x2, y2)) in enumerate(joints):
            screen.line(x, y - up, x2, y2 - up, colour, width - (4 if at == 0 else 0))
    for x, y in body[1:]:
        screen.circle(x, y - 1, 1, "yellow")
    head.draw()
