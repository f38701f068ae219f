"""Renders a game's sounds with the page's own synthesiser, and measures them."""

import array
import base64
import math
from itertools import pairwise
from pathlib import Path

import pipcade
from pipcade.build.audio import STOCK, score_sheet, written_out
from pipcade.headless import loader
from tests.browser.devices import MODES

RATE = 22050
SOUNDCHECK = Path(pipcade.__file__).parent / "_web" / "soundcheck.js"

# Keeps what a page plays. A tune's notes are the ones that are started ahead of their time.
EAR = f"""{SOUNDCHECK.read_text("utf-8")}; {{
  Math.random = () => 0.75; // so that noise is the same in the page and in `holds`
  window.heard = {{ sounds: new Set(), notes: new Set() }};
  const {{ start }} = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (at) {{
    heard[at > this.context.currentTime ? "notes" : "sounds"].add(this.buffer);
    start.call(this, at);
  }};
}}"""


def hears(tab, sound):
    """Whether a page with EAR has played this sound."""
    asked = "(voices) => [...heard.sounds].some((buffer) => holds(buffer, voices))"
    return tab.page.evaluate(asked, written_out({"": sound})[""])


class Recording:
    def __init__(self, encoded):
        self.samples = [sample / 32767 for sample in array.array("h", base64.b64decode(encoded))]

    @property
    def peak(self):
        return max(map(abs, self.samples))

    @property
    def length(self):
        """Seconds up to the last sample that can be heard."""
        return max((at for at, s in enumerate(self.samples) if abs(s) > 0.002), default=0) / RATE

    def loudness(self, start=0.0, end=None):
        """Root mean square, in decibels below full scale."""
        part = self._part(start, end)
        return 10 * math.log10(sum(sample * sample for sample in part) / len(part) + 1e-12)

    def pitch(self, start, end):
        """Hertz, by upward zero crossings: right for one voice, rough for several."""
        return sum(a < 0 <= b for a, b in pairwise(self._part(start, end))) / (end - start)

    def _part(self, start, end):
        return self.samples[int(start * RATE) : None if end is None else int(end * RATE)]


class Studio:
    def __init__(self, browser, game):
        sheet = score_sheet(MODES.get(game) or loader.load(game))
        self.sounds, self.tunes = written_out(STOCK) | sheet["sounds"], sheet["tunes"]
        self.page = browser.new_page()
        self.page.add_script_tag(path=SOUNDCHECK)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.page.close()

    def written_length(self, name):
        return max(voice[2] + voice[6] for voice in self.sounds[name])

    def loop_length(self, name):
        tune = self.tunes[name]
        return max(len(steps) for _, _, steps in tune["tracks"]) * 60 / tune["pace"]

    def sound(self, name):
        asked = [self.sounds[name], self.written_length(name) + 0.2]
        return Recording(self.page.evaluate("(asked) => renderSound(...asked)", asked))

    def against_nodes(self, voices, ratio=1):
        """Decibels, against Web Audio's own oscillators and filters: (ours, the difference)."""
        return self.page.evaluate("(asked) => compareWithNodes(...asked)", [voices, ratio])

    def tune(self, name, seconds, energy=0):
        asked = [self.tunes[name], seconds, energy]
        return Recording(self.page.evaluate("(asked) => renderTune(...asked)", asked))
