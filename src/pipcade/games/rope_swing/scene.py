"""What a frame shows, from the sky forwards, and the words and held sounds that go with it."""

from pipcade.engine import ACTION, ONE, WON, Pen, clamp, lerp, sin

from . import coach, cues, hero, places, river, rules, scenery
from .levels import CHEER, LEVELS, SOAK
from .looks import LOOKS
from .places import GROUND, WIDTH, across
from .river import CROSSINGS, LIVES
from .rules import State

_FROG = (66, 236)
_DOTS = 7  # straight pieces in the preview of a jump
_WEARING = 24  # ticks that the bank takes to wear down to its new size
_FADE = 10
_LABEL = 56  # the width of a miss's label
_VILLAGERS = 7


def draw(state: State, pen: Pen) -> None:
    index, swing = state.level - 1, state.rope
    look, age = LOOKS[index], state.age + pen.after
    scenery.distance(pen, index, swing.wind)
    scenery.oak(pen, index, places.ROPES[swing.sweep][0], swing.wind)
    _ducks(state, age, pen)
    pen.steady(scenery.turf, index)
    pen.foreground()
    _spit(state, look.ground, pen)

    left = _help_left(state)
    if left:
        x, y = places.hands(swing, river.swing(swing, state.bank.best))
        pen.sprite("glint", x, y, pen.clock // 20)

    # In the mist she fades from sight as she swings out, and comes back once she has let go.
    alpha = 100
    if look.extra == "mist" and state.stage == "swing":
        alpha = clamp(80 - swing.angle, 0, 100)
    elif state.stage in ("cheer", "soak") and not state.outcome:
        alpha = min(100, ((CHEER if state.stage == "cheer" else SOAK) - age) * 100 // _FADE)
    end = hero.rope(state, age, pen, alpha if state.stage == "swing" else 100)
    if state.stage in ("swing", "flight"):
        _apple(state, pen)
    elif state.stage == "ready":
        _apple(state, pen, max(0, _WEARING - age) ** 2 // 4)
    if look.extra == "mist" and state.stage == "flight":
        scenery.mist(pen)
    x, y = hero.child(state, age, pen, alpha)
    if look.extra == "mist" and state.stage != "flight":
        scenery.mist(pen)
    if state.stage == "soak":
        _splash(state, age, pen)
    _onlookers(state, pen)
    beat, since = rules.count(state)
    pen.sprite("frog", _FROG[0], _FROG[1], int(beat > 0 and since < 7))
    scenery.weather(pen, index)
    if look.extra == "night":
        pen.shade("ink", 56, end + (62, x, y, 22) + scenery.MOON + (18,))
        pen.glow(end[0], end[1] + 4, 42, "flame", 30)
        pen.disc(end[0], end[1] + 4, 9, "gold", 35)
        pen.sprite("lantern", end[0], end[1])

    if left and swing.angle >= 0:
        _preview(state, left, pen)
    _misses(state, pen)
    if beat:
        pen.sprite("beat", _FROG[0], _FROG[1] - 14 - (since < 4), beat - 1)
    _hud(state, pen)
    if not state.outcome and pen.screen == "playing":
        cues.hold(state, pen)


def ghost(state: State, rival: State, pen: Pen) -> None:
    x, y = hero.child(rival, rival.age + (30 if rival.outcome else 0), pen)
    if rival.stage == "swing":
        pen.line((places.PIVOT, places.ROPES[rival.rope.sweep][0], x, y), "cream")


def _hud(state: State, pen: Pen) -> None:
    swing = state.rope
    landed = state.stage == "cheer" and not state.outcome  # the river has already moved on
    angle = swing.angle
    if state.jump and state.stage not in ("ready", "swing"):
        angle = state.jump.angle
    pen.steady(_standing, swing.crossing - landed, swing.lives, state.score)
    pen.stat("Angle", f"{(angle + 5) // 10}°")
    line, mood = coach.remark(state)
    pen.say(line, "coach", mood)


def _standing(pen: Pen, crossing: int, lives: int, score: int) -> None:
    pen.stat("Crossing", f"{crossing}/{CROSSINGS}")
    pen.icons("Lives", ("heart",) * lives + ("no-heart",) * (LIVES - lives), str(lives))
    pen.stat("Score", score)


def _spit(state: State, ground: int, pen: Pen) -> None:
    near, far = across(state.bank.near), across(state.bank.far)
    if state.stage == "ready":
        near = lerp(across(state.old_bank.near), near, state.age, _WEARING)
        far = lerp(across(state.old_bank.far), far, state.age, _WEARING)
    wind = state.rope.wind
    pen.steady(_bank, near, far, ground, pen.clock // (5 if wind else 10), wind < 0)


def _bank(pen: Pen, near: int, far: int, ground: int, flutter: int, headwind: bool) -> None:
    top = GROUND - 7
    pen.sprite("near-side", near, top, ground)
    pen.sprite("far-side", far, top, ground)
    pen.tile("spit", near + 12, top, max(0, far - near - 23), 46, 0, 0, ground)
    pen.sprite("flag", (near + far) // 2, GROUND, flutter, headwind)


def _apple(state: State, pen: Pen, hoist: int = 0) -> None:
    if not state.bank.apple:
        return
    x, y = places.apple(state.rope, state.bank.apple)
    jump = state.jump
    taken = state.stage == "flight" and jump and jump.apple and 2 * state.age >= jump.ticks
    sway = 3 * sin(pen.clock * 30) // (2 * ONE)
    pen.line((x, 18, x + sway, max(18, y - 5 - hoist)), "cream")
    if taken and jump:
        x, y = places.in_flight(state.rope, jump, state.age)
        pen.sprite("apple", x + 10, y - 13)
    elif y - hoist > 24:
        pen.sprite("apple", x + sway, y - hoist)


def _help_left(state: State) -> int:
    """In percent. It is whole at first and less each crossing, and a splash brings it back."""
    previews = LEVELS[state.level - 1].previews
    left = previews if state.tally.misses else max(0, previews + 1 - state.rope.crossing)
    return left * 100 // previews if state.stage == "swing" else 0


def _preview(state: State, left: int, pen: Pen) -> None:
    """The dotted arc of the jump that letting go would make, cut short as the help fades."""
    swing = state.rope
    distance = river.reach(swing, swing.tick)
    path = places.arc(swing, swing.angle, distance)
    points: tuple[int, ...] = ()
    for piece in range(1, min(_DOTS, (_DOTS + 3) * left // 100) + 1):
        points += places.on_arc(path, piece, _DOTS)
    dry = state.bank.holds(distance)
    if dry:
        pen.prompt(ACTION)
    if len(points) == 2 * _DOTS:
        points += (path[2], GROUND)
        pen.sprite("ring", path[2], GROUND, 0, tint="gold" if dry else "")
    pen.line(points, "night", 4, 6)
    pen.line(points, "gold" if dry else "white", 2, 6)


def _splash(state: State, age: int, pen: Pen) -> None:
    x = across(state.jump.distance) if state.jump else 0
    if age < 30:
        pen.sprite("splash", x, GROUND + 3, age // 6)
        pen.sprite("splash", x + 1, GROUND + 3, age // 6, True)
    elif state.outcome or age < 65:
        pen.sprite("ring", x, GROUND + 4, (age - 30) // 7, alpha=70)


def _misses(state: State, pen: Pen) -> None:
    """A buoy for each. Where labels would overlap, only the latest miss has one."""
    misses, soaked = state.tally.misses, state.stage == "soak"
    labelled = -WIDTH
    for number, miss in enumerate(reversed(misses)):
        x = across(miss.distance)
        if number or not soaked:
            pen.sprite("buoy", x, GROUND + 3 + (pen.clock // 30 + number & 1))
        x = clamp(x, 30, WIDTH - 28)
        if labelled < 0 or (abs(x - labelled) > _LABEL and not soaked):
            # Under the splash, but later above the buoy if the frog's count needs the room.
            labelled, y = x, GROUND + 11 if soaked or x > _FROG[0] + 36 else GROUND - 10
            pen.text(rules.timing(miss), x, y, "silver" if number else "gold")


def _ducks(state: State, age: int, pen: Pen) -> None:
    """They paddle to and fro until a splash sends them off, and drift back for the next try."""
    along = pen.clock // 9 % 120
    back = along >= 60
    x, y = 140 + (120 - along if back else along), 174
    if state.stage == "soak":
        pen.sprite("duck", x + 11 + age * 3 // 2, y - age - age * age // 50, age // 5)
        pen.sprite("duckling", x - 4 - age, y - (age // 3 & 1) * 2, 0, True, max(0, 100 - age * 2))
        pen.sprite("duckling", x - 15 + age, y - age // 4, 0, False, max(0, 100 - age * 2))
    else:
        shy = state.stage == "ready" and state.tally.misses
        pen.sprite("ducks", x, y, 0, back, min(100, age * 2) if shy else 100)


def _onlookers(state: State, pen: Pen) -> None:
    """Two come to watch, and every perfect landing in a row brings another."""
    many = min(_VILLAGERS, 2 + state.tally.streak)
    if state.outcome == WON or state.level == len(LEVELS):
        many = _VILLAGERS
    cheering = int(state.stage == "cheer")
    top = 236 + 2 * (pen.clock // 8 & cheering)
    pen.tile("crowd", 220 - 16 * many, top, 16 * many, 20, 16 * many, 0, cheering)
