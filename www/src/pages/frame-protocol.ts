/** Reads the messages that a parent page sends to the frame. docs/embedding.md gives the protocol. */

export const PROTOCOL = 1;

const METHODS = [
  'newGame',
  'restart',
  'load',
  'play',
  'undo',
  'redo',
  'hint',
  'finish',
  'check',
  'open',
  'pause',
  'resume',
  'getStats',
  'shareLink',
  'exportData',
  'importData',
] as const;
const COMMANDS = [...METHODS, 'getState', 'setOptions', 'setText', 'start'] as const;

export type CommandName = (typeof COMMANDS)[number];
type Id = string | number | null;
type Incoming = { id: Id; command: CommandName; argument: unknown } | { id: Id; error: string };

/** The one origin that `parent-origin` allows, `*` for any, or nothing if it names none. */
export function readOrigin(text: string | null, scheme: string): string | undefined {
  const given = text?.trim() || '*';
  if (given === '*') return given;
  try {
    const { origin, hostname } = new URL(given.includes('://') ? given : `${scheme}//${given.replace(/^\/+/, '')}`);
    return origin === 'null' || /[*%]/.test(hostname) ? undefined : origin;
  } catch {
    return undefined;
  }
}

/** Gives `undefined` for a message that is not a command for the game, which must get no answer. */
export function readMessage(data: unknown): Incoming | undefined {
  if (typeof data !== 'object' || data === null || !('spider' in data) || !('command' in data)) return undefined;
  const { spider, id: givenId, command: name, argument } = data as Record<string, unknown>;
  const id = typeof givenId === 'string' || typeof givenId === 'number' ? givenId : null;
  if (spider !== PROTOCOL) return { id, error: `this frame speaks version ${PROTOCOL} of the protocol` };
  const command = COMMANDS.find((known) => known === name);
  return command ? { id, command, argument } : { id, error: `unknown command: use one of ${COMMANDS.join(', ')}` };
}
