import { lineInWords, sentences } from '../../wording/narrator.ts';
import type { Tellers } from './telling.ts';

export const COMBINATIONS: Tellers<'greek-gift' | 'legal-trap'> = {
  'greek-gift': (say, { steps: [, capture, check], queen }) => ({
    deed: say.term('is the Greek gift sacrifice', 'gives up the bishop to pull the king out, the "Greek gift"'),
    point: say.isSimple
      ? `If the king takes it, a knight checks from ${say.square(check.to)} and the queen joins the attack.`
      : sentences(
          `After ${say.move(capture)} ${say.move(check)} the attack is worth more than the bishop${queen ? ':' : '.'}`,
          queen && `if the king steps back, ${say.move(queen)} threatens mate.`,
        ),
  }),
  'legal-trap': (say, { queen, steps: [, capture, ...mate] }) => ({
    deed: say.term("ignores the pin, as in Légal's trap", `leaves ${say.man(queen)} as bait`),
    point: say.isSimple
      ? 'If the bishop takes her, the small pieces give checkmate.'
      : `If ${say.move(capture)} takes the queen, ${lineInWords(mate)} is mate.`,
  }),
};
