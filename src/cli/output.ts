import { once } from 'node:events';
import type { Store } from '../records/store.ts';

/** Waits for a slow reader, so that a long output is never all in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** JSON leaves these control characters as they are, and a terminal would obey them. */
const UNESCAPED = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

export function printJson(value: unknown): Promise<void> {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return print(`${JSON.stringify(value).replace(UNESCAPED, escaped)}\n`);
}

/** Says on standard error what the store has to tell. Returns whether there was anything. */
export function printNotices(store: Store): boolean {
  const notices = store.takeNotices();
  for (const notice of notices) console.error(`chess-coach: ${notice}`);
  return notices.length > 0;
}
