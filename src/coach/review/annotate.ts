/** A review written into a game's PGN, beside whatever annotations it had. */
import { evalCommand } from '../../chess/pgn/commands.ts';
import { WHITE } from '../../chess/rules/piece.ts';
import { flipScore, type Score } from '../../chess/score.ts';
import type { GameTree, MoveNode } from '../../chess/tree/tree.ts';
import type { Explanation } from '../explanation.ts';
import { isError, type Verdict } from '../judge.ts';
import { bestMoves, keyMoments } from './moments.ts';
import { moverOf, PLIES_OF_A_LINE, type Review } from './review.ts';

const NAGS: Partial<Record<Verdict, number>> = { mistake: 2, blunder: 4, inaccuracy: 6 };
/** From `!` to `?!`: a move can have only one of these. */
const LAST_MOVE_NAG = 6;

/** `[%eval]` speaks of the position after the move, from White's side. After mate there is none. */
function evalAfter(explanation: Explanation): string[] {
  const { score, position, move } = explanation;
  if (position.play(move).isCheckmate()) return [];
  const after: Score = 'mate' in score && score.mate > 1 ? { mate: score.mate - 1 } : score;
  return [evalCommand(moverOf(explanation) === WHITE ? after : flipScore(after))];
}

function annotateMove(old: MoveNode, explanation: Explanation, isNotable: boolean): MoveNode {
  const { verdict, text, best } = explanation;
  const nag = NAGS[verdict];
  const kept = old.comments ?? [];
  const has = (words: string): boolean => kept.some((comment) => comment.includes(words));
  const score = has('[%eval ') ? [] : evalAfter(explanation);
  const own = [...score, ...((nag || isNotable) && !has(text) ? [text] : [])].join(' ');
  const comments = [own, ...kept].filter(Boolean);
  const hasBetter = !isError(verdict) || old.variations?.some(({ moves }) => moves[0]?.move === best.moves[0]);
  const better = { moves: best.moves.slice(0, PLIES_OF_A_LINE).map((move) => ({ move })) };
  const isJudged = old.nags?.some((glyph) => glyph >= 1 && glyph <= LAST_MOVE_NAG);
  return {
    ...old,
    comments,
    nags: nag && !isJudged ? [nag, ...(old.nags ?? [])] : old.nags,
    variations: hasBetter ? old.variations : [better, ...(old.variations ?? [])],
  };
}

/** A move without a score gets ours; errors get a glyph, the reason and the better line; the best finds, their reason. */
export function annotate(pgn: GameTree, review: Review): GameTree {
  const notable = new Set([...keyMoments(review), ...bestMoves(review)]);
  return {
    ...pgn,
    tags: new Map([...pgn.tags, ['Annotator', pgn.tags.get('Annotator') ?? 'chess-coach']]),
    moves: pgn.moves.map((move, ply) => annotateMove(move, review.moves[ply], notable.has(ply))),
  };
}
