/** The win: the finished runs fly out and are spun into a web, one arm each. */

import type { Frame, Scene, Sprite } from '#game';
import { picture, svg } from '../dom.ts';
import type { Game } from '../game.ts';
import { happened } from '../notices.ts';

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

export class Celebration {
  #game: Game;
  #shown: { key: string; web: SVGElement; animations: Animation[] } | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  onFrame(frame: Frame): void {
    const { state, progress, scene } = frame;
    const isWon = state.status === 'won' && !progress.reviewing;
    const key = isWon ? JSON.stringify([progress.revision, scene.foundations, scene.slots, this.#game.settings]) : '';
    if (key === (this.#shown?.key ?? '')) return;
    for (const animation of this.#shown?.animations ?? []) animation.cancel();
    this.#shown?.web.remove();
    // After a reload or a turn of the phone, the web is simply there.
    const isNews = happened(frame, 'won');
    this.#shown = isWon ? { key, ...this.#spin(scene, isNews ? this.#game.cards.pace : 0) } : undefined;
  }

  #spin(scene: Scene, pace: number): { web: SVGElement; animations: Animation[] } {
    const { cards, shell, ending } = this.#game;
    const { offsetLeft, offsetTop, offsetWidth: width, offsetHeight } = shell.tableau;
    // On a narrow table the result lies under the web instead of at its hub.
    const above = ending.element.offsetTop - offsetTop;
    const height = above > offsetHeight / 2 ? above : offsetHeight;
    const arms = scene.foundations.length;
    const size = Math.min(1, Math.hypot(width, height) / 19 / scene.cardWidth);
    const margin = scene.cardHeight * size * 0.55;
    const web = webPicture(16);
    web.style.height = `${height}px`;
    shell.tableau.append(web);
    const animations = [
      web.animate(
        { opacity: [0, 1], scale: [0.2, 1], rotate: ['-60deg', '0deg'] },
        { duration: SPIN_MILLIS * pace, easing: 'ease-out' },
      ),
    ];

    scene.cards.forEach(({ id, index, x, y, scale }: Sprite, order: number): void => {
      const outward = 0.3 + (0.7 * (12 - index)) / 12;
      const restAngle = (Math.floor(order / 13) / arms) * 2 * Math.PI + outward * (9 / arms + 0.5);
      // Offsets are in the card's own scaled units, from its place on the foundation.
      const pose = (time: number): Keyframe => {
        const left = (1 - time) ** 2;
        const [angle, reach] = [restAngle - left * 2 * Math.PI, outward * (1 - left * 0.85)];
        const toX = offsetLeft + width / 2 + Math.cos(angle) * reach * (width / 2 - margin);
        const toY = offsetTop + height / 2 + Math.sin(angle) * reach * (height / 2 - margin);
        const [dx, dy] = [(toX - x) / scale - scene.cardWidth / 2, (toY - y) / scale - scene.cardHeight / 2];
        return {
          transform: `translate(${dx}px,${dy}px) rotate(${angle + Math.PI / 2}rad) scale(${size / scale})`,
          offset: 0.14 + time * 0.86,
        };
      };
      const home = { transform: 'translate(0,0) rotate(0) scale(1)', easing: 'ease-in-out' };
      const frames = [
        home,
        ...Array.from({ length: SPIN_STEPS + 1 }, (_: unknown, step: number): Keyframe => pose(step / SPIN_STEPS)),
      ];
      const timing = { duration: SPIN_MILLIS * pace, delay: (950 + index * 70) * pace, fill: 'forwards' } as const;
      const animation = cards.pieces[id]?.node.animate(frames, timing);
      if (animation) animations.push(animation);
    });
    return { web, animations };
  }
}
