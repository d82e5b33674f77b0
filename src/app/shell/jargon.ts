/** A player who has said that they are new to chess, or know only the rules, is told once what each term means. */
import type { Settings } from '../../records/settings.ts';
import type { Effect } from '../activity.ts';
import { notice } from '../effects.ts';

const TERMS: Readonly<Record<string, readonly [met: RegExp, meaning: string]>> = {
  book: [/\bbook\b/i, '"The book" is the opening moves that players have studied and agree on.'],
  hangs: [/\bhang(s|ing)\b/i, 'A piece "hangs" when it can be taken for nothing.'],
  blunder: [
    /\bblunders?\b/i,
    'A blunder is a move that loses a lot. A mistake loses less, and an inaccuracy a little.',
  ],
  fork: [/\bforks?\b/i, 'A fork is one piece attacking two at once.'],
  pin: [/\bpin(s|ned)?\b/i, 'A pinned piece would expose a more valuable one behind it if it moved.'],
  skewer: [/\bskewers?\b/i, 'A skewer attacks a valuable piece, to take what stands behind it once it moves.'],
  develop: [/\bdevelop/i, 'To develop a piece is to bring it off its starting square into play.'],
  exchange: [/\bthe exchange\b/i, 'To win "the exchange" is to get a rook for a knight or a bishop.'],
  passed: [/\bpassed pawns?\b/i, 'A passed pawn has no enemy pawn left that can stop it.'],
  file: [/\b(open|[a-h]-) ?files?\b/i, 'A file is a column of the board, and a rank is a row.'],
};

/** One term at a time, and none that would take the place of another notice. */
export function withJargonExplained(
  effects: readonly Effect<unknown>[] = [],
  { experience, explained }: Settings,
): readonly Effect<unknown>[] {
  if (!['new', 'rules'].includes(experience) || effects.some(({ type }) => type === 'notice')) return effects;
  const blocks = effects.flatMap((effect) => (effect.type === 'say' ? effect.blocks : []));
  const said = blocks.map((block) => (block.kind === 'text' ? `${block.heading} ${block.text}` : '')).join(' ');
  const term = Object.keys(TERMS).find((name) => !explained.split(' ').includes(name) && TERMS[name][0].test(said));
  if (!term) return effects;
  return [
    ...effects,
    notice(TERMS[term][1], 'hint'),
    { type: 'settings', change: { explained: `${explained} ${term}`.trim() } },
  ];
}
