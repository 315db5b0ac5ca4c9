import { stored } from "../../model/app/stored";

/** Set it to mute or unmute. */
export const muted = stored("muted", false);

let master: GainNode | undefined;
const volume = 0.45;

muted.subscribe((silent) => {
  if (master) master.gain.value = silent ? 0 : volume;
});

/** A gain that jumps to `level` after `delay` seconds and dies away over `seconds`. */
function envelope(out: GainNode, delay: number, seconds: number, level: number) {
  const start = out.context.currentTime + delay;
  const gain = new GainNode(out.context, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(level, start + 0.004);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  gain.connect(out);
  return { gain, start, end: start + seconds };
}

function tone(out: GainNode, delay: number, hertz: number, seconds: number, level: number, bend = 1) {
  const { gain, start, end } = envelope(out, delay, seconds, level);
  const oscillator = new OscillatorNode(out.context);
  oscillator.frequency.setValueAtTime(hertz, start);
  oscillator.frequency.exponentialRampToValueAtTime(hertz * bend, start + seconds / 3);
  oscillator.connect(gain);
  oscillator.start(start);
  oscillator.stop(end);
}

function noise(out: GainNode, delay: number, hertz: number, seconds: number, level: number) {
  const { context } = out;
  const { gain, start } = envelope(out, delay, seconds, level);
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * seconds), context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency: hertz })).connect(gain);
  source.start(start);
}

function taiko(out: GainNode, delay: number, level = 0.9) {
  tone(out, delay, 135, 0.7, level, 0.42);
  noise(out, delay, 320, 0.12, level * 0.6);
}

/** Partials off the harmonic series sound like metal. */
function bell(out: GainNode, delay: number, hertz: number, seconds: number, level: number) {
  for (const [i, ratio] of [1, 1.006, 2.76, 5.4].entries()) {
    tone(out, delay, hertz * ratio, seconds / (1 + i * 0.4), level / (1 + i));
  }
}

/** Plucks notes given in semitones above D. */
function koto(out: GainNode, delay: number, beat: number, notes: number[]) {
  for (const [i, note] of notes.entries()) {
    for (const harmonic of [1, 2, 3, 4]) {
      tone(out, delay + i * beat, 293.66 * 2 ** (note / 12) * harmonic, 1.6 / harmonic, 0.24 / harmonic);
    }
  }
}

const sounds = {
  order(out: GainNode) {
    tone(out, 0, 1050, 0.07, 0.25, 0.8);
    noise(out, 0, 2200, 0.03, 0.2);
  },
  war(out: GainNode) {
    for (const delay of [0, 0.36, 0.54, 0.72]) taiko(out, delay);
  },
  clash(out: GainNode) {
    noise(out, 0, 3800, 0.18, 0.5);
    bell(out, 0.01, 1480, 0.35, 0.12);
    taiko(out, 0, 0.35);
  },
  conquest(out: GainNode) {
    taiko(out, 0);
    koto(out, 0.12, 0.11, [0, 5, 7, 12]);
  },
  season(out: GainNode) {
    bell(out, 0, 262, 3, 0.25);
  },
  disaster(out: GainNode) {
    noise(out, 0, 180, 2, 1.2);
    koto(out, 0.05, 0.2, [-11, -12]);
  },
  victory(out: GainNode) {
    for (const delay of [0, 0.3, 1.5]) taiko(out, delay);
    koto(out, 0.3, 0.17, [0, 2, 5, 7, 9, 12, 14, 17]);
    bell(out, 1.5, 392, 4, 0.2);
  },
  defeat(out: GainNode) {
    koto(out, 0, 0.42, [12, 8, 7, 1, 0]);
    bell(out, 1.7, 98, 5, 0.4);
  },
};

export type Sound = keyof typeof sounds;

/** Plays a sound, unless muted or the player has not touched the page yet (browsers would play it later). */
export function playSound(sound: Sound): void {
  if (muted.peek() || navigator.userActivation?.hasBeenActive === false) return;
  if (!master) {
    const context = new AudioContext();
    master = new GainNode(context, { gain: volume });
    master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  }
  void (master.context as AudioContext).resume();
  sounds[sound](master);
}
