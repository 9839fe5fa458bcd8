/** Each run goes up as a rocket, and bursts into a rosette. */

import { h, picture, svg } from '../dom.ts';
import { DANCE_MILLIS, type Dance, type Floor, sampled } from './dance.ts';

const RISE_MILLIS = 480;
const BURST_MILLIS = 900;
/** From the first rocket to the last. */
const VOLLEY_MILLIS = 1800;
const COLOURS = ['#ffd66b', '#ff8a7a', '#8fd0ff', '#fff'];

interface Burst {
  x: number;
  y: number;
  radius: number;
  delay: number;
}

/** Eight make a ring around the middle, and four a square. Neighbours never go off in turn. */
function burstOf({ width, height, runs }: Floor, run: number): Burst {
  const isWide = width > height * 1.7;
  const cells = runs <= 4 ? [0, 3, 1, 2] : isWide ? [0, 6, 3, 5, 2, 4, 1, 7] : [0, 5, 6, 1, 8, 3, 2, 7];
  const [across, down] = runs <= 4 ? [2, 2] : isWide ? [4, 2] : [3, 3];
  const cell = cells[run] ?? 0;
  return {
    x: (((cell % across) + 0.5) * width) / across,
    y: ((Math.floor(cell / across) + 0.5) * height) / down,
    radius: Math.min(width / across, height / down) / 2,
    delay: (VOLLEY_MILLIS * (runs - 1 - run)) / runs,
  };
}

function sparks(colour: string): SVGElement {
  const ring = (r: number, dots: number): SVGElement =>
    svg('circle', { r, 'stroke-width': r / 19, 'stroke-dasharray': `0 ${(2 * Math.PI * r) / dots}`, stroke: colour });
  return picture('-100 -100 200 200', 'sparks', ring(95, 26), ring(78, 17), ring(58, 13));
}

export const fireworks: Dance = {
  path(floor, run, depth) {
    const { x, y, radius, delay } = burstOf(floor, run);
    const poses = sampled(10, (time) => {
      const open = 1 - (1 - time) ** 4;
      const angle = (depth / 13) * 2 * Math.PI;
      const [reach, spin] = [radius * 0.74 * open, (1 - time) ** 2 * -0.9];
      return {
        x: x + Math.sin(angle + spin) * reach,
        y: y - Math.cos(angle + spin) * reach,
        turn: (angle > Math.PI ? angle - 2 * Math.PI : angle) * open + spin * open,
        size: radius * (0.3 + 0.17 * open),
      };
    });
    return { delay, approach: RISE_MILLIS, duration: BURST_MILLIS, poses };
  },

  ornaments(floor) {
    return Array.from({ length: floor.runs }, (_, run) => {
      const { x, y, radius, delay } = burstOf(floor, run);
      const [node, reach] = [h('div', '', sparks(COLOURS[run % COLOURS.length] ?? '')), radius * 1.9];
      const size = `${2 * reach}px`;
      Object.assign(node.style, { left: `${x - reach}px`, top: `${y - reach}px`, width: size, height: size });
      const at = (since: number, opacity: number, scale: number): Keyframe => ({
        opacity,
        scale,
        easing: 'ease-out',
        offset: (delay + RISE_MILLIS + since) / DANCE_MILLIS,
      });
      const [before, after] = [
        { opacity: 0, scale: 0.1 },
        { opacity: 0, scale: 1 },
      ];
      return { node, frames: [before, at(0, 0, 0.1), at(60, 1, 0.3), at(700, 1, 0.92), at(1150, 0, 1), after] };
    });
  },
};
