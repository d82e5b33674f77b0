/** What follows from the record of a game that was played here. */

import { makeFen, START_FEN } from '../chess/notation/fen.ts';
import { type Result, resultOf } from '../chess/rules/outcome.ts';
import { BLACK, COLORS, type Color, colorName, opposite, WHITE } from '../chess/rules/piece.ts';
import { makeTimeControlTag } from '../chess/time-control.ts';
import { withMoves } from '../chess/tree/edit.ts';
import { type GameTree, treeOf } from '../chess/tree/tree.ts';
import { strengthName } from '../engine/levels/strength.ts';
import type { Computer, GameResult, PlayedGame, Tags } from './games.ts';

type Details = Omit<PlayedGame, 'game' | 'variations'>;

/** The player's side. Between two people there is none. */
export function sideOf({ players }: Pick<PlayedGame, 'players'>): Color | undefined {
  const humans = COLORS.filter((color) => players[color].kind === 'human');
  return humans.length === 1 ? humans[0] : undefined;
}

export const computerOf = ({ players }: Details): Computer | undefined =>
  players.find((player) => player.kind === 'computer');

export const levelOf = (details: Details): Computer['level'] | undefined => computerOf(details)?.level;

export const resultTag = ({ outcome }: Details): Result | '*' => (outcome ? resultOf(outcome) : '*');

function nameOf(details: Details, color: Color): string {
  const player = details.players[color];
  if (player.kind === 'computer') return `chess-coach ${strengthName(player)}`;
  return player.name ?? (sideOf(details) === undefined ? colorName(color) : 'Player');
}

function eloTag({ players }: Details, color: Color): Tags {
  const player = players[color];
  return player.kind === 'computer' && player.rating ? { [`${colorName(color)}Elo`]: String(player.rating) } : {};
}

function dateTag(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((n) => String(n).padStart(2, '0')).join('.');
}

/** All of the game's PGN tags but those for its start position. */
export function tagsOf(details: Details): Tags {
  const { clocks, opening, outcome } = details;
  return {
    Event: 'Casual game',
    Site: 'chess-coach',
    Date: dateTag(details.addedAt),
    Round: '-',
    White: nameOf(details, WHITE),
    Black: nameOf(details, BLACK),
    ...details.tags,
    Result: resultTag(details),
    ...eloTag(details, WHITE),
    ...eloTag(details, BLACK),
    ...(opening?.eco && { ECO: opening.eco }),
    ...(opening && { Opening: opening.name }),
    ...(outcome?.cause === 'time' && { Termination: 'time forfeit' }),
    ...(clocks && { TimeControl: makeTimeControlTag(clocks) }),
  };
}

/** Defined once a game between the player and the computer has ended. */
export function gameResultOf(played: PlayedGame, at: number): GameResult | undefined {
  const { outcome, hints, takeBacks, givenPlies, game } = played;
  const [side, computer] = [sideOf(played), computerOf(played)];
  if (!outcome || side === undefined || !computer) return undefined;
  // A tournament's named entrant may be anyone at this keyboard.
  if (played.players.some((player) => player.kind === 'human' && player.name)) return undefined;
  const score = outcome.winner === side ? 1 : outcome.winner === opposite(side) ? 0 : 0.5;
  const isRated = hints + takeBacks + givenPlies === 0 && makeFen(game.start) === START_FEN;
  const { level, rating } = computer;
  return { gameId: played.id, at, level, ...(rating && { rating }), score, isRated };
}

/** A view is made on every change, so a game's tree is kept, and with it the notation of its moves. */
const TREES = new WeakMap<PlayedGame['game'], GameTree>();

/** The moves and variations, without tags. The variations change only along with the moves. */
export function treeOfPlayed({ game, variations = [] }: PlayedGame): GameTree {
  const tree = TREES.get(game) ?? variations.reduce(withMoves, treeOf(game));
  TREES.set(game, tree);
  return tree;
}
