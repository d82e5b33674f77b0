import { KING, opposite, PAWN, QUEEN } from '../../../chess/rules/piece.ts';
import { distance } from '../../../chess/rules/square.ts';
import { centreDistance } from '../../facts.ts';
import { kingOf, type Man, menOf } from '../../step.ts';
import type { Narrator } from '../narrator.ts';
import { fileInWords } from '../phrase.ts';
import { gainers, isEndgame, isGained, menOn, passer, type Seen, squaresOf, type Words } from './seen.ts';

function kingWalks(say: Narrator, seen: Seen): string | false {
  const { step, end } = seen;
  if (!seen.isMover || step.role !== KING || (end.count(step.them, QUEEN) > 0 && !isEndgame(seen))) return false;
  const isNearer = ({ square }: Man): boolean => distance(step.to, square) < distance(step.from, square);
  const passers = menOn(end, squaresOf(seen.after, 'own-king-from-passer'));
  const [near] = [...menOf(end, step.them, PAWN), ...passers].filter(
    (pawn) => isNearer(pawn) && distance(step.to, pawn.square) <= 2,
  );
  if (near) return `${near.color === step.us ? 'brings the king up to help' : 'sends the king after'} ${say.man(near)}`;
  return centreDistance(step.to) < centreDistance(step.from) && 'brings the king toward the centre';
}

export const ENDING_TOPICS = {
  trading: {
    kind: 'trade-when-ahead',
    features: ['lead-after-trades', 'lead-without-queens'],
    better: (say, { step, end, color }) =>
      end.materialLead(color) === step.before.materialLead(color) &&
      end.materialLead(color) >= 2 &&
      `brings the ending nearer, where ${say.whose(color)} extra material counts for more`,
  },
  rookBehind: {
    kind: 'rook-behind-passer',
    features: ['rook-behind-own-passer', 'rook-behind-enemy-passer'],
    better: (say, seen) =>
      isGained(seen) && `puts the rook behind the ${say.term('passed ', '')}pawn on the ${fileInWords(seen.step.to)}`,
  },
  race: {
    kind: 'pawn-race',
    features: ['unstoppable-passer'],
    better: (say, seen) =>
      gainers(seen).length > 0 &&
      `leaves ${say.man(kingOf(seen.end, opposite(seen.color)))} too far away to catch ${say.men(gainers(seen))}`,
  },
  kingWalk: {
    kind: 'active-king',
    features: [
      'king-centrality',
      'king-endgame-post',
      'king-far-from-pawns',
      'king-far-from-targets',
      'own-king-from-passer',
    ],
    better: kingWalks,
    worse: (_, seen) =>
      seen.isMover &&
      seen.step.role === KING &&
      isEndgame(seen) &&
      centreDistance(seen.step.to) > centreDistance(seen.step.from) &&
      'takes the king away from the action',
  },
  kingChase: {
    kind: 'active-king',
    features: ['enemy-king-from-passer'],
    worse: (say, seen) => {
      const [pawn] = menOn(seen.end, squaresOf(seen.after)).filter(
        ({ square }) => distance(seen.step.to, square) < distance(seen.step.from, square),
      );
      return (
        !seen.isOwn &&
        seen.step.role === KING &&
        isEndgame(seen) &&
        pawn &&
        `brings the king over to stop ${passer(say, pawn)}`
      );
    },
  },
  matingNet: {
    kind: 'active-king',
    features: ['king-driven-back', 'king-closing-in', 'bishops-corner'],
    better: (say, { isMover, step, end }) =>
      isMover &&
      step.role === KING &&
      `brings the king closer to ${say.man(kingOf(end, step.them))}, to help with the mate`,
  },
} as const satisfies Record<string, Words>;
