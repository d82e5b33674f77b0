import type { Settings } from '../../records/settings.ts';
import type { Effect } from '../activity.ts';
import type { CommandEntry } from '../commands.ts';
import type { Block, Menu, View } from '../view.ts';

/** Something to read over the activity. The next line puts it away, and still reaches the activity. */
export interface Page {
  readonly title: string;
  readonly blocks: readonly Block[];
  readonly menu?: Menu;
  /** Whether the board stays in view. */
  readonly isBesideBoard?: boolean;
}

/** A page is made anew for each frame, so that it follows the game and the settings under it. */
export type PageMaker = (view: View, settings: Settings) => Page;

/** Without a page of its own, a reply leaves the open one where it is. */
export interface Reply {
  readonly page?: PageMaker;
  readonly effects?: readonly Effect<never>[];
}

/** The event for a reply that took a while, or for news that nobody asked for. The shell reads it. */
export class LateReply {
  constructor(readonly reply: Reply) {}
}

/** A command that works in every activity, from its view alone. */
export type CommonCommand = CommandEntry<View, Reply>;
