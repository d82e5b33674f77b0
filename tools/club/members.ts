/** Members who play as people do, by typing, and who time what they see. */
import { setTimeout as sleep } from 'node:timers/promises';
import { startPosition } from '../../src/chess/notation/fen.ts';
import { makeSan, parseSan } from '../../src/chess/notation/san.ts';
import { pick, type Random } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import { WHITE } from '../../src/chess/rules/piece.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { KEYS } from '../screen/keys.ts';
import type { SshTerminal } from './terminal.ts';

/**
 * `key`: a letter to its echo. `enter`: Enter to the player's own next frame. `move`: Enter to the opponent's screen.
 * `reply`: Enter to Club's answer, its thinking included.
 */
export type Measure = 'key' | 'enter' | 'move' | 'reply';

export interface Habits {
  readonly random: Random;
  note(measure: Measure, milliseconds: number): void;
}

export interface Seated {
  readonly name: string;
  readonly terminal: SshTerminal;
}

/** In milliseconds, each drawn evenly from its range: the pace of blitz, and of quick typing. */
const THINKING = [1000, 5000] as const;
const BETWEEN_KEYS = [80, 220] as const;
const TIME = '5+3';
/** A game that gets this far is resigned. */
const PLIES = 80;

const within = ([least, most]: readonly [number, number], random: Random): number => least + (most - least) * random();

/** Types a line key by key, and returns when Enter was pressed. */
async function enter({ terminal }: Seated, line: string, { random, note }: Habits): Promise<number> {
  await terminal.until(() => terminal.typed === '');
  for (const [index, key] of [...line].entries()) {
    const pressed = performance.now();
    terminal.type(key);
    note('key', (await terminal.until(() => terminal.typed === line.slice(0, index + 1))) - pressed);
    await sleep(within(BETWEEN_KEYS, random));
  }
  const pressed = performance.now();
  terminal.type(KEYS.enter);
  // Not awaited, since the caller times the same key on another screen. A hang is met at the next line.
  terminal
    .until(() => terminal.typed === '')
    .then((arrival) => note('enter', arrival - pressed))
    .catch(() => {});
  return pressed;
}

/** Any move that gives nothing away at once, so that games against Club last. */
function someMove(position: Position, random: Random): Move {
  const leadAfter = (move: Move): number => {
    const after = position.play(move);
    const leads = after.legalMoves().map((reply) => after.play(reply).materialLead(position.turn));
    return Math.min(after.materialLead(position.turn), ...leads);
  };
  const rated = position.legalMoves().map((move) => ({ move, lead: leadAfter(move) }));
  const best = Math.max(...rated.map(({ lead }) => lead));
  return pick(
    random,
    rated.filter(({ lead }) => lead === best),
  ).move;
}

/** The move that the list of moves shows in this position, if it shows one. */
function listedMove({ terminal }: Seated, position: Position): Move | undefined {
  const row = new RegExp(`│ +${position.fullmoves}\\. ${position.turn === WHITE ? '' : '\\S+ +'}([^\\s│┃?!]+)[?! ]`);
  return parseSan(position, row.exec(terminal.text)?.[1] ?? '');
}

const sees = ({ terminal }: Seated, text: string): Promise<number> =>
  terminal.until(() => terminal.text.includes(text));
const isOn = (game: Game): boolean => !outcomeOf(game) && game.moves.length < PLIES;

/** One game after another, for ever. */
export async function playEachOther(white: Seated, black: Seated, habits: Habits): Promise<never> {
  for (;;) {
    await enter(white, `challenge ${black.name} ${TIME} white`, habits);
    await sees(black, 'challenges you');
    await enter(black, 'accept', habits);
    await Promise.all([white, black].map((one) => sees(one, 'Help is off')));
    let game = Game.from(startPosition());
    while (isOn(game)) {
      const { position } = game;
      const [mover, other] = position.turn === WHITE ? [white, black] : [black, white];
      const move = someMove(position, habits.random);
      await sleep(within(THINKING, habits.random));
      const sent = await enter(mover, makeSan(position, move), habits);
      habits.note('move', (await other.terminal.until(() => listedMove(other, position) === move)) - sent);
      game = game.play(move);
    }
    if (!outcomeOf(game)) await enter(white, 'resign', habits);
    await Promise.all([white, black].map((one) => sees(one, 'Game over')));
  }
}

/** With the coach's comments and tips on, as they are by default. */
export async function playClub(member: Seated, habits: Habits): Promise<never> {
  for (;;) {
    await enter(member, `new club white ${TIME}`, habits);
    await sees(member, 'New game');
    await sees(member, 'to move');
    let game = Game.from(startPosition());
    while (isOn(game)) {
      const move = someMove(game.position, habits.random);
      await sleep(within(THINKING, habits.random));
      const sent = await enter(member, makeSan(game.position, move), habits);
      game = game.play(move);
      if (outcomeOf(game)) break;
      const { position } = game;
      habits.note('reply', (await member.terminal.until(() => listedMove(member, position) !== undefined)) - sent);
      game = game.play(listedMove(member, position) as Move);
    }
    if (!outcomeOf(game)) await enter(member, 'resign', habits);
    await sees(member, 'Game over');
  }
}
