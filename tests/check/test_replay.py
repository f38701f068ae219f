"""`pipcade replay`, on links and files as people really pass them on."""

import codecs
import json
from dataclasses import replace

import pytest

from pipcade import api
from pipcade.check.command import replay
from pipcade.engine import RIGHT, UP, Setup
from pipcade.headless import loader
from pipcade.replay.link import MOST_LETTERS, decode, encode
from pipcade.replay.run import Run
from tests.check.samples import TREK, write


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return api.play(write(tmp_path / "my walk"), lambda state: RIGHT, seed=5)


def facts_of(source, capsys):
    assert replay(str(source), as_json=True) == 0
    return json.loads(capsys.readouterr().out)


def refusal_of(source, capsys):
    assert replay(str(source), as_json=True) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    return err


@pytest.mark.parametrize("name", api.games())
def test_a_built_in_game_is_found_from_anywhere(name, capsys):
    run = api.play(name, seed=3, level=2, ticks=200)
    facts = facts_of(run.link(), capsys)
    assert (facts["game"], facts["hash"], facts["ticks"]) == (name, run.hash, run.ticks)


def test_the_json_has_the_documented_fields(run, capsys):
    steps = run.state.goal
    expected = {"game": "walk", "level": 1, "seed": 5, "ticks": steps, "score": steps}
    expected |= {"outcome": "won", "hash": run.hash}
    assert facts_of(run.link(), capsys).items() >= expected.items()


def test_a_daily_challenges_day_is_given_as_a_date(run, capsys):
    daily = "#run=" + encode(replace(decode(run.link()), day=20310309))
    assert [facts_of(link, capsys)["day"] for link in (daily, run.link())] == ["2031-03-09", None]


def test_the_level_is_the_one_that_the_run_ended_on(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(write(tmp_path, game="level_of=lambda state: 1 + state.x // 15,"))
    facts = facts_of(api.play(".", lambda state: RIGHT).link(), capsys)
    assert (facts["start_level"], facts["level"]) == (1, 2)


def test_an_unfinished_run_is_called_so(run, tmp_path, capsys):
    link = api.play(tmp_path / "my walk", lambda state: RIGHT, ticks=5).link()
    assert facts_of(link, capsys)["outcome"] == "unfinished"
    replay(link, as_json=False)
    assert "stops before the game ends" in capsys.readouterr().out


@pytest.mark.parametrize(
    "paste", ["  {}\n", '"{}"', "<{}>", "{}.", "I scored 20! {} Beat that.", "({})"]
)
def test_a_pasted_link_reads_the_same(paste, run, capsys):
    assert facts_of(paste.format(run.link()), capsys)["hash"] == run.hash


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (b"", "utf-8-sig"),
        (b"", "cp1252"),
        (b"", "utf-16"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (b"", "utf-32"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(mark, encoding, run, tmp_path, capsys):
    link = run.link()
    text = f"Zo\u00eb won\r\n{link[:60]}\r\n{link[60:]}\r\n"
    (tmp_path / "run.txt").write_bytes(mark + text.encode(encoding))
    assert facts_of("run.txt", capsys)["hash"] == run.hash


def test_bad_links_are_refused_with_the_cause(run, capsys):
    link, recording = run.link(), decode(run.link())
    for source, cause in {
        link[:-12]: "cut short",
        link[:-10] + "A" + link[-10:]: "altered",
        encode(replace(recording, ticks=recording.ticks + 1)): "altered",
        encode(replace(recording, game="pong")): 'no "pong"',
        encode(replace(recording, game="\x1b[2J")): 'no " [2J"',
        encode(replace(recording, rules_version=2)): "newer version",
        encode(replace(recording, ticks=10**6)): "one hour",
        "https://example.org/": "no run in this",
        "": "no run in this",
        "rnu.txt": "no file rnu.txt",
        "my walk": "is a folder",
    }.items():
        assert cause in refusal_of(source, capsys)


def test_a_huge_file_is_refused_without_being_read(tmp_path, capsys):
    with (tmp_path / "huge").open("wb") as file:
        file.write(b"#run=")
        file.truncate(1 << 36)  # sparse, and more than memory holds
    assert "256 kB" in refusal_of(tmp_path / "huge", capsys)


def test_a_file_of_exactly_the_limit_is_read(run, tmp_path, capsys):
    (tmp_path / "run").write_text(run.link().ljust(MOST_LETTERS))
    assert facts_of("run", capsys)["outcome"] == "won"
    (tmp_path / "run").write_text(run.link().ljust(MOST_LETTERS + 1))
    assert "256 kB" in refusal_of("run", capsys)


def test_other_programs_called_game_py_are_not_run(run, tmp_path, capsys):
    (tmp_path / "game.py").write_text("open('ran', 'w').close()")
    assert facts_of(run.link(), capsys)["outcome"] == "won"
    assert not (tmp_path / "ran").exists()


def test_the_mode_is_named(capsys, monkeypatch):
    monkeypatch.chdir(TREK)
    link = api.play(".", mode="long-way").link()
    assert facts_of(link, capsys)["mode"] == "long-way"
    replay(link, as_json=False)
    assert capsys.readouterr().out.startswith("trek (long-way): won on level 1")


def test_a_link_with_what_the_game_lacks_is_refused(run, tmp_path, capsys):
    game, recording = loader.load(tmp_path / "my walk").game, decode(run.link())
    jumper, tapper = Run(game, Setup()), Run(replace(game, tap_grid=8), Setup())
    jumper.advance(UP)
    tapper.advance(0, (3, 3))
    for forged, cause in {
        jumper.recording(): "altered",
        tapper.recording(): "altered",
        replace(recording, day=20310231): "altered",
        replace(recording, checkpoint=1): "altered",
        replace(recording, game="walk:hike"): 'unknown mode: walk here has no "hike"',
    }.items():
        assert cause in refusal_of(encode(forged), capsys)


@pytest.mark.parametrize("paste", ["[{0}]({0})", "{0}\n\n> {0} Beat that!", "{0}&a=1 <{0}>"])
def test_the_same_link_twice_counts_once(paste, run, capsys):
    assert facts_of(paste.format(run.link()), capsys)["hash"] == run.hash
    assert "altered" in refusal_of(paste.format(run.link().replace(".B", ".C")), capsys)


def test_every_link_in_a_file_gets_a_row(run, tmp_path, capsys):
    toro = api.play("toro", seed=3)
    (tmp_path / "runs").write_text(
        f"Ann: {run.link()}\nBo: {toro.link()}\n> {run.link()}", "utf-16"
    )
    assert [one["hash"] for one in facts_of("runs", capsys)] == [run.hash, toro.hash]
    assert replay("runs", as_json=False) == 0
    rows = [list(map(str.strip, row.split("|"))) for row in capsys.readouterr().out.splitlines()]
    assert [row[:6] for row in rows[2:]] == [
        ["1", "walk", "", "won", "1", str(run.score)],
        ["2", "toro", "rodeo", "won", "1", str(toro.score)],
    ]


def test_a_bad_link_among_good_ones_gets_its_cause(run, capsys):
    stranger = "#run=" + encode(replace(decode(run.link()), game="[red]\x1b[2J"))
    message = f"{run.link()[:-12]}\n{run.link()}\n{stranger}"
    assert replay(message, as_json=True) == 1
    cut, good, unknown = json.loads(capsys.readouterr().out)
    assert ("cut short" in cut["error"], good["hash"]) == (True, run.hash)
    assert replay(message, as_json=False) == 1
    last = capsys.readouterr().out.splitlines()[-1]
    assert 'no "[red] [2J"' in unknown["error"]
    assert "refused" in last
    assert last.endswith(unknown["error"])
