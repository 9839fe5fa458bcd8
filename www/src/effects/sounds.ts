/** Quiet sounds, made on the spot, and vibration. Both are off until the player turns them on. */

import type { Notice } from '#game';
import { type Context, type Frame, happened, type Look, type View } from '../view.ts';

interface Effect {
  /** Pitches in hertz, played in turn. */
  notes: number[];
  gap: number;
  ring: number;
  buzz: number[];
}

/** The most important first: a frame plays only one. */
const EFFECTS: [Notice['kind'], Effect][] = [
  ['won', { notes: [392, 523, 659, 784, 659, 784, 1047], gap: 0.13, ring: 0.7, buzz: [30, 60, 30, 60, 90] }],
  ['finished', { notes: [523, 659, 784, 1047], gap: 0.07, ring: 0.35, buzz: [20, 40, 20] }],
  ['refused', { notes: [165, 139], gap: 0.09, ring: 0.1, buzz: [35] }],
  ['dealt', { notes: [300, 320, 290, 330, 300, 340], gap: 0.055, ring: 0.04, buzz: [15] }],
  ['played', { notes: [310], gap: 0, ring: 0.06, buzz: [8] }],
  ['undone', { notes: [240], gap: 0, ring: 0.06, buzz: [8] }],
];

export class Sounds implements View {
  #audio: AudioContext | undefined;
  #playing = 0;
  #cover: Element | null;

  constructor({ signal, stage }: Context) {
    this.#cover = stage.root.querySelector('.cover');
    signal.addEventListener('abort', () => this.#audio?.close());
  }

  draw(frame: Frame, { isMuted }: Look): void {
    const { settings } = frame;
    const effect = EFFECTS.find(([kind]) => happened(frame, kind))?.[1];
    if (!effect || !this.#cover?.hasAttribute('hidden')) return;
    if (settings.vibration === 'on') navigator.vibrate?.(effect.buzz);
    if (settings.sound === 'on' && !isMuted) this.#play(effect);
  }

  #play({ notes, gap, ring }: Effect): void {
    this.#audio ??= new AudioContext();
    const audio = this.#audio;
    void audio.resume();
    notes.forEach((frequency, index) => {
      const start = audio.currentTime + index * gap;
      const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.09, start + 0.005);
      volume.gain.exponentialRampToValueAtTime(0.0005, start + ring);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + ring);
      this.#playing += 1;
      tone.onended = (): void => {
        this.#playing -= 1;
        // A running context keeps the audio thread busy.
        if (this.#playing === 0 && audio.state === 'running') void audio.suspend();
      };
    });
  }
}
