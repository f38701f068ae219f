import math
import random

from pipcade.plain import Actor, Rect, clock, lose, play, pressed, screen

TITLE = "Flap"
HELP = """A small bird, and a great many chimneys.
Press {action} to flap, and fly through the gaps.
A gap scores 1. A cherry scores 3, if you dare."""
BUTTONS = {"space": "Flap"}
SPRITES = {
    "cherry": """
        .....LGk.. ....kGkGk. ...kGk.Gk. .kkkGk.Gk. krrrrkkGkk
        krwrrkrrrk krrrmkwrrk krrmmkrrmk .kkkkkrmmk ......kkk.
    """,
}

bird = Actor("bird", 52, 100, speed=0)
chimneys, cherries = [], []
flown = score = 0


def add_chimneys():
    middle, gap = random.randint(62, 138), max(50, 76 - score)
    chimneys.append(Actor("chimney", 210, top=middle + gap / 2))
    chimneys.append(Actor("chimney", 210, bottom=middle - gap / 2, angle=180, flip=True))
    if random.random() < 0.5:
        cherries.append(Actor("cherry", 258, middle + random.choice([-36, 36])))


def update():
    global flown, score
    if pressed.space:
        bird.speed = -2.6
        play("jump", pitch=random.randint(3, 6))
    elif flown == 0:
        bird.y = 100 + 3 * math.sin(clock.seconds * 5)
        return
    if flown % 96 == 0:
        add_chimneys()
    flown += 1
    bird.speed += 0.14
    bird.y = max(bird.y + bird.speed, 4)
    bird.angle = max(-70, -12 * bird.speed)
    bird.image = "bird_up" if bird.speed > -1 else "bird"
    body = Rect(bird.x - 5, bird.y - 4, 10, 8)  # smaller than it looks, to be kind
    for thing in chimneys + cherries:
        thing.x -= 1
    for cherry in cherries[:]:
        if cherry.colliderect(bird):
            cherries.remove(cherry)
            score += 3
            play("coin", pitch=7)
            screen.burst(cherry.x, cherry.y, "pink")
    if chimneys[0].right == bird.left:
        score += 1
        play("coin")
    if chimneys[0].right < 0:
        del chimneys[:2]
        cherries[:] = [cherry for cherry in cherries if cherry.right > 0]
    if bird.y > 200 or any(body.colliderect(chimney) for chimney in chimneys):
        play("hit")
        screen.burst(bird.x, bird.y, "yellow")
        screen.shake()
        lose("You hit the roof." if bird.y > 200 else "You hit a chimney.")


def scroll(image, y, speed):
    for x in (0, 192):
        screen.blit(image, x - flown * speed % 192, y)


def draw():
    screen.blit("sky", 0, 0)
    scroll("clouds", 24, 0.1)
    scroll("town", 136, 0.3)
    for thing in [*chimneys, *cherries, bird]:
        thing.draw()
    scroll("roof", 204, 1)
