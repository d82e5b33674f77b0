import { makeFen } from '../chess/notation/fen.ts';
import { makeSan, makeSanLine } from '../chess/notation/san.ts';
import { squareName } from '../chess/rules/square.ts';
import type { Score } from '../chess/score.ts';
import type { About, Explanation } from './explanation.ts';
import type { Verdict } from './judge.ts';
import type { Kind } from './kinds.ts';

export interface ReasonJson {
  readonly kind: Kind;
  readonly about: About;
  readonly text: string;
  readonly squares: readonly string[];
  readonly line: readonly string[];
  readonly material?: number;
  readonly mate?: number;
}

/** The public form of an explanation: moves in SAN, squares by name. */
export interface ExplanationJson {
  readonly fen: string;
  readonly move: string;
  readonly verdict: Verdict;
  readonly score: Score;
  readonly text: string;
  readonly best: { readonly move: string; readonly line: readonly string[]; readonly score: Score };
  readonly reasons: readonly ReasonJson[];
  readonly only?: true;
}

export function explanationJson(explanation: Explanation): ExplanationJson {
  const { position, move, verdict, score, text, best, reasons, isOnly } = explanation;
  const bestLine = makeSanLine(position, best.moves);
  return {
    fen: makeFen(position),
    move: makeSan(position, move),
    verdict,
    score,
    text,
    best: { move: bestLine[0], line: bestLine, score: best.score },
    reasons: reasons.map((reason) => ({
      ...reason,
      squares: reason.squares.map(squareName),
      line: makeSanLine(position, reason.line),
    })),
    ...(isOnly && { only: true }),
  };
}
