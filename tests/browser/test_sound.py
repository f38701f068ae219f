import pytest

from tests.browser.devices import GAMES, HIDE, MODES
from tests.browser.listening import Studio

# Counts contexts, and the nodes that lead to the speakers.
SPY = """
  window.contexts = []; const wires = new Map(); window.started = 0;
  window.AudioContext = class extends AudioContext {
    constructor() { super(); contexts.push(this); }
  };
  const { connect, disconnect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    wires.set(this, to);
    return connect.call(this, to);
  };
  AudioNode.prototype.disconnect = function () { wires.delete(this); disconnect.call(this); };
  const heard = (node) => node instanceof AudioDestinationNode || (node && heard(wires.get(node)));
  window.wired = () => [...wires.keys()].filter(heard).length;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (at) { started++; start.call(this, at); };
"""
MIXER_NODES = 4


def wait_for(tab, condition):
    """Audio has a clock of its own, which cannot be driven."""
    tab.page.evaluate(
        f"""new Promise((done, fail) => {{
          setInterval(() => ({condition}) && done(), 10);
          setTimeout(fail, 20000, "it never happened");
        }})"""
    )


@pytest.fixture
def playing(probe):
    tab = probe(level=2, init=SPY).start()
    wait_for(tab, "contexts[0].state === 'running'")
    return tab


@pytest.fixture(scope="module")
def studio(browser):
    with Studio(browser, GAMES[0]) as studio:
        yield studio


def test_a_thousand_effects_leave_one_context_and_no_nodes(playing):
    playing.page.keyboard.down("ArrowUp")
    wait_for(playing, "runFrames(10), started >= 1000")
    playing.page.keyboard.press("p")
    wait_for(playing, f"runFrames(1), wired() === {MIXER_NODES}")
    assert playing.page.evaluate("contexts.length") == 1


def test_a_hidden_tab_and_a_muted_one_are_silent(playing):
    playing.press("ArrowUp", 5)
    playing.page.evaluate(HIDE)
    wait_for(playing, "contexts[0].state === 'suspended'")
    playing.page.evaluate("started = 0")
    playing.frames(30)
    playing.click("Mute")
    playing.click("Resume")
    playing.press("ArrowUp", 5)
    assert playing.page.evaluate("started") == 0
    wait_for(playing, f"runFrames(1), wired() === {MIXER_NODES}")


def test_a_context_whose_clock_has_frozen_is_replaced_on_the_next_gesture(playing):
    playing.page.evaluate(
        """Object.defineProperty(contexts[0], "currentTime", { value: 1 });
        runFrames(1);
        const now = Date.now;
        void (Date.now = () => now() + 2000)"""
    )
    playing.page.keyboard.down("ArrowUp")
    wait_for(playing, "contexts.map((one) => one.state).join() === 'closed,running'")
    assert playing.page.evaluate("started = 0, runFrames(5), started") > 0


def test_each_volume_slider_plays_a_sample(probe):
    tab = probe(init=SPY)
    tab.click("Settings")
    wait_for(tab, "contexts[0].state === 'running'")
    heard = []
    for slider in ("Music", "Effects", "Game speed"):
        tab.page.evaluate("started = 0")
        tab.page.get_by_label(slider).press("ArrowLeft")
        heard.append(tab.page.evaluate("runFrames(2), started"))
    assert heard == [1, 1, 0]


def test_sound_returns_on_the_next_touch_after_a_call(playing):
    playing.page.evaluate("contexts[0].suspend().then(() => { started = 0; })")
    playing.frames(20)
    assert playing.page.evaluate("started") == 0
    playing.page.click("#canvas")
    wait_for(playing, "contexts[0].state === 'running'")
    playing.press("ArrowUp")
    assert playing.page.evaluate("started") > 0


def test_play_does_not_wait_for_a_context_that_never_wakes(playing):
    playing.page.evaluate("contexts[0].resume = () => new Promise(() => {}); contexts[0].suspend()")
    playing.press("ArrowRight", 20)
    assert (playing.snapshot()["tick"], playing.snapshot()["score"]) == (21, 50)


def test_the_synthesiser_plays_the_pitch_and_length_that_are_written(browser):
    with Studio(browser, GAMES[0]) as studio:
        studio.sounds["test"] = [["sine", [440], 0.5, 0.3, 0.004, 0.8, 0, "", [1000], 1, [0, 0]]]
        studio.tunes["test"] = {
            "pace": 120,
            "tracks": [[studio.sounds["test"][0], 0, [220, -1, 0, 660]]],
        }
        beep, tune = studio.sound("test"), studio.tune("test", 2)
    assert beep.pitch(0.05, 0.45) == pytest.approx(440, abs=5)
    assert beep.length == pytest.approx(0.5, abs=0.02)
    assert [tune.pitch(0.1, 0.9), tune.pitch(1.6, 1.9)] == pytest.approx([220, 660], abs=8)
    assert tune.loudness(1.1, 1.45) < -80


@pytest.mark.parametrize("wave", ["sine", "triangle", "square", "sawtooth", "pulse"])
@pytest.mark.parametrize("shape", ["", "lowpass", "highpass", "bandpass"])
def test_a_rendered_voice_is_what_web_audios_own_nodes_would_play(studio, wave, shape):
    voice = [wave, [330, 440], 0.2, 0.3, 0.004, 0.5, 0.01, shape, [900, 500], 2, [0, 0]]
    level, difference = studio.against_nodes([voice], 1.5)
    assert abs(level) < 1 and difference < -15


@pytest.mark.parametrize("game", MODES)
def test_every_sound_is_heard_whole_and_unclipped(browser, game):
    with Studio(browser, game) as studio:
        for name in studio.sounds:
            sound, written = studio.sound(name), studio.written_length(name)
            assert 0.02 < sound.peak < 0.95, name
            assert 0.6 * written < sound.length < written + 0.05, name


@pytest.mark.parametrize("game", MODES)
def test_every_mode_has_a_long_tune_at_the_arcades_loudness(browser, game):
    with Studio(browser, game) as studio:
        long = [name for name in studio.tunes if studio.loop_length(name) >= 30]
        assert any(energy for name in long for _, energy, _ in studio.tunes[name]["tracks"])
        for name in long:
            calm, frantic = studio.tune(name, 10), studio.tune(name, 5, energy=3)
            assert -27 < calm.loudness() < -23, name
            assert all(calm.loudness(second, second + 2) > -40 for second in range(8)), name
            assert -1 < frantic.loudness() - calm.loudness(0, 5) < 5, name
            assert frantic.peak < 0.95, name
