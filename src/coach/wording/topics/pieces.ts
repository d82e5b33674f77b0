import { isCastling } from '../../../chess/rules/move.ts';
import { BISHOP, EMPTY, KNIGHT, opposite, PAWN, QUEEN, ROOK, roleName } from '../../../chess/rules/piece.ts';
import { fileOf, relativeRank } from '../../../chess/rules/square.ts';
import type { TraceEntry } from '../../../engine/eval/trace.ts';
import { isHole } from '../../../engine/levels/structure.ts';
import { centreDistance, isOpenFile, isPiece, newlyCovered } from '../../facts.ts';
import type { Kind } from '../../kinds.ts';
import { pinsOf } from '../../motifs/rays.ts';
import type { Man } from '../../step.ts';
import type { Narrator } from '../narrator.ts';
import { fileInWords, mover } from '../phrase.ts';
import {
  gainers,
  isGained,
  isLeft,
  isOpening,
  menAfter,
  menOn,
  type Seen,
  seventh,
  squaresOf,
  type Words,
} from './seen.ts';

/** How many more squares a piece reaches. */
function reachGained({ before, after }: Seen): number {
  const reach = (entries: readonly TraceEntry[]): number =>
    entries.find(({ feature }) => feature.endsWith('-mobility'))?.index ?? 0;
  return reach(after) - reach(before);
}

const pieceOf = (seen: Seen): Man | undefined => menAfter(seen, squaresOf(seen.after))[0];

/** What is good about the square that a piece goes to, as a kind. */
function postOf(seen: Seen): Kind {
  const { role, us, from, to, after } = seen.step;
  const [rank, isHeavy] = [relativeRank(us, to), role === ROOK || role === QUEEN];
  if (isHeavy && rank === 6 && relativeRank(us, from) < 6) return 'seventh-rank';
  if (centreDistance(to) === 0) return 'centre';
  if (
    rank >= 4 &&
    relativeRank(us, from) < rank &&
    rank < 7 &&
    isHole(after, to, us) &&
    after.count(seen.step.them, PAWN) >= 4
  )
    return 'weak-square';
  if (isHeavy && fileOf(to) !== fileOf(from) && isOpenFile(after, fileOf(to)) && after.count(us, PAWN) >= 3)
    return 'open-file';
  if (role === BISHOP && (reachGained(seen) >= 1 || isGained(seen, 'long-diagonal'))) return 'open-diagonal';
  return centreDistance(to) < Math.min(3, centreDistance(from)) && role !== ROOK ? 'centre' : 'worst-piece';
}

function betterPost(say: Narrator, seen: Seen): string | false {
  const { step } = seen;
  const piece = mover(step);
  switch (postOf(seen)) {
    case 'seventh-rank':
      return `brings ${piece} to ${seventh(say, step.us)}`;
    case 'centre':
      return say.term(`centralises ${piece}`, `brings ${piece} toward the centre`);
    case 'weak-square':
      return `moves ${piece} in on ${say.square(step.to)}, a square that no pawn can guard`;
    case 'open-file':
      return `puts ${piece} on the open ${fileInWords(step.to)}`;
    case 'open-diagonal':
      return isGained(seen, 'long-diagonal')
        ? 'puts the bishop on the long diagonal'
        : 'gives the bishop a more open diagonal';
    default:
      if (step.role === ROOK && fileOf(step.to) !== fileOf(step.from) && [3, 4].includes(fileOf(step.to)))
        return `brings the rook to the central ${fileInWords(step.to)}`;
      return reachGained(seen) >= 2 && `finds ${piece} a more active square`;
  }
}

function moreActive(say: Narrator, seen: Seen): string | false {
  const { step } = seen;
  const piece = pieceOf(seen);
  if (!piece || seen.before.length === 0 || (step.victim && step.role !== PAWN)) return false;
  if (piece.square === step.to) return betterPost(say, seen);
  // A piece that is freed from a pin reaches more squares too, though no line is opened.
  const isCleared = seen.steps.some(({ from }) => seen.end.attacksFrom(piece.square).includes(from));
  const isOpened = isCleared && piece.role !== KNIGHT && reachGained(seen) >= (piece.role === BISHOP ? 2 : 3);
  return isOpened && `opens ${piece.role === BISHOP ? 'a diagonal' : 'a line'} for ${say.man(piece)}`;
}

function lessActive(say: Narrator, seen: Seen): string | false {
  const piece = pieceOf(seen);
  if (!piece || reachGained(seen) > -2) return false;
  const isPassive = centreDistance(piece.square) > 1 && !seen.step.after.isCheck();
  if (piece.square === seen.step.to)
    return isPassive && `puts ${mover(seen.step)} on a passive square, where it has less to do`;
  return seen.isOwn ? `shuts in ${say.man(piece)}` : `takes squares away from ${say.man(piece)}`;
}

export const PIECE_TOPICS = {
  outpost: {
    kind: 'weak-square',
    features: ['knight-outpost', 'bishop-outpost', 'minor-in-hole'],
    better: (say, seen) => {
      const [piece] = gainers(seen);
      if (!isGained(seen)) return piece && `${seen.isOwn ? 'anchors' : 'leaves no pawn to chase'} ${say.man(piece)}`;
      const isOutpost = !isGained(seen, 'minor-in-hole') && !say.isSimple;
      return `${isOutpost ? `plants ${mover(seen.step)} on an outpost,` : `settles ${mover(seen.step)}`} where no pawn can chase it`;
    },
    worse: (say, seen) => {
      const [piece] = menOn(seen.step.before, squaresOf(seen.removed));
      if (isLeft(seen)) return !seen.step.victim && `gives up a strong post on ${say.square(seen.step.from)}`;
      return piece?.square === seen.step.victim?.square && piece && `gets rid of ${say.man(piece, 'strong')}`;
    },
  },
  hole: {
    kind: 'weak-square',
    features: ['outpost-in-reach'],
    better: (say, seen) => {
      const squares = squaresOf(seen.added).slice(0, 1);
      if (squares.length === 0) return false;
      if (!seen.isOwn)
        return (
          seen.step.role === PAWN && `leaves a hole on ${say.squares(squares)} for ${say.whose(seen.color)} knight`
        );
      return `${seen.step.role === KNIGHT ? `points the knight at ${say.squares(squares)}` : `secures ${say.squares(squares)} for a knight`}, where no pawn could chase it`;
    },
  },
  activity: {
    kind: (seen) => {
      const piece = pieceOf(seen);
      if (seen.cp > 0 && piece?.square === seen.step.to) return postOf(seen);
      if (seen.cp < 0 || piece?.role !== BISHOP) return 'worst-piece';
      return isOpening(seen) ? 'development' : 'open-diagonal';
    },
    features: [
      ...['knight', 'bishop', 'rook', 'queen'].flatMap((role) => [`${role}-mobility`, `${role}-post`]),
      ...['long-diagonal', 'rook-shut-in', 'forward-reach'],
    ],
    better: moreActive,
    worse: lessActive,
  },
  file: {
    kind: 'open-file',
    features: ['rook-on-open-file', 'rook-on-half-open-file', 'doubled-rooks'],
    better: (say, seen) => {
      const [rook] = gainers(seen);
      if (!rook) return false;
      const file = fileInWords(rook.square);
      if (!isGained(seen))
        return isCastling(seen.step.move) ? `puts the rook on the ${file}` : `opens the ${file} for ${say.man(rook)}`;
      if (isGained(seen, 'doubled-rooks'))
        return `${say.term('doubles the rooks', 'lines both rooks up')} on the ${file}`;
      if (isGained(seen, 'rook-on-open-file'))
        return say.term(`takes the open ${file}`, `puts the rook on the ${file}, which no pawn blocks`);
      return say.term(`puts the rook on the half-open ${file}`, `puts the rook on the ${file}, clear of its own pawns`);
    },
    worse: (_, seen) =>
      isLeft(seen, 'rook-on-open-file') && seen.isMover && `gives up the open ${fileInWords(seen.step.from)}`,
  },
  facingQueen: {
    kind: 'open-file',
    features: ['rook-facing-queen'],
    better: (say, seen) => isGained(seen) && `puts the rook on the same file as ${say.whose(seen.step.them)} queen`,
  },
  seventh: {
    kind: 'seventh-rank',
    features: ['rook-on-seventh', 'rooks-on-seventh'],
    better: (say, seen) =>
      isGained(seen) &&
      `${isGained(seen, 'rooks-on-seventh') ? 'brings a second rook to' : 'puts the rook on'} ${seventh(say, seen.color)}`,
  },
  pressure: {
    kind: 'tactics',
    features: [
      'minor-threat',
      'rook-threat',
      'queen-threat',
      'king-threat',
      'outnumbered-defender',
      'hanging-pawn',
      'hanging-piece',
    ],
    better: (say, seen) => {
      const targets = gainers(seen).filter(
        ({ role, square }) => role === PAWN && newlyCovered(seen.step).includes(square),
      );
      return seen.isMover && targets.length > 0 && `puts pressure on ${say.men(targets)}`;
    },
    worse: (say, { step, removed, end, isOwn }) => {
      const guarded = menOn(end, squaresOf(removed)).filter(
        ({ color, square }) => color === step.us && newlyCovered(step).includes(square),
      );
      return !isOwn && guarded.length > 0 && `protects ${say.men(guarded)}`;
    },
  },
  pin: {
    kind: 'tactics',
    features: ['pinned-piece', 'queen-in-line'],
    worse: (say, { step, steps: [, reply], end, color, isOwn }) => {
      const pin = pinsOf(end, opposite(color)).find(
        ({ by, front, behind }) => isPiece(front) && [by, front, behind].some(({ square }) => square === step.to),
      );
      if (pin && pin.front.square === reply?.to)
        return (
          !isOwn &&
          !step.victim &&
          step.after.isCheck() &&
          `gives a check that pins the ${roleName(pin.front.role)} once it blocks on ${say.square(reply.to)}`
        );
      return (
        pin &&
        (isOwn
          ? `leaves ${say.man(pin.front)} pinned to ${say.man(pin.behind)}`
          : `pins ${say.man(pin.front)} to ${say.man(pin.behind)}`)
      );
    },
    better: (say, { step, end, color, isOwn }) => {
      const [pin] = pinsOf(step.before, opposite(color)).filter(
        ({ front }) => isPiece(front) && end.pieceAt(front.square) !== EMPTY,
      );
      const isFreed = pin && !pinsOf(end, opposite(color)).some(({ front }) => front.square === pin.front.square);
      return isOwn && isFreed && `frees ${say.man(pin.front)} from the pin`;
    },
  },
  bishopPair: {
    kind: 'bishop-pair',
    features: ['bishop-pair'],
    worse: (say, { step, end, color, isOwn }) => {
      const rival = opposite(color);
      if (end.count(rival, BISHOP) === 2)
        return `leaves ${say.side(rival)} alone with ${say.term('the bishop pair', 'both bishops')}`;
      const isForKnight = end.count(rival, KNIGHT) < step.before.count(rival, KNIGHT);
      return isForKnight && (isOwn ? 'gives up the pair of bishops' : `breaks up ${say.whose(color)} pair of bishops`);
    },
  },
} as const satisfies Record<string, Words>;
