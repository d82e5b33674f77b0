import { lineInWords } from '../../wording/narrator.ts';
import type { Tellers } from './telling.ts';

export const ENDINGS: Tellers<'breakthrough'> = {
  breakthrough: (say, { runner, given, queening, steps }) => ({
    deed: `${say.term('is a breakthrough', 'breaks through')}, giving up ${given > 1 ? 'pawns' : 'a pawn'} to clear the way for another`,
    point: `${say.isSimple ? 'If it is taken,' : `After ${lineInWords(steps.slice(1, 2 * given + 1))}`} ${say.man(runner)} runs through to ${say.term('queen', 'become a queen')} on ${say.square(queening)}.`,
  }),
};
