/** One row of Lichess's puzzle CSV. Its first move is the opponent's. */
import { InputError } from '../../../chess/errors.ts';
import { parseFen } from '../../../chess/notation/fen.ts';
import { parseUciMove } from '../../../chess/notation/uci-move.ts';
import { quoted } from '../../../chess/pgn/fault.ts';
import { beyond } from '../../../chess/pgn/limits.ts';
import { Game } from '../../../chess/rules/game.ts';
import { type PuzzleTheme, THEMES } from '../../../records/puzzle-themes.ts';
import type { Tactics } from '../puzzle.ts';
import { LIMITS } from './limits.ts';
import type { Cells } from './rows.ts';

/** Lichess's names in lower case. Most are ours without the dashes. */
const THEME_NAMES = new Map<string, PuzzleTheme>([
  ...THEMES.flatMap((theme): [string, PuzzleTheme][] => [
    [theme, theme],
    [theme.replaceAll('-', ''), theme],
  ]),
  ['matein3', 'long-mate'],
  ['matein4', 'long-mate'],
  ['matein5', 'long-mate'],
  ['capturingdefender', 'remove-defender'],
  ['discoveredcheck', 'discovered-attack'],
  ['underpromotion', 'promotion'],
  ['defensivemove', 'defence'],
  ['knightendgame', 'minor-piece-endgame'],
  ['bishopendgame', 'minor-piece-endgame'],
]);

const MOVES = /^[a-h][1-8][a-h][1-8][qrbn]?(?: [a-h][1-8][a-h][1-8][qrbn]?)*$/;
/** A spreadsheet may group the thousands, or add decimals. No rating is 1.234, so neither is in doubt. */
const RATING = /^(\d[,.'’\s]\d{3}|\d{1,4})(?:[.,]\d{1,2})?$/;
const SCIENTIFIC = /^\d(?:[.,]\d+)?e\+?\d+$/i;

export interface Entry {
  readonly fen: string;
  readonly moves: string;
  readonly rating?: number;
  readonly themes: readonly PuzzleTheme[];
}

/** Undoes what editors do to spaces, dashes and digits. */
function tidied(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/[‐-—−]/g, '-')
    .replace(/\s+/g, ' ');
}

function ratingOf(text: string): number | undefined {
  if (/^(|-|#?n\/?a|null|none|nan)$/i.test(text)) return undefined;
  const rating = Math.round(
    Number(SCIENTIFIC.test(text) ? text.replace(',', '.') : RATING.exec(text)?.[1].replace(/\D/, '')),
  );
  if (rating <= LIMITS.rating) return rating;
  throw new InputError(`the rating ${quoted(text)} is not a number from 0 to ${LIMITS.rating}`);
}

function themesOf(text: string): PuzzleTheme[] {
  const themes: PuzzleTheme[] = [];
  for (const name of text.toLowerCase().split(/[\s,;]+/)) {
    const theme = THEME_NAMES.get(name);
    if (theme && !themes.includes(theme)) themes.push(theme);
  }
  return themes;
}

/** Checks all that can be checked without a board. Throws an `InputError`. */
export function entryOf(cells: Cells): Entry {
  const [fen, moves] = [tidied(cells.fen), tidied(cells.moves).toLowerCase()];
  if (fen === '' || moves === '') throw new InputError(`the row has no ${fen ? 'moves' : 'FEN'}`);
  if (fen.length + moves.length > LIMITS.puzzle) {
    throw new InputError(`the FEN and moves have ${beyond(LIMITS.puzzle, 'characters')}`);
  }
  if (!MOVES.test(moves)) throw new InputError(`the moves ${quoted(cells.moves)} are not like "e2e4 e7e5"`);
  if (moves.split(' ').length % 2 === 1) {
    throw new InputError("there is an odd number of moves: the first is the opponent's, and the last the solver's");
  }
  return { fen, moves, rating: ratingOf(tidied(cells.rating)), themes: themesOf(cells.themes) };
}

/** Throws an `InputError` for a position or move that is not legal. */
export function tacticsOf({ fen, moves }: Entry): Tactics {
  let game = Game.from(parseFen(fen));
  for (const word of moves.split(' ')) {
    const move = parseUciMove(game.position, word);
    if (move === undefined) throw new InputError(`the move ${word} is not legal`);
    game = game.play(move);
  }
  return { game: game.upTo(1), solution: game.moves.slice(1), followUp: [] };
}
