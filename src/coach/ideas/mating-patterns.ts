/** The mates that have names. The back-rank mate and the smothered mate are among the motifs. */
import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK, type Role } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { distance, fileOf, isOnRookFile, rankOf, relativeRank, type Square } from '../../chess/rules/square.ts';
import { kingOf, type Man, manAt, menOf } from '../step.ts';
import { bookSquares } from './geometry.ts';

/** A checkmate, taken apart. */
interface Net {
  readonly position: Position;
  readonly king: Man;
  readonly checker: Man;
  /** The squares around the king that its own men fill, and the others. */
  readonly blocked: readonly Square[];
  readonly flights: readonly Square[];
}

/** The men that help the checker, if the net has the pattern. */
type Shape = (net: Net) => readonly Man[] | undefined;

const filesApart = (a: Man, b: Man): number => Math.abs(fileOf(a.square) - fileOf(b.square));
const ranksApart = (a: Man, b: Man): number => Math.abs(rankOf(a.square) - rankOf(b.square));
const isInLine = (a: Man, b: Man): boolean => filesApart(a, b) === 0 || ranksApart(a, b) === 0;
const isBeside = (a: Man, b: Man): boolean => distance(a.square, b.square) === 1;
const isHeavy = ({ role }: Man): boolean => role === ROOK || role === QUEEN;
const isOnEndRank = (square: Square): boolean => rankOf(square) % 7 === 0;
const isInCorner = ({ square }: Man): boolean => isOnRookFile(square) && isOnEndRank(square);
const isOnEdge = ({ square }: Man): boolean => isOnRookFile(square) || isOnEndRank(square);
const checksOnRookFile = ({ king, checker }: Net): boolean =>
  isHeavy(checker) && isOnRookFile(king.square) && filesApart(king, checker) === 0;
const checksOnEndRank = ({ king, checker }: Net): boolean =>
  isHeavy(checker) && isOnEndRank(king.square) && ranksApart(king, checker) === 0;

/** The attackers of these roles, the checker aside, that cover one of `squares`. */
function covering({ position, king, checker }: Net, squares: readonly Square[], ...roles: Role[]): Man[] {
  return menOf(position, checker.color, ...roles).filter(
    ({ square }) =>
      square !== checker.square &&
      squares.some((target) => position.attackersOf(target, checker.color, [king.square]).includes(square)),
  );
}

const guards = (net: Net, ...roles: Role[]): Man[] =>
  isBeside(net.king, net.checker) ? covering(net, [net.checker.square], ...roles) : [];

/** The flight squares that the checker does not cover itself. */
const gaps = ({ position, king, checker, flights }: Net): Square[] =>
  flights.filter((square) => !position.attackersOf(square, checker.color, [king.square]).includes(checker.square));

/** The first of `men` that closes every gap alone. */
function closing(net: Net, men: readonly Man[]): Man[] | undefined {
  const open = gaps(net);
  const closes = ({ square, color }: Man): boolean =>
    open.every((gap) => net.position.attackersOf(gap, color, [net.king.square]).includes(square));
  const helper = open.length > 0 && men.find(closes);
  return helper ? [helper] : undefined;
}

const closedBy = (net: Net, ...roles: Role[]): Man[] | undefined => closing(net, covering(net, gaps(net), ...roles));
const when = (isSo: boolean, men: readonly Man[] | undefined): readonly Man[] | undefined => (isSo ? men : undefined);
const firstOf = (men: readonly Man[]): Man[] | undefined => (men.length > 0 ? [men[0]] : undefined);

function isAt({ checker, king }: Net, checkerSquare: string, ...kingSquares: string[]): boolean {
  const at = bookSquares(checker.color, king.square);
  return checker.square === at(checkerSquare) && kingSquares.map(at).includes(king.square);
}

const isHome = ({ king, position }: Net): boolean =>
  fileOf(king.square) === 4 && relativeRank(king.color, king.square) === 0 && position.fullmoves <= 12;

/** The queen mates from next door, and the only two squares that she misses hold the king's own men. */
function hasTail(net: Net): boolean {
  const { position, king, checker, blocked } = net;
  const reach = (square: Square): boolean =>
    position.attackersOf(square, checker.color, [king.square]).includes(checker.square);
  const isClose = checker.role === QUEEN && isBeside(king, checker) && !isOnEdge(king);
  return isClose && gaps(net).length === 1 && blocked.filter((square) => !reach(square)).length >= 2;
}

function twoBishops(net: Net, isCrossed: boolean): readonly Man[] | undefined {
  const [other] = (net.checker.role === BISHOP && firstOf(covering(net, gaps(net), BISHOP))) || [];
  if (!other || !closedBy(net, BISHOP)) return undefined;
  const slope = (from: Square, to: Square): number =>
    Math.sign((fileOf(to) - fileOf(from)) * (rankOf(to) - rankOf(from)));
  const crosses = gaps(net).some((gap) => slope(other.square, gap) !== slope(net.checker.square, net.king.square));
  return when(crosses === isCrossed, [other]);
}

/** The more particular patterns come first. */
const SHAPES = {
  scholar: (net) =>
    when(net.checker.role === QUEEN && isHome(net) && isAt(net, 'f7', 'e8'), firstOf(guards(net, BISHOP))),
  fool: (net) => when(isHome(net) && ['h5', 'g6'].some((name) => isAt(net, name, 'e8')) && gaps(net).length === 0, []),
  arabian: (net) => {
    const knights = guards(net, KNIGHT).filter(
      (knight) => filesApart(knight, net.king) === ranksApart(knight, net.king),
    );
    return when(net.checker.role === ROOK && isInCorner(net.king), closing(net, knights));
  },
  anastasia: (net) => {
    const knights = covering(net, gaps(net), KNIGHT).filter(
      (knight) => isInLine(knight, net.king) && distance(knight.square, net.king.square) === 3,
    );
    return when((checksOnRookFile(net) || checksOnEndRank(net)) && net.blocked.length > 0, closing(net, knights));
  },
  hook: (net) => {
    const [knight] = guards(net, KNIGHT).filter((man) => isBeside(man, net.king));
    const [pawn] = knight ? covering(net, [knight.square], PAWN) : [];
    return when(net.checker.role === ROOK && !!pawn, [knight, pawn]);
  },
  boden: (net) => twoBishops(net, true),
  'two-bishops': (net) => twoBishops(net, false),
  opera: (net) =>
    when(
      net.checker.role === ROOK && (checksOnEndRank(net) || checksOnRookFile(net)),
      closing(net, guards(net, BISHOP)),
    ),
  greco: (net) =>
    when(
      isInCorner(net.king) && checksOnRookFile(net) && !isBeside(net.king, net.checker) && net.blocked.length > 0,
      closedBy(net, BISHOP),
    ),
  pillsbury: (net) =>
    when(
      net.checker.role === ROOK && isAt(net, `g${relativeRank(net.checker.color, net.checker.square) + 1}`, 'g8'),
      when(!isBeside(net.king, net.checker), closedBy(net, BISHOP)),
    ),
  morphy: (net) => when(net.checker.role === BISHOP && isInCorner(net.king), closedBy(net, ROOK)),
  corner: (net) =>
    when(net.checker.role === KNIGHT && isInCorner(net.king), firstOf(covering(net, gaps(net), ROOK, QUEEN))),
  damiano: (net) => when(net.checker.role === QUEEN && isAt(net, 'h7', 'g8'), firstOf(guards(net, PAWN))),
  lolli: (net) => when(net.checker.role === QUEEN && isAt(net, 'g7', 'g8', 'h8'), firstOf(guards(net, PAWN))),
  epaulette: (net) => {
    const { position, king, checker, blocked } = net;
    const shoulders = blocked
      .map((square) => manAt(position, square))
      .filter((man) => isInLine(man, king) && !isInLine(man, checker));
    const isFacing = checker.role === QUEEN && isInLine(king, checker) && distance(king.square, checker.square) === 2;
    return when(isFacing && isOnEdge(king) && shoulders.length === 2 && gaps(net).length === 0, shoulders);
  },
  dovetail: (net) => when(hasTail(net) && !isInLine(net.king, net.checker), []),
  'swallows-tail': (net) => when(hasTail(net) && isInLine(net.king, net.checker), []),
  'blind-swine': (net) => {
    const partners = guards(net, ROOK).filter((rook) => ranksApart(rook, net.checker) === 0);
    return when(net.checker.role === ROOK && isAt(net, 'g7', 'g8'), closing(net, partners));
  },
  ladder: (net) => {
    const apart = checksOnRookFile(net) ? filesApart : ranksApart;
    const partners = covering(net, gaps(net), ROOK, QUEEN).filter((man) => apart(man, net.king) === 1);
    const isOnEdgeLine = checksOnRookFile(net) || checksOnEndRank(net);
    return when(isOnEdgeLine && net.blocked.length === 0 && !isBeside(net.king, net.checker), closing(net, partners));
  },
} satisfies Record<string, Shape>;

export type PatternName = keyof typeof SHAPES;
export const PATTERN_NAMES = Object.keys(SHAPES) as readonly PatternName[];

/** The men stand where they are at the mate. */
export interface MatingPattern {
  readonly pattern: PatternName;
  readonly king: Man;
  readonly checker: Man;
  readonly helpers: readonly Man[];
}

export function matingPatternOf(position: Position): MatingPattern | undefined {
  if (!position.isCheckmate()) return undefined;
  const king = kingOf(position, position.turn);
  const around = position.attacksFrom(king.square);
  const own = position.squaresOf(king.color);
  const [blocked, flights] = [true, false].map((isOwn) => around.filter((square) => own.includes(square) === isOwn));
  for (const [pattern, shape] of Object.entries<Shape>(SHAPES)) {
    for (const checker of position.checkers().map((square) => manAt(position, square))) {
      const helpers = shape({ position, king, checker, blocked, flights });
      if (helpers) return { pattern: pattern as PatternName, king, checker, helpers };
    }
  }
  return undefined;
}
