// Renders sounds and tunes offline with the page's own synthesiser, for the tests to measure.
// No page of the site loads this.
import { type Part, render as renderPart, secondsOf } from "../src/audio/render";
import { Sequencer } from "../src/audio/sequencer";
import { Synth, semitones } from "../src/audio/synth";
import type { Tune, Voice } from "../src/runtime/protocol";
import { playWithNodes } from "./node-voice";

const RATE = 22050;
/** The limiter is deaf for its first moments, as it is when a page opens. */
const WARM_UP = 0.5;

/** 16-bit mono samples, in base 64. A sample past full scale is kept at full scale. */
async function render(seconds: number, play: (synth: Synth, until: number) => void) {
  const context = new OfflineAudioContext(1, Math.ceil((WARM_UP + seconds) * RATE), RATE);
  const synth = new Synth(context);
  // Fed a second at a time, as in play: thousands of waiting nodes would slow the render.
  for (let at = WARM_UP; at < WARM_UP + seconds; at++) {
    context.suspend(at).then(() => {
      play(synth, at + 1.1);
      synth.work();
      context.resume();
    });
  }
  const samples = (await context.startRendering()).getChannelData(0).subarray(WARM_UP * RATE);
  const whole = Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 32767);
  return btoa(Array.from(new Uint8Array(whole.buffer), (n) => String.fromCharCode(n)).join(""));
}

const decibels = (samples: Float32Array) =>
  10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 1e-12));

Object.assign(window, {
  /** Whether a buffer holds these voices, at any pitch within an octave of their own. */
  holds(buffer: AudioBuffer, voices: Voice[]) {
    const { length, sampleRate } = buffer;
    const seconds = Math.max(...voices.map((voice) => secondsOf([voice, 1])));
    if (Math.abs(buffer.duration - seconds) > 0.001) return false;
    const heard = buffer.getChannelData(0);
    return Array.from({ length: 25 }, (_, at) => semitones(at - 12)).some((ratio) => {
      const samples = new Float32Array(length);
      for (const voice of voices) renderPart(samples, sampleRate, [voice, ratio]);
      return samples.every((sample, at) => sample === heard[at]);
    });
  },
  /** Decibels, against the same voices made of nodes: of the whole, and of the difference. */
  async compareWithNodes(voices: Voice[], ratio: number) {
    const [rate, parts] = [48000, voices.map((voice): Part => [voice, ratio])];
    const ours = new Float32Array(Math.ceil(rate * Math.max(...parts.map(secondsOf))));
    const context = new OfflineAudioContext(1, ours.length, rate);
    for (const part of parts) {
      renderPart(ours, rate, part);
      playWithNodes(context.destination, part);
    }
    const theirs = (await context.startRendering()).getChannelData(0);
    const difference = ours.map((sample, at) => sample - theirs[at]);
    return [ours, difference].map((samples) => decibels(samples) - decibels(theirs));
  },
  renderSound(voices: Voice[], seconds: number) {
    let played = false;
    return render(seconds, (synth) => {
      if (!played) synth.play(voices, synth.effects, { at: WARM_UP });
      played = true;
    });
  },
  renderTune(tune: Tune, seconds: number, energy: number) {
    let sequencer: Sequencer | undefined;
    return render(seconds, (synth, until) => {
      sequencer ??= new Sequencer(synth, tune);
      sequencer.play(until, energy, 0);
    });
  },
});
