/** Says whether a drill's goal is still within reach, and chooses the moves of both sides' best play. */
import type { Game } from '../../engine/rules/game.ts';
import type { Move } from '../../engine/rules/move.ts';
import { outcomeOf } from '../../engine/rules/outcome.ts';
import { type Color, opposite, PAWN } from '../../engine/rules/piece.ts';
import type { Position } from '../../engine/rules/position.ts';
import { relativeRank } from '../../engine/rules/square.ts';
import { clampedCp, flipScore } from '../../engine/score.ts';
import type { Services } from '../../session/services.ts';
import { attackerOf, playerOf, type Round } from './round.ts';
import { Tables } from './tables/tables.ts';

/** For Master's moves, and for a position beyond the tables. */
export const DRILL_EFFORT = 300_000;
/** Beyond the tables, a search is believed only where it sees a new queen, or no advantage at all. */
const WON_CP = 600;
const UNWON_CP = 0;
/** A rook or more. */
const DECISIVE_LEAD = 5;

/** Shared by every drill, since they take seconds to work out and never change. */
const TABLES = new Tables();

type Test = (move: Move) => boolean | Promise<boolean>;

/** The moves that pass each test in turn. A test that none passes is left out. */
async function narrowed(moves: readonly Move[], tests: readonly Test[]): Promise<readonly Move[]> {
  let kept = moves;
  for (const test of tests) {
    const passed: Move[] = [];
    for (const move of kept) if (await test(move)) passed.push(move);
    if (passed.length > 0) kept = passed;
  }
  return kept;
}

const mayEndLevel = (game: Game): boolean =>
  game.position.legalMoves().some((move) => {
    const outcome = outcomeOf(game.play(move));
    return outcome?.cause === 'repetition' || outcome?.cause === 'fifty-moves';
  });

export class Referee {
  private readonly attacker: Color;

  constructor(
    private readonly round: Round,
    private readonly services: Pick<Services, 'analyser' | 'choose'>,
    private readonly signal: AbortSignal,
    private readonly nodes = DRILL_EFFORT,
  ) {
    this.attacker = attackerOf(round);
  }

  /** Whether the player can still reach the goal against the best play. Undefined where that is not certain. */
  async holds(game: Game): Promise<boolean | undefined> {
    const wins = (await this.knownToWin(game)) ?? (await this.seemsToWin(game));
    return wins === undefined ? undefined : wins === (this.round.goal === 'win');
  }

  /** The best move for the side to move: the textbook's, or Master's choice among those that keep the result. */
  async bestMove(game: Game): Promise<Move> {
    const { position } = game;
    const isAttacker = position.turn === this.attacker;
    const keeps: Test = async (move) => (await this.knownToWin(game.play(move))) === isAttacker;
    const isNew: Test = (move) => game.play(move).repetitions() === 1;
    const textbook = this.round.textbook.get(position.key);
    const tests: Test[] = [keeps];
    if (position.turn === playerOf(this.round)) tests.push((move) => move === textbook && isNew(move));
    else if (isAttacker && (await this.knownToWin(game)) === false) tests.push(...this.tries(position));
    if (isAttacker) tests.push(isNew);
    const only = await narrowed(position.legalMoves(), tests);
    if (only.length === 1) return only[0];
    const request = { game, only, level: 'master', seed: 0, useBook: false, limits: { nodes: this.nodes } } as const;
    return (await this.services.choose(request, this.signal)).move;
  }

  /** Whether the result that `holds` gave is plain enough to stop at. */
  isSettled({ position }: Game, holds: boolean | undefined): boolean {
    if (holds === undefined || this.round.isToMate) return false;
    const { attacker } = this;
    const lead = position.materialLead(attacker);
    if (holds !== (this.round.goal === 'win')) return lead <= 0 && position.count(attacker, PAWN) === 0;
    const defender = opposite(attacker);
    return (
      lead >= DECISIVE_LEAD &&
      position.squaresOf(defender, PAWN).every((pawn) => relativeRank(defender, pawn) < 5) &&
      position.legalMoves().every((move) => position.turn === attacker || position.exchange(move) <= 0)
    );
  }

  /** All moves draw alike, so a search would as soon give the pawn away. These keep the player at work. */
  private tries(position: Position): Test[] {
    const player = opposite(this.attacker);
    const repliesTo = (move: Move): Position[] => {
      const after = position.play(move);
      return after.legalMoves().map((reply) => after.play(reply));
    };
    const keepsMen: Test = (move) => {
      const after = position.play(move);
      return after.legalMoves().every((reply) => after.exchange(reply) <= 0);
    };
    const setsTrap: Test = async (move) => {
      for (const next of repliesTo(move)) if (await TABLES.wins(next, this.attacker, this.signal)) return true;
      return false;
    };
    return [async (move) => !(await TABLES.wins(position.play(move), player, this.signal)), keepsMen, setsTrap];
  }

  private async knownToWin(game: Game): Promise<boolean | undefined> {
    const outcome = outcomeOf(game);
    if (outcome) return outcome.winner === this.attacker;
    if (game.position.turn !== this.attacker && mayEndLevel(game)) return false;
    return TABLES.wins(game.position, this.attacker, this.signal);
  }

  private async seemsToWin(game: Game): Promise<boolean | undefined> {
    const request = { game, limits: { nodes: this.nodes } };
    const [{ score }] = (await this.services.analyser.analyse(request, this.signal)).lines;
    const cp = clampedCp(game.position.turn === this.attacker ? score : flipScore(score));
    if (cp >= WON_CP) return true;
    return cp <= UNWON_CP ? false : undefined;
  }
}
