// A voice made of Web Audio's own nodes: the reference that src/audio/render.ts is tested against.
import type { Part } from "../src/audio/render";
import { HARMONICS, tablesOf } from "../src/audio/waves";

export function playWithNodes(into: AudioNode, [voice, ratio, length = voice[2]]: Part): void {
  const { context } = into;
  const [wave, pitch, , peak, attack, sustain, delay, type, cutoff, Q, [rate, depth]] = voice;
  const start = Math.round(delay * context.sampleRate) / context.sampleRate;
  const glide = (param: AudioParam, points: number[]) => {
    const audible = points.map((hertz) => Math.min(context.sampleRate / 2, Math.max(1, hertz)));
    param.value = audible[0];
    param.setValueAtTime(audible[0], start);
    for (let at = 1; at < points.length; at++)
      param.exponentialRampToValueAtTime(audible[at], start + (length * at) / (points.length - 1));
  };

  let source: OscillatorNode | AudioBufferSourceNode;
  if (wave === "noise") {
    const [noise] = tablesOf(wave);
    const buffer = context.createBuffer(1, noise.length, context.sampleRate);
    buffer.getChannelData(0).set(noise);
    const playbackRate = Math.min(ratio, 1);
    source = new AudioBufferSourceNode(context, { buffer, loop: true, playbackRate });
  } else {
    const real = Array.from({ length: 32 }, (_, n) => n && HARMONICS.pulse(n));
    const kind =
      wave === "pulse" ? { periodicWave: new PeriodicWave(context, { real }) } : { type: wave };
    source = new OscillatorNode(context, kind);
    glide(
      source.frequency,
      pitch.map((hertz) => hertz * ratio),
    );
  }
  const filter = type ? new BiquadFilterNode(context, { type, Q }) : undefined;
  if (filter) glide(filter.frequency, cutoff);
  const level = new GainNode(context, { gain: 0 });
  (filter ? source.connect(filter) : source).connect(level).connect(into);
  const wobble = new OscillatorNode(context, { frequency: rate });
  if (depth) wobble.connect(new GainNode(context, { gain: depth })).connect(source.detune);
  for (const node of [source, wobble]) {
    node.start(start);
    node.stop(start + length);
  }

  const risen = start + Math.min(attack, length / 2);
  level.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(peak, risen)
    .setValueAtTime(peak, Math.max(risen, start + length * Math.min(sustain, 0.9)))
    .exponentialRampToValueAtTime(peak / 20, start + length * 0.96)
    .linearRampToValueAtTime(0, start + length);
}
