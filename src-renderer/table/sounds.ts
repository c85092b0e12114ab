import type { SoundName } from './motion/track';

/** A puff of filtered noise, or with `tone` a note, that dies away. Times are in seconds. */
interface Grain {
  at: number;
  length: number;
  pitch: number;
  gain: number;
  attack?: number;
  resonance?: number;
  tone?: boolean;
}

const vary = (value: number): number => value * (0.8 + Math.random() * 0.4);

const clack = (at: number, gain: number): Grain[] => [
  { at, length: 0.035, pitch: vary(2400), gain, resonance: 6 },
  { at, length: 0.05, pitch: vary(320), gain: gain * 0.14, tone: true },
];

const GRAINS: Record<SoundName, () => Grain[]> = {
  deal: () => [{ at: 0, length: 0.13, pitch: vary(3400), gain: 0.16, attack: 0.04 }],
  land: () => [{ at: 0, length: 0.07, pitch: vary(620), gain: 0.5 }],
  sweep: () => [{ at: 0, length: 0.34, pitch: 1700, gain: 0.12, attack: 0.12 }],
  riffle: () =>
    Array.from({ length: 22 }, (_, card) => ({
      at: card * 0.017,
      length: 0.022,
      pitch: vary(2000 + card * 50),
      gain: 0.28,
    })),
  clack: () => [...clack(0, 0.9), ...clack(vary(0.09), 0.4)],
  rattle: () => Array.from({ length: 9 }, (_, hit) => clack(vary(hit * 0.06), 0.9 - hit * 0.07)).flat(),
  whammy: () => [
    { at: 0, length: 0.32, pitch: 74, gain: 0.55, tone: true },
    { at: 0, length: 0.1, pitch: 260, gain: 0.9 },
  ],
  enchant: () =>
    [880, 1109, 1319, 1760].map((pitch, note) => ({
      at: note * 0.08,
      length: 0.6,
      pitch,
      gain: 0.05,
      tone: true,
    })),
};

/** An open audio device keeps the processor awake, so it is let go after this many milliseconds. */
const IDLE = 2500;

export class Sounds {
  private audio: { context: AudioContext; noise: AudioBuffer } | null = null;
  private idle: ReturnType<typeof setTimeout> | undefined;

  play(name: SoundName, volume: number): void {
    if (volume <= 0) return;
    const { context, noise } = (this.audio ??= openAudio());
    void context.resume();
    for (const grain of GRAINS[name]()) sound(context, noise, grain, volume);
    clearTimeout(this.idle);
    this.idle = setTimeout(() => void context.suspend(), IDLE);
  }

  close(): void {
    clearTimeout(this.idle);
    void this.audio?.context.close();
    this.audio = null;
  }
}

function openAudio(): { context: AudioContext; noise: AudioBuffer } {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, noise };
}

function sound(context: AudioContext, noise: AudioBuffer, grain: Grain, volume: number): void {
  const start = context.currentTime + grain.at;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(grain.gain * volume, start + (grain.attack ?? 0.002));
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + grain.length);
  envelope.connect(context.destination);
  const source = grain.tone
    ? new OscillatorNode(context, { frequency: grain.pitch })
    : new AudioBufferSourceNode(context, { buffer: noise, playbackRate: vary(1) });
  const filter = new BiquadFilterNode(context, {
    type: 'bandpass',
    frequency: grain.pitch,
    Q: grain.resonance ?? 0.8,
  });
  source.connect(filter).connect(envelope);
  source.onended = (): void => envelope.disconnect();
  source.start(start);
  source.stop(start + grain.length);
}
