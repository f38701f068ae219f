// Works out a voice's samples: wave, vibrato, filter and envelope. That takes less time than making
// the Web Audio nodes that would do it, and what has been worked out can be played again.
import type { Voice } from "../runtime/protocol";
import { tableFor, tablesOf, WAVES } from "./waves";

/** Pitch and filter are held for this many samples, and the level moves in a straight line. */
const BLOCK = 48;
const LOWEST = 2e-5; // about a hertz
const FILTERS = ["", "lowpass", "highpass", "bandpass"] as const;
/** Fading to a twentieth and then cutting leaves the note as long as it was written. */
const FADE = { to: 1 / 20, until: 0.96, latest: 0.9 };

/** A voice, what its pitches are multiplied by, and its seconds if they are not its own. */
export type Part = [voice: Voice, ratio: number, length?: number];

export const secondsOf = ([voice, , length = voice[2]]: Part): number => voice[6] + length;

/** Add a part to the samples, which have `rate` to a second. */
export function render(samples: Float32Array, rate: number, part: Part): void {
  const [voice, ratio, length = voice[2]] = part;
  const [wave, pitch, , volume, attack, sustain, delay, filter, cutoff, resonance, vibrato] = voice;
  const first = Math.round(delay * rate);
  const count = Math.min(Math.round(length * rate), samples.length - first);
  player.begin(wave, filter, resonance, volume);
  player.risen = Math.min(attack / length, 0.5);
  player.held = Math.max(player.risen, Math.min(sustain, FADE.latest));
  // Plain arrays of whole numbers and of fractions are different types to the compiler.
  const pitches = Float64Array.from(pitch, (hertz) => (hertz * ratio) / rate);
  const cutoffs = Float64Array.from(cutoff, (hertz) => hertz / rate);
  if (wave === "noise") pitches.fill(Math.min(ratio, 1));
  const bends = Float64Array.of(2 * Math.PI * vibrato[0] * length, vibrato[1] / 1200);
  player.play(samples.subarray(first, first + count), pitches, cutoffs, bends);
}

/** Run every branch often enough to be compiled, which would otherwise cost a frame in play. */
export function warmUp(rate: number): void {
  const samples = new Float32Array(rate / 4);
  for (const [at, wave] of WAVES.entries()) {
    const [points, filter] = [[300, 900].slice(at % 2), FILTERS[at % 4]];
    render(samples, rate, [[wave, points, 0.25, 0.1, 0.01, 0.3, 0, filter, points, 2, [6, at]], 1]);
  }
}

/** One voice at a time. Frequencies are in cycles a sample. */
const player = {
  tables: [] as Float32Array[],
  noise: false,
  filter: 0,
  q: 0.5,
  volume: 0.5,
  risen: 0.5,
  held: 0.5,
  /** The biquad's b0, b1, b2, a1 and a2. */
  taps: new Float64Array(5),
  /** Its last two inputs and outputs, then the wave's phase and the level. */
  state: new Float64Array(6),

  begin(wave: Voice[0], filter: Voice[7], resonance: number, volume: number): void {
    this.tables = tablesOf(wave);
    this.noise = wave === "noise";
    this.filter = FILTERS.indexOf(filter);
    this.q = filter === "bandpass" ? Math.max(resonance, 1e-4) : 10 ** (resonance / 20);
    this.volume = volume;
    this.taps.fill(0)[0] = 1;
    this.state.fill(0);
  },

  play(samples: Float32Array, pitches: Float64Array, cutoffs: Float64Array, bends: Float64Array) {
    const count = samples.length;
    for (let from = 0; from < count; from += BLOCK) {
      const to = Math.min(count, from + BLOCK);
      const along = (from + to - 1) / 2 / count;
      let pitch = glide(pitches, along);
      if (bends[1]) pitch *= 2 ** (bends[1] * Math.sin(bends[0] * along));
      if (this.filter > 0 && (!from || cutoffs.length > 1)) this.tune(glide(cutoffs, along));
      const table = tableFor(this.tables, pitch);
      const step = this.noise ? pitch : Math.min(pitch, 0.5) * table.length;
      this.run(samples, from, to, table, step, this.envelope(to / count));
    }
  },

  /** As the Web Audio specification has it. */
  tune(cutoff: number): void {
    const { taps, filter } = this;
    const angle = 2 * Math.PI * Math.min(0.4995, cutoff);
    const cos = Math.cos(angle);
    const alpha = Math.sin(angle) / (2 * this.q);
    const a0 = 1 + alpha;
    taps[1] = (filter === 1 ? 1 - cos : filter === 2 ? -1 - cos : 0) / a0;
    taps[0] = filter === 3 ? alpha / a0 : Math.abs(taps[1]) / 2;
    taps[2] = filter === 3 ? -taps[0] : taps[0];
    taps[3] = (-2 * cos) / a0;
    taps[4] = (1 - alpha) / a0;
  },

  envelope(along: number): number {
    const { volume, held } = this;
    if (along <= held) return volume * Math.min(1, along / this.risen);
    if (along >= FADE.until) return (volume * FADE.to * (1 - along)) / (1 - FADE.until);
    return volume * FADE.to ** ((along - held) / (FADE.until - held));
  },

  run(out: Float32Array, from: number, to: number, table: Float32Array, step: number, end: number) {
    const { taps, state } = this;
    const mask = table.length - 1;
    let x1 = state[0];
    let x2 = state[1];
    let y1 = state[2];
    let y2 = state[3];
    let phase = state[4];
    let level = state[5];
    const rise = (end - level) / (to - from);
    for (let at = from; at < to; at++) {
      const whole = phase | 0;
      const before = table[whole & mask];
      const x = before + (table[(whole + 1) & mask] - before) * (phase - whole);
      const y = taps[0] * x + taps[1] * x1 + taps[2] * x2 - taps[4] * y2 - taps[3] * y1;
      x2 = x1;
      x1 = x;
      y2 = y1;
      y1 = y;
      out[at] += y * level;
      level += rise;
      phase += step;
    }
    state[0] = x1;
    state[1] = x2;
    state[2] = y1;
    state[3] = y2;
    state[4] = phase - ((phase | 0) & ~mask);
    state[5] = end;
  },
};

/** Some share of the way through frequencies that are evenly spaced in time. */
function glide(points: Float64Array, along: number): number {
  const place = along * (points.length - 1);
  const at = place | 0;
  const from = Math.max(LOWEST, points[at]);
  return place > at ? from * (Math.max(LOWEST, points[at + 1]) / from) ** (place - at) : from;
}
