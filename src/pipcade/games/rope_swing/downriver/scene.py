"""What Downriver adds to the river: the hat, the frog, the last bank and the HUD."""

from pipcade.engine import ONE, TICKS_PER_SECOND, WON, Effects, Pen, lerp, sin

from ..ropes import backdrop, cues, scene
from ..ropes.things import FINE, WIDTH
from . import coach
from .rules import FINALE_RUN, HAT_FAR, LIVES, State
from .stretches import PER_REACH, STRETCHES, reach_of

_DECK = 238
_LIGHTHOUSE = 590  # pixels from where the last bank begins
_THIEVES = ("", "crow", "goose", "bat", "")  # by reach; the wind needs no picture
_GULLS = (-240, 130), (-200, 142), (-170, 112)  # from where she stands
_CONFETTI = ("gold", "pink", "white", "lime", "cyan")
_CLEARS, _CAUGHT, _THROWN, _WORN = 40, 130, 190, 240  # ticks of the finale


def draw(state: State, pen: Pen) -> None:
    world, level = state.world, state.route.level
    reach, hour, left = reach_of(level), _hour(state), world.camera // FINE
    scene.river(world, pen, reach, hour, 0, state.route.goal * (level == len(STRETCHES)))
    if left < 40:
        _first_jetty(state, pen)
    if left + WIDTH > state.route.goal:
        _last_bank(state, pen)
    if state.finale or state.outcome == WON:
        _rejoice(state, pen)
    else:
        scene.figure(world.child, world.tick, pen)
    scene.weather(world, pen, reach, hour)
    if state.route.chase and not state.finale:
        _chase(state, pen, left)
    if pen.screen == "playing":
        _progress(state, pen, left)
        scene.music(world, pen, 0 if state.finale else reach, 2 if state.route.chase else 0)
    time, apples = state.clock // TICKS_PER_SECOND, world.tally.apples
    pen.steady(
        _hud, time, STRETCHES[level - 1].par, apples, state.route.apples, state.lives, state.score
    )
    line, mood = coach.remark(state)
    pen.say(line, "coach-in-hat" if state.finale > _WORN else "coach", mood)


def ghost(_state: State, rival: State, pen: Pen) -> None:
    scene.ghost(rival.world, pen)


def react(before: State, after: State, fx: Effects) -> None:
    child, finale = after.world.child, after.finale
    x, y = child.x // FINE, child.y // FINE
    if finale:
        if finale == _CLEARS:
            fx.flash()
        elif finale in (_CAUGHT, _WORN):
            fx.sound("perfect")
            fx.sound("cheer")
        elif finale > _WORN and finale % 24 == 0:
            x, y = x - 60 + finale * 37 % 300, 50 + finale % 70
            fx.burst(x, y, _CONFETTI, 50, speed=90, life=70, gravity=40, size=3)
            fx.sound("land", 7, 50)
        return
    if before.mishap and not after.mishap:
        fx.burst(x, y, ("white", "ice"), 14, life=20, gravity=0)
        return
    cues.react(before.world, after.world, fx)
    if after.jetty.number > before.jetty.number:
        fx.sound("perfect", 0, 60)
        fx.announce("Jetty passed.")
    if after.lives < before.lives and not after.outcome:
        fx.announce(f"{coach.remark(after)[0]} Lives: {after.lives}.")
    if after.mishap == "hat" and not before.mishap:
        fx.sound("quack", -5)
    if after.outcome == WON:
        fx.sound("cheer")
        fx.burst(x, y - 20, _CONFETTI, 50, speed=150, life=70, spread=120)
    elif _hour(after) == backdrop.STORM and after.world.tick % 420 == 200:
        fx.flash("ice")
        fx.sound("thunder")


def _hour(state: State) -> int:
    level = state.route.level
    mood = STRETCHES[level - 1].mood
    if state.finale >= _CLEARS:
        return backdrop.DAWN
    if "dark" in mood:
        return backdrop.NIGHT
    return backdrop.STORM if "storm" in mood else (level - 1) * 2 // PER_REACH


def _first_jetty(state: State, pen: Pen) -> None:
    """The frog sees her off. In the first stretch, this is where the hat is lost."""
    blown = max(0, state.world.tick - 30)
    pen.sprite("frog", 110, 270, int(pen.clock % 90 < 8))
    if state.route.level == 1 and blown < 300:
        rise = min(blown, 130) + 10 * sin(blown * 60) // ONE
        pen.sprite("hat", 110 + blown * 2, 258 - rise, blown // 6)


def _last_bank(state: State, pen: Pen) -> None:
    goal, done = state.route.goal, bool(state.finale or state.outcome == WON)
    pen.tile("bunting", goal + 76, _DECK - 62, 244, 62)
    pen.tile("crowd", goal + 20, 264 + (pen.clock // 8 & done) * 2, 704, 20, 0, 0, int(done))
    pen.tile("bank", goal - 8, 278, 768, 10, 0, 0, reach_of(state.route.level))
    pen.sprite("finish", goal + 36, _DECK)
    if state.route.level == len(STRETCHES):
        pen.sprite("lighthouse", goal + _LIGHTHOUSE, _DECK + 8)
        pen.glow(goal + _LIGHTHOUSE, _DECK - 126, 40, "gold", 60)


def _rejoice(state: State, pen: Pen) -> None:
    child, finale = state.world.child, state.finale
    x, y, age = child.x // FINE, child.y // FINE, finale + pen.after
    hop = age % 22 if not finale or finale > _WORN else 0
    if finale and finale < FINALE_RUN and child.vx:
        scene.figure(child, 0, pen)
    else:
        pen.sprite("cheer", x, y - hop * (22 - hop) // 14, int(3 < hop < 19))
    if not finale:
        return
    # The hat sails down to her, the frog paddles up, and she throws it to its owner.
    frog = lerp(x + 280, x + 50, finale, _THROWN)
    pen.sprite("frog", frog, 258, int(finale > _WORN and age % 22 < 8))
    if finale >= _CLEARS:
        for n, (across, down) in enumerate(_GULLS):
            pen.sprite("gull", x + across + age, down - age // 12, pen.clock // 9 + n)
    if finale < _CAUGHT:
        sway = (_CAUGHT - finale) * sin(finale * 70) // (3 * ONE)
        hat = lerp(state.hat // FINE, x, finale, _CAUGHT) + sway, lerp(90, y - 14, finale, _CAUGHT)
    else:
        flown = lerp(0, 50, finale - _THROWN, _WORN - _THROWN)
        hat = x + flown, lerp(y - 14, 246, flown, 50) - flown * (50 - flown) // 9
    pen.sprite(
        "hat", hat[0], hat[1], finale // 6 if finale < _CAUGHT or _THROWN < finale < _WORN else 0
    )
    if finale > _WORN + 30:
        pen.sprite(
            "the-end",
            state.world.camera // FINE + WIDTH // 2,
            lerp(-20, 56, finale - _WORN - 30, 20),
        )


def _chase(state: State, pen: Pen, left: int) -> None:
    away = pen.after * 3 if state.outcome else 0
    x, y = state.hat // FINE + away, 96 + 16 * sin(pen.clock * 36) // ONE - away // 2
    thief = _THIEVES[reach_of(state.route.level)]
    if x > left + WIDTH - 12 and not state.outcome:
        x, thief = left + WIDTH - 12, ""
        pen.disc(
            x,
            y - 2,
            13,
            "red" if state.hat - state.world.child.x > HAT_FAR and pen.clock & 8 else "white",
            80,
        )
    else:
        pen.disc(x, y - 2, 14, "white", 55)
    if thief:
        pen.sprite(thief, x - (12 if thief == "goose" else 7), y + 9, pen.clock // 7)
    else:
        for n in range(3):
            pen.rect(x - 34 - (pen.clock * 2 + n * 9) % 14, y - 7 + 5 * n, 18, 1, "white")
    pen.sprite("hat", x, y, 0 if thief else pen.clock // 6)


def _progress(state: State, pen: Pen, left: int) -> None:
    done = lerp(0, WIDTH, state.world.child.x // FINE, state.route.goal)
    pen.rect(left, 285, WIDTH, 3, "ink", 60)
    pen.rect(left, 286, done, 2, "gold")


def _hud(pen: Pen, time: int, par: int, apples: int, most: int, lives: int, score: int) -> None:
    pen.stat("Time", f"{time}/{par}")
    pen.stat("Apples", f"{apples}/{most}")
    pen.icons("Lives", ("heart",) * lives + ("no-heart",) * (LIVES - lives), str(lives))
    pen.stat("Score", score)
