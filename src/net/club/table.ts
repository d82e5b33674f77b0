/** One game of a club, with its clock. Each change is saved before anybody is shown it. */
import { canAbort, type Match, type MatchAction } from '../../board/venue/venue.ts';
import { type Clock, newClock, pressed, started, stopped, timeLeft, timeToFlag } from '../../chess/clock.ts';
import { InputError } from '../../chess/errors.ts';
import { CHESS960_TAGS } from '../../chess/rules/chess960.ts';
import type { Move } from '../../chess/rules/move.ts';
import { lossOutcome, type Outcome, outcomeOf } from '../../chess/rules/outcome.ts';
import { BLACK, COLORS, type Color, opposite, WHITE } from '../../chess/rules/piece.ts';
import type { ClubGame } from '../../records/club.ts';
import type { PlayedGame } from '../../records/games.ts';
import { Alarm } from '../alarm.ts';
import { LIMITS } from './limits.ts';
import type { World } from './world.ts';

/** In milliseconds. A running clock is saved this often, so a kill gives the player to move no more than this. */
const CHECKPOINT = 3000;
/** After the engine has failed to move. */
const RETRY = 2000;

export interface TableHost {
  readonly world: World;
  isHere(member: string): boolean;
  save(game: ClubGame): boolean;
  onChange(match: Match): void;
  /** The game has an outcome, or is aborted. */
  onEnd(game: ClubGame, match: Match): void;
}

export class Table {
  private clock: Clock | undefined;
  /** After a restart, the sides that have not come back yet. Their clocks stand still. */
  private readonly awaited = new Set<Color>();
  private claimant: Color | undefined;
  private isSaved = true;
  private isAborted = false;
  /** By colour, the ply of their last offer of a draw. */
  private readonly offeredAt = [-2, -2];
  private readonly alarms: Record<'clock' | 'absence' | 'grace' | 'retry', Alarm>;
  private readonly thinking = new AbortController();

  constructor(
    public game: ClubGame,
    private readonly host: TableHost,
  ) {
    const { clocks } = game.played;
    if (clocks) {
      const { remaining, history: _, ...control } = clocks;
      this.clock = newClock(control, remaining);
    }
    const alarm = (): Alarm => new Alarm(host.world);
    this.alarms = { clock: alarm(), absence: alarm(), grace: alarm(), retry: alarm() };
    for (const color of COLORS) if (this.isAway(color)) this.awaited.add(color);
  }

  get match(): Match {
    const { played, seats, isRated, drawOffer, abandonedBy, slot } = this.game;
    const seat = (color: Color) => ({ ...seats[color], isAway: this.isAway(color) });
    const isChess960 = played.tags.Variant === CHESS960_TAGS.Variant;
    const isWaiting = this.clock && this.awaited.has(this.turn);
    return {
      played,
      seats: [seat(WHITE), seat(BLACK)],
      terms: { control: this.clock?.control, color: 'random', isRated, isChess960 },
      clock: this.clock,
      drawOffer,
      claimant: this.claimant,
      isAborted: this.isAborted,
      cause: abandonedBy === undefined ? undefined : `${seats[abandonedBy].name} left the game.`,
      trouble: !this.isSaved
        ? "The club's disk can't be written to, so this game is not being saved."
        : isWaiting
          ? 'The club has been restarted, and the clock waits a while for your opponent.'
          : undefined,
      isArranged: slot !== undefined,
    };
  }

  /** Starts the game, or goes on with it after a restart. */
  open(): void {
    const { outcome } = this.game.played;
    if (outcome) this.end(outcome);
    else this.beginTurn();
  }

  act(color: Color, action: MatchAction): void {
    if (this.hasFlagFallen()) throw new InputError('Too late: the time has run out.');
    const { drawOffer, played } = this.game;
    const loss = (loser: Color): Outcome => lossOutcome(played.game.position, loser, 'resignation');
    if (action.type === 'move') {
      if (color !== this.turn || action.ply !== played.game.moves.length) throw new InputError('It is not your move.');
      this.play(action.move);
    } else if (action.type === 'resign') this.end(loss(color));
    else if (action.type === 'draw') this.offerDraw(color);
    else if (action.type === 'decline' && drawOffer === opposite(color)) this.change({ drawOffer: undefined });
    else if (action.type === 'abort' && canAbort(this.match)) this.end(undefined);
    else if (action.type === 'claim' && this.claimant === color) {
      this.game = { ...this.game, abandonedBy: opposite(color) };
      this.amend({ tags: { ...played.tags, Termination: 'abandoned' } });
      this.end(loss(opposite(color)));
    } else throw new InputError(`It is too late for \`${action.type}\`.`);
  }

  /** One of the players has come or gone. */
  notePresence(): void {
    const { absence, grace } = this.alarms;
    for (const color of COLORS) if (!this.isAway(color)) this.awaited.delete(color);
    const here = COLORS.filter((color) => !this.isAway(color) && this.game.seats[color].id);
    const isAlone = here.length === 1 && this.isAway(opposite(here[0]));
    this.claimant = undefined;
    absence.clear();
    grace.clear();
    if (isAlone) {
      absence.set(LIMITS.absence, () => {
        this.claimant = here[0];
        this.change();
      });
      if (this.awaited.size > 0)
        grace.set(LIMITS.grace, () => {
          this.awaited.clear();
          this.change();
        });
    }
    this.change();
  }

  /** The club is closing: the clock stops as it stands. */
  close(): void {
    this.halt();
    this.save();
  }

  private get turn(): Color {
    return this.game.played.game.position.turn;
  }

  private isAway(color: Color): boolean {
    const { id } = this.game.seats[color];
    return id !== '' && !this.host.isHere(id);
  }

  private amend(change: Partial<PlayedGame>): void {
    this.game = { ...this.game, played: { ...this.game.played, ...change } };
  }

  private play(move: Move): void {
    const { game, clocks } = this.game.played;
    const mover = this.turn;
    this.amend({ game: game.play(move) });
    if (this.clock && clocks) {
      this.clock = pressed(this.clock, this.host.world.now(), game.moves.length >> 1);
      this.amend({ clocks: { ...clocks, history: [...clocks.history, Math.round(this.clock.remaining[mover])] } });
    }
    // An offer stands until the other side has moved.
    if (this.game.drawOffer !== mover) this.game = { ...this.game, drawOffer: undefined };
    const outcome = outcomeOf(this.game.played.game);
    if (outcome) this.end(outcome);
    else this.beginTurn();
  }

  private offerDraw(color: Color): void {
    const { drawOffer, seats, played } = this.game;
    const ply = played.game.moves.length;
    if (drawOffer === opposite(color)) this.end({ cause: 'agreement' });
    else if (!seats[opposite(color)].id) throw new InputError('In a club tournament the computer plays on.');
    else if (ply < this.offeredAt[color] + 2) throw new InputError('You can offer a draw once a move.');
    else {
      this.offeredAt[color] = ply;
      this.change({ drawOffer: color });
    }
  }

  private beginTurn(): void {
    this.change();
    this.askComputer();
  }

  private askComputer(): void {
    const { game, players, seed } = this.game.played;
    const player = players[this.turn];
    if (player.kind !== 'computer') return;
    const { world } = this.host;
    const { signal } = this.thinking;
    const clock = this.clock && {
      remaining: Math.floor(timeLeft(this.clock, this.turn, world.now())),
      increment: this.clock.control.increment + this.clock.control.delay,
    };
    const { level, rating } = player;
    world
      .choose({ game, level, rating, seed, limits: clock && { clock }, useBook: !this.match.terms.isChess960 }, signal)
      .then(
        ({ move }) => signal.aborted || this.hasFlagFallen() || this.play(move),
        () => signal.aborted || this.alarms.retry.set(RETRY, () => this.askComputer()),
      );
  }

  /** Runs the clock of the side to move if it may, saves, and shows. */
  private change(change: Partial<ClubGame> = {}): void {
    this.game = { ...this.game, ...change };
    if (this.clock && !this.clock.running && !this.awaited.has(this.turn))
      this.clock = started(this.clock, this.turn, this.host.world.now());
    this.checkpoint();
    this.host.onChange(this.match);
  }

  private checkpoint(): void {
    this.save();
    if (!this.clock?.running) this.alarms.clock.clear();
    else {
      const due = Math.min(CHECKPOINT, timeToFlag(this.clock, this.host.world.now()));
      this.alarms.clock.set(due, () => this.hasFlagFallen() || this.checkpoint());
    }
  }

  /** Ends the game if it has. */
  private hasFlagFallen(): boolean {
    if (!this.clock || timeToFlag(this.clock, this.host.world.now()) > 0) return false;
    this.end(lossOutcome(this.game.played.game.position, this.turn, 'time'));
    return true;
  }

  private save(): void {
    const { clock } = this;
    const { clocks } = this.game.played;
    if (clock && clocks) {
      const left = (color: Color): number => Math.round(timeLeft(clock, color, this.host.world.now()));
      this.amend({ clocks: { ...clocks, remaining: [left(WHITE), left(BLACK)] } });
    }
    this.isSaved = this.host.save(this.game);
  }

  private halt(): void {
    this.clock &&= stopped(this.clock, this.host.world.now());
    for (const alarm of Object.values(this.alarms)) alarm.clear();
    this.thinking.abort();
  }

  /** Without an outcome, it is aborted. */
  private end(outcome: Outcome | undefined): void {
    this.isAborted = !outcome;
    this.amend({ outcome });
    this.close();
    this.host.onEnd(this.game, this.match);
  }
}
