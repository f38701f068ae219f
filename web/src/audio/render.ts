// Works out a voice's samples: wave, vibrato, filter and envelope. That takes less time than making
// the Web Audio nodes that would do it, and what has been worked out can be played again.
import type { Voice } from "../runtime/protocol";
import { tableOf } from "./waves";

/** Pitch and filter are held for this many samples, and the level moves in a straight line. */
const BLOCK = 32;
/** Fading to a twentieth and then cutting leaves the note as long as it was written. */
const FADE = { to: 1 / 20, until: 0.96, latest: 0.9 };

/** A voice, what its pitches are multiplied by, and its seconds if they are not its own. */
export type Part = [voice: Voice, ratio: number, length?: number];

export const secondsOf = ([voice, , length = voice[2]]: Part): number => voice[6] + length;

/** Add a part to the samples, which have `rate` to a second. */
export function render(samples: Float32Array, rate: number, part: Part): void {
  const [voice, ratio, length = voice[2]] = part;
  const [wave, pitch, , , , , delay, filter, cutoff, resonance, [wobble, cents]] = voice;
  const first = Math.round(delay * rate);
  const count = Math.min(Math.round(length * rate), samples.length - first);
  const nyquist = rate / 2;
  let [b0, b1, b2, a1, a2, x1, x2, y1, y2] = [1, 0, 0, 0, 0, 0, 0, 0, 0];
  let [phase, level] = [0, 0];

  for (let from = 0; from < count; from += BLOCK) {
    const to = Math.min(count, from + BLOCK);
    const along = (from + to - 1) / 2 / count;
    const bend = cents && (cents / 1200) * Math.sin(2 * Math.PI * wobble * along * length);
    const hertz = Math.min(nyquist, glide(pitch, along) * ratio * 2 ** bend);
    const table = tableOf(wave, nyquist / hertz);
    const mask = table.length - 1;
    const step = wave === "noise" ? Math.min(ratio, 1) * 2 ** bend : (hertz * table.length) / rate;

    // A biquad, as the Web Audio specification has it.
    if (filter && (!from || cutoff.length > 1)) {
      const angle = Math.PI * Math.min(0.999, glide(cutoff, along) / nyquist);
      const cos = Math.cos(angle);
      const q = filter === "bandpass" ? Math.max(resonance, 1e-4) : 10 ** (resonance / 20);
      const alpha = Math.sin(angle) / (2 * q);
      const a0 = 1 + alpha;
      b1 = (filter === "lowpass" ? 1 - cos : filter === "highpass" ? -1 - cos : 0) / a0;
      b0 = filter === "bandpass" ? alpha / a0 : Math.abs(b1) / 2;
      b2 = filter === "bandpass" ? -b0 : b0;
      a1 = (-2 * cos) / a0;
      a2 = (1 - alpha) / a0;
    }

    const rise = (envelope(voice, length, to / count) - level) / (to - from);
    for (let at = first + from; at < first + to; at++) {
      const whole = phase | 0;
      const before = table[whole & mask];
      const x = before + (table[(whole + 1) & mask] - before) * (phase - whole);
      const y = b0 * x + b1 * x1 + b2 * x2 - a2 * y2 - a1 * y1;
      x2 = x1;
      x1 = x;
      y2 = y1;
      y1 = y;
      samples[at] += y * level;
      level += rise;
      phase += step;
    }
    phase %= table.length;
  }
}

/** Hertz, some share of the way through points that are evenly spaced in time. */
function glide(points: number[], along: number): number {
  const place = along * (points.length - 1);
  const from = Math.max(1, points[place | 0]);
  return place ? from * (Math.max(1, points[Math.ceil(place)]) / from) ** (place % 1) : from;
}

function envelope(voice: Voice, length: number, along: number): number {
  const risen = Math.min(voice[4] / length, 0.5);
  const held = Math.max(risen, Math.min(voice[5], FADE.latest));
  if (along <= held) return voice[3] * Math.min(1, along / risen);
  if (along >= FADE.until) return (voice[3] * FADE.to * (1 - along)) / (1 - FADE.until);
  return voice[3] * FADE.to ** ((along - held) / (FADE.until - held));
}
