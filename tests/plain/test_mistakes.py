"""Each mistake is put at its author's own line, with what to write."""

import pytest
from PIL import Image

from pipcade.build.game import build_game
from pipcade.check.checker import examine
from pipcade.headless import loader
from tests.plain.games import marked, tone, write

MISTAKES = {
    "did you mean 'hero'?": {"top": "hero = 1", "update": "score = heor  # here"},
    "write `global lives` at the top of update()": {
        "top": "lives = 3",
        "update": "lives -= 1  # here",
    },
    "did you mean 'black'?": {"draw": "screen.fill('blak')  # here"},
    "did you mean 'dot'?": {"update": "if score: Actor('dots')  # here"},
    "put ship.png beside game.py": {"top": "Actor('ship')  # here"},
    "did you mean 'coin'?": {"update": "play('coins')  # here"},
    "did you mean 'circle'?": {"draw": "screen.cirlce(1, 1, 1)  # here"},
    "use screen.fill, blit": {"draw": "screen.draw.text('hi')  # here"},
    "write colour": {"draw": "screen.text('hi', 1, 1, color='red')  # here"},
    "x must be a number, not 'red'": {"draw": "screen.circle('red', 1, 1)  # here"},
    "move this line into draw()": {"update": "screen.fill('red')  # here"},
    "W, A, S and D work as the arrows": {"update": "keyboard.a  # here"},
    'BUTTONS = {"up"': {"update": "getattr(keyboard, 'up')  # here"},
    'write play("name")': {"update": "sounds.eep.play()  # here"},
    "use clock.seconds": {"top": "import time  # here"},
    "keep the data in game.py": {"update": "if score: open('best.txt')  # here"},
    "use random.uniform": {"update": "random.randint(0, 0.5)  # here"},
    "has no betavariate": {"update": "if score: random.betavariate(1, 2)  # here"},
    "use mouse.clicked": {"top": "def on_mouse_down(pos):  # here\n    pass"},
    "put its lines in update()": {"top": "while True:  # here\n    pass"},
    "write `def draw():`": {"top": "def draw(screen):  # here\n    pass"},
    "from 1 to 1024, not 2000": {"top": "WIDTH, HEIGHT = 2000, 600  # here"},
    "'z' is not in the palette": {"top": "SPRITES = {'odd': 'zz'}  # here"},
    "with screen.say": {"draw": "screen.text('Змейка', 1, 1)  # here"},
    "knows only English letters": {
        "top": "name = 'Café'",
        "draw": "screen.say(name.upper())  # here",
    },
    "in its replay": {
        "top": "import string\nstring.n = 0",
        "update": "string.n += 1\nscore = string.n  # here",
    },
}


@pytest.mark.parametrize("advice", MISTAKES)
def test_check_names_the_line(advice, tmp_path):
    failures = examine(write(tmp_path, **MISTAKES[advice]), brief=True).failures
    assert marked(tmp_path) in [one.place for one in failures if advice in one.message], failures


def test_the_line_that_follows_the_order_of_a_set_is_found_by_playing_in_both_pythons(tmp_path):
    update = """
        if clock.ticks == 70:
            other = 1
            picks.append(list(bag | {3}))  # here
            lose()
    """
    write(tmp_path, top="bag, picks = {8, 17, 100, 64}, []", update=update)
    (failure,) = examine(tmp_path, seeds=1).failures
    assert (failure.check, failure.place) == ("micropython", marked(tmp_path))
    assert "at tick 70 picks[0][" in failure.message


def picture(size, kind="PNG"):
    return lambda path: Image.new("RGB", size).save(path, kind)


def content(data):
    return lambda path: path.write_bytes(data)


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("ship.png", picture((1025, 1)), "1025x1 pixels: make it 1024"),
        ("ship.png", picture((8, 8), "JPEG"), "JPEG inside: save it as a PNG"),
        ("ship.png", content(b""), "no PNG"),
        ("images/ship.jpg", picture((8, 8), "JPEG"), "save it as a PNG"),
        ("ship.flac", content(b"fLaC"), "save it as WAV, MP3 or OGG"),
        ("sounds/ship.mp3", content(b"<html>"), "no WAV, MP3 or OGG"),
        ("ship.wav", content(tone().ljust(5_000_001)), "over 5 MB"),
    ],
)
def test_a_file_that_is_too_big_or_of_the_wrong_kind_is_refused_by_name(
    name, make, cause, tmp_path
):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    make(tmp_path / name)
    with pytest.raises(loader.GameError) as refusal:
        loader.load(write(tmp_path, update="if score: Actor('ship')"))
    assert str(refusal.value).startswith(f"{tmp_path / name}: ")
    assert cause in str(refusal.value)


def test_files_just_under_the_limits_are_taken_and_others_left_alone(tmp_path):
    picture((1024, 4))(tmp_path / "Ship.PNG")
    picture((8, 8), "JPEG")(tmp_path / "holiday.jpg")
    (tmp_path / "hum.wav").write_bytes(sound := tone().ljust(5_000_000))
    loaded = loader.load(write(tmp_path, top="music('hum')", draw="Actor('Ship').draw()"))
    assert list(build_game(loaded, quick=True).files.values()).count(sound) == 1
    for name in "abcd":
        (tmp_path / f"{name}.wav").write_bytes(sound)
    with pytest.raises(loader.GameError, match=r"hum\.wav: .* 20 MB in all"):
        loader.load(tmp_path)
