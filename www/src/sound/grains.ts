/** The sounds of cards, made from shaped noise, and a bell. Each is a list of samples from -1 to 1. */

export const SAMPLE_RATE = 32_000;

export type Grain = keyof typeof RECIPES;

/** Gives a sample for each time in turn, in seconds. */
type Voice = (time: number) => number;

/** Noise through a band-pass filter, whose middle in hertz may move. */
function noise(random: () => number, middle: (time: number) => number, sharpness: number): Voice {
  let [low, band] = [0, 0];
  return (time) => {
    // A state-variable filter, which is stable up to about a sixth of the sample rate.
    const step = 2 * Math.sin((Math.PI * middle(time)) / SAMPLE_RATE);
    low += step * band;
    band += step * (random() * 2 - 1 - low - band / sharpness);
    return band;
  };
}

/** Rises in `attack` seconds from `start`, and dies away in about three times `decay`. */
function strike(time: number, start: number, attack: number, decay: number): number {
  const since = time - start;
  return since < 0 ? 0 : Math.min(since / attack, 1) * Math.exp(-since / decay);
}

function tone(time: number, hertz: number): number {
  return Math.sin(2 * Math.PI * hertz * time);
}

/** How long each lasts, how loud its peak is, and its voice. */
const RECIPES = {
  /** The edge of a card clicks down, and the table answers. */
  snap: {
    seconds: 0.09,
    peak: 0.5,
    voice(random: () => number): Voice {
      const [edge, body] = [noise(random, () => 3400, 1.1), noise(random, () => 420, 2)];
      const second = 0.007 + random() * 0.006;
      return (time) =>
        edge(time) * (strike(time, 0, 0.0004, 0.004) + 0.5 * strike(time, second, 0.0004, 0.006)) +
        body(time) * 1.4 * strike(time, 0.002, 0.002, 0.016);
    },
  },
  /** Paper over felt. */
  slide: {
    seconds: 0.17,
    peak: 0.13,
    voice(random: () => number): Voice {
      const hiss = noise(random, (time) => 1100 + time * 8000, 1.3);
      return (time) => hiss(time) * Math.sin((Math.PI * time) / 0.17) ** 2;
    },
  },
  /** A swish of air, and the flick of a corner. */
  flip: {
    seconds: 0.13,
    peak: 0.36,
    voice(random: () => number): Voice {
      const [air, flick] = [noise(random, (time) => 700 + time * 22_000, 1.6), noise(random, () => 4600, 1.5)];
      return (time) =>
        air(time) * 0.45 * Math.min(time / 0.06, 1) ** 2 * Math.exp(-Math.max(time - 0.06, 0) / 0.012) +
        flick(time) * strike(time, 0.062, 0.0004, 0.006);
    },
  },
  /** One card of a riffle. */
  tick: {
    seconds: 0.035,
    peak: 0.26,
    voice(random: () => number): Voice {
      const [edge, body] = [noise(random, () => 2800, 1.2), noise(random, () => 800, 1.5)];
      return (time) => (edge(time) + body(time)) * strike(time, 0, 0.0005, 0.005);
    },
  },
  /** A knuckle on the table, for a card that cannot move. */
  knock: {
    seconds: 0.14,
    peak: 0.3,
    voice(random: () => number): Voice {
      const wood = noise(random, () => 330, 4);
      return (time) => (wood(time) * 1.5 + tone(time, 190) * 0.5) * strike(time, 0, 0.002, 0.024);
    },
  },
  /** A small bell on C, whose higher partials die first. */
  bell: {
    seconds: 1.1,
    peak: 0.17,
    voice: (): Voice => (time) =>
      tone(time, 523.25) * strike(time, 0, 0.003, 0.24) +
      tone(time, 1048) * 0.3 * strike(time, 0, 0.002, 0.13) +
      (time < 0.3 ? tone(time, 2111) * 0.16 * strike(time, 0, 0.001, 0.05) : 0),
  },
};

export const GRAINS = Object.keys(RECIPES) as Grain[];

/** It fades to silence at its end, so that it does not click. */
export function makeGrain(name: Grain, random: () => number = Math.random): Float32Array<ArrayBuffer> {
  const { seconds, peak, voice } = RECIPES[name];
  const [samples, next] = [new Float32Array(Math.round(seconds * SAMPLE_RATE)), voice(random)];
  let loudest = 0;
  for (let at = 0; at < samples.length; at += 1) {
    const sample = next(at / SAMPLE_RATE) * Math.min((samples.length - 1 - at) / (samples.length * 0.15), 1);
    samples[at] = sample;
    loudest = Math.max(loudest, Math.abs(sample));
  }
  return samples.map((sample) => (sample * peak) / loudest);
}
