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
  'pause',
  'resume',
  'getStats',
  'exportData',
  'importData',
] as const;
const COMMANDS = [...METHODS, 'getState', 'setOptions', 'setText'] as const;

export type CommandName = (typeof COMMANDS)[number];
type Id = string | number | null;
type Incoming = { id: Id; command: CommandName; argument: unknown } | { id: Id; error: string };

/** Gives `undefined` for a message that is not a command for the game, which must get no answer. */
export function readMessage(data: unknown): Incoming | undefined {
  if (typeof data !== 'object' || data === null || !('spider' in data) || !('command' in data)) return undefined;
  const { spider, id: givenId, command: name, argument } = data as Record<string, unknown>;
  const id = typeof givenId === 'string' || typeof givenId === 'number' ? givenId : null;
  if (spider !== PROTOCOL) return { id, error: `this frame speaks version ${PROTOCOL} of the protocol` };
  const command = COMMANDS.find((known) => known === name);
  return command ? { id, command, argument } : { id, error: `unknown command: use one of ${COMMANDS.join(', ')}` };
}
