/** Plays the sounds of each frame, once the player has turned them on. */

import { paceOf } from '../motion/pace.ts';
import type { Action, Context, Frame, PageIntent, Preferences, View } from '../view.ts';
import { type Cue, cuesFor } from './cues.ts';
import { GRAINS, type Grain, makeGrain, SAMPLE_RATE } from './grains.ts';

/** How many different takes there are of each noise. */
const TAKES = 3;
/** A running context keeps the audio thread busy, so it rests after this long a silence. */
const REST_MILLIS = 8000;

function around(spread: number): number {
  return (Math.random() * 2 - 1) * spread;
}

export class Sounds implements View {
  #audio: AudioContext | undefined;
  #takes = new Map<Grain, AudioBuffer[]>();
  #sources = new Set<AudioBufferSourceNode>();
  #isOn = false;
  #pauses = new Set<string>();
  #rest = 0;

  constructor({ signal, stage }: Context) {
    // iOS lets sound begin only at the end of a touch, which a player who only drags must give too.
    for (const type of ['touchend', 'click', 'keydown'])
      stage.root.addEventListener(type, () => this.#isOn && this.#wake(), { signal });
    signal.addEventListener('abort', () => {
      this.#isOn = false;
      clearTimeout(this.#rest);
      void this.#audio?.close();
    });
    // A pause may have begun before this view came.
    if (!stage.root.querySelector('.cover[hidden]')) this.#pauses.add('owner');
  }

  applyPreferences({ settings, isMuted }: Preferences): void {
    this.#isOn = settings.sound === 'on' && !isMuted;
    if (this.#isOn) this.#prepare();
    else this.#stop();
  }

  /** The speaker button answers with a sound. */
  overhear(action: Action): void {
    const isTurnedOn =
      typeof action === 'object' && 'setting' in action && action.setting === 'sound' && action.value === 'on';
    if (isTurnedOn) queueMicrotask(() => this.#play([{ grain: 'snap', at: 0 }]));
  }

  hear(intent: PageIntent): void {
    if (intent.kind !== 'cover' || intent.by === 'panel') return;
    this.#pauses[intent.isOn ? 'add' : 'delete'](intent.by);
    if (intent.isOn) this.#stop();
  }

  draw(frame: Frame): void {
    // In a task of its own, since a riffle takes many nodes.
    if (this.#isOn && frame.notices.length > 0) setTimeout(() => this.#play(cuesFor(frame, paceOf(frame))));
  }

  /** One grain in each task, so that no move has to wait for them. */
  #prepare(): void {
    const grain = GRAINS.find((name) => !this.#takes.has(name));
    if (!grain) return;
    setTimeout(() => {
      this.#takeOf(grain);
      this.#prepare();
    });
  }

  #takeOf(grain: Grain): AudioBuffer | undefined {
    const record = (): AudioBuffer => {
      const samples = makeGrain(grain);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
      buffer.copyToChannel(samples, 0);
      return buffer;
    };
    const takes = this.#takes.get(grain) ?? Array.from({ length: grain === 'bell' ? 1 : TAKES }, record);
    this.#takes.set(grain, takes);
    return takes[Math.floor(Math.random() * takes.length)];
  }

  #wake(): AudioContext {
    this.#audio ??= new AudioContext();
    const audio = this.#audio;
    if (audio.state !== 'running') void audio.resume();
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => audio.suspend(), REST_MILLIS);
    return audio;
  }

  #play(cues: Cue[]): void {
    if (cues.length === 0 || !this.#isOn || this.#pauses.size > 0) return;
    const audio = this.#wake();
    for (const { grain, at, pitch = 0 } of cues) {
      // A bell must stay in tune.
      const semitones = pitch + around(grain === 'bell' ? 0.05 : 1.2);
      const source = new AudioBufferSourceNode(audio, {
        buffer: this.#takeOf(grain),
        playbackRate: 2 ** (semitones / 12),
      });
      source.connect(new GainNode(audio, { gain: 0.85 + around(0.15) })).connect(audio.destination);
      source.onended = () => this.#sources.delete(source);
      source.start(audio.currentTime + (at + Math.abs(around(at ? 6 : 0))) / 1000);
      this.#sources.add(source);
    }
  }

  #stop(): void {
    for (const source of this.#sources) source.stop();
    this.#sources.clear();
  }
}
