/** Says whether a drill's goal is still within reach, and chooses the moves of both sides' best play. */

import type { Services } from '../../app/services.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { outcomeOf } from '../../chess/rules/outcome.ts';
import { COLORS, type Color, opposite, PAWN } from '../../chess/rules/piece.ts';
import { relativeRank } from '../../chess/rules/square.ts';
import { clampedCp, flipScore } from '../../chess/score.ts';
import { attackerOf, type Round } from './round.ts';
import { Tables } from './tables/tables.ts';

/** For Master's moves, and for a position beyond the tables. */
export const DRILL_EFFORT = 300_000;
/** Beyond the tables, a search is believed only where it sees a new queen, or no advantage at all. */
const WON_CP = 600;
const UNWON_CP = 0;
/** The longest mate in a drill takes 19 moves, so until this many plies the fifty moves can't spoil a win. */
export const SAFE_HALFMOVES = 60;
/** A rook or more. */
const DECISIVE_LEAD = 5;

/** Shared by every drill, since they take seconds to work out and never change. */
export const TABLES = new Tables();

/** The higher the better, and true is higher than false. */
type Merit = (move: Move) => boolean | number | Promise<boolean | number>;

/** The best moves by each merit in turn. */
async function narrowed(moves: readonly Move[], merits: readonly Merit[]): Promise<readonly Move[]> {
  let kept = moves;
  for (const merit of merits) {
    const values: number[] = [];
    for (const move of kept) values.push(Number(await merit(move)));
    const best = Math.max(...values);
    kept = kept.filter((_, index) => values[index] === best);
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
    const mayBeTooLate = wins && game.position.halfmoves > SAFE_HALFMOVES && !outcomeOf(game);
    return wins === undefined || mayBeTooLate ? undefined : wins === (this.round.goal === 'win');
  }

  /** The best move for the side to move: the textbook's, or Master's choice among those that keep the result. */
  async bestMove(game: Game): Promise<Move> {
    const { position } = game;
    const isAttacker = position.turn === this.attacker;
    const isHopeless = (await this.knownToWin(game)) === !isAttacker;
    const isNew: Merit = (move) => game.play(move).repetitions() === 1;
    const textbook = this.round.textbook.get(position.key);
    const only = await narrowed(position.legalMoves(), [
      async (move) => (await this.knownToWin(game.play(move))) === isAttacker,
      (move) => move === textbook && isNew(move),
      ...(isHopeless && !this.round.isToMate ? this.resistance(game, isNew) : []),
      (move) => isAttacker && isNew(move),
    ]);
    if (only.length === 1) return only[0];
    const request = { game, only, level: 'master', seed: 0, useBook: false, limits: { nodes: this.nodes } } as const;
    return (await this.services.choose(request, this.signal)).move;
  }

  /** Whether the result is so plain that the drill can stop: a rook ahead, or nothing left to win with. */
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

  /**
   * When every move leads to the same result, a search is as likely to give a pawn away as to resist. These merits
   * prefer moves that test the other side: in a pawn ending, those that leave it the fewest right answers.
   */
  private resistance({ position }: Game, isNew: Merit): Merit[] {
    const isAttacker = position.turn === this.attacker;
    const isPawnEnding = COLORS.every((color) => position.squaresOf(color).length === position.count(color, PAWN) + 1);
    const keepsMaterial: Merit = (move) => {
      const after = position.play(move);
      return after.legalMoves().every((reply) => after.exchange(reply) <= position.exchange(move));
    };
    const traps = async (move: Move): Promise<number> => {
      const after = position.play(move);
      let wrong = 0;
      for (const reply of after.legalMoves()) {
        if ((await TABLES.wins(after.play(reply), this.attacker, this.signal)) === isAttacker) wrong++;
      }
      return wrong / Math.max(1, after.legalMoves().length);
    };
    if (!isAttacker) return isPawnEnding ? [traps] : [];
    return [
      async (move) => !(await TABLES.wins(position.play(move), opposite(this.attacker), this.signal)),
      keepsMaterial,
      isNew,
      isPawnEnding ? traps : async (move) => (await traps(move)) > 0,
    ];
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
