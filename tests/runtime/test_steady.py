from dataclasses import replace

from pipcade.engine import RIGHT, Pen
from pipcade.engine.frame import frame_of
from tests.runtime.toy import TOY, Tab


def fence(pen, posts):
    for post in range(posts):
        pen.rect(4 * post, 0, 2, 9, "bark")
    pen.stat("Posts", posts)
    pen.prompt(RIGHT)


def draw(walk, pen):
    pen.steady(fence, walk.score // 10)
    pen.disc(walk.score, 0, 1, "gold")


FENCED = replace(TOY, draw=draw)


def test_a_pen_on_its_own_draws_a_steady_part_as_if_it_had_been_called():
    plain, steady = Pen(), Pen()
    fence(plain, 3)
    steady.steady(lambda pen: pen.steady(fence, 3))
    assert (frame_of(steady).marks, frame_of(steady).hud, frame_of(steady).extras) == (
        frame_of(plain).marks,
        frame_of(plain).hud,
        frame_of(plain).extras,
    )


def test_the_page_is_sent_a_part_and_its_words_only_when_they_change():
    tab = Tab(game=FENCED).send("start").frame(3)
    assert tab.last["marks"] == [0, ["disc", 0, 0, 1, "gold", 100]]
    assert "hud" not in tab.last and "extras" not in tab.last
    tab.press(RIGHT)
    assert tab.last["marks"][0] == ["steady", [["rect", 0, 0, 2, 9, "bark", 100]], 0]
    assert tab.last["hud"] == [["stat", "Posts", 1]]
    assert tab.frame().last["marks"][0] == 0
    assert "hud" not in tab.last


def test_another_drawing_with_the_same_values_is_not_taken_for_the_last():
    def either(walk, pen):
        pen.steady(Pen.mirror if walk.score else Pen.shift, 1, 2)

    tab = Tab(game=replace(TOY, draw=either)).send("start").frame(2).press(RIGHT)
    assert tab.last["marks"] == [["steady", [["mirror", 1, 2, 40]], 0]]


def test_a_ghost_with_no_drawing_of_its_own_is_found_among_steady_parts():
    tab = Tab(game=FENCED).score(2).frame(30).race_best().frame(9)
    assert [mark[:2] for mark in tab.last["ghost"]] == [["rect", 0], ["rect", 4], ["disc", 20]]
