/** The runs are spun into a web, one arm each. */

import { h, picture, svg } from '../dom.ts';
import { type Dance, sampled } from './dance.ts';

const SPIN_MILLIS = 2300;
const SPOKES = 16;
const RINGS = 7;

function webPicture(): SVGElement {
  const at = (spoke: number, radius: number): string => {
    const angle = (spoke / SPOKES) * 2 * Math.PI;
    return `${Math.cos(angle) * radius} ${Math.sin(angle) * radius}`;
  };
  let threads = '';
  for (let spoke = 0; spoke < SPOKES; spoke += 1) {
    threads += `M0 0L${at(spoke, 100)}`;
    for (let ring = 1; ring <= RINGS; ring += 1) {
      const radius = ring * 13;
      threads += `M${at(spoke, radius)}Q${at(spoke + 0.5, radius * 0.88)} ${at(spoke + 1, radius)}`;
    }
  }
  return picture('-100 -100 200 200', 'web', svg('path', { d: threads }));
}

export const pinwheel: Dance = {
  path({ width, height, runs }, run, depth) {
    const size = Math.hypot(width, height) / 13;
    const outward = 0.3 + (0.7 * (12 - depth)) / 12;
    const restAngle = (run / runs) * 2 * Math.PI + outward * (9 / runs + 0.5);
    const poses = sampled(20, (time) => {
      const left = (1 - time) ** 2;
      const [angle, reach] = [restAngle - left * 2 * Math.PI, outward * (1 - left * 0.85)];
      return {
        x: width / 2 + Math.cos(angle) * reach * (width / 2 - size * 0.55),
        y: height / 2 + Math.sin(angle) * reach * (height / 2 - size * 0.55),
        turn: angle + Math.PI / 2,
        size,
      };
    });
    return { delay: depth * 45, approach: 450, duration: SPIN_MILLIS, poses };
  },

  ornaments({ width, height }) {
    const node = h('div', '', webPicture());
    Object.assign(node.style, { width: `${width}px`, height: `${height}px` });
    const frames = [
      { opacity: 0, scale: 0.2, rotate: '-60deg', easing: 'ease-out' },
      { opacity: 1, scale: 1, rotate: '0deg' },
    ];
    return [{ node, frames }];
  },
};
