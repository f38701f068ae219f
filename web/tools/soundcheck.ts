// Renders sounds and tunes offline with the page's own synthesiser, for the tests to measure.
// No page of the site loads this.
import { Sequencer } from "../src/audio/sequencer";
import { Synth } from "../src/audio/synth";
import type { Tune, Voice } from "../src/runtime/protocol";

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
      synth.work(Infinity);
      context.resume();
    });
  }
  const samples = (await context.startRendering()).getChannelData(0).subarray(WARM_UP * RATE);
  const whole = Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 32767);
  return btoa(Array.from(new Uint8Array(whole.buffer), (n) => String.fromCharCode(n)).join(""));
}

Object.assign(window, {
  renderSound(voices: Voice[], seconds: number) {
    let played = false;
    return render(seconds, (synth) => {
      if (!played) for (const voice of voices) synth.play(voice, synth.effects, { at: WARM_UP });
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
