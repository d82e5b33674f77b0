/** How the coach's verdict on a move is put to the player. */
import type { Explanation } from '../coach/explanation.ts';
import type { Verdict } from '../coach/judge.ts';
import type { Message, Tone } from './view.ts';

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

export function verdictMessage({ verdict, text }: Pick<Explanation, 'verdict' | 'text'>): Message {
  const [heading, tone] = VERDICTS[verdict];
  return { heading, text, tone };
}

export const isSolution = ({ loss }: Pick<Explanation, 'loss'>): boolean => loss < RETRY_MARGIN;
