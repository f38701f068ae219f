import struct
import zlib

import pytest

from pipcade.art import Picture
from pipcade.art.picture import image_of
from pipcade.build import atlas, audio
from pipcade.engine import Pen
from pipcade.engine.frame import frame_of
from pipcade.extras import draw_tiles, overlaps, tile_at, turned
from pipcade.headless import loader
from pipcade.headless.turning import derived
from tests.commands import write_game
from tests.plain.games import tone

GREY, RGB, GREY_ALPHA = 0, 2, 4


def png(depth, kind, row, clear=b""):
    """Two pixels, which Pillow could not write at these depths."""
    header = struct.pack(">IIBBBBB", 2, 1, depth, kind, 0, 0, 0)
    parts = [b"IHDR" + header, *[b"tRNS" + clear] * bool(clear)]
    parts += [b"IDAT" + zlib.compress(b"\0" + row), b"IEND"]
    chunks = (struct.pack(">I", len(p) - 4) + p + struct.pack(">I", zlib.crc32(p)) for p in parts)
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


@pytest.mark.parametrize(
    ("content", "first", "second"),
    [
        (png(16, GREY, b"\x40\x40\xff\xff"), (64, 255), (255, 255)),
        (png(16, GREY, b"\x40\x40\x40\x41", b"\x40\x40"), (64, 0), (64, 255)),
        (png(16, GREY_ALPHA, b"\x40\x40\x80\x80\0\0\xff\xff"), (64, 128), (0, 255)),
        (png(16, RGB, b"\x40\x41" * 3 + b"\x80\x80" * 3, b"\x40\x41" * 3), (64, 0), (128, 255)),
        (png(4, GREY, b"\x5f", b"\0\5"), (85, 0), (255, 255)),
        (png(2, GREY, b"\x70", b"\0\1"), (85, 0), (255, 255)),
        (png(1, GREY, b"\x80", b"\0\1"), (255, 0), (0, 255)),
    ],
)
def test_a_png_of_any_depth_reads_right(content, first, second, tmp_path):
    (tmp_path / "two.png").write_bytes(content)
    image = image_of(Picture.open(tmp_path / "two.png"))
    assert [image.getpixel((x, 0))[2:] for x in (0, 1)] == [first, second]


def test_pictures_and_sounds_are_found_beside_the_file_that_names_them(tmp_path):
    (tmp_path / "hero.png").write_bytes(png(8, GREY, b"\0\0"))
    (tmp_path / "pop.wav").write_bytes(tone())
    (tmp_path / "art.py").write_text(
        "from pipcade.art import *\nSPRITES = {'a': Picture.open('hero.png')}"
    )
    (tmp_path / "sound.py").write_text(
        "from pipcade.sound import *\nTUNES = {'a': Sample('pop.wav')}"
    )
    loaded = loader.load(write_game(tmp_path))
    assert atlas.sprites_of(loaded)["a"].frames[0].width == 2
    assert audio.samples_of(loaded)["tunes"]["a"].content == tone()


def test_a_quarter_turn_is_anticlockwise_and_exact():
    picture = Picture(3, 2, "red").dot(2, 0, "blue")
    sprite = derived(turned("a", 90, 200), {"a": atlas.Sprite(picture, anchor=(1, 1))})
    assert image_of(sprite.frames[0]) == image_of(picture.turned(-1)).resize((4, 6), 0)
    assert (sprite.anchor, turned("a", 360)) == ((2, 4), "a")


def test_boxes_and_tiles_for_pure_games():
    assert [overlaps((0, 0, 4, 4), (x, 3, 2, 2)) for x in (-2, -1, 3, 4)] == [
        False,
        True,
        True,
        False,
    ]
    rows, pen = ("#.#", ".."), Pen()
    assert [tile_at(rows, 8, *place) for place in ((16, 7), (16, 8), (-1, 0))] == ["#", "", ""]
    draw_tiles(pen, rows, 8, {"#": "wall"})
    assert [mark[:4] for mark in frame_of(pen).marks] == [("row", "wall", (0, 16), 0)]
