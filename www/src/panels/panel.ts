/** What a panel is, and what it is built from. */

import type { Records } from '#records';
import type { Child } from '../dom.ts';
import type { Context, Frame, Preferences } from '../view.ts';

export interface Panel {
  title: string;
  content: Child[];
  /** It stays in sight while the content scrolls. */
  foot?: Child[];
  onClose?(): void;
}

/** The frame and the preferences are those of the moment that the panel opens. */
export interface PanelContext extends Context {
  frame: Frame;
  preferences: Preferences;
  /** Puts another panel in this one's place. */
  open(build: BuildPanel): void;
  close(): void;
}

export type BuildPanel = (context: PanelContext) => Panel;

/** For a panel that waits for the records module. */
export type BuildRecordsPanel = (context: PanelContext, records: Records) => Panel;
