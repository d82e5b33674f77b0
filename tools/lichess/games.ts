/** The games of the mock Lichess. The rules are chessops's, so that they are no copy of the program's own. */
import { Chess, normalizeMove } from 'chessops/chess';
import { makeFen, parseFen } from 'chessops/fen';
import type { Color } from 'chessops/types';
import { makeUci, opposite, parseUci } from 'chessops/util';

export interface Terms {
  /** In seconds. */
  readonly clock?: { readonly limit: number; readonly increment: number };
  readonly days?: number;
  /** The player's. */
  readonly color?: Color;
  readonly rated?: boolean;
  readonly variant?: string;
  readonly fen?: string;
}

export const PLAYER = { id: 'player', name: 'Player', rating: 1500 };
export const OPPONENT = { id: 'opponent', name: 'Opponent', rating: 1480 };
const DAY = 86_400_000;

export function speedOf({ clock }: Terms): string {
  if (!clock) return 'correspondence';
  const seconds = clock.limit + 40 * clock.increment;
  return seconds < 180 ? 'bullet' : seconds < 480 ? 'blitz' : seconds < 1500 ? 'rapid' : 'classical';
}

export class MockGame {
  readonly position: Chess;
  readonly color: Color;
  readonly moves: string[] = [];
  status = 'started';
  winner: Color | undefined;
  drawOffer: Color | undefined;
  isOpponentGone = false;
  private readonly times: Record<Color, number>;
  private movedAt = Date.now();

  constructor(
    readonly id: string,
    readonly terms: Terms,
    private readonly onChange: (game: MockGame) => void,
  ) {
    this.position = terms.fen ? Chess.fromSetup(parseFen(terms.fen).unwrap()).unwrap() : Chess.default();
    this.color = terms.color ?? 'white';
    const time = terms.clock ? 1000 * terms.clock.limit : (terms.days ?? 24) * DAY;
    this.times = { white: time, black: time };
  }

  get isOn(): boolean {
    return this.status === 'started';
  }

  /** As the event stream and the list of games under way have it. */
  get summary(): object {
    const { id, color, terms, position } = this;
    const speed = speedOf(terms);
    return {
      gameId: id,
      fullId: `${id}full`,
      color,
      fen: makeFen(position.toSetup()),
      opponent: { id: OPPONENT.id, username: OPPONENT.name, rating: OPPONENT.rating },
      isMyTurn: position.turn === color,
      speed,
      rated: terms.rated ?? false,
      variant: { key: terms.variant ?? 'standard' },
      compat: { bot: false, board: speed !== 'bullet' },
    };
  }

  get state(): object {
    const { moves, status, winner, drawOffer, terms } = this;
    const increment = 1000 * (terms.clock?.increment ?? 0);
    const offer = drawOffer && this.isOn && { [`${drawOffer[0]}draw`]: true };
    const times = { wtime: this.timeOf('white'), btime: this.timeOf('black'), winc: increment, binc: increment };
    return { type: 'gameState', moves: moves.join(' '), ...times, status, winner, ...offer };
  }

  get full(): object {
    const { id, terms, color } = this;
    return {
      type: 'gameFull',
      id,
      variant: { key: terms.variant ?? 'standard' },
      speed: speedOf(terms),
      rated: terms.rated ?? false,
      createdAt: Date.now(),
      clock: terms.clock && { initial: 1000 * terms.clock.limit, increment: 1000 * terms.clock.increment },
      daysPerTurn: terms.days,
      [color]: PLAYER,
      [opposite(color)]: OPPONENT,
      initialFen: terms.fen ?? 'startpos',
      state: this.state,
    };
  }

  /** Returns why not, if it can't be played. Castling is reported as king takes rook, however it came. */
  play(color: Color, uci: string): string | undefined {
    const { position, terms, times } = this;
    const typed = parseUci(uci);
    if (!this.isOn || position.turn !== color) return 'Not your turn, or game already over';
    const move = typed && normalizeMove(position, typed);
    if (!move || !position.isLegal(move) || (terms.variant === 'chess960' && move !== typed && makeUci(move) !== uci))
      return `Piece on ${uci.slice(0, 2)} cannot move to ${uci.slice(2, 4)}`;
    if (terms.clock && this.moves.length >= 2) times[color] = this.timeOf(color) + 1000 * terms.clock.increment;
    this.movedAt = Date.now();
    position.play(move);
    this.moves.push(makeUci(move));
    if (this.drawOffer !== color) this.drawOffer = undefined;
    if (position.isCheckmate()) this.end('mate', color);
    else if (position.isEnd()) this.end(position.isStalemate() ? 'stalemate' : 'draw');
    else this.onChange(this);
    return undefined;
  }

  answerDraw(color: Color, isYes: boolean): void {
    if (isYes && this.drawOffer === opposite(color)) this.end('draw');
    else {
      this.drawOffer = isYes ? color : undefined;
      this.onChange(this);
    }
  }

  end(status: string, winner?: Color): void {
    this.times[this.position.turn] = status === 'outoftime' ? 0 : this.timeOf(this.position.turn);
    [this.status, this.winner] = [status, winner];
    this.onChange(this);
  }

  timeOf(color: Color): number {
    const isRunning = this.isOn && this.moves.length >= 2 && this.position.turn === color;
    return Math.max(0, this.times[color] - (isRunning ? Date.now() - this.movedAt : 0));
  }
}
