// Plays a tune a step at a time, a little ahead of the ear.
import type { Tune } from "../runtime/protocol";
import type { Part } from "./render";
import { type Synth, semitones } from "./synth";

const HURRY = 0.04; // of the pace, for each level of energy
const DRUM = 1;
const HOLD = -1;

export class Sequencer {
  private step = 0;
  private due = 0;

  constructor(
    private readonly synth: Synth,
    readonly tune: Tune,
  ) {}

  /** Schedule every step that falls before `until`. After a silence it goes on where it was. */
  play(until: number, energy: number, transpose: number): void {
    const { synth, tune } = this;
    const seconds = 60 / (tune.pace * (1 + HURRY * energy));
    if (this.due < synth.context.currentTime) this.due = synth.context.currentTime + 0.02;
    for (; this.due < until; this.due += seconds, this.step++) {
      const chord: Part[] = [];
      for (const [voice, needs, steps] of tune.tracks) {
        const pitch = steps[this.step % steps.length];
        if (needs > energy || pitch < DRUM) continue;
        let held = 1;
        while (steps[(this.step + held) % steps.length] === HOLD) held++;
        const ratio = (pitch / voice[1][0]) * semitones(transpose);
        chord.push(pitch === DRUM ? [voice, 1] : [voice, ratio, held * seconds]);
      }
      synth.playParts(chord, synth.music, { at: this.due });
    }
  }
}
