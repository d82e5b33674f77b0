import type { Move } from './move.ts';
import type { Position } from './position.ts';

/** An immutable start position and the legal moves played from it. Nothing here ends a game: see `outcomeOf`. */
export class Game {
  private constructor(
    /** One more than there are moves: `positions[n]` stood before `moves[n]`. */
    readonly positions: readonly Position[],
    readonly moves: readonly Move[],
  ) {}

  /** Throws on an illegal move. */
  static from(start: Position, moves: readonly Move[] = []): Game {
    const positions = [start];
    for (const move of moves) positions.push(positions[positions.length - 1].play(move));
    return new Game(positions, [...moves]);
  }

  /** For positions that have been made already. Nothing is checked. */
  static through(positions: readonly Position[], moves: readonly Move[]): Game {
    return new Game(positions, moves);
  }

  get start(): Position {
    return this.positions[0];
  }

  get position(): Position {
    return this.positions[this.moves.length];
  }

  get lastMove(): Move | undefined {
    return this.moves.at(-1);
  }

  play(move: Move): Game {
    return new Game([...this.positions, this.position.play(move)], [...this.moves, move]);
  }

  /** The game as it stood after its first `plies` plies. */
  upTo(plies: number): Game {
    return new Game(this.positions.slice(0, plies + 1), this.moves.slice(0, plies));
  }

  /** How many times the current position has stood, this time included. */
  repetitions(): number {
    const { key, halfmoves } = this.position;
    return this.positions.slice(-halfmoves - 1).filter((position) => position.key === key).length;
  }
}
