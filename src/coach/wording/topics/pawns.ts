import { EMPTY, PAWN } from '../../../chess/rules/piece.ts';
import { relativeRank } from '../../../chess/rules/square.ts';
import { isPassed } from '../../../engine/levels/structure.ts';
import { centreDistance, newlyCovered, newlyHit } from '../../facts.ts';
import { countInWords } from '../material.ts';
import type { Narrator } from '../narrator.ts';
import { fileInWords, wingOf } from '../phrase.ts';
import { gainers, isGained, isOpening, menOn, passer, type Seen, squaresOf, type Words } from './seen.ts';

function weakPawn(feature: string, adjective: string, plain: string): Words {
  return {
    kind: 'pawn-structure',
    features: [feature],
    worse: (say, seen) => {
      const [pawn] = gainers(seen);
      return (
        pawn &&
        `leaves ${say.side(seen.color)} with ${say.term(`${adjective} pawn on ${say.square(pawn.square)}`, `a weak pawn on ${say.square(pawn.square)}, ${plain}`)}`
      );
    },
    better: (say, seen) => {
      const [pawn] = menOn(seen.step.before, squaresOf(seen.removed));
      return (
        pawn?.square === seen.step.from &&
        `gets rid of the ${say.term(adjective.split(' ')[1], 'weak')} pawn on ${say.square(pawn.square)}`
      );
    },
  };
}

function passedPawn(say: Narrator, seen: Seen): string | false {
  const { step, color, after, isMover } = seen;
  const [pawn] = gainers(seen, 'passed-pawn');
  if (pawn)
    return say.term(
      `gives ${say.side(color)} a passed pawn on ${say.square(pawn.square)}`,
      `leaves no pawn to stop ${say.man(pawn)}`,
    );
  if (isMover && squaresOf(after, 'passed-pawn').includes(step.to))
    return `pushes the ${say.term('passed ', '')}pawn, now ${countInWords(7 - relativeRank(color, step.to), 'step')} from queening`;
  const [helped] = gainers(seen, 'passer-escorted', 'passer-can-advance', 'passer-path-clear');
  return !!helped && `${seen.isOwn ? 'supports the advance of' : 'frees the way for'} ${passer(say, helped)}`;
}

function passerStopped(say: Narrator, seen: Seen): string | false {
  const { step, removed, isOwn, end } = seen;
  const [blocked] = gainers(seen, 'blockaded-passer');
  if (blocked && !isOwn) return `${say.term('blockades', 'stands in the way of')} ${passer(say, blocked)}`;
  const [lost] = menOn(step.before, squaresOf(removed, 'passed-pawn'));
  if (lost) return `${isOwn ? 'gives up' : 'gets rid of'} ${passer(say, lost)}`;
  const [held] = menOn(end, squaresOf(removed, 'passer-can-advance', 'passer-path-clear'));
  return !!held && !isOwn && `holds back ${passer(say, held)}`;
}

export const PAWN_TOPICS = {
  doubled: {
    kind: 'pawn-structure',
    features: ['doubled-pawn'],
    worse: (say, seen) =>
      gainers(seen).length > 0 &&
      `doubles ${say.whose(seen.color)} pawns on the ${fileInWords(gainers(seen)[0].square)}`,
    better: (say, seen) => seen.isOwn && seen.step.role === PAWN && `undoubles ${say.whose(seen.color)} pawns`,
  },
  isolated: weakPawn('isolated-pawn', 'an isolated', 'with no pawn beside it'),
  backward: weakPawn('backward-pawn', 'a backward', 'left behind by its neighbours'),
  weakSquare: {
    kind: 'weak-square',
    features: ['hole'],
    worse: (say, seen) => {
      const holes = squaresOf(seen.added).filter((square) => seen.end.pieceAt(square) === EMPTY);
      return (
        seen.isMover &&
        holes.length > 0 &&
        `weakens ${say.squares(holes.slice(0, 2))}, which none of ${say.whose(seen.color)} pawns can guard now`
      );
    },
  },
  chain: {
    kind: 'pawn-structure',
    features: ['supported-pawn'],
    better: (say, seen) => {
      const pawns = gainers(seen).filter(({ square }) => seen.end.attacksFrom(seen.step.to).includes(square));
      return seen.isMover && seen.step.role === PAWN && pawns.length > 0 && `supports ${say.men(pawns)} with a pawn`;
    },
  },
  lever: {
    kind: 'pawn-break',
    features: ['pawn-lever'],
    better: (say, seen) =>
      isGained(seen) &&
      !seen.step.victim &&
      newlyHit(seen.step, seen.step.them).some(({ role }) => role === PAWN) &&
      `challenges ${say.men(newlyHit(seen.step, seen.step.them).filter(({ role }) => role === PAWN))}`,
  },
  space: {
    kind: 'space',
    features: ['pawn-post', 'room', 'fixed-pawn', 'pawns-abreast', 'contested-square'],
    better: (say, seen) => {
      const { role, victim, us, to } = seen.step;
      const aims =
        isOpening(seen) && centreDistance(to) > 0
          ? newlyCovered(seen.step).filter((square) => centreDistance(square) === 0)
          : [];
      const isCrowded = seen.end.count(us, PAWN) >= 4 && !isPassed(seen.end, to);
      return (
        seen.isMover &&
        role === PAWN &&
        !victim &&
        isCrowded &&
        relativeRank(us, to) >= 3 &&
        (aims.length > 0
          ? `gains space, with a grip on ${say.squares(aims)} in the centre`
          : `gains space ${wingOf(to)}`)
      );
    },
  },
  passer: {
    kind: 'passed-pawn',
    features: [
      'passed-pawn',
      'outside-passer',
      'blockaded-passer',
      'passer-can-advance',
      'passer-path-clear',
      'passer-escorted',
      'protected-passer',
      'connected-passer',
      'obstructed-passer',
      'passer-beyond-king',
    ],
    better: passedPawn,
    worse: passerStopped,
  },
  candidate: {
    kind: 'passed-pawn',
    features: ['candidate-passer'],
    better: (say, seen) =>
      seen.isMover &&
      seen.step.role === PAWN &&
      `works toward ${say.term('a passed pawn', 'a pawn that no pawn can stop')} ${wingOf(seen.step.to)}`,
  },
} as const satisfies Record<string, Words>;
