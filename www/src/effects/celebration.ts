/** The win: the finished runs fly out and are spun into a web, one arm each. */

import { picture, svg } from '../dom.ts';
import { paceFor } from '../table/motion.ts';
import { type Context, type Frame, happened, type View } from '../view.ts';

const SPIN_MILLIS = 4200;
const SPIN_STEPS = 24;
const RINGS = 7;

function webPicture(spokes: number): SVGElement {
  const at = (spoke: number, radius: number): string => {
    const angle = (spoke / spokes) * 2 * Math.PI;
    return `${Math.cos(angle) * radius} ${Math.sin(angle) * radius}`;
  };
  let threads = '';
  for (let spoke = 0; spoke < spokes; spoke += 1) {
    threads += `M0 0L${at(spoke, 100)}`;
    for (let ring = 1; ring <= RINGS; ring += 1) {
      const radius = ring * 13;
      threads += `M${at(spoke, radius)}Q${at(spoke + 0.5, radius * 0.88)} ${at(spoke + 1, radius)}`;
    }
  }
  return picture('-100 -100 200 200', 'web', svg('path', { d: threads }));
}

export class Celebration implements View {
  #context: Context;
  #shown: { key: string; web: SVGElement; animations: Animation[] } | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  draw(frame: Frame): void {
    const { progress, mode, table, slots, settings } = frame;
    const isWon = progress.status === 'won' && mode.kind === 'playing' && progress.credit !== 'borrowed';
    const key = isWon ? JSON.stringify([progress.revision, table.foundations, slots, settings]) : '';
    if (key === (this.#shown?.key ?? '')) return;
    for (const animation of this.#shown?.animations ?? []) animation.cancel();
    this.#shown?.web.remove();
    // After a reload or a turn of the phone, the web is simply there.
    this.#shown = isWon
      ? { key, ...this.#spin(frame, happened(frame, 'won') ? paceFor(settings.speed) : 0) }
      : undefined;
  }

  #spin({ table, cards }: Frame, pace: number): { web: SVGElement; animations: Animation[] } {
    const { tableau, board } = this.#context.stage;
    const { offsetLeft, offsetTop, offsetWidth: width, offsetHeight } = tableau;
    // On a narrow table the result lies under the web instead of at its hub.
    const above = (board.querySelector<HTMLElement>('.ending')?.offsetTop ?? 0) - offsetTop;
    const height = above > offsetHeight / 2 ? above : offsetHeight;
    const arms = table.foundations.length;
    const size = Math.min(1, Math.hypot(width, height) / 19 / table.cardWidth);
    const margin = table.cardHeight * size * 0.55;
    const web = webPicture(16);
    web.style.height = `${height}px`;
    tableau.append(web);
    const animations = [
      web.animate(
        { opacity: [0, 1], scale: [0.2, 1], rotate: ['-60deg', '0deg'] },
        { duration: SPIN_MILLIS * pace, easing: 'ease-out' },
      ),
    ];

    for (const { id, index, x, y, z, scale } of cards) {
      const outward = 0.3 + (0.7 * (12 - index)) / 12;
      const restAngle = (Math.floor((z - 1) / 13) / arms) * 2 * Math.PI + outward * (9 / arms + 0.5);
      // Offsets are in the card's own scaled units, from its place on the foundation.
      const pose = (time: number): Keyframe => {
        const left = (1 - time) ** 2;
        const [angle, reach] = [restAngle - left * 2 * Math.PI, outward * (1 - left * 0.85)];
        const toX = offsetLeft + width / 2 + Math.cos(angle) * reach * (width / 2 - margin);
        const toY = offsetTop + height / 2 + Math.sin(angle) * reach * (height / 2 - margin);
        const [dx, dy] = [(toX - x) / scale - table.cardWidth / 2, (toY - y) / scale - table.cardHeight / 2];
        return {
          transform: `translate(${dx}px,${dy}px) rotate(${angle + Math.PI / 2}rad) scale(${size / scale})`,
          offset: 0.14 + time * 0.86,
        };
      };
      const home = { transform: 'translate(0,0) rotate(0) scale(1)', easing: 'ease-in-out' };
      const frames = [home, ...Array.from({ length: SPIN_STEPS + 1 }, (_, step) => pose(step / SPIN_STEPS))];
      const timing = { duration: SPIN_MILLIS * pace, delay: (950 + index * 70) * pace, fill: 'forwards' } as const;
      const animation = board.querySelector(`[data-id="${id}"]`)?.animate(frames, timing);
      if (animation) animations.push(animation);
    }
    return { web, animations };
  }
}
