/** The table's sounds, made from oscillators and noise. Times are in seconds and pitches in hertz. */
import type { Cue } from "./cues";

const [G3, C4, E4, G4, C5, E5, G5, C6] = [196, 262, 330, 392, 523, 659, 784, 1047] as const;

const SOUNDS: Record<Cue, (audio: BaseAudioContext) => void> = {
  card(audio) {
    rustle(audio, 0, 0.11, 2600, 0.3);
    rustle(audio, 0.16, 0.04, 700, 0.35);
  },
  flip(audio) {
    rustle(audio, 0, 0.05, 4200, 0.3);
    rustle(audio, 0.14, 0.05, 1100, 0.45);
  },
  chips(audio) {
    [0.1, 0.155, 0.19].forEach((at, index) => {
      rustle(audio, at, 0.02, 5200, 0.3);
      tone(audio, at, 0.045, 2500 + 330 * index, 0.07);
    });
  },
  shuffle(audio) {
    for (let card = 0; card < 26; card++)
      rustle(audio, 0.15 + card * 0.028, 0.03, 2000 + card * 70, 0.22);
  },
  turn: (audio) => melody(audio, [E5, C6], 0.11),
  win: (audio) => melody(audio, [C5, E5, G5], 0.09),
  blackjack: (audio) => melody(audio, [C5, E5, G5, C6, G5, C6], 0.08),
  match: (audio) => melody(audio, [G4, C5, E5, G5, E5, G5, C6], 0.13),
  push: (audio) => melody(audio, [G4, G4], 0.14),
  lose: (audio) => melody(audio, [E4, C4], 0.16),
  bust(audio) {
    rustle(audio, 0.2, 0.16, 180, 0.9);
    melody(audio, [C4, G3], 0.12);
  },
};

let noise: AudioBuffer | undefined;

export function sound(audio: BaseAudioContext, cue: Cue): void {
  SOUNDS[cue](audio);
}

/** Notes in turn, after the card that caused them has landed. The last one rings on. */
function melody(audio: BaseAudioContext, pitches: number[], apart: number): void {
  pitches.forEach((pitch, index) => {
    tone(audio, 0.2 + index * apart, index === pitches.length - 1 ? 0.6 : 0.25, pitch, 0.14);
  });
}

function tone(
  audio: BaseAudioContext,
  at: number,
  length: number,
  frequency: number,
  level: number,
) {
  const source = new OscillatorNode(audio, { type: "triangle", frequency });
  strike(source, source, at, length, level);
}

/** A burst of noise around a pitch, which is what card and cloth sound like. */
function rustle(
  audio: BaseAudioContext,
  at: number,
  length: number,
  frequency: number,
  level: number,
) {
  noise ??= makeNoise(audio);
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  strike(source, source.connect(filter), at, length, level);
}

function makeNoise(audio: BaseAudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate / 5, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  return buffer;
}

/** Plays a source with a quick attack and a decay to nothing, so that it does not click. */
function strike(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  at: number,
  length: number,
  level: number,
) {
  const audio = source.context;
  const start = audio.currentTime + at;
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(level, start + length / 12);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}
