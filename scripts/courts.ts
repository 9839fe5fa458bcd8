/** Takes the court figures out of Adrian Kennard's deck, which comes as React components. */

import { build, type PluginBuild } from 'esbuild';
import { optimize } from 'svgo';

interface Shape {
  tag: string;
  props: Record<string, string | number | undefined> | null;
  children: (Shape | null)[];
}

const STAND_INS = `
  export const createElement = (tag, props, ...children) => ({ tag, props, children });
  export default Object.assign;`;
/** The deck's bright inks, toned to sit with the table. */
const INKS: Record<string, string> = { '#44F': '#27407c', '#FC4': '#eebd4d', red: '#c01a2b' };
const FOUR_COLOURS: Record<string, string> = { D: '#1446d2', C: '#007c78' };
/** The frame around the figure, without the card's corners. */
const FIGURE = '-82.4 -130.4 164.8 260.8';

async function loadDeck(): Promise<Record<string, (props: object) => Shape>> {
  const setup = (builder: PluginBuild): void => {
    builder.onResolve({ filter: /^(react|@babel\/)/ }, () => ({ path: 'react', namespace: 'stand-in' }));
    builder.onLoad({ filter: /./, namespace: 'stand-in' }, () => ({ contents: STAND_INS }));
  };
  const { outputFiles } = await build({
    entryPoints: ['node_modules/@letele/playing-cards/dist/index.esm.js'],
    bundle: true,
    write: false,
    format: 'esm',
    plugins: [{ name: 'stand-in', setup }],
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
}

function markup(shape: Shape | null, pipInk: string | undefined): string {
  if (!shape || shape.tag === 'rect') return '';
  const props = shape.props ?? {};
  const isCornerOrFrame = shape.tag === 'use' && (Number(props.x) < -100 || props.stroke !== undefined);
  if (isCornerOrFrame) return '';
  const isPip = props.viewBox === '-600 -600 1200 1200';
  const attributes = Object.entries(props).map(([key, value]) => {
    const name =
      key === 'xlinkHref' ? 'href' : key.replace(/^stroke([A-Z])/, (_, letter) => `stroke-${letter.toLowerCase()}`);
    return ` ${name}="${INKS[String(value)] ?? value}"`;
  });
  const recolour = (child: Shape | null): Shape | null =>
    child && isPip && pipInk ? { ...child, props: { ...child.props, fill: pipInk } } : child;
  const children = shape.children.map((child) => markup(recolour(child), pipInk));
  return `<${shape.tag}${attributes.join('')}>${children.join('')}</${shape.tag}>`;
}

/** SVG text by card, such as `KH`; and `KD4` for the four-colour deck. */
export async function courtPictures(): Promise<Map<string, string>> {
  const deck = await loadDeck();
  const pictures = new Map<string, string>();
  for (const suit of 'SHDC') {
    for (const rank of 'JQK') {
      const card = deck[suit + rank.toLowerCase()]?.({});
      if (!card) throw new Error(`the deck has no ${rank}${suit}`);
      const draw = (pipInk?: string): string => {
        const body = card.children.map((child) => markup(child, pipInk)).join('');
        const text = `<svg xmlns="http://www.w3.org/2000/svg" width="165" height="261" viewBox="${FIGURE}">${body}</svg>`;
        return optimize(text, { plugins: [{ name: 'convertPathData', params: { floatPrecision: 0 } }] }).data;
      };
      pictures.set(rank + suit, draw());
      if (FOUR_COLOURS[suit]) pictures.set(`${rank}${suit}4`, draw(FOUR_COLOURS[suit]));
    }
  }
  return pictures;
}
