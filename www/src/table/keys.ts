/** Forwards keys, only while the game has the focus. */

import type { Control } from '#catalogue';
import type { Intent, Key } from '#game';
import type { Action, FirstContext } from '../view.ts';
import { activation } from './pointer.ts';

const CURSOR_KEYS: Key[] = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'Escape'];
/** Columns 11 to 13 go by the jack, queen and king. */
const COLUMN_KEYS = [...'1234567890jqk'];
/** The control that allows each, and what it does. */
const SHORTCUTS: Record<string, [Control | undefined, Action]> = {
  d: [undefined, 'deal'],
  h: ['hint', 'hint'],
  v: ['hint', 'preview'],
  g: ['hint', 'play-plan'],
  u: ['undo', 'undo'],
  z: ['undo', 'undo'],
  r: ['redo', 'redo'],
  y: ['redo', 'redo'],
  t: ['timeline', 'timeline'],
  b: ['timeline', 'bookmark'],
  l: [undefined, 'find'],
  c: ['unseen', { page: { kind: 'panel', name: 'unseen' } }],
  p: ['pause', { page: { kind: 'cover', by: 'player', isOn: true } }],
  f: ['finish', 'finish'],
  w: ['check', 'check'],
  n: ['new', 'new'],
  m: ['menu', { page: { kind: 'panel', name: 'menu' } }],
  '?': [undefined, { page: { kind: 'panel', name: 'keys' } }],
};

/** A key goes by its letter, and by its place where it has no Latin letter or digit, as in Cyrillic or on AZERTY's top row. */
function keyOf({ key, code }: KeyboardEvent): string {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return place && !/^[a-z\d?]$/i.test(key) ? place : key;
}

function shortcutFor(event: KeyboardEvent): [Control | undefined, Action] | undefined {
  const key = keyOf(event).toLowerCase();
  if (!event.ctrlKey && !event.metaKey) return SHORTCUTS[key];
  return key === 'y' || key === 'z' ? SHORTCUTS[event.shiftKey ? 'y' : key] : undefined;
}

function tableIntent(event: KeyboardEvent, { stage }: FirstContext): Intent | undefined {
  const [key, { target }] = [keyOf(event), event];
  const cursorKey = CURSOR_KEYS.find((name) => name === key);
  if (cursorKey) return { kind: 'key', key: cursorKey };
  const column = COLUMN_KEYS.indexOf(key.toLowerCase()) + 1;
  if (column) return { kind: 'activate', column };
  if ((key !== 'Enter' && key !== ' ') || (target as Element).closest('button')) return undefined;
  return activation(target) ?? activation(stage.board.querySelector('.cards [tabindex="0"]'));
}

export function listenToKeys(context: FirstContext, has: (control: Control) => boolean): void {
  const { stage, dispatch, signal } = context;

  /** Gives whether the key was the game's. */
  const handle = (event: KeyboardEvent): boolean => {
    const [control, action] = shortcutFor(event) ?? [];
    if (action) {
      if (control && !has(control)) return false;
      if (!event.repeat) dispatch(action);
      // A held Undo stops at the start of the game.
      else if (action === 'undo' || action === 'redo') dispatch(action === 'undo' ? 'undo-move' : action);
      return true;
    }
    // A slider keeps its arrows.
    if (event.ctrlKey || event.metaKey || event.target instanceof HTMLInputElement) return false;
    // A key that is held down must not play move after move.
    if (event.repeat && /^([\djqk]|Enter| )$/i.test(keyOf(event))) return true;
    const intent = tableIntent(event, context);
    if (!intent) return false;
    dispatch(intent);
    dispatch({ page: { kind: 'focusTable' } });
    return true;
  };

  const onKey = (event: KeyboardEvent): void => {
    const { target, altKey } = event;
    // What the owner has put in a slot keeps its own keys.
    const isSlider = (target as HTMLInputElement).type === 'range';
    const isTyped = (target instanceof HTMLInputElement && !isSlider) || !stage.root.contains(target as Node);
    const isElsewhere = stage.board.inert || altKey || isTyped || stage.root.hasAttribute('data-away');
    if (isElsewhere || event.defaultPrevented || !handle(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  stage.root.addEventListener('keydown', onKey, { signal });
}
