/** One game on Lichess, followed by its stream. */
import { asSentence } from '../../board/venue/errand.ts';
import { isUnderWay, type Match, type MatchAction, type Person, sideIn } from '../../board/venue/venue.ts';
import { InputError } from '../../chess/errors.ts';
import { makeUciMove } from '../../chess/notation/uci-move.ts';
import { BLACK, type Color, WHITE } from '../../chess/rules/piece.ts';
import { Alarm } from '../alarm.ts';
import type { LichessApi } from './api.ts';
import { matchOf } from './match.ts';
import { GAME_FULL, GAME_STATE, type GameFull, type GameState, OPPONENT_GONE, TYPED } from './messages.ts';
import { KeptStream, type Time } from './stream.ts';

/** In milliseconds. A stream that has not shown a move this long after Lichess took it is opened again. */
const CONFIRMATION = 3000;
/** After so many failures in a row, a game that has never opened is given up. */
const FIRST_TRIES = 4;
const DROPPED = 'The connection to Lichess is lost. Trying again; the clocks run on.';

const PATHS = {
  draw: 'draw/yes',
  decline: 'draw/no',
  resign: 'resign',
  abort: 'abort',
  claim: 'claim-victory',
} as const;

export class FollowedGame {
  /** Settles with Lichess's first word on the game. */
  readonly opened: Promise<void>;
  private readonly stream: KeptStream;
  private full: GameFull | undefined;
  private reported: Match | undefined;
  private trouble: string | undefined;
  private opponent: 'here' | 'gone' | 'claimable' = 'here';
  private readonly claim: Alarm;
  private isSending = false;
  private onReport = (): void => {};

  constructor(
    private readonly id: string,
    private readonly you: Person,
    private readonly api: LichessApi,
    private readonly time: Time,
    private readonly onChange: (match: Match) => void,
  ) {
    this.stream = new KeptStream(api, `/api/board/game/stream/${id}`, time);
    this.claim = new Alarm(time);
    this.opened = new Promise((resolve, reject) => {
      let drops = 0;
      this.onReport = resolve;
      const onDrop = (cause: unknown): void => {
        if (++drops === FIRST_TRIES) reject(cause ?? new InputError('Lichess closes the game as soon as it is opened'));
        this.setTrouble(DROPPED);
      };
      this.stream.read({ onValue: (value) => this.take(value), onDrop }).then(
        () => reject(new InputError('that game is no longer being followed')),
        (error: Error) => {
          reject(error);
          this.setTrouble(asSentence(error.message));
        },
      );
    });
  }

  /** Once it has opened. */
  get match(): Match {
    const match = this.reported as Match;
    const side = sideIn(match, this.you);
    const seat = (color: Color) => ({ ...match.seats[color], isAway: color !== side && this.opponent !== 'here' });
    const claimant = this.opponent === 'claimable' ? side : undefined;
    return { ...match, seats: [seat(WHITE), seat(BLACK)], claimant, trouble: this.trouble };
  }

  /** Resolves once the stream has shown what came of it, or has been given time to. */
  async act(action: MatchAction): Promise<void> {
    const before = this.reported as Match;
    const isMove = action.type === 'move';
    if (isMove && (this.isSending || action.ply !== before.played.game.moves.length))
      throw new InputError('Your last move is still on its way.');
    const path = isMove ? `move/${makeUciMove(action.move, before.terms.isChess960)}` : PATHS[action.type];
    const isShown = (): boolean => {
      const now = this.reported as Match;
      return !isUnderWay(now) || (isMove ? now.played.game.moves.length > action.ply : now !== before);
    };
    this.isSending ||= isMove;
    try {
      await this.api.post(`/api/board/game/${this.id}/${path}`);
      if (await this.until(isShown)) return;
      this.stream.reopen();
      await this.until(isShown);
    } finally {
      if (isMove) this.isSending = false;
    }
  }

  close(): void {
    this.stream.close();
    this.claim.clear();
  }

  /** False if time runs out first. */
  private until(holds: () => boolean): Promise<boolean> {
    return new Promise((resolve) => {
      const alarm = new Alarm(this.time);
      alarm.set(CONFIRMATION, () => resolve(holds()));
      this.onReport = () => {
        if (!holds()) return;
        alarm.clear();
        resolve(true);
      };
      this.onReport();
    });
  }

  /** Chat, and whatever Lichess may add, is passed over. */
  private take(value: unknown): void {
    const { type } = this.api.read(TYPED, value);
    if (type === 'gameFull') {
      this.full = this.api.read(GAME_FULL, value);
      this.report(this.full, this.full.state);
    } else if (type === 'gameState' && this.full) this.report(this.full, this.api.read(GAME_STATE, value));
    else if (type === 'opponentGone' && this.reported) this.noteAbsence(this.api.read(OPPONENT_GONE, value));
  }

  private report(full: GameFull, state: GameState): void {
    this.reported = matchOf(full, state, this.time.now(), this.time.date(), this.reported);
    this.trouble = undefined;
    if (!isUnderWay(this.reported)) this.close();
    this.onChange(this.match);
    this.onReport();
  }

  private noteAbsence({ gone, claimWinInSeconds }: { gone: boolean; claimWinInSeconds?: number }): void {
    const become = (opponent: typeof this.opponent): void => {
      this.opponent = opponent;
      this.onChange(this.match);
    };
    this.claim.clear();
    if (gone && claimWinInSeconds) this.claim.set(1000 * claimWinInSeconds, () => become('claimable'));
    become(gone ? (claimWinInSeconds === 0 ? 'claimable' : 'gone') : 'here');
  }

  private setTrouble(trouble: string): void {
    this.trouble = trouble;
    if (this.reported) this.onChange(this.match);
  }
}
