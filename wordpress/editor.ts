/** The block in WordPress's editor: a preview, and the options beside it. markup.php writes what visitors get. */

import type { ComponentType, createElement, ReactNode } from 'react';
import { CHOICES, type Choice, DEFAULT_CHOICES, hiding, USUAL_HEIGHT } from '../www/src/pages/options.ts';

type Options = Record<string, string | boolean | undefined>;
type Component = ComponentType<Record<string, unknown>>;

interface Block {
  attributes: Options;
  setAttributes(changes: Options): void;
}

declare const spiderSolitaireFrame: string;
declare const wp: {
  element: { createElement: typeof createElement };
  blocks: { registerBlockType(name: string, type: { edit: ComponentType<Block>; save(): null }): void };
  blockEditor: Record<'InspectorControls' | 'PanelColorSettings', Component> & { useBlockProps(): object };
  components: Record<'PanelBody' | 'SelectControl' | 'TextControl' | 'CheckboxControl', Component>;
};

const h = wp.element.createElement;
const { PanelBody, SelectControl, TextControl, CheckboxControl } = wp.components;
const COLOURS = { table: 'Table', text: 'Text', accent: 'Highlight', 'card-back': 'Card back' };

function words(list: Options[string]): string[] {
  return String(list ?? '').match(/\S+/g) ?? [];
}

function select({ attributes, setAttributes }: Block, name: string, label: string, options: Choice[]): ReactNode {
  const onChange = (value: string): void => setAttributes({ [name]: value || undefined });
  return h(SelectControl, { label, options, value: attributes[name] ?? '', onChange });
}

function field({ attributes, setAttributes }: Block, name: string, label: string, more: object): ReactNode {
  const onChange = (value: string): void => setAttributes({ [name]: value || undefined });
  return h(TextControl, { label, value: attributes[name] ?? '', onChange, ...more });
}

function tick({ attributes, setAttributes }: Block, name: string, label: string, help?: string): ReactNode {
  const onChange = (isOn: boolean): void => setAttributes({ [name]: isOn || undefined });
  return h(CheckboxControl, { label, help, checked: Boolean(attributes[name]), onChange });
}

function offered({ attributes, setAttributes }: Block, name: 'games' | 'controls', choices: Choice[]): ReactNode[] {
  const toggled = (list: string, value: string, isOn: boolean): string | undefined => {
    const others = words(attributes[list]).flatMap((word) => (word === `-${value}` ? [] : [word.slice(1)]));
    return hiding(isOn ? others : [...others, value]) || undefined;
  };
  const hidden = words(attributes[name]);
  return choices.map(({ value, label }) => {
    const checked = !hidden.includes(`-${value}`);
    const onChange = (isOn: boolean): void =>
      setAttributes({
        [name]: toggled(name, value, isOn),
        // The daily deal is a game of Spider.
        ...(value === 'spider' && { controls: toggled('controls', 'daily', isOn) }),
      });
    const isLastGame = name === 'games' && checked && hidden.length === choices.length - 1;
    return h(CheckboxControl, { label, checked, onChange, disabled: isLastGame });
  });
}

function defaults({ attributes, setAttributes }: Block): ReactNode[] {
  const pairs = words(attributes.defaults);
  return DEFAULT_CHOICES.map(({ name, label, choices }) => {
    const usual = choices[0]?.value;
    const value = pairs.find((pair) => pair.startsWith(`${name}=`))?.split('=')[1] ?? usual;
    const set = (next: string): void => {
      const others = pairs.filter((pair) => !pair.startsWith(`${name}=`));
      setAttributes({ defaults: (next === usual ? others : [...others, `${name}=${next}`]).join(' ') || undefined });
    };
    return usual === 'on' || usual === 'off'
      ? h(CheckboxControl, { label, checked: value === 'on', onChange: (isOn: boolean) => set(isOn ? 'on' : 'off') })
      : h(SelectControl, { label, value, options: choices, onChange: set });
  });
}

function sidebar(block: Block): ReactNode {
  const panel = (title: string, ...children: ReactNode[]): ReactNode =>
    h(PanelBody, { title, initialOpen: title === 'Game' }, ...children);
  const or = (label: string, choices: Choice[]): Choice[] => [{ value: '', label }, ...choices];
  const colorSettings = Object.entries(COLOURS).map(([name, label]) => ({
    label,
    value: block.attributes[`${name}-colour`],
    onChange: (value?: string): void => block.setAttributes({ [`${name}-colour`]: value }),
  }));
  const isOrdinary = !block.attributes.daily;
  return h(
    wp.blockEditor.InspectorControls,
    null,
    panel(
      'Game',
      select(block, 'game', 'It opens on', or('Player’s choice', CHOICES.game)),
      select(block, 'suits', 'Suits', or('Player’s choice', CHOICES.suits)),
      select(block, 'daily', 'First deal', or('An ordinary deal', [{ value: 'true', label: 'Today’s daily deal' }])),
      isOrdinary && select(block, 'difficulty', 'Difficulty', or('Any', CHOICES.difficulty)),
      isOrdinary && field(block, 'seed', 'Deal number', { type: 'number', min: 0, placeholder: 'A fresh shuffle' }),
      tick(block, 'relaxed', 'Relaxed rules', 'Players may deal while a column is empty.'),
      tick(block, 'keep', 'Keep to this game', 'No other games or suits are offered.'),
    ),
    panel(
      'Look and sound',
      select(block, 'theme', 'Table', or('Player’s choice', CHOICES.theme)),
      field(block, 'height', 'Height in pixels', { type: 'number', min: 300, placeholder: 'Fits the window' }),
      field(block, 'cards', 'Address of your card pictures', { help: 'With {card} for a name such as TH.' }),
      tick(block, 'muted', 'No sound'),
    ),
    h(wp.blockEditor.PanelColorSettings, { title: 'Your own colours', colorSettings }),
    panel('Games on offer', ...offered(block, 'games', CHOICES.game)),
    panel('Buttons and menu items', ...offered(block, 'controls', CHOICES.controls)),
    panel('Settings for new players', ...defaults(block)),
    panel(
      'Saves',
      field(block, 'storage-key', 'Name for this game’s saves', {
        help: 'Games with the same name share their saves and statistics. “none” saves nothing.',
      }),
    ),
  );
}

/** A theme's `var(--name)` means nothing inside the preview's frame, so it is looked up where the theme's styles are. */
function resolved(colour: string): string {
  const canvas = document.querySelector<HTMLIFrameElement>('[name=editor-canvas]')?.contentDocument ?? document;
  const themed = getComputedStyle(canvas.querySelector('.editor-styles-wrapper') ?? canvas.documentElement);
  const name = /^var\(\s*(--[\w-]+)/.exec(colour)?.[1];
  return (name && themed.getPropertyValue(name).trim()) || colour;
}

/** A frame, since the editor's canvas may be a document that has not loaded the element. */
function preview(options: Options): ReactNode {
  const query = new URLSearchParams({ 'storage-key': 'none' });
  const names = ['game', 'suits', 'seed', 'difficulty', 'relaxed', 'theme', 'controls', 'games', 'defaults', 'cards'];
  for (const name of names) if (options[name]) query.set(name, String(options[name]));
  for (const name of Object.keys(COLOURS)) {
    if (options[`${name}-colour`]) query.set(`--spider-${name}`, resolved(String(options[`${name}-colour`])));
  }
  if (options.daily) query.set('daily', '');
  if (options.keep) query.set('lock', '');
  const src = `${spiderSolitaireFrame}?${query}`;
  // A press selects the block instead of playing.
  const style = { display: 'block', width: '100%', border: 0, pointerEvents: 'none' } as const;
  const height = options.height ? `${options.height}px` : USUAL_HEIGHT;
  // A new key, since a frame that changes its address adds to the browser's history.
  return h('iframe', { key: src, src, title: 'Preview of the game', tabIndex: -1, style: { ...style, height } });
}

function Edit(block: Block): ReactNode {
  const setAttributes = (changes: Options): void =>
    block.setAttributes(changes.daily ? { ...changes, seed: undefined, difficulty: undefined } : changes);
  return h('div', wp.blockEditor.useBlockProps(), sidebar({ ...block, setAttributes }), preview(block.attributes));
}

wp.blocks.registerBlockType('spider-solitaire/game', { edit: Edit, save: () => null });
