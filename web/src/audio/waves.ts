// One cycle of each wave, with the harmonics and the level that Web Audio's oscillators give it.
import type { Voice } from "../runtime/protocol";

type Wave = Voice[0];

const SIZE = 2048;
const NOISE_SIZE = 1 << 15;
/** Tables are half an octave apart, and the last has 512 harmonics. */
const LAST_TABLE = 18;

/** The strength of the nth harmonic. A pulse's are cosines, and the others' are sines. */
export const HARMONICS = {
  sine: (n: number) => Number(n === 1),
  square: (n: number) => (n % 2) / n,
  sawtooth: (n: number) => (n % 2 ? 1 : -1) / n,
  triangle: (n: number) => ((n % 2) * (2 - (n % 4))) / (n * n),
  // A square wave that is high a quarter of the time.
  pulse: (n: number) => (n < 32 ? Math.sin((n * Math.PI) / 4) / n : 0),
};

export const WAVES = [...Object.keys(HARMONICS), "noise"] as Wave[];

const made = new Map<Wave, Float32Array[]>();

/** Each is a power of two long, and has more harmonics than the one before. */
export function tablesOf(wave: Wave): Float32Array[] {
  let tables = made.get(wave);
  if (!tables) {
    tables = wave === "noise" ? [noise()] : addUp(HARMONICS[wave], wave === "pulse" ? SIZE / 4 : 0);
    made.set(wave, tables);
  }
  return tables;
}

/** The richest table that does not alias at so many cycles a sample. */
export function tableFor(tables: Float32Array[], pitch: number): Float32Array {
  const harmonics = Math.min(0.5 / pitch, 512) | 0;
  return tables[Math.max(0, Math.min(tables.length - 1, 31 - Math.clz32(harmonics * harmonics)))];
}

function noise(): Float32Array {
  return new Float32Array(NOISE_SIZE).map(() => Math.random() * 2 - 1);
}

function addUp(strengthOf: (n: number) => number, phase: number): Float32Array[] {
  const sum = new Float32Array(SIZE);
  const sine = sum.map((_, at) => Math.sin((2 * Math.PI * at) / SIZE));
  const tables = [];
  for (let table = 0, n = 1; table <= LAST_TABLE; table++) {
    for (; n <= 2 ** (table / 2); n++) {
      const strength = strengthOf(n);
      if (!strength) continue;
      for (let at = 0; at < SIZE; at++) sum[at] += strength * sine[(n * at + phase) & (SIZE - 1)];
    }
    tables.push(sum.slice());
  }
  const peak = Math.max(...sum.map(Math.abs));
  for (const table of tables) for (let at = 0; at < SIZE; at++) table[at] /= peak;
  return tables;
}
