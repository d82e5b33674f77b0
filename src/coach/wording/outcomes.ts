/** What a line leads to. The men will have moved by then, so no square is named. */

import { opposite } from '../../chess/rules/piece.ts';
import type { Edge } from '../edges.ts';
import type { Narrator } from './narrator.ts';
import { fileInWords } from './phrase.ts';

/** As a noun, to follow "leads to": "an attack on Black's king". */
export function outcomeInWords(say: Narrator, { principle, color, men }: Edge): string {
  const [side, other] = [say.side(color), opposite(color)];
  switch (principle) {
    case 'king-safety':
      return men.length > 0 ? `an attack on ${say.whose(other)} king` : `an exposed king for ${say.side(other)}`;
    case 'castle-early':
      return `a game with ${say.whose(other)} king stuck in the centre`;
    case 'pawn-structure':
      return `weak pawns for ${say.side(other)}`;
    case 'passed-pawn':
    case 'pawn-race':
      return `a dangerous ${say.term('passed ', '')}pawn for ${side} on the ${fileInWords(men[0].square)}`;
    case 'development':
      return `${say.term('a lead in development', 'more pieces in play')} for ${side}`;
    case 'centre':
      return `the stronger centre for ${side}`;
    case 'space':
      return `more space for ${side}`;
    case 'active-king':
      return `the more active king for ${side}`;
    default:
      return `${men.length > 1 ? 'more active pieces' : 'the more active piece'} for ${side}`;
  }
}
