import random

from pipcade.plain import *

TITLE = "Starter"
HELP = "Catch the stars. Drop three, and the game is over."

player = Actor("player", 96, 192)
stars = []
score = 0
lives = 3


def update():  # The arcade calls this 60 times a second.
    global score, lives
    if keyboard.left and player.left > 0:
        player.x -= 3
    if keyboard.right and player.right < 192:
        player.x += 3

    if clock.every(0.8):
        stars.append(Actor("star", random.randint(12, 180), -10))
    for star in stars.copy():
        star.y += 1 + score / 20
        star.angle += 3
        if star.colliderect(player):
            stars.remove(star)
            score += 1
            play("coin")
            screen.burst(star.x, star.y, "yellow")
        elif star.y > 210:
            stars.remove(star)
            lives -= 1
            play("hit")
            screen.shake()

    if lives <= 0:
        lose("You dropped three stars.")


def draw():  # Then it calls this, to paint the picture.
    screen.blit("sky", 0, 0)
    player.draw()
    for star in stars:
        star.draw()
    screen.stat("Lives", lives)
