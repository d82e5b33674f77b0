import { isPromotion } from '../../../chess/rules/move.ts';
import { KING, roleName } from '../../../chess/rules/piece.ts';
import { listInWords } from '../../../chess/text.ts';
import { forkedBy } from '../../motifs/fork.ts';
import { endOf, type Step } from '../../step.ts';
import type { Narrator } from '../../wording/narrator.ts';
import { readsLines, type Tellers } from './telling.ts';

/** The answer and the blow that follows it: "After Qxd4, Rxe8+ leads to mate". */
function sequel(say: Narrator, steps: readonly Step[]): string {
  const [, reply, blow] = steps;
  if (!readsLines(say)) return `If ${say.event(reply)}, then ${say.event(blow)}`;
  const isMate = endOf(steps).isCheckmate();
  const quiet = isPromotion(blow.move) ? 'follows' : 'wins material';
  const forked = (blow.after.isCheck() ? forkedBy(blow) : undefined)?.map(({ role }) => `the ${roleName(role)}`);
  const prize = forked
    ? `forks ${listInWords(forked)}`
    : blow.victim
      ? `takes the ${roleName(blow.victim.role)}`
      : quiet;
  return `After ${say.move(reply)}, ${say.move(blow)} ${blow.after.isCheckmate() ? 'is mate' : isMate ? 'leads to mate' : prize}`;
}

export const COMBINATIONS: Tellers<'greek-gift' | 'legal-trap' | 'overloading' | 'interference' | 'clearance'> = {
  'greek-gift': (say, { steps: [, capture, check], queen }) => ({
    deed: say.term('is the Greek gift sacrifice', 'gives up the bishop to pull the king out, the "Greek gift"'),
    point: readsLines(say)
      ? `After ${say.line([capture, check])} the attack is worth more than the bishop${queen ? `: if the king steps back, ${say.move(queen)} threatens mate` : ''}.`
      : `If the king takes it, a knight checks from ${say.square(check.to)} and the queen joins the attack.`,
  }),
  'legal-trap': (say, { queen, steps: [, capture, ...mate] }) => ({
    deed: say.term("ignores the pin, as in Légal's trap", `leaves ${say.man(queen)} as bait`),
    point: readsLines(say)
      ? `If ${say.move(capture)} takes the queen, ${say.line(mate)} is mate.`
      : 'If the bishop takes the queen, the knights and bishops give checkmate.',
  }),
  overloading: (say, { defender, first, second, steps }) => ({
    deed: `${say.term('overloads', 'asks too much of')} ${say.man(defender)}, which can't ${steps[0].victim ? `guard both ${say.squares([first, second])}` : `take on ${say.square(first)} and still guard ${say.square(second)}`}`,
    point: `${sequel(say, steps)}.`,
  }),
  interference: (say, { defender, guarded, block, threat, steps }) => {
    const cut = `${say.man(defender)} off from ${say.square(guarded)}`;
    const how =
      block === steps[0].to
        ? `cuts ${cut}`
        : `${steps[1].role === KING ? 'drives the king to' : 'forces a block on'} ${say.square(block)}, cutting ${cut}`;
    return {
      deed: say.term(`${how} (interference)`, how),
      point: `${threat ? `That threatens ${say.intention(threat)}` : sequel(say, steps)}.`,
    };
  },
  clearance: (say, { follower, steps }) => {
    const [{ before, after, us, role, from, to }, reply, blow] = steps;
    const way = `${blow.to === from ? say.square(from) : 'the way'} for ${say.man(follower)}`;
    const isGiven = reply.to === to && reply.after.materialLead(us) < before.materialLead(us);
    const gives = say.term('is a clearance sacrifice, to free', `gives up the ${roleName(role)} to clear`);
    return {
      deed: isGiven ? `${gives} ${way}` : `clears ${way}${after.isCheck() ? ', with check' : ''}`,
      point: `${sequel(say, steps)}.`,
    };
  },
};
