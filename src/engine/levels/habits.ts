/**
 * The moves that people's hands go to. A habit looks at the move and the pieces that it touches, and never judges the
 * position after it by a principle.
 */
import { fromSquare, isCastling, isKingside, isPromotion, promotionRole, toSquare } from '../../chess/rules/move.ts';
import { BISHOP, EMPTY, KING, opposite, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import { squaresBetween } from '../../chess/rules/position.ts';
import {
  centrality,
  distance,
  fileOf,
  rankOf,
  relativeRank,
  relativeSquare,
  type Square,
} from '../../chess/rules/square.ts';
import { type Attacked, dangerAt, type Glance, LOOSE, roleAt } from './scene.ts';
import { pawnGuards } from './structure.ts';

/** Which of its cases a move is, counted from 0, or false where the habit has no bearing. Each case has its own pull. */
type Habit = (glance: Glance) => number | false;

/* Each of these splits a case into several. */
const byRole = ({ role }: Glance, rest = 0): number => 6 * rest + role - 1;
const byStage = ({ scene }: Glance, rest = 0): number => 3 * rest + scene.stage;
const byExchange = ({ exchange }: Glance, rest = 0): number => 3 * rest + exchange;
const byWhether = (holds: boolean, rest = 0): number => 2 * rest + Number(holds);
const byPlight = ({ scene }: Glance, { square, danger, isNew }: Attacked): number =>
  byWhether(isNew, byWhether(roleAt(scene.position, square) === PAWN, danger - 1));

const ownKing = ({ scene: { position } }: Glance): Square => position.kingOf(position.turn);
const theirKing = ({ after }: Glance): Square => after.kingOf(after.turn);
const rankFor = ({ scene }: Glance, square: Square): number => relativeRank(scene.position.turn, square);
const seenSquare = ({ scene }: Glance, square: Square): Square => relativeSquare(scene.position.turn, square);

/** For how many of the mover's last two turns running the move could have been played. */
function turnsOnOffer({ scene, move, to }: Glance): number {
  const first = scene.earlier.findIndex((one) => !one.isLegal(move) || one.pieceAt(to) !== scene.position.pieceAt(to));
  return first < 0 ? scene.earlier.length : first;
}

/** Whether the piece stands on a line with `square` that it moves along, whatever is between. */
function isInLine({ role, to }: Glance, square: Square): boolean {
  const [files, ranks] = [Math.abs(fileOf(to) - fileOf(square)), Math.abs(rankOf(to) - rankOf(square))];
  return files === ranks ? role === BISHOP || role === QUEEN : files * ranks === 0 && (role === ROOK || role === QUEEN);
}

/** A habit about the worst placed of the mover's other pieces that `concerns` the move. */
const caringFor =
  (concerns: (glance: Glance, piece: Attacked) => boolean): Habit =>
  (glance) => {
    let worst: Attacked | undefined;
    for (const piece of glance.scene.attacked) {
      if (piece.square !== glance.from && piece.danger > (worst?.danger ?? 0) && concerns(glance, piece)) worst = piece;
    }
    return worst !== undefined && byPlight(glance, worst);
  };

/** A habit about the move that was played `plies` ago. */
const recalling =
  (plies: number, habit: (glance: Glance, from: Square, to: Square) => number | false): Habit =>
  (glance) => {
    const move = glance.scene.game.moves.at(-plies);
    return move !== undefined && habit(glance, fromSquare(move), toSquare(move));
  };

const PATHS = {
  moves: (g) => byRole(g, byStage(g)),
  leaves: (g) => byRole(g, byStage(g, seenSquare(g, g.from))),
  arrives: (g) => byRole(g, byStage(g, seenSquare(g, g.to))),
  'leaves-rank': (g) => byRole(g, byStage(g, rankFor(g, g.from))),
  advances: (g) => byRole(g, byStage(g, 1 + Math.sign(rankFor(g, g.to) - rankFor(g, g.from)))),
  centralises: (g) => byRole(g, byStage(g, 1 + Math.sign(centrality(g.to) - centrality(g.from)))),
  travels: (g) => byRole(g, distance(g.from, g.to) - 1),
  promotes: (g) => isPromotion(g.move) && byWhether(promotionRole(g.move) === QUEEN),
  opens: (g) => g.scene.position.fullmoves === 1 && g.role === PAWN && seenSquare(g, g.to) - 16,
  'gives-up-castling': (g) => {
    const rooks = g.scene.position.castlingRooks(g.scene.position.turn);
    return (g.role === KING ? rooks.length > 0 : rooks.includes(g.from)) && byWhether(g.role === KING, byStage(g));
  },
  'nears-king': (g) => byRole(g, byStage(g, distance(g.to, theirKing(g)) - 1)),
  'leaves-own-king': (g) => byRole(g, byStage(g, distance(g.from, ownKing(g)))),
} satisfies Record<string, Habit>;

const CAPTURES = {
  takes: (g) => g.victim > 0 && byRole(g, g.victim - 1),
  exchanges: (g) => g.victim > 0 && byExchange(g, g.victim - 1),
  trades: (g) => g.victim > PAWN && g.exchange === 1 && byWhether(g.victim === QUEEN, 1 + Math.sign(g.scene.lead)),
  'takes-last-moved': recalling(1, (g, _, to) => {
    const isRecapture = g.scene.game.positions.at(-2)?.pieceAt(to) !== EMPTY;
    return g.to === to && g.victim > 0 && byExchange(g, byWhether(isRecapture, Number(g.role === PAWN)));
  }),
  'takes-late': (g) => g.victim > 0 && byExchange(g, turnsOnOffer(g)),
} satisfies Record<string, Habit>;

const ATTACKS = {
  checks: (g) => g.after.isCheck() && byRole(g, byWhether(g.exchange > 0, Number(g.victim > 0))),
  threatens: (g) => g.threatened.length > 0 && g.exchange > 0 && byRole(g, Math.max(...g.threatened) - 1),
  forks: (g) => g.threatened.length + Number(g.after.isCheck()) > 1 && g.exchange > 0 && byRole(g),
  presses: (g) => g.targets.length > g.threatened.length && g.victim === 0 && byRole(g, Number(g.exchange > 0)),
  'attacks-last-moved': recalling(1, (g, _, to) => g.targets.includes(to) && byRole(g, Number(g.exchange > 0))),
  'eyes-king': (g) =>
    byRole(g, byStage(g, Math.min(3, g.reach.filter((to) => distance(to, theirKing(g)) === 1).length))),
  'lines-up-with-king': (g) => isInLine(g, theirKing(g)) && byRole(g, piecesBefore(g, theirKing(g))),
  'lines-up-with-queen': (g) => {
    const [queen] = g.after.squaresOf(g.after.turn, QUEEN);
    return queen !== undefined && isInLine(g, queen) && byRole(g, piecesBefore(g, queen));
  },
  'joins-attack': (g) => {
    const backers = g.targets.map((square) => g.after.attackersOf(square, opposite(g.after.turn)).length);
    return g.exchange > 0 && backers.some((count) => count > 1) && byRole(g);
  },
} satisfies Record<string, Habit>;

/** How many pieces stand between the moved one and `square`, up to 3. */
function piecesBefore({ after, to }: Glance, square: Square): number {
  return Math.min(3, squaresBetween(to, square).filter((between) => after.pieceAt(between) !== EMPTY).length);
}

const DEFENCES = {
  lands: (g) => g.victim === 0 && byRole(g, byWhether(g.exchange > 0, dangerAt(g.after, g.to))),
  'lands-defended': (g) => g.after.attackersOf(g.to, opposite(g.after.turn)).length > 0 && byRole(g, byStage(g)),
  'meets-pawn': (g) => pawnGuards(g.after, g.after.turn, g.to) && byRole(g, Number(g.victim > 0)),
  escapes: (g) => {
    const piece = g.scene.attacked.find(({ square }) => square === g.from);
    return piece !== undefined && byRole(g, byWhether(g.victim > 0, byWhether(piece.isNew, piece.danger - 1)));
  },
  retreats: (g) =>
    g.scene.attacked.some(({ square, danger }) => square === g.from && danger >= LOOSE) &&
    byRole(g, 1 + Math.sign(rankFor(g, g.to) - rankFor(g, g.from))),
  defends: caringFor((g, { square, defenders }) => g.reach.includes(square) && !defenders.includes(g.from)),
  deserts: caringFor((g, { square, defenders }) => defenders.includes(g.from) && !g.reach.includes(square)),
  'takes-attacker': caringFor((g, { attackers }) => attackers.includes(g.to)),
  'attacks-attacker': caringFor((g, { attackers }) => attackers.some((square) => g.targets.includes(square))),
  shields: caringFor((g, { square, attackers }) =>
    attackers.some((from) => squaresBetween(from, square).includes(g.to)),
  ),
  'answers-check': (g) => g.scene.position.isCheck() && byRole(g, Number(g.victim > 0)),
} satisfies Record<string, Habit>;

const TRAINS_OF_THOUGHT = {
  'was-on-offer': (g) => g.victim === 0 && byRole(g, byStage(g, turnsOnOffer(g))),
  'lands-near-last': recalling(1, (g, _, to) => byStage(g, distance(g.to, to))),
  'starts-near-last': recalling(1, (g, _, to) => byStage(g, distance(g.from, to))),
  'lands-near-own': recalling(2, (g, _, to) => byStage(g, distance(g.to, to))),
  again: recalling(2, (g, _, to) => g.from === to && byRole(g, byStage(g))),
  'again-later': recalling(4, (g, _, to) => g.from === to && byRole(g, byStage(g))),
  'same-kind': recalling(2, (g, _, to) => roleAt(g.scene.position, to) === g.role && byRole(g, byStage(g))),
  follows: recalling(2, (g, from, to) => g.to === from && byRole(g, Number(g.from === to))),
  'uses-opened-line': recalling(2, (g, from) => squaresBetween(g.from, g.to).includes(from) && byRole(g)),
  'was-prepared': recalling(2, (g, _, to) => g.from !== to && g.after.attacksFrom(to).includes(g.to) && byRole(g)),
} satisfies Record<string, Habit>;

const castles: Habit = (g) => byWhether(isKingside(g.move), byStage(g));
const OTHERS: [string, Habit][] = Object.entries({
  ...PATHS,
  ...CAPTURES,
  ...ATTACKS,
  ...DEFENCES,
  ...TRAINS_OF_THOUGHT,
});

export const HABITS: readonly string[] = ['castles', ...OTHERS.map(([name]) => name)];

/** The move's case of each of `HABITS`. Castling is like no other move, and has its own habit alone. */
export function casesOf(glance: Glance): (number | false)[] {
  return isCastling(glance.move) ? [castles(glance)] : [false, ...OTHERS.map(([, habit]) => habit(glance))];
}
