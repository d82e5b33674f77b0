/** A player who knows what they want need not pick Play first. */

import type { Effect } from '../../app/activity.ts';
import { lettersOf } from '../../app/letters.ts';
import { answeredBare, QUESTIONS, rememberedTerms } from '../../board/terms.ts';
import { startPosition } from '../../chess/notation/fen.ts';
import { typedInEnglish } from '../../chess/notation/typed-letters.ts';
import { parseTypedMove } from '../../chess/notation/typed-move.ts';
import type { Settings } from '../../records/settings.ts';

const SETUP_WORDS: readonly string[] = [...QUESTIONS, 'colour', 'rating', 'start'];

/** Hands a line to the set-up, if it is one of its answers, such as `club`, or a first move. */
export function passToSetup(text: string, settings: Settings): Effect<never>[] | undefined {
  const lower = text.toLowerCase();
  const move = typedInEnglish(text, lettersOf(settings), startPosition());
  const isForSetup =
    SETUP_WORDS.includes(lower.split(' ')[0]) ||
    answeredBare(rememberedTerms(settings), lower) !== undefined ||
    parseTypedMove(startPosition(), move).kind === 'move';
  if (!isForSetup) return undefined;
  return [
    { type: 'open', activity: { to: 'setup', isFromHome: true } },
    { type: 'lines', texts: [text] },
  ];
}
