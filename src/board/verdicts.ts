/** How the coach's verdict on a move is put to the player. */

import type { Message, Tone } from '../app/view.ts';
import { clampedCp } from '../chess/score.ts';
import type { Explanation } from '../coach/explanation.ts';
import { isMated, isSlack, type Verdict } from '../coach/judge.ts';

/** A try is right if it loses fewer points of winning chances than this. */
const RETRY_MARGIN = 4;

const VERDICTS: Readonly<Record<Verdict, readonly [heading: string, tone: Tone]>> = {
  book: ['Book move', 'good'],
  best: ['Best move', 'good'],
  good: ['Good move', 'good'],
  forced: ['Only move', 'plain'],
  inaccuracy: ['Inaccuracy', 'warning'],
  mistake: ['Mistake', 'bad'],
  blunder: ['Blunder', 'bad'],
};

export function verdictMessage({ verdict, text, score, best, reasons }: Explanation): Message {
  // In a decided game a move may lose nothing on the scale, and still deserve no praise.
  if (verdict === 'good' && (isSlack(best.score, score) || isMated(score))) {
    return { heading: clampedCp(score) > 0 ? 'Still winning' : 'Hard position', text, tone: 'plain' };
  }
  if (verdict === 'good' && reasons.some(({ about }) => about !== 'move'))
    return { heading: 'Playable', text, tone: 'plain' };
  const [heading, tone] = VERDICTS[verdict];
  return { heading, text, tone };
}

export const isSolution = ({ loss }: Pick<Explanation, 'loss'>): boolean => loss < RETRY_MARGIN;
