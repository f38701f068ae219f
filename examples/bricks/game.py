import math
import random

from pipcade.plain import Actor, lose, mouse, play, screen, win

TITLE = "Bricks"
HELP = """Knock down the castle wall.
Slide the bat with the mouse or a finger. Click or tap to serve.
The ends of the bat send the ball wide. Bricks in a row score more and more."""
WALL = """
    y.y.yy.y.y
    rrrrrrrrrr
    oooo..oooo
    ggg....ggg
    bbbb..bbbb
"""
KINDS = {"y": "gold", "r": "red", "o": "orange", "g": "green", "b": "blue"}

bricks = []
for row, letters in enumerate(WALL.split()):
    for column, letter in enumerate(letters):
        if letter in KINDS:
            bricks.append(Actor(KINDS[letter], 15 + 18 * column, 36 + 10 * row))
bat, ball = Actor("bat", 96, 204), Actor("ball", dx=0, dy=0)
lives, streak, score, trail = 3, 0, 0, []


def send(degrees):
    speed = 3.8 - len(bricks) / 25
    ball.dx = speed * math.sin(math.radians(degrees))
    ball.dy = -speed * math.cos(math.radians(degrees))
    play("jump")


def knock():
    global score, streak
    for brick in bricks:
        if ball.colliderect(brick):
            bricks.remove(brick)
            streak += 1
            score += 10 * streak
            play("coin", pitch=min(streak, 12))
            screen.burst(brick.x, brick.y, brick.image)
            return brick


def update():
    global lives, streak, trail
    bat.x = min(max(mouse.x, 24), 168)
    trail = trail[-7:] + [ball.pos]
    if ball.dy == 0:
        ball.pos = bat.x, bat.top - 4
        if mouse.clicked:
            send(random.uniform(-35, 35))
    ball.x += ball.dx
    if knock() or ball.left < 6 or ball.right > 186:
        ball.x, ball.dx = ball.x - ball.dx, -ball.dx
    ball.y += ball.dy
    if knock() or ball.top < 6:
        ball.y, ball.dy = ball.y - ball.dy, -ball.dy
    if ball.dy > 0 and ball.colliderect(bat):
        streak = 0
        send((ball.x - bat.x) * 3)
    if ball.top > 224:
        lives, streak, ball.dx, ball.dy, ball.y = lives - 1, 0, 0, 0, 224
        play("hit")
        screen.shake()
    if not bricks:
        win("The wall is down!")
    elif lives == 0:
        lose("That was your last ball.")


def draw():
    screen.blit("night", 0, 0)
    for age, (x, y) in enumerate(trail):
        screen.circle(x, y, age // 3, "cyan")
    for thing in [*bricks, bat, ball]:
        thing.draw()
    screen.stat("Balls", lives)
