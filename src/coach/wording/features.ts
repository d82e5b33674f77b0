/** The words for the evaluation's features. Those that a teacher speaks of as one thing share a topic. */

import { isCastling } from '../../chess/rules/move.ts';
import {
  BISHOP,
  type Color,
  EMPTY,
  KING,
  KNIGHT,
  opposite,
  PAWN,
  QUEEN,
  ROOK,
  WHITE,
} from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { distance, fileOf, relativeRank, type Square } from '../../chess/rules/square.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import type { TraceEntry } from '../../engine/eval/trace.ts';
import { isHole } from '../../engine/levels/structure.ts';
import type { Kind } from '../kinds.ts';
import { pinsOf } from '../motifs/rays.ts';
import type { Change } from '../select/features.ts';
import { captureOf, endOf, kingOf, type Man, manAt, menOf, type Step } from '../step.ts';
import {
  centreDistance,
  isOpenFile,
  isPiece,
  kingZone,
  newlyCovered,
  newlyHit,
  shieldOf,
} from '../strategy/features.ts';
import { canAttackKing } from '../strategy/kings.ts';
import { countInWords } from './material.ts';
import { Narrator } from './narrator.ts';
import { fileInWords, mover, wingOf } from './phrase.ts';

/** A change, as its words need it. */
interface Seen extends Change {
  readonly step: Step;
  readonly end: Position;
  /** The features are those of the side that moved. */
  readonly isOwn: boolean;
  /** And the man that moved is still on the board. */
  readonly isMover: boolean;
}

/** What the move does, to follow its name. Nothing, where the change is not one that a player would recognise. */
type Phrase = (say: Narrator, seen: Seen) => string | false | undefined;

interface Words {
  readonly kind: Kind | ((seen: Seen) => Kind);
  readonly features: readonly string[];
  /** For a change that is good for the features' owner, and for one that is bad. */
  readonly better?: Phrase;
  readonly worse?: Phrase;
}

const squaresOf = (entries: readonly TraceEntry[], ...features: string[]): Square[] => [
  ...new Set(
    entries.flatMap(({ feature, square }) =>
      features.length === 0 || features.includes(feature) ? (square ?? []) : [],
    ),
  ),
];
const menOn = (position: Position, squares: readonly Square[]): Man[] =>
  squares.filter((square) => position.pieceAt(square) !== EMPTY).map((square) => manAt(position, square));
/** The men that have newly got one of these features, or any. */
const gainers = ({ added, end }: Seen, ...features: string[]): Man[] => menOn(end, squaresOf(added, ...features));
const isGained = ({ added, step, isMover }: Seen, ...features: string[]): boolean =>
  isMover && squaresOf(added, ...features).includes(step.to);
const isLeft = ({ removed, step, isOwn }: Seen, ...features: string[]): boolean =>
  isOwn && squaresOf(removed, ...features).includes(step.from);
const isOpening = ({ step }: Seen): boolean => phaseOf(step.before) === 'opening';
const isEndgame = ({ end }: Seen): boolean => phaseOf(end) === 'endgame';
const king = (say: Narrator, { end, color }: Seen): string => say.man(kingOf(end, color));
const seventh = (say: Narrator, color: Color): string =>
  `the ${color === WHITE ? 'seventh' : 'second'} rank, deep in ${say.whose(opposite(color))} camp`;
const passer = (say: Narrator, pawn: Man): string => say.man(pawn, say.term('passed', ''));

/** How many more squares a piece reaches. */
function reachGained({ before, after }: Seen): number {
  const reach = (entries: readonly TraceEntry[]): number =>
    entries.find(({ feature }) => feature.endsWith('-mobility'))?.index ?? 0;
  return reach(after) - reach(before);
}

const pieceOf = ({ after, end }: Seen): Man | undefined => menOn(end, squaresOf(after))[0];

/** What is good about the square that a piece goes to, as a kind. */
function postOf(seen: Seen): Kind {
  const { role, us, from, to, after } = seen.step;
  const [rank, isHeavy] = [relativeRank(us, to), role === ROOK || role === QUEEN];
  if (isHeavy && rank === 6 && relativeRank(us, from) < 6) return 'seventh-rank';
  if (centreDistance(to) === 0 && role !== ROOK) return 'centre';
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
  const isOpened = piece.role !== KNIGHT && reachGained(seen) >= (piece.role === BISHOP ? 2 : 3);
  return isOpened && `opens ${piece.role === BISHOP ? 'a diagonal' : 'a line'} for ${say.man(piece)}`;
}

function lessActive(say: Narrator, seen: Seen): string | false {
  const piece = pieceOf(seen);
  if (!piece || reachGained(seen) > -2) return false;
  if (piece.square === seen.step.to) return `puts ${mover(seen.step)} on a passive square, where it has less to do`;
  return seen.isOwn ? `shuts in ${say.man(piece)}` : `takes squares away from ${say.man(piece)}`;
}

function attacksKing(say: Narrator, { step, end, color, isMover, after }: Seen): string | false {
  const target = kingOf(end, opposite(color));
  if (!canAttackKing(end, color) || step.after.isCheck() || (isMover && step.victim)) return false;
  const squares = newlyCovered(step).filter((square) => kingZone(end, target.color).includes(square));
  const attackers = menOn(end, squaresOf(after, 'king-zone-attack'));
  if (
    isMover &&
    isPiece(step) &&
    squares.length > 0 &&
    attackers.length >= 2 &&
    end.castlingRooks(target.color).length === 0
  )
    return `brings ${mover(step)} into the attack on ${say.man(target)}, aiming at ${say.squares(squares.slice(0, 2))}`;
  return (
    step.us !== color &&
    attackers.length >= 3 &&
    `leaves ${say.man(target)} open to attack by ${say.men(attackers.slice(0, 2))}`
  );
}

function kingSteps(say: Narrator, { before, after, us, them, from, to }: Step): string | false {
  if (before.isCheck()) return false;
  const cover = before.squaresOf(us);
  const [aiming] = menOn(before, before.attackersOf(from, them, cover)).filter(
    ({ square }) => !after.attackersOf(to, them, cover).includes(square),
  );
  return aiming ? `takes the king off the line of ${say.man(aiming)}` : 'takes the king to a safer square';
}

function easesAttack(say: Narrator, { step, end, color, before, isOwn }: Seen): string | false {
  const attackers = squaresOf(before, 'king-zone-attack');
  if (isOwn || attackers.length < 2 || !canAttackKing(step.before, color)) return false;
  const own = kingOf(end, step.us);
  if (step.victim && attackers.includes(step.victim.square)) return `removes an attacker of ${say.man(own)}`;
  if (step.role === KING) return !isCastling(step.move) && kingSteps(say, step);
  const squares = newlyCovered(step).filter(
    (square) => kingZone(end, step.us).includes(square) && end.attackersOf(square, color).length > 0,
  );
  return squares.length > 0 && `helps to defend ${say.man(own)}, covering ${say.squares(squares.slice(0, 2))}`;
}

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

const TOPICS = {
  development: {
    kind: 'development',
    features: ['undeveloped-knight', 'undeveloped-bishop'],
    better: (say, seen) =>
      isLeft(seen) &&
      seen.isMover &&
      !isEndgame(seen) &&
      (isOpening(seen) && !say.isSimple ? `develops ${mover(seen.step)}` : `brings ${mover(seen.step)} into play`),
    worse: (_, seen) => isGained(seen) && isOpening(seen) && `takes ${mover(seen.step)} back home, which loses time`,
  },
  rim: {
    kind: 'development',
    features: ['knight-on-rim'],
    better: (_, seen) => isLeft(seen) && seen.isMover && 'brings the knight back from the edge of the board',
    worse: (_, seen) => isGained(seen) && 'puts the knight on the edge of the board, where it reaches few squares',
  },
  blockedPawn: {
    kind: 'development',
    features: ['blocked-centre-pawn'],
    worse: (say, seen) =>
      seen.isOwn && gainers(seen).length > 0 && `blocks ${say.men(gainers(seen))}, which holds up development`,
  },
  knightsFirst: {
    kind: 'knights-first',
    features: ['bishop-before-knights'],
    worse: (_, seen) =>
      seen.isMover && seen.step.role === BISHOP && isOpening(seen) && 'brings a bishop out before either knight',
  },
  castling: {
    kind: 'castle-early',
    features: ['castled-king', 'stranded-king'],
    better: (say, { step, end, isOwn }) =>
      isOwn &&
      isCastling(step.move) &&
      (shieldOf(end, step.us).length >= 2
        ? say.vary(
            'tucks the king behind its pawns and brings the rook toward the centre',
            'gets the king to safety and the rook into play',
          )
        : 'takes the king out of the centre'),
    worse: (say, seen) =>
      seen.step.before.castlingRooks(seen.color).length > 0 &&
      seen.end.castlingRooks(seen.color).length === 0 &&
      !isEndgame(seen) &&
      `costs ${say.side(seen.color)} the right to castle`,
  },
  earlyQueen: {
    kind: 'delay-queen',
    features: ['early-queen'],
    worse: (_, seen) =>
      isGained(seen) &&
      isOpening(seen) &&
      'brings the queen out before the knights and bishops, where she can be chased',
  },
  samePiece: {
    kind: 'same-piece-twice',
    features: ['same-piece-twice'],
    worse: (_, seen) =>
      isGained(seen) && isOpening(seen) && `moves ${mover(seen.step)} again while other pieces are still at home`,
  },
  centrePawn: {
    kind: 'centre',
    features: ['centre-pawn'],
    better: (say, seen) =>
      isGained(seen) && !isEndgame(seen) && say.vary('takes a share of the centre', 'puts a pawn in the centre'),
    worse: (say, seen) => {
      const [pawn] = menOn(seen.step.before, squaresOf(seen.removed));
      return (
        pawn &&
        !isEndgame(seen) &&
        `${seen.isOwn ? 'gives up' : 'takes away'} ${say.whose(seen.color)} foothold in the centre`
      );
    },
  },
  centreControl: {
    kind: 'centre',
    features: ['centre-control'],
    better: (say, seen) =>
      seen.isMover &&
      seen.added.length > 0 &&
      !isEndgame(seen) &&
      `${say.vary('fights for', 'covers')} ${say.squares(squaresOf(seen.added))} in the centre`,
  },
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
    better: (_, seen) => {
      const { role, victim, us, to } = seen.step;
      return seen.isMover && role === PAWN && !victim && relativeRank(us, to) >= 3 && `gains space ${wingOf(to)}`;
    },
  },
  outpost: {
    kind: 'weak-square',
    features: ['knight-outpost', 'bishop-outpost'],
    better: (say, seen) => {
      const [piece] = gainers(seen);
      if (!isGained(seen)) return piece && `${seen.isOwn ? 'anchors' : 'leaves no pawn to chase'} ${say.man(piece)}`;
      return `${say.term(`plants ${mover(seen.step)} on an outpost`, `settles ${mover(seen.step)}`)}, where no pawn can chase it`;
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
      return `${seen.step.role === KNIGHT ? 'points the knight at' : 'secures for a knight'} ${say.squares(squares)}, where no pawn could chase it`;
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
      ...['long-diagonal', 'rook-shut-in'],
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
  seventh: {
    kind: 'seventh-rank',
    features: ['rook-on-seventh', 'rooks-on-seventh'],
    better: (say, seen) =>
      isGained(seen) &&
      `${isGained(seen, 'rooks-on-seventh') ? 'brings a second rook to' : 'puts the rook on'} ${seventh(say, seen.color)}`,
  },
  shelter: {
    kind: 'king-safety',
    features: ['king-shelter', 'exposed-king', 'king-post'],
    better: (say, { step, isMover, end }) =>
      isMover && step.role === KING && !isCastling(step.move) && canAttackKing(end, step.them) && kingSteps(say, step),
    worse: (say, seen) => {
      const { step, end, color } = seen;
      if (!canAttackKing(end, opposite(color))) return false;
      if (end.kingOf(color) !== step.before.kingOf(color)) return `leaves ${king(say, seen)} more exposed`;
      const isBroken = shieldOf(step.before, color).some(
        ({ square }) => end.pieceAt(square) !== step.before.pieceAt(square),
      );
      return (
        isBroken &&
        end.castlingRooks(color).length === 0 &&
        `${seen.isOwn ? 'weakens' : 'breaks up'} the pawn cover of ${king(say, seen)}`
      );
    },
  },
  storm: {
    kind: 'pawn-storm',
    features: ['pawn-storm', 'blocked-storm'],
    worse: (say, seen) =>
      !seen.isOwn &&
      seen.step.role === PAWN &&
      !seen.step.victim &&
      relativeRank(seen.step.us, seen.step.to) >= 3 &&
      canAttackKing(seen.end, seen.step.us) &&
      seen.end.castlingRooks(seen.color).length === 0 &&
      `sends a pawn against the cover of ${king(say, seen)}`,
  },
  attack: {
    kind: 'king-safety',
    features: [
      'king-zone-attack',
      'distant-attacker',
      'weak-king-square',
      'safe-check',
      'guarded-check',
      'king-attack',
      'flank-pressure',
    ],
    better: attacksKing,
    worse: easesAttack,
  },
  pressure: {
    kind: 'tactics',
    features: ['minor-threat', 'rook-threat', 'king-threat', 'hanging-pawn', 'hanging-piece'],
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
    worse: (say, { step, end, color, isOwn }) => {
      const pin = pinsOf(end, opposite(color)).find(
        ({ by, front, behind }) => isPiece(front) && [by, front, behind].some(({ square }) => square === step.to),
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
    worse: (say, { step, end, color, isOwn }) =>
      end.count(opposite(color), BISHOP) < step.before.count(opposite(color), BISHOP)
        ? false
        : end.count(opposite(color), BISHOP) === 2
          ? `leaves ${say.side(opposite(color))} alone with ${say.term('the bishop pair', 'both bishops')}`
          : `${isOwn ? 'gives up' : `breaks up ${say.whose(color)}`} ${isOwn ? 'the ' : ''}pair of bishops`,
  },
  trading: {
    kind: 'trade-when-ahead',
    features: ['lead-after-trades', 'lead-without-queens'],
    better: (say, { step, end, color }) =>
      end.materialLead(color) === step.before.materialLead(color) &&
      end.materialLead(color) >= 2 &&
      `brings the ending nearer, where ${say.whose(color)} extra material counts for more`,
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
    features: ['king-centrality', 'king-endgame-post', 'king-far-from-pawns', 'own-king-from-passer'],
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

export type Topic = keyof typeof TOPICS;

/** The topics that say why the square that a piece goes to is better or worse than the one that it leaves. */
export const POSTS: readonly Topic[] = ['development', 'rim', 'outpost', 'seventh', 'file', 'rookBehind'];

const TOPIC_OF = new Map(
  Object.entries(TOPICS).flatMap(([topic, { features }]) =>
    features.map((feature): [string, Topic] => [feature, topic as Topic]),
  ),
);

/** Undefined for material, and for the features that are too fine to teach. */
export const topicOfFeature = (feature: string): Topic | undefined => TOPIC_OF.get(feature);

function seenIn(change: Change): Seen {
  const [step] = change.steps;
  const isOwn = change.color === step.us;
  return {
    ...change,
    step,
    end: endOf(change.steps),
    isOwn,
    isMover: isOwn && !captureOf(step.man, change.steps.slice(1)),
  };
}

export function kindOfChange(change: Change): Kind {
  const { kind }: Words = TOPICS[change.topic];
  return typeof kind === 'function' ? kind(seenIn(change)) : kind;
}

/** What the move does, to follow its name. Empty where there are no words for the change. */
export function changeInWords(say: Narrator, change: Change): string {
  const { better, worse }: Words = TOPICS[change.topic];
  return (change.cp > 0 ? better : worse)?.(say, seenIn(change)) || '';
}

export const hasWords = (change: Change): boolean =>
  changeInWords(new Narrator({}, change.steps[0].before), change) !== '';
