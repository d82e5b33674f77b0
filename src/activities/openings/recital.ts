/** A sitting of opening lines: where it stands, and what a move does to it. */

import type { Message } from '../../app/view.ts';
import { isBookMove, openingAt } from '../../book/book.ts';
import { moveLabel } from '../../chess/notation/numbered.ts';
import { makeSan } from '../../chess/notation/san.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { colorName, opposite } from '../../chess/rules/piece.ts';
import type { Square } from '../../chess/rules/square.ts';
import type { OpeningLine } from '../../records/repertoires.ts';
import type { Recall } from '../../records/schedule.ts';
import { isBookLine } from './lines.ts';

export interface Entry {
  readonly line: OpeningLine;
  /** A book line that the player has never seen is shown a move at a time, and not asked. */
  readonly isShown: boolean;
}

export interface Sitting {
  readonly title: string;
  readonly entries: readonly Entry[];
  /** Every line of the repertoires in play: their other moves are no deviation. */
  readonly known: readonly OpeningLine[];
  /** What the player reads at the end. */
  readonly closing: string;
}

export interface Recital extends Sitting {
  readonly index: number;
  /** How many of the line's plies are on the board. */
  readonly ply: number;
  readonly recall: Recall;
  readonly hints: number;
  readonly messages: readonly Message[];
  readonly marks: readonly Square[];
  /** When the line is next due, in words. */
  readonly comesBack?: string;
}

export const lineOf = ({ entries, index }: Recital): OpeningLine => entries[index].line;
export const gameOf = (state: Recital): Game => lineOf(state).game.upTo(state.ply);
export const wantedMove = (state: Recital): Move => lineOf(state).game.moves[state.ply];
export const wantedSan = (state: Recital): string => makeSan(gameOf(state).position, wantedMove(state));
export const isLineDone = (state: Recital): boolean => state.ply >= lineOf(state).game.moves.length;

const startsWith = ({ game }: OpeningLine, played: Game): boolean =>
  game.start.key === played.start.key && played.moves.every((move, ply) => game.moves[ply] === move);

/** Whether an earlier line of the sitting began with the same moves, up to and including this ply. */
function isFamiliar(state: Recital, ply: number): boolean {
  const played = lineOf(state).game.upTo(ply + 1);
  return state.entries.slice(0, state.index).some(({ line }) => startsWith(line, played));
}

/** Whether the move to find is given. One that an earlier line had is asked after all. */
export const isMoveShown = (state: Recital): boolean =>
  state.entries[state.index].isShown && !isFamiliar(state, state.ply);

/** The author's note on a move, or else the idea of the opening that it makes. Each is told once in a sitting. */
function ideaOf(state: Recital, ply: number): Message | undefined {
  const { game, notes } = lineOf(state);
  const opening = openingAt(game.positions[ply + 1]);
  const text = notes[ply] || opening?.idea;
  if (!text || isFamiliar(state, ply)) return undefined;
  const heading = [moveLabel(game, ply), opening?.name.split(/[:,] /).at(-1)].filter(Boolean).join(', ');
  return { heading, text, isVerbatim: text === notes[ply] };
}

/** Plays the other side's move if it is next, and tells of that and of the player's move before it. */
export function advanced(state: Recital): Recital {
  const { game, side } = lineOf(state);
  const isReply = !isLineDone(state) && game.positions[state.ply].turn !== side;
  const own = state.ply > 0 ? ideaOf(state, state.ply - 1) : undefined;
  const reply = isReply
    ? (ideaOf(state, state.ply) ?? { text: `${colorName(opposite(side))} plays ${wantedSan(state)}.` })
    : undefined;
  const messages = [own, reply].filter((message) => message !== undefined);
  return { ...state, ply: state.ply + Number(isReply), hints: 0, messages, marks: [] };
}

export function begun(sitting: Sitting, index: number): Recital {
  const { title, entries, known, closing } = sitting;
  const recall = entries[index].isShown ? 'helped' : 'known';
  return advanced({ title, entries, known, closing, index, ply: 0, recall, hints: 0, messages: [], marks: [] });
}

/** The state with a line still to come brought forward, if one goes on with `move`. */
export function switchedTo(state: Recital, move: Move): Recital | undefined {
  const { entries, index } = state;
  const played = gameOf(state).play(move);
  const other = entries.findIndex(
    ({ line }, at) => at > index && line.side === lineOf(state).side && startsWith(line, played),
  );
  if (other < 0 || entries[other].isShown !== entries[index].isShown) return undefined;
  return { ...state, entries: entries.with(index, entries[other]).with(other, entries[index]) };
}

/** Whether a move that is not this line's belongs to the same book or repertoire. */
export function isSibling(state: Recital, move: Move): boolean {
  const line = lineOf(state);
  const { position } = gameOf(state);
  const own = state.known.filter(({ source, side }) => source === line.source && side === line.side);
  if (own.length === 0 && isBookLine(line)) return isBookMove(position, move);
  return own.some(({ game }) =>
    game.moves.some((other, ply) => other === move && game.positions[ply].key === position.key),
  );
}
