/** The position that a game's tags say it starts from. */

import { FenError, makeFen, parseFen, startPosition } from '../notation/fen.ts';
import type { Position } from '../rules/position.ts';
import { PgnFault, quoted } from './fault.ts';
import type { RawGame } from './raw-game.ts';
import { readWord } from './words.ts';

/** Values of the `Variant` tag, in lower case and without spaces or signs. */
const ORDINARY_CHESS = /^(standard|normal|classic(al)?|orthodox|fromposition|odds|bullet|blitz|rapid)?(chess)?$/;
const CHESS960 = /^((chess)?960|fischerr?andom(chess)?|freestyle(chess)?|d?frc|wildfr)$/;

export function tryFen(fen: string): Position | FenError {
  try {
    return parseFen(fen);
  } catch (error) {
    if (error instanceof FenError) return error;
    throw error;
  }
}

/** Board editors write `KQkq` whatever stands on the board, so the rights that can't be true are dropped. */
function withoutStaleRights(fen: string): Position | FenError {
  const [placement, turn, castling = '', ...rest] = fen.trim().split(/\s+/);
  const withRights = (rights: string): Position | FenError => tryFen([placement, turn, rights, ...rest].join(' '));
  if (!/^[KQkq]{1,4}$/.test(castling)) return tryFen(fen);
  const rights = [...castling].filter((right) => !(withRights(right) instanceof FenError));
  return withRights(rights.join('') || '-');
}

/** As in a study's introduction, whose board is often empty. Null moves and marks are no moves. */
function isWordsAlone({ tokens }: RawGame): boolean {
  return (
    tokens.some(({ isComment }) => isComment) &&
    tokens.every(({ isComment, text }) => isComment || readWord(text)?.patterns.length === 0)
  );
}

function withoutFen(game: RawGame, fen: string): Position {
  game.tags.delete('FEN');
  game.tags.delete('SetUp');
  game.add({ isComment: true, text: `FEN: ${fen}`, line: game.line });
  game.note('there are only words here, and the FEN tag is no legal position, so it is kept as a comment');
  return startPosition();
}

/** Throws a `PgnFault` for a variant that is not chess or Chess960, and for a bad FEN. */
export function startOf(game: RawGame): Position {
  const { tags, tagLines } = game;
  const variant = tags.get('Variant') ?? '';
  const name = variant.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  if (!ORDINARY_CHESS.test(name) && !CHESS960.test(name)) {
    const cause = `the variant ${quoted(variant)} is not supported, only standard chess and Chess960`;
    throw new PgnFault(tagLines.get('Variant') ?? game.line, cause);
  }
  const fen = tags.get('FEN')?.trim();
  if (!fen || fen === '?') {
    if (game.firstNumber === undefined || game.firstNumber <= 1) return startPosition();
    throw new PgnFault(game.line, `the moves start at number ${game.firstNumber}, and no FEN tag gives the position`);
  }
  const start = tryFen(fen);
  if (!(start instanceof FenError)) return start;
  const mended = withoutStaleRights(fen);
  if (mended instanceof FenError && isWordsAlone(game)) return withoutFen(game, fen);
  if (mended instanceof FenError) throw new PgnFault(tagLines.get('FEN') ?? game.line, `the FEN tag: ${start.message}`);
  tags.set('FEN', makeFen(mended));
  game.note('the FEN tag gave castling rights that the position does not allow, and they were dropped');
  return mended;
}
