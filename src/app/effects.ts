import type { Effect } from './activity.ts';
import type { Block, Message, Tone } from './view.ts';

/** A message may be part of something larger, with a `kind` of its own. */
export const textBlock = (message: Message): Block => ({ ...message, kind: 'text' });

/** Lines that must reach the player letter for letter, such as FEN and PGN. */
export const verbatim = (text: string): Block => ({
  kind: 'table',
  rows: text.split('\n').map((line) => [line]),
  isVerbatim: true,
});

export const say = (...messages: readonly Message[]): Effect<never> => ({
  type: 'say',
  blocks: messages.map(textBlock),
});

export const notice = (text: string, tone: Tone = 'plain'): Effect<never> => ({
  type: 'notice',
  message: { text, tone },
});

/** Why what was typed changed nothing. */
export const refusal = (text: string): Effect<never> => notice(text, 'warning');
