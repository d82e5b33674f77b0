import { BISHOP, PAWN, roleName } from '../../../chess/rules/piece.ts';
import { fileName, type Square } from '../../../chess/rules/square.ts';
import { capitalised } from '../../../chess/text.ts';
import { endOf } from '../../step.ts';
import { readsLines, type Tellers } from './telling.ts';

export const PLANS: Tellers<
  'pawn-break' | 'undermine' | 'pawn-storm' | 'minority-attack' | 'blockade' | 'open-diagonal'
> = {
  'pawn-break': (say, { target, file, passer, steps }) => {
    const [{ us, before }, ...exchange] = steps;
    const opens = `opens ${file === undefined ? 'lines' : `the ${fileName(file)}-file`} for ${say.whose(us)} pieces`;
    const frees = (pawn: Square): string =>
      `leaves ${say.side(us)} ${say.term('a passed pawn', 'a pawn that no pawn can stop,')} on ${say.square(pawn)}`;
    const isGiven = endOf(steps).materialLead(us) < before.materialLead(us);
    const cause = isGiven ? 'Giving up the pawn' : 'An exchange of pawns';
    const line =
      readsLines(say) && exchange.length <= 2 && exchange.every(({ victim }) => victim)
        ? ` (${say.line(exchange)})`
        : '';
    return {
      deed: `${say.term('is a pawn break against', 'challenges')} ${say.man(target)}`,
      point: `${cause}${line} ${passer === undefined ? opens : frees(passer)}.`,
    };
  },
  undermine: (say, { target, supported }) => ({
    deed: `${say.term('undermines', 'attacks the support of')} ${say.man(supported)}`,
    point: `${say.term('This pawn break', 'It')} strikes at ${say.man(target)}, the only pawn that holds ${supported.role === PAWN ? 'it up' : `the ${roleName(supported.role)} there`}.`,
  }),
  'pawn-storm': (say, { king, target }) => ({
    deed: `${say.term('is part of a pawn storm against', 'marches a pawn toward')} ${say.man(king)}`,
    point: target
      ? `It hits ${say.man(target)}, to break up the king's cover.`
      : "The aim is to trade off the king's cover and open a file for the attack.",
  }),
  'minority-attack': (say, { target, lever, steps: [{ to, them }] }) => ({
    deed: say.term(
      to === lever ? 'carries out the minority attack' : 'is a step in the minority attack',
      'sends the smaller group of pawns against the larger one',
    ),
    point: `${to === lever ? 'It hits' : `The pawn heads for ${say.square(lever)} to hit`} ${say.man(target)}, so that an exchange leaves ${say.side(them)} with a weak pawn.`,
  }),
  blockade: (say, { pawn, isPassed, steps: [{ role }] }) => ({
    deed: `${say.term('blockades', 'blocks')} ${say.man(pawn, say.term(isPassed ? 'passed' : 'isolated', ''))}`,
    point: `The pawn can't advance, and no pawn can drive the ${roleName(role)} away.`,
  }),
  'open-diagonal': (say, { bishop, end, steps: [{ role }] }) => ({
    deed: role === BISHOP ? 'puts the bishop on an open diagonal' : `opens a diagonal for ${say.man(bishop)}`,
    point: capitalised(
      `${role === BISHOP ? 'from there it' : 'the bishop now'} reaches all the way to ${say.square(end)}.`,
    ),
  }),
};
