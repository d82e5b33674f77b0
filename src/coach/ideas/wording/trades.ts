import { QUEEN, roleName } from '../../../chess/rules/piece.ts';
import { fileName, fileOf } from '../../../chess/rules/square.ts';
import { capitalised } from '../../../chess/text.ts';
import type { Narrator } from '../../wording/narrator.ts';
import { fileInWords } from '../../wording/phrase.ts';
import { type Edge, reversed, type Trade } from '../trade-edge.ts';
import type { Tellers } from './telling.ts';

/** "queens", or "a bishop for a knight". */
const goods = ({ given, taken }: Trade): string =>
  given.role === taken.role ? `${roleName(given.role)}s` : `a ${roleName(given.role)} for a ${roleName(taken.role)}`;

/** Why the trade suits the side that gives `given`, as a clause that holds whether or not the trade is made. */
function edgeInWords(say: Narrator, { given, taken }: Trade, edge: Edge): string {
  const [us, them] = [given.color, taken.color];
  const [ours, theirs] = [given, taken].map(({ color, role }) => `${say.whose(color)} ${roleName(role)}`);
  switch (edge.why) {
    case 'pawn-ending':
      return `with only kings and pawns left, ${say.does(us, 'win')}`;
    case 'ahead':
      return `${say.does(us, 'are', 'is')} ahead in material, and that counts for more with every trade`;
    case 'attacker':
      return `${theirs} ${taken.role === QUEEN ? 'leads' : 'is part of'} the attack on ${say.whose(us)} king`;
    case 'defender':
      return `${theirs} is the king's best defender`;
    case 'post':
      return `${theirs} has a strong post on ${say.square(taken.square)}`;
    case 'bad-bishop':
      return `${ours} is ${say.term('a bad one, ', '')}hemmed in by its own pawns`;
    case 'bishop-pair':
      return `the trade costs ${say.side(them)} ${say.term('the bishop pair', 'one of two bishops, which are strong together')}`;
    case 'active':
      return `${theirs} is the more active of the two`;
    case 'doubled-pawn':
      return `the trade leaves ${say.side(them)} with ${say.term('doubled pawns', 'two pawns, one behind the other,')} on the ${fileName(fileOf(edge.square))}-file`;
    case 'isolated-pawn':
      return `the trade leaves ${say.side(them)} with ${say.term('an isolated', 'a lonely')} pawn on ${say.square(edge.square)}`;
    case 'open-file':
      return `the trade leaves the open ${fileName(fileOf(edge.square))}-file to ${say.whose(us)} rook`;
    case 'passed-pawn':
      return `the trade gives ${say.side(us)} ${say.term('a passed pawn', 'a pawn that no pawn can stop,')} on the ${fileInWords(edge.square)}`;
  }
}

export const TRADES: Tellers<'good-trade' | 'bad-trade' | 'keep-pieces'> = {
  'good-trade': (say, { trade, edge, isOffer }) => ({
    deed: `${isOffer ? 'offers to trade' : 'trades'} ${goods(trade)} on good terms`,
    point: `${capitalised(edgeInWords(say, trade, edge))}.`,
  }),
  'bad-trade': (say, { trade, edge, steps: [{ victim }] }) => ({
    deed: `${victim ? 'trades' : 'offers to trade'} ${goods(trade)} on poor terms`,
    point: `${capitalised(edgeInWords(say, reversed(trade), edge))}.`,
  }),
  'keep-pieces': (say, { trade, edge, isBetter }) => {
    const { given, taken } = trade;
    const cost = isBetter ? `ease ${say.whose(taken.color)} defence` : `suit ${say.side(taken.color)}`;
    return {
      deed: `avoids a trade and keeps the ${roleName(given.role)} on the board`,
      point: `Trading ${goods(trade)} would ${cost}${edge ? `: ${edgeInWords(say, reversed(trade), edge)}` : ''}.`,
    };
  },
};
