/** A made-up player's games against its own level, with clocks and a repertoire, and the diagnosis that they lead to. */
import { bookMoves } from '../../src/book/book.ts';
import { startPosition } from '../../src/chess/notation/fen.ts';
import { clockCommand } from '../../src/chess/pgn/commands.ts';
import { type Random, seededRandom } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import { COLORS, type Color, colorName, opposite } from '../../src/chess/rules/piece.ts';
import { clampedCp } from '../../src/chess/score.ts';
import { treeOf } from '../../src/chess/tree/tree.ts';
import { chooseMove } from '../../src/engine/levels/choose.ts';
import { strengthAt } from '../../src/engine/levels/strength.ts';
import { Searcher } from '../../src/engine/search/searcher.ts';
import { learnFrom } from '../../src/records/findings.ts';
import type { HabitId } from '../../src/records/habits/habits.ts';
import { Importer } from '../../src/records/importer.ts';
import { Preparation } from '../../src/records/repertoire-check.ts';
import type { Repertoire } from '../../src/records/repertoires.ts';
import type { Store } from '../../src/records/store.ts';
import { keptGame, subjectOf } from '../../src/records/subject.ts';
import { Cache } from './cache.ts';
import { FAULTS } from './faults.ts';
import { EFFORT, type Effort, reviewOf, type Skim, skimGame } from './skim.ts';

const NAME = 'Made-up';
/** Ten minutes each, in seconds. */
const CLOCK = 600;
const REPERTOIRE_PLIES = 10;
/** A side resigns when it has seen itself this many centipawns behind on so many turns in a row. */
const HOPELESS = { cp: 900, turns: 4 };
const WINNING = { cp: 500, turns: 3 };
const LONGEST_GAME = 200;

export interface MadeUp {
  /** Without one, it is the level as it is. */
  readonly fault?: HabitId;
  readonly rating: number;
  readonly seed: number;
  /** Multiplies how often the fault strikes. */
  readonly dose?: number;
}

export interface Played {
  readonly moves: readonly Move[];
  /** The mover's seconds left after each ply. */
  readonly clocks: readonly number[];
  /** Undefined for a draw. */
  readonly winner?: Color;
  readonly isOnTime?: boolean;
  readonly skim: Skim;
}

const searcher = new Searcher();

/** The book's main move for the player, against each of its moves for the other side. */
function linesFrom(game: Game, side: Color): Game[] {
  const known = game.moves.length < REPERTOIRE_PLIES ? bookMoves(game.position) : [];
  const isOwn = game.position.turn === side;
  const lines = known.slice(0, isOwn ? 1 : undefined).flatMap(({ move }) => linesFrom(game.play(move), side));
  return lines.length > 0 || isOwn ? lines : [game];
}

const REPERTOIRES = COLORS.map((side): Repertoire => {
  const games = linesFrom(Game.from(startPosition()), side);
  return { name: 'Main lines', side, lines: games.map((game) => ({ source: 'Main lines', side, game, notes: [] })) };
});
const PREPARATIONS = COLORS.map((side) => new Preparation(REPERTOIRES, side));

/** Every player makes a fifth of its moves at once. One that gets into time trouble takes twice as long over the rest. */
function thought(left: number, random: Random, isSlow: boolean): { seconds: number; isRushed: boolean } {
  const isRushed = random() < 0.2;
  return { isRushed, seconds: isRushed ? 1 + random() : 1 + (0.4 + 1.2 * random()) * left * (isSlow ? 0.13 : 0.035) };
}

function play({ fault, rating, seed, dose = 1 }: MadeUp, number: number, effort: Effort): Played {
  const [side, random] = [(number % 2) as Color, seededRandom(seed, number)];
  const gameSeed = Math.floor(random() * 2 ** 30);
  const [clocks, left, behind] = [[] as number[], [CLOCK, CLOCK], [0, 0]];
  let [game, forgotAt, ahead] = [Game.from(startPosition()), -Infinity, 0];
  const end = (winner?: Color, isOnTime?: boolean): Played => ({
    moves: game.moves,
    clocks,
    winner,
    isOnTime,
    skim: skimGame(game, [side], effort),
  });
  while (!outcomeOf(game) && game.moves.length < LONGEST_GAME) {
    const { turn, fullmoves } = game.position;
    const own = turn === side ? fault : undefined;
    const choose = (only?: readonly Move[], from = game) =>
      chooseMove(searcher, { game: from, ...strengthAt(rating), seed: gameSeed + turn, only, useBook: !only });
    const usual = choose();
    behind[turn] = clampedCp(usual.score) <= -HOPELESS.cp ? behind[turn] + 1 : 0;
    if (behind[turn] === HOPELESS.turns) return end(opposite(turn));

    const { seconds, isRushed } = thought(left[turn], random, own === 'time-trouble' && fullmoves > 4);
    left[turn] -= seconds;
    if (left[turn] <= 0) return end(opposite(turn), true);

    const [line] = turn === side && forgotAt < 0 ? PREPARATIONS[side].movesAt(game.position) : [];
    if (line && own === 'repertoire' && fullmoves > 1 && random() < 0.6 * dose) forgotAt = fullmoves;
    if (turn === side && ahead < WINNING.turns) ahead = clampedCp(usual.score) >= WINNING.cp ? ahead + 1 : 0;
    const state = {
      hasBeenWinning: ahead === WINNING.turns,
      isRushed,
      isShortOfTime: left[turn] < CLOCK / 10,
      isUnprepared: fullmoves < forgotAt + 5,
    };
    const strikes = own && random() < FAULTS[own].share * (own === 'repertoire' ? 1 : dose);
    const faulty = strikes ? FAULTS[own].move({ game, usual, random, choose, ...state }) : undefined;
    game = game.play((forgotAt < 0 ? line : undefined) ?? faulty ?? usual.move);
    clocks.push(left[turn]);
  }
  return end(outcomeOf(game)?.winner);
}

export interface Options {
  readonly games?: number;
  readonly effort?: Effort;
  readonly cache?: Cache<Played>;
}

/** Plays the games, and puts them in the store as a player would: imported from PGN, and reviewed. */
export async function fillStore(store: Store, player: MadeUp, options: Options = {}): Promise<void> {
  const { games = 20, effort = EFFORT, cache = new Cache() } = options;
  const date = new Date(2026, 0, 1);
  const importer = await Importer.open(store, date);
  store.names.add(NAME);
  for (const repertoire of REPERTOIRES) store.repertoires.put(repertoire);
  for (let number = 0; number < games; number++) {
    const key = JSON.stringify([player, player.fault && FAULTS[player.fault].share, effort, number]);
    const { moves, clocks, winner, isOnTime, skim } = await cache.get(key, () => play(player, number, effort));
    const [game, side] = [Game.from(startPosition(), moves), (number % 2) as Color];
    const tags = {
      Round: String(number + 1),
      [colorName(side)]: NAME,
      [colorName(opposite(side))]: `Level ${player.rating}`,
      [`${colorName(side)}Elo`]: String(player.rating),
      Result: winner === undefined ? '1/2-1/2' : ['1-0', '0-1'][winner],
      TimeControl: `${CLOCK}+0`,
      Termination: isOnTime ? 'Time forfeit' : 'Normal',
    };
    const timed = moves.map((move, ply) => ({ move, comments: [clockCommand(1000 * clocks[ply])] }));
    const { id } = importer.keep({ ...treeOf(game), tags: new Map(Object.entries(tags)), moves: timed });
    const review = reviewOf(game, skim);
    store.reviews.put(review);
    learnFrom(store, subjectOf(keptGame(store, id), store), review, date);
  }
}
