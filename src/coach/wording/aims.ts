import { opposite } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileName } from '../../chess/rules/square.ts';
import { capitalised } from '../../chess/text.ts';
import type { Target } from '../../engine/levels/targets.ts';
import type { Aim } from '../advice/aims.ts';
import { manAt } from '../step.ts';
import { piecesOf } from '../strategy/features.ts';
import { movesToQueen } from '../strategy/race.ts';
import { raceInWords } from './ending.ts';
import { countInWords } from './material.ts';
import type { Narrator } from './narrator.ts';

/** "the backward pawn on d6", "the weak square d5". */
export function targetInWords(say: Narrator, position: Position, { kind, square }: Target): string {
  if (kind === 'weak-square') return `the weak square ${say.square(square)}`;
  const man = manAt(position, square);
  return say.man(man, kind === 'bare-king' ? 'exposed' : say.term(kind.replace('-pawn', ''), 'weak'));
}

function targetAim(say: Narrator, position: Position, target: Target): string {
  const name = targetInWords(say, position, target);
  if (target.kind === 'bare-king') return `Bring pieces toward ${name}: it has little pawn cover.`;
  if (target.kind === 'weak-square') return `Aim a knight at ${name}: no enemy pawn can guard it.`;
  return `Play against ${name}: no pawn defends it.`;
}

/** Advice for the side to move. It names goals, never a move; `withRoute` adds where a piece should go. */
export function aimInWords(say: Narrator, position: Position, aim: Aim, withRoute: boolean): string {
  const us = position.turn;
  switch (aim.type) {
    case 'centre':
      return 'Fight for the centre: pawns there give the pieces room.';
    case 'develop':
      return `Bring ${aim.men.length > 2 ? `the pieces on ${say.squares(aim.men.map(({ square }) => square))}` : say.men(aim.men)} into play.`;
    case 'castle':
      return `${capitalised(say.man(aim.king))} has not castled yet: look after it before lines open.`;
    case 'luft':
      return `Mind the back rank: ${say.man(aim.king)} is shut in by its own pawns.`;
    case 'target':
      return targetAim(say, position, aim.target);
    case 'loose-pawn':
      return `${capitalised(say.man(aim.pawn))} is the easiest target: no pawn defends it.`;
    case 'open-file':
      return `The ${fileName(aim.file)}-file has no pawns on it, and none of ${say.whose(us)} rooks is there yet.`;
    case 'trade':
      return `${capitalised(say.does(us, 'are', 'is'))} ahead in material, so even trades of pieces help.`;
    case 'keep-pieces':
      return `${capitalised(say.does(us, 'are', 'is'))} behind in material: keep pieces on, and look for threats.`;
    case 'rehome': {
      const [via, home] = aim.route.length > 1 ? aim.route : [undefined, aim.route[0]];
      const idle = `${capitalised(say.man(aim.man))} has little to do`;
      if (!withRoute) return `${idle}: look for a better square.`;
      return `${idle}: ${say.square(home)} is a better home${via === undefined ? '' : `, by way of ${say.square(via)}`}.`;
    }
    case 'push':
      return `No enemy pawn can stop ${say.man(aim.pawn, say.term('passed', ''))}: help it forward.`;
    case 'stop':
      return `Keep watch on ${say.man(aim.pawn, say.term('passed', ''))}: ${piecesOf(position, us).length > 0 ? 'a piece in front of it stops it best' : `the king has to stay ${say.term('inside its square', 'close enough to catch it')}`}.`;
    case 'run':
      return `${capitalised(say.man(aim.pawn))} needs ${countInWords(movesToQueen(aim.pawn), 'move')} to queen, and ${say.whose(opposite(us))} king is ${say.term('outside its square', 'too far away')}.`;
    case 'race':
      return `Count the race: ${raceInWords(say, aim.race)}.`;
    case 'king-walk':
      return `With no enemy queen to fear, ${say.man(aim.king)} belongs nearer the centre.`;
    case 'opposition':
      return `When kings face each other with one square between, a king that has to move gives way${say.term(': that is the opposition', '')}.`;
    case 'mate':
      return `Drive ${say.man(aim.king)} to the edge, and bring ${say.whose(us)} king up to help.`;
    case 'stalemate':
      return `Careful: some moves here leave ${say.side(opposite(us))} with no move at all, and stalemate is a draw.`;
  }
}
