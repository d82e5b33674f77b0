/** Verdicts, on Lichess's published scale of lost winning chances. */
import { type Score, winPercent } from '../chess/score.ts';

export const VERDICTS = ['book', 'best', 'good', 'inaccuracy', 'mistake', 'blunder', 'forced'] as const;
export type Verdict = (typeof VERDICTS)[number];

const MARKS: Partial<Record<Verdict, string>> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** What follows the move in a score sheet: `?!`, `?`, `??` or nothing. */
export const markOf = (verdict: Verdict): string => MARKS[verdict] ?? '';
export const isError = (verdict: Verdict): boolean => verdict in MARKS;
export const isSerious = (verdict: Verdict): boolean => verdict === 'mistake' || verdict === 'blunder';

export const isMating = (score: Score): boolean => 'mate' in score && score.mate > 0;
export const isMated = (score: Score): boolean => 'mate' in score && score.mate <= 0;

const MATE_CP = 5000;

/** A score on one scale, on which a piece counts in a decided game too, and the faster mate is the higher. */
export const cpOf = (score: Score): number =>
  'cp' in score ? score.cp : (score.mate > 0 ? MATE_CP : -MATE_CP) - 10 * score.mate;

/** Points of winning chances given up by scoring `played` where `best` was to be had. */
export function lossOf(best: Score, played: Score): number {
  return Math.max(0, winPercent(best) - winPercent(played));
}

/** From this Win% on, a game is as good as over. */
const DECIDED = 90;
export const isWon = (score: Score): boolean => winPercent(score) >= DECIDED;
export const isLost = (score: Score): boolean => winPercent(score) <= 100 - DECIDED;
export const isDecided = (score: Score): boolean => isWon(score) || isLost(score);

/** In a game that is as good as over, it is no error to miss or allow a mate in more moves than this. */
const LONG_MATE = 5;

/** A mate matters less when the game is decided without it, by `margin` centipawns. */
function mateVerdict(mate: Score, margin: number): Verdict {
  if (margin > 999) return 'mate' in mate && Math.abs(mate.mate) > LONG_MATE ? 'good' : 'inaccuracy';
  return margin > 700 ? 'mistake' : 'blunder';
}

/** The verdict on a move other than the best one. Both scores are the mover's. */
export function judge(best: Score, played: Score): Verdict {
  if (isMating(best) && 'cp' in played) return mateVerdict(best, played.cp);
  if (isMated(played) && 'cp' in best) return mateVerdict(played, -best.cp);
  const loss = lossOf(best, played);
  if (loss >= 15) return 'blunder';
  if (loss >= 10) return 'mistake';
  return loss >= 5 ? 'inaccuracy' : 'good';
}

/** A move that gives up this many centipawns gets no praise, even where that costs few winning chances. */
const SLACK_CP = 150;

/** Whether a move that is no error is still clearly worse than the best, as can be in a decided game. */
export function isSlack(best: Score, played: Score): boolean {
  if (isMating(played)) return 'mate' in best && best.mate <= 2 && cpOf(best) > cpOf(played);
  if (isMated(played)) return cpOf(best) > cpOf(played) && cpOf(played) <= cpOf({ mate: -LONG_MATE });
  // The more one-sided the game, the larger a difference has to be before it is more than noise.
  return cpOf(best) - cpOf(played) >= Math.max(SLACK_CP, Math.abs(cpOf(best)) / 4);
}
